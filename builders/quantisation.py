"""Write named vectors in the form that `Quantised` reads."""

from collections.abc import Sequence
from pathlib import Path

import marisa_trie
import numpy as np

from transfer_mt.senses.vectors import Array

_CENTRES, _SAMPLE, _ROUNDS = 256, 25_000, 12


def write_quantised(path: Path, names: Sequence[str], vectors: Array, amounts: Sequence[float], size: int) -> None:
    """Each vector takes `size` bytes."""
    trie = marisa_trie.Trie(names, num_tries=4)
    order = np.argsort([trie[name] for name in names])
    parts = np.split(vectors[order], size, axis=1)
    centres = list(map(_centres, parts))
    np.savez_compressed(
        path,
        names=np.frombuffer(trie.tobytes(), np.uint8),
        codes=np.stack(list(map(_nearest, parts, centres, strict=True)), 1).astype(np.uint8),
        amounts=(np.round(np.array(amounts) * 4) / 4).astype(np.float16)[order],
        parts=np.array(centres, np.float16),
    )


def _centres(points: Array) -> Array:
    sample = np.random.default_rng(0).permutation(points)[:_SAMPLE]
    centres = sample[:_CENTRES].copy()
    for _ in range(_ROUNDS):
        nearest, totals = _nearest(sample, centres), centres * 1e-3
        np.add.at(totals, nearest, sample)
        centres = (totals / (np.bincount(nearest, minlength=_CENTRES)[:, None] + 1e-3)).astype(np.float32)
    return centres


def _nearest(points: Array, centres: Array) -> np.ndarray:
    return np.asarray((points @ centres.T - (centres**2).sum(1) / 2).argmax(1))
