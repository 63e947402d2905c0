"""Fit matrices that turn the vectors of a word's surroundings into the vector of its sense, by gradient descent."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from transfer_mt.senses.vectors import Array

_BATCH, _EPOCHS, _DROPOUT = 128, 2, 0.3


class Example(NamedTuple):
    inputs: Sequence[tuple[str, Array]]
    """Each vector with the name of its matrix."""
    senses: Array
    offsets: Array
    is_right: Sequence[bool]
    weight: float
    """The chance that it is used in one pass."""


def fitted(examples: Sequence[Example], start: Mapping[str, Array], rate: float) -> dict[str, Array]:
    """A sense scores its offset plus the sum of input × matrix × sense. Inputs with no matrix to `start` are unused."""
    random = np.random.default_rng(0)
    matrices = {name: matrix.astype(np.float32) for name, matrix in start.items()}
    squares = {name: np.zeros(len(matrix), np.float32) for name, matrix in matrices.items()}
    chances = np.array([example.weight for example in examples])
    order = np.concatenate(
        [random.permutation(np.flatnonzero(random.random(len(chances)) < chances)) for _ in range(_EPOCHS)]
    )
    for first in range(0, len(order), _BATCH):
        batch = [examples[at] for at in order[first : first + _BATCH].tolist()]
        inputs = _stacked(batch, matrices, random)
        queries = np.zeros((len(batch), batch[0].senses.shape[1]), np.float32)
        for name, (rows, vectors) in inputs.items():
            np.add.at(queries, rows, vectors @ matrices[name])
        errors = np.array(list(map(_error, batch, queries, strict=True)))
        for name, (rows, vectors) in inputs.items():
            gradient = vectors.T @ errors[rows]
            square = (gradient**2).mean(1)
            squares[name] = 0.99 * squares[name] + 0.01 * square if squares[name].any() else square
            matrices[name] -= rate * (1 - first / len(order)) * gradient / np.sqrt(squares[name] + 1e-4)[:, None]
    return matrices


def _stacked(
    batch: Sequence[Example], matrices: Mapping[str, Array], random: np.random.Generator
) -> dict[str, tuple[list[int], Array]]:
    found: dict[str, list[tuple[int, Array]]] = defaultdict(list)
    for row, example in enumerate(batch):
        for name, vector in example.inputs:
            if name in matrices:
                found[name].append((row, vector))
    stacked = {}
    for name, some in found.items():
        vectors = np.array([vector for _, vector in some], np.float32)
        vectors *= (random.random(vectors.shape, np.float32) > _DROPOUT) / np.float32(1 - _DROPOUT)
        stacked[name] = [row for row, _ in some], vectors
    return stacked


def _error(example: Example, query: Array) -> Array:
    scores = example.senses @ query + example.offsets
    odds = np.exp(scores - scores.max()) + np.float32(1e-20)
    right = odds * np.array(example.is_right)
    return np.asarray((odds / odds.sum() - right / right.sum()) @ example.senses)


def write_matrices(path: Path, matrices: Mapping[str, Array]) -> None:
    """One byte for each number, in the form that `read_matrices` reads."""
    scales = np.array([np.abs(matrix).max() / 127 + 1e-12 for matrix in matrices.values()], np.float32)
    small = [np.round(matrix / scale).astype(np.int8) for matrix, scale in zip(matrices.values(), scales, strict=True)]
    np.savez_compressed(path, *small, names=list(matrices), scales=scales)
