"""Fit the weights that clues give to a decision's alternatives: a conditional logit model with a Gaussian prior."""

from array import array
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

_LEAST_TIMES = 2
"""How often a clue must be seen with an alternative to have a weight for it."""
_ITERATIONS = 40
_STEP = 0.05
"""Weights are rounded to this, which lets a table share their digits."""


class Examples:
    """The occasions on which one decision was made."""

    def __init__(self) -> None:
        self._clues: dict[str, int] = {}
        self._labels: dict[str, int] = {}
        self._present, self._ends = array("i"), array("i", [0])
        self._offered, self._sizes, self._taken = array("i"), array("i"), array("i")
        self._offsets, self._weights = array("d"), array("d")

    def add(
        self, clues: Sequence[str], labels: Sequence[str], offsets: Sequence[float], taken: int, weight: float
    ) -> None:
        """`offsets` are the alternatives' log probabilities, or any such scores, before learning."""
        self._present.extend([self._clues.setdefault(clue, len(self._clues)) for clue in clues])
        self._ends.append(len(self._present))
        self._taken.append(len(self._offered) + taken)
        self._offered.extend([self._labels.setdefault(label, len(self._labels)) for label in labels])
        self._offsets.extend(offsets)
        self._sizes.append(len(labels))
        self._weights.append(weight)

    def fit(self, penalty: float, smallest: float) -> Iterator[tuple[str, str, float]]:
        """Each clue and label whose weight is at least `smallest` either way."""
        if len(self._sizes) < _LEAST_TIMES:
            return
        shape = len(self._sizes), len(self._clues)
        clues = sparse.csr_matrix((np.ones(len(self._present), np.float32), self._present, self._ends), shape)
        offered = np.asarray(self._offered)
        is_taken = np.zeros(len(offered), bool)
        is_taken[np.asarray(self._taken)] = True
        # One row for each alternative of each example, with the rows of one label together.
        order = np.argsort(offered, kind="stable")
        example, is_taken = np.repeat(np.arange(shape[0]), self._sizes)[order], is_taken[order]
        blocks, pairs, names = [], [], list(self._clues)
        for label, rows in zip(
            self._labels, np.split(np.arange(len(order)), np.cumsum(np.bincount(offered))[:-1]), strict=True
        ):
            seen = np.bincount(clues[example[rows[is_taken[rows]]]].indices, minlength=shape[1])
            columns = np.flatnonzero(seen >= _LEAST_TIMES)
            blocks.append(clues[example[rows]][:, columns])
            pairs += [(names[column], label) for column in columns]
        if pairs:
            fitted = self._optimise(_diagonal(blocks), example, np.asarray(self._offsets)[order], is_taken, penalty)
            for index in np.flatnonzero(np.abs(fitted) >= smallest):
                yield *pairs[index], round(fitted[index] / _STEP) * _STEP

    def _optimise(
        self,
        design: sparse.csr_matrix,
        example: NDArray[np.intp],
        offsets: NDArray[np.float64],
        is_taken: NDArray[np.bool_],
        penalty: float,
    ) -> NDArray[np.float64]:
        weights = np.asarray(self._weights)
        of_row = weights[example]
        # Common clues have steep gradients: scaling them down lets a few iterations fit the rare ones too.
        scale = 1 / np.sqrt(penalty + 0.1 * np.bincount(design.indices, minlength=design.shape[1]))

        def loss(point: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
            values = point * scale
            scores = np.clip(design @ values.astype(np.float32) + offsets, -200, 200)
            odds = np.exp(scores)
            totals = np.bincount(example, odds)
            errors = (of_row * (odds / totals[example] - is_taken)).astype(np.float32)
            value = (
                (weights * np.log(totals)).sum() - (of_row * scores)[is_taken].sum() + penalty * (values**2).sum() / 2
            )
            return value, (design.T @ errors + penalty * values) * scale

        options = {"maxiter": _ITERATIONS, "ftol": 1e-5}
        found = optimize.minimize(loss, np.zeros(design.shape[1]), jac=True, method="L-BFGS-B", options=options)
        return np.asarray(found.x * scale)


def _diagonal(blocks: Sequence[sparse.csr_matrix]) -> sparse.csr_matrix:
    """As `sparse.block_diag`, which would copy everything through a larger format."""
    columns = np.cumsum([0, *(block.shape[1] for block in blocks)])
    indices = np.concatenate([block.indices + np.int32(first) for block, first in zip(blocks, columns, strict=False)])
    ends = np.concatenate([[0], np.cumsum(np.concatenate([np.diff(block.indptr) for block in blocks]))])
    return sparse.csr_matrix((np.ones(len(indices), np.float32), indices, ends), (len(ends) - 1, columns[-1]))
