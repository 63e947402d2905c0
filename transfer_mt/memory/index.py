"""Find the stored sources that are the same as a text, or closest to it."""

from array import array
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Indel

from transfer_mt.memory.text import atoms, exact_key, terms
from transfer_mt.memory.unit import Unit

_MOST_POSTINGS = 40_000
"""A look-up reads the units of its rarest terms until it has seen this many."""
_SHORTLIST = 100
"""How many of them are compared with the text, word by word."""


class Near(NamedTuple):
    similarity: float
    """The share of the two sources' words that they have in common, in the same order."""
    unit: Unit


class _Postings(NamedTuple):
    units: dict[str, NDArray[np.intc]]
    sizes: NDArray[np.intc]
    """How many terms each unit has."""


class Index:
    """Of several units with one source, the last is the exact match, and any may be a near one."""

    def __init__(self, units: Iterable[Unit]) -> None:
        self._units = list(units)
        self._exact = {exact_key(unit.source): unit for unit in self._units}
        self.longest = max(map(len, self._exact), default=0)
        """The length of the longest source's key."""

    def __len__(self) -> int:
        return len(self._units)

    def exact(self, text: str) -> Unit | None:
        return self._exact.get(exact_key(text))

    def nearest(self, text: str, count: int, least: float) -> list[Near]:
        """Up to `count` units at least so similar, the closest first, and then the latest."""
        wanted = atoms(text)
        scored = [
            (Indel.normalized_similarity(wanted, atoms(self._units[at].source)), at) for at in self._shortlist(text)
        ]
        return [Near(share, self._units[at]) for share, at in sorted(scored, reverse=True)[:count] if share >= least]

    def _shortlist(self, text: str) -> list[int]:
        postings, sizes = self._postings
        wanted = terms(text)
        lists: list[NDArray[np.intc]] = []
        room = _MOST_POSTINGS
        for term in sorted(wanted & postings.keys(), key=lambda term: (len(postings[term]), term)):
            if lists and len(postings[term]) > room:
                break
            lists.append(postings[term])
            room -= len(lists[-1])
        if not lists:
            return []
        found, shared = np.unique(np.concatenate(lists), return_counts=True)
        overlap = shared / (len(wanted) + np.maximum(sizes[found], len(wanted)))
        best: list[int] = found[np.argsort(overlap, kind="stable")[-_SHORTLIST:]].tolist()
        return best

    @cached_property
    def _postings(self) -> _Postings:
        """Built when the first near match is wanted."""
        units: dict[str, array[int]] = {}
        sizes = array("i")
        for at, unit in enumerate(self._units):
            found = terms(unit.source)
            sizes.append(len(found))
            for term in found:
                (units.get(term) or units.setdefault(term, array("i"))).append(at)
        return _Postings({term: np.array(some) for term, some in units.items()}, np.array(sizes))
