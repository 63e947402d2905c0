"""Plain phrase pairs, with no tree and no inflection: the translation model of the statistical mode."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from transfer_mt.learn.batches import Batch
from transfer_mt.learn.citation import citer_for
from transfer_mt.learn.links import links_of, source_words
from transfer_mt.lexicon.entry import Entry
from transfer_mt.pipeline import Pipeline
from transfer_mt.search.phrase_based import LONGEST_SOURCE

_LONGEST_TARGET, _MOST_TARGETS, _LEAST_COUNT = 5, 5, 1.9


def phrase_pairs(links: str, pipeline: Pipeline, batch: Batch) -> Counter[tuple[str, str]]:
    citer, counts = citer_for(pipeline), Counter[tuple[str, str]]()
    for (source, target), parses, found in zip(
        batch.pairs(), batch.parses(pipeline), links_of(batch, links), strict=True
    ):
        located, words = source_words(source, parses), list(citer.words(target))
        if found:
            words[0] = citer.inside_sentence(words[0])
            linked = [[at for start, at in found if start == offset] for offset, _ in located]
            counts.update(_consistent([lemma for _, lemma in located], words, linked))
    return counts


def _consistent(source: Sequence[str], target: Sequence[str], linked: Sequence[list[int]]) -> Iterator[tuple[str, str]]:
    """The pairs whose edges no link crosses, also with an unlinked word before. A lone word may have no target."""
    links = Counter(position for positions in linked for position in positions)
    for start in range(len(source)):
        inside: list[int] = []
        for end in range(start, min(start + LONGEST_SOURCE, len(source))):
            inside += linked[end]
            key = " ".join(source[start : end + 1])
            if not inside:
                yield from [(key, "")] if end == start else ()
                continue
            first, last = min(inside), max(inside) + 1
            if last - first <= _LONGEST_TARGET and sum(links[at] for at in range(first, last)) == len(inside):
                yield key, " ".join(target[first:last])
                if first and not links[first - 1]:
                    yield key, " ".join(target[first - 1 : last])


class PhraseCounts:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute("CREATE TABLE phrases (source, target, count)")

    def add(self, pairs: Mapping[tuple[str, str], int], weight: float) -> None:
        rows = ((source, target, times * weight) for (source, target), times in pairs.items())
        self._database.executemany("INSERT INTO phrases VALUES (?, ?, ?)", rows)

    def entries(self) -> Iterator[Entry]:
        rows = self._database.execute(
            "WITH kept AS (SELECT source, target, sum(count) AS n FROM phrases GROUP BY 1, 2 HAVING n >= ?) "
            "SELECT * FROM (SELECT *, n / sum(n) OVER (PARTITION BY source), n / sum(n) OVER (PARTITION BY target), "
            "row_number() OVER (PARTITION BY source ORDER BY n DESC, target) AS rank FROM kept) "
            "WHERE rank <= ? ORDER BY source, rank",
            (_LEAST_COUNT, _MOST_TARGETS),
        )
        for source, target, count, forward, backward, _ in rows:
            yield Entry(source, "", target, "X", {}, (), 0.0, count, forward, backward)
