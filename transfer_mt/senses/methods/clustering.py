"""Senses without labels: cluster the contexts of a word (Schütze 1998)."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.text import Choices, Scored, Text, ranked
from transfer_mt.senses.uses import MOST_USES, Use, index_uses
from transfer_mt.senses.vectors import Array, Vectors, unit

_LEAST_LIKENESS = 0.15
"""The mean cosine between the contexts of two clusters, below which they stay apart."""
_MOST_SHOWN = 4


class Clustering:
    """A cluster is named after the dictionary's sense that is nearest to it, or numbered if the word has none."""

    def __init__(self, inventory: Inventory, texts: Iterable[Text]) -> None:
        self._vectors, self._uses = Vectors(inventory), index_uses(texts)

    def __call__(self, text: Text) -> Choices:
        choices = {}
        for key, uses in index_uses([text]).items():
            if not (wanted := [use for use in uses if use.word.is_target]):
                continue
            sample = [*uses, *self._uses.get(key, ())[:MOST_USES]][:MOST_USES]
            contexts = np.array(list(map(self._context, sample)))
            clusters = _clusters(contexts)
            centres = unit(np.array([contexts[members].sum(0) for members in clusters]))
            for use in wanted:
                number = int((centres @ self._context(use)).argmax())
                evidence = _described(number, len(clusters), [sample[member] for member in clusters[number]])
                likeness = {one: float(self._vectors.sense(one)[0] @ centres[number]) for one in use.word.senses}
                named = likeness or {f"{use.word.lemma}#{number + 1}": 1.0}
                choices[use.word] = ranked([Scored(sense, score, evidence) for sense, score in named.items()])
        return choices

    def _context(self, use: Use) -> Array:
        found = map(self._vectors.word, use.context())
        return unit(sum((vector * rarity for vector, rarity in found), self._vectors.zero))


def _clusters(contexts: Array) -> list[list[int]]:
    """By average linkage, in the order of their first members."""
    if len(contexts) == 1:
        return [[0]]
    distances = squareform(np.maximum(1 - contexts @ contexts.T, 0), checks=False)
    clusters: dict[int, list[int]] = {}
    for member, label in enumerate(fcluster(linkage(distances, "average"), 1 - _LEAST_LIKENESS, "distance")):
        clusters.setdefault(label, []).append(member)
    return list(clusters.values())


def _described(number: int, clusters: int, members: Sequence[Use]) -> tuple[str, ...]:
    words = Counter(word.lemma for use in members for word in use.context())
    return f"cluster {number + 1} of {clusters}", *(word for word, _ in words.most_common(_MOST_SHOWN))
