"""What each source of knowledge adds: the scores without it, with the other weights left as they are."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.translation import dev_set
from benchmarks.word_choice import word_choice
from transfer_mt.learn.batches import spool
from transfer_mt.learn.weighing import evaluated
from transfer_mt.pair import STATISTICAL, Pair, load_pair

_SETS = ("tatoeba", "flores")


def variants(pair: Pair) -> Iterator[tuple[str, Pair]]:
    yield "Everything", pair
    yield "Without semantic rules (`--mode syntactic`)", replace(pair, mode="syntactic")
    if pair.phrase_tables:
        yield "Without any written rule (`--mode statistical`)", replace(pair, mode=STATISTICAL)
    written = [path for path in pair.lexicons if path.stem != "learned"]
    grammar = [path for path in pair.contexts if path.stem == "grammar"]
    yield "Without learned entries", replace(pair, lexicons=written, contexts=grammar)
    yield "Without learned context weights", replace(pair, contexts=[])
    yield "Without disambiguation (each word has its usual senses)", replace(pair, sense_model=None)
    yield "Without the ontology (no word has senses)", replace(pair, senses=None, sense_model=None)
    # The reward for each word only offsets the language models' cost.
    unrewarded = {genre: {**values, "words": 0.0} for genre, values in pair.weights.items()}
    yield "Without the language models", replace(pair, language_models={}, weights=unrewarded)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pair")
    parser.add_argument("data", type=Path, help="the folder that holds dev/")
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    print(f"| BLEU / chrF | {' | '.join(_SETS)} |\n|---|---|---|")
    pair = load_pair(arguments.pair)
    with TemporaryDirectory() as work:
        sets = [list(spool(dev_set(arguments.data, arguments.pair, name), Path(work), size=250)) for name in _SETS]
        for title, variant in variants(pair):
            scores = [evaluated(variant, batches, arguments.jobs) for batches in sets]
            print(f"| {title} | {' | '.join(f'{one.bleu:.1f} / {one.chrf:.1f}' for one in scores)} |", flush=True)
        print("\n| Ambiguous words that get the reference's translation | Share | Words |\n|---|---|---|")
        for title, model in (("Everything", pair.sense_model), ("Without disambiguation", None)):
            share, words = word_choice(replace(pair, sense_model=model), [*chain(*sets)], arguments.jobs)
            print(f"| {title} | {share:.1f}% | {words:,} |")


if __name__ == "__main__":
    main()
