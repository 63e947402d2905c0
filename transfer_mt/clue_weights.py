"""Learned weights that clues give to the labels of a decision, as word choice, grammar and senses all have them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from sys import intern

from transfer_mt.table import Table

Weights = tuple[tuple[str, float], ...]

_FEW_ROWS, _MANY_USES = 100, 24
"""A small or common decision is read whole, which makes its many clues with no weight cost nothing."""
_MOST_HELD = 220_000


class ClueWeights:
    """Each row of a table is a decision, a clue, a label, and the weight that the clue gives the label."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self._tables = tables
        self.knows = lru_cache(maxsize=20_000)(self._knows)
        self._uses: Counter[str] = Counter()
        self._read: dict[str, dict[str, Weights]] = {}
        self._shared: dict[Weights, Weights] = {}
        self._held = 0

    def totals(self, name: str, totals: dict[str, float], clues: Iterable[str]) -> dict[str, float]:
        """Add to each label in `totals` what the clues give it."""
        if (read := self._read.get(name)) is None:
            if not self.knows(name):
                return totals
            self._uses[name] += 1
            is_small = self._uses[name] == 1 and not any(table.has_more(name, _FEW_ROWS) for table in self._tables)
            if is_small or self._uses[name] >= _MANY_USES:
                read = self._read[name] = self._whole(name)
        for weights in filter(None, map(partial(self.of, name) if read is None else read.get, clues)):
            for label, weight in weights:
                if label in totals:
                    totals[label] += weight
        return totals

    def of(self, name: str, clue: str) -> Weights:
        key = f"{name}\t{clue}"
        return tuple([(row[1], float(row[2])) for table in self._tables for row in table.rows(key)])

    def _knows(self, name: str) -> bool:
        return any(table.has_prefix(name + "\t") for table in self._tables)

    def _whole(self, name: str) -> dict[str, Weights]:
        """Clues and weights recur from one decision to the next, and are kept once."""
        found: dict[str, Weights] = {}
        shared = self._shared.setdefault
        for table in self._tables:
            for _, clue, label, weight in table.whole_rows(name):
                weights: Weights = ((intern(label), float(weight)),)
                weights = shared(weights, weights)
                found[intern(clue)] = found[clue] + weights if clue in found else weights
        self._held += len(found)
        if self._held > _MOST_HELD:
            self._held, self._read, self._shared, self._uses = len(found), {}, {}, Counter()
        return found
