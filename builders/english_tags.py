"""Build the English tagger's table, from how the parser tags the English of the English-Spanish corpora."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import log
from pathlib import Path

from builders.learned import learned_batches
from transfer_mt.languages.en.tagger import AFTER, START, TAGS, shape
from transfer_mt.pair import load_language
from transfer_mt.pipeline import Pipeline
from transfer_mt.structures import Token
from transfer_mt.table import write_table

_RARE, _LEAST_SHARE = 4, 0.02


def rows(sentences: Iterable[list[Token]]) -> Iterator[tuple[str, str, str]]:
    """A word's score is log P(tag | word) / P(tag), and that of a previous tag log P(tag | previous)."""
    words: dict[str, Counter[str]] = defaultdict(Counter)
    after: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        tags = [dict(token.features)["tag"] for token in sentence]
        for token, tag, previous in zip(sentence, tags, [START, *tags], strict=False):
            words[token.text.replace("’", "'")][tag] += 1
            after[AFTER + previous][tag] += 1
    everywhere = sum(after.values(), Counter[str]())
    for word in [word for word, counts in words.items() if counts.total() < _RARE]:
        words[shape(word)].update(words.pop(word))
    for word, counts in words.items():
        for tag, count in counts.items():
            if (share := count / counts.total()) >= _LEAST_SHARE:
                yield word, tag, f"{log(share * everywhere.total() / everywhere[tag]):.1f}"
    yield from (
        (key, tag, f"{log(count / some.total()):.1f}") for key, some in after.items() for tag, count in some.items()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("work", type=Path, help="a folder in which parses are kept for the next run")
    arguments, pipeline = parser.parse_args(), Pipeline(load_language("en"))
    lines = (
        line for batch in learned_batches("en-es", arguments.data, arguments.work) for line in batch.parses(pipeline)
    )
    write_table(TAGS, rows(tokens[segment.text] for line in lines for segment, tokens in line))


if __name__ == "__main__":
    main()
