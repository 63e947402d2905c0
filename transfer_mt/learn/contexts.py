"""Learn how context bears on lexical choice and on the grammar's decisions, on top of what the pair knows already."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from threadpoolctl import threadpool_limits
from tqdm import tqdm

from transfer_mt.learn.extraction import Use
from transfer_mt.learn.regression import Examples
from transfer_mt.learn.replay import Choice
from transfer_mt.pipeline import Pipeline
from transfer_mt.selection.context import branch_clue, word_decision

Row = tuple[str, str, str, str]

_FEWEST_USES, _MOST_USES, _MOST_CHOICES = 6, 6_000, 250_000
_WORD_PENALTY, _GRAMMAR_PENALTY = 1.5, 3.0
_SMALLEST_FOR_WORDS, _SMALLEST_FOR_GRAMMAR = 0.15, 0.1


class Evidence:
    """Examples on disk, to be fitted one decision at a time."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database, self._count = database, 0
        database.execute("CREATE TABLE uses (source, pos, turn, targets, clues, weight)")
        database.execute("CREATE TABLE choices (name, turn, clues, labels, offsets, taken, weight)")

    def add_uses(self, uses: Iterable[Use], weight: float) -> None:
        rows = ((s.source, s.source_pos, self._turn(), f"{s.wider}\n{s.target}", clues, weight) for s, clues in uses)
        self._database.executemany("INSERT INTO uses VALUES (?, ?, ?, ?, ?, ?)", rows)

    def add_choices(self, choices: Iterable[Choice], weight: float) -> None:
        rows = ((name, self._turn(), *rest, weight) for name, *rest in choices)
        self._database.executemany("INSERT INTO choices VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def _turn(self) -> int:
        """A scattered order, so that the first examples of a decision are a fair sample of them all."""
        self._count += 1
        return self._count * 2_654_435_761 % 2**32

    def word_weights(self, pipeline: Pipeline) -> Iterator[Row]:
        """`pipeline` must have the entries that were learned from the same corpus."""
        context, selector = pipeline.decoder.context, pipeline.decoder.transfer.selector
        for (source, pos), uses in groupby(self._sorted("uses", "source, pos", "Words"), itemgetter(0, 1)):
            sample = list(islice(uses, _MOST_USES))
            scored = selector.scored(source, None, pos) if len(sample) >= _FEWEST_USES else []
            if len(scored) < 2:
                continue
            name, examples = word_decision(source, pos), Examples()
            labels = [f"{entry.target} {entry.pos}" for entry, _ in scored]
            priors = [scores["translation"] for _, scores in scored]
            index = {f"{entry.target}\t{entry.pos}": at for at, (entry, _) in enumerate(scored)}
            for *_, targets, text, weight in sample:
                if (taken := next((index[one] for one in targets.split("\n") if one in index), None)) is not None:
                    clues, offsets = text.split("\n"), priors
                    if context.knows(name):
                        shifts = context.shifts(name, dict(zip(labels, priors, strict=True)), clues)
                        offsets = [prior + shifts[label] for label, prior in zip(labels, priors, strict=True)]
                    examples.add(clues, labels, offsets, taken, weight)
            yield from _rows(name, examples, _WORD_PENALTY, _SMALLEST_FOR_WORDS)

    def grammar_weights(self) -> Iterator[Row]:
        for name, choices in groupby(self._sorted("choices", "name", "Grammar"), itemgetter(0)):
            examples = Examples()
            for _, _, clues, labels, offsets, taken, weight in islice(choices, _MOST_CHOICES):
                offered = labels.split("\n")
                known = [branch_clue(offered), *clues.split("\n")]
                examples.add(known, offered, list(map(float, offsets.split())), taken, weight)
            yield from _rows(name, examples, _GRAMMAR_PENALTY, _SMALLEST_FOR_GRAMMAR)

    def _sorted(self, table: str, key: str, title: str) -> Iterator[Any]:
        (total,) = self._database.execute(f"SELECT count(*) FROM {table}").fetchone()
        rows = self._database.execute(f"SELECT * FROM {table} ORDER BY {key}, turn")
        with threadpool_limits(1):  # More threads only slow down products this small.
            yield from tqdm(rows, total=total, desc=f"{title} in context", unit=" examples", disable=None)


def _rows(name: str, examples: Examples, penalty: float, smallest: float) -> Iterator[Row]:
    return ((name, clue, label, f"{weight:.1f}") for clue, label, weight in examples.fit(penalty, smallest))
