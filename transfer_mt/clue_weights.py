"""Learned weights that clues give to the labels of a decision, as word choice, grammar and senses all have them."""

from collections.abc import Sequence
from functools import lru_cache
from sys import intern
from typing import Final

from transfer_mt.table import Table

_SHORT_JOB: Final = 500
"""For so many questions, only their own clues are looked up. After that, it pays to read each decision whole."""
_MOST_HELD: Final = 700_000


class _Label:
    def __init__(self, name: str) -> None:
        self.name, self.total = name, 0.0


class _Weight:
    """What a clue gives one label, and then the others."""

    def __init__(self, label: _Label, size: float, rest: _Weight | None) -> None:
        self.label, self.size, self.rest = label, size, rest


class ClueWeights:
    """Each row of a table is a decision, a clue, a label, and the weight that the clue gives the label."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self._tables = list(tables)
        self.knows = lru_cache(maxsize=20_000)(self._knows)
        self._asked = self._held = 0
        self._read: dict[str, dict[str, _Weight]] = {}
        self._labels: dict[str, _Label] = {}
        self._shared: dict[str, _Weight] = {}

    def totals(self, name: str, labels: list[str], starts: list[float], clues: list[str]) -> list[float]:
        """For each label, its start and what the clues give it."""
        if (read := self._read.get(name)) is None:
            if not clues or not self.knows(name):
                return starts
            read = self._read_for(name, clues)
        own = [self._label(label) for label in labels]
        for at, one in enumerate(own):
            one.total = starts[at]
        for clue in clues:
            weight = read.get(clue)
            while weight is not None:
                weight.label.total += weight.size
                weight = weight.rest
        return [one.total for one in own]

    def of(self, name: str, clue: str) -> dict[str, float]:
        """What one clue gives each label."""
        found: dict[str, float] = {}
        weight = (self._read.get(name) or self._read_for(name, [clue])).get(clue) if self.knows(name) else None
        while weight is not None:
            found[weight.label.name] = found.get(weight.label.name, 0.0) + weight.size
            weight = weight.rest
        return found

    def _knows(self, name: str) -> bool:
        return any(table.has_prefix(name + "\t") for table in self._tables)

    def _label(self, name: str) -> _Label:
        return self._labels.get(name) or self._labels.setdefault(name, _Label(name))

    def _read_for(self, name: str, clues: list[str]) -> dict[str, _Weight]:
        if self._held + len(self._labels) > _MOST_HELD:
            self._held, self._read, self._labels, self._shared = 0, {}, {}, {}
        self._asked += 1
        read: dict[str, _Weight] = {}
        is_whole = self._asked > _SHORT_JOB
        for start in [f"{name}\t"] if is_whole else [f"{name}\t{clue}\t" for clue in dict.fromkeys(clues)]:
            # The last table first, so that the first one's weights are added first.
            for table in reversed(self._tables):
                for row in table.starting(start):
                    clue, _, rest = row[len(name) + 1 :].partition("\t")
                    read[intern(clue)] = self._weight(rest, read.get(clue))
        if is_whole:
            self._read[name] = read
            self._held += len(read)
        return read

    def _weight(self, text: str, rest: _Weight | None) -> _Weight:
        """Most clues have one weight, and those recur."""
        if (alone := self._shared.get(text)) is None:
            label, _, size = text.partition("\t")
            alone = self._shared[text] = _Weight(self._label(label), float(size), None)
        return alone if rest is None else _Weight(alone.label, alone.size, rest)
