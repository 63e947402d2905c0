"""Vectors for English words and for WordNet's senses, in one space, kept small by product quantisation."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import marisa_trie
import numpy as np
from numpy.typing import NDArray

from transfer_mt.paths import DATA
from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.text import Word

VECTORS = DATA / "models" / "vectors.npz"
type Array = NDArray[np.float32]
_USUAL_RARITY = 6.0


def unit(vectors: Array) -> Array:
    """Scaled to a length of one; zero stays zero."""
    return np.asarray(vectors / np.sqrt(np.einsum("...i,...i", vectors, vectors) + np.float32(1e-12))[..., None])


class Quantised:
    """Named vectors. Each is cut into parts, and each part is stored as the number of the nearest of 256."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            self._names = marisa_trie.Trie().frombytes(arrays["names"].tobytes())
            self._codes, self._amounts, parts = arrays["codes"], arrays["amounts"], arrays["parts"]
        self._parts = parts.reshape(-1, parts.shape[2]).astype(np.float32)
        self._starts = np.arange(len(parts)) * parts.shape[1]
        self.zero: Array = np.zeros(len(parts) * parts.shape[2], np.float32)

    def get(self, name: str) -> tuple[Array, float] | None:
        """The vector, and the one number that is stored beside it."""
        if (row := self._names.get(name)) is None:
            return None
        return self._parts.take(self._codes[row] + self._starts, 0).ravel(), float(self._amounts[row])


@cache
def _shipped() -> Quantised:
    return Quantised(VECTORS)


class Vectors:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory, self._stored = inventory, _shipped()
        self.zero = self._stored.zero
        self._words = lru_cache(maxsize=12_000)(self._word)

    def word(self, word: Word) -> tuple[Array, float]:
        """Its vector, and how rare it is, which is how much it says of the topic."""
        return self._words(word.lemma, word.pos)

    def sense(self, sense: str) -> tuple[Array, float]:
        """Its vector, which has its neighbours in WordNet mixed in, and the logarithm of their number."""
        if stored := self._stored.get(sense):
            return stored
        described = self._inventory.describe(sense)
        return self.mean([*described.synonyms, *sorted(described.definition | described.examples)], True), 0.0

    def mean(self, lemmas: Iterable[str], by_rarity: bool = False) -> Array:
        found = filter(None, map(self._stored.get, lemmas))
        return unit(sum((vector * (rarity if by_rarity else 1) for vector, rarity in found), self.zero))

    def _word(self, lemma: str, pos: str) -> tuple[Array, float]:
        """A word with no vector of its own, as in another language, has that of its senses' English names."""
        if stored := self._stored.get(lemma.lower()):
            return stored
        names = [
            (part, share / len(parts))
            for sense, share in self._inventory.senses(lemma, pos).items()
            for name in self._inventory.describe(sense).synonyms[:2]
            for parts in [name.lower().replace("-", " ").split()]
            for part in parts
        ]
        found = [(stored, share) for name, share in names if (stored := self._stored.get(name))]
        if not found:
            return self.mean(lemma.lower().replace("-", " ").split()), _USUAL_RARITY
        rarity = sum(rarity * share for (_, rarity), share in found) / sum(share for _, share in found)
        return unit(sum((vector * share for (vector, _), share in found), self.zero)), rarity
