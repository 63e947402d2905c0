"""A random walk over the graph of a text's senses (Sinha and Mihalcea 2007)."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.methods.lesk import Lesk
from transfer_mt.senses.text import Choices, Scored, Text, ranked

_WINDOW = 6
"""Senses are linked if their words are at most this many content words apart."""
_DAMPING, _TOLERANCE = 0.85, 1e-9
_MOST_SHOWN = 3


def page_rank(weights: sparse.csr_matrix) -> NDArray[np.float64]:
    """PR(u) = (1 - d) / N + d Σ PR(v) w(v, u) / w(v, any), where `weights` has a row for each v."""
    size, leaving = weights.shape[0], np.maximum(np.asarray(weights.sum(1)).ravel(), _TOLERANCE)
    ranks, previous = np.full(size, 1 / size), np.zeros(size)
    while np.abs(ranks - previous).sum() > _TOLERANCE:
        ranks, previous = (1 - _DAMPING) / size + _DAMPING * (weights.T @ (ranks / leaving)), ranks
    return ranks


class RandomWalk:
    """An edge weighs the number of words that two definitions share. A score of 1 is the mean rank."""

    def __init__(self, inventory: Inventory) -> None:
        self._signature = Lesk(inventory).signature

    def __call__(self, text: Text) -> Choices:
        words = [word for sentence in text for word in sentence if word.senses]
        senses = [sense for word in words for sense in word.senses]
        starts = np.cumsum([0, *(len(word.senses) for word in words)]).tolist()
        bags = list(map(self._signature, senses))
        edges = [
            (one, other, size)
            for at, word in enumerate(words)
            for later in range(at + 1, min(at + _WINDOW + 1, len(words)))
            if words[later].lemma != word.lemma
            for one in range(starts[at], starts[at + 1])
            for other in range(starts[later], starts[later + 1])
            if (size := len(bags[one] & bags[other]))
        ]
        rows, columns, sizes = np.array(edges, int).reshape(-1, 3).T
        weights = sparse.csr_matrix((sizes, (rows, columns)), (len(senses), len(senses)), float)
        weights = weights + weights.T
        ranks = (page_rank(weights) * len(senses)).round(6).tolist() if senses else []

        def scored(vertex: int) -> Scored:
            row = slice(*weights.indptr[vertex : vertex + 2])
            heaviest = weights.indices[row][np.argsort(-weights.data[row], kind="stable")[:_MOST_SHOWN]]
            return Scored(senses[vertex], ranks[vertex], [f"linked to {senses[other]}" for other in heaviest])

        return {
            word: ranked(list(map(scored, range(starts[at], starts[at + 1]))))
            for at, word in enumerate(words)
            if word.is_target
        }
