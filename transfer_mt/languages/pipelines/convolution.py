"""Run the encoder of a spaCy pipeline, where most of a parse's time goes, with under half of the multiplications.

Each layer multiplies a word and its two neighbours by a matrix each. Winograd's F(4, 3) does a tile of four words with
six products instead of twelve. The result is spaCy's own, but for rounding. It pays for wide layers, such as GiNZA's.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from thinc.api import Model

type Array = NDArray[np.float32]

_LAYER = ["expand_window", "maxout", "layernorm"]
_EPSILON = 1e-8
_TILE = 4
_POINTS = np.array([0, 1, -1, 0.5, -0.5])
"""Where the polynomials are evaluated, besides at infinity."""


def _powers(count: int) -> Any:
    return np.vstack([np.vander(_POINTS, count, increasing=True), np.eye(count)[-1]])


_OF_WEIGHTS, _OF_INPUTS, _OF_PRODUCTS = (
    one.astype(np.float32) for one in (_powers(3), np.linalg.inv(_powers(_TILE + 2)).T, _powers(_TILE).T)
)


class _Layer:
    def __init__(self, maxout: Any, norm: Any) -> None:
        weights = maxout.get_param("W")
        self.width, self._pieces, _ = weights.shape
        self._matrices = _mixed(_OF_WEIGHTS, weights.transpose(2, 1, 0).reshape(3, self.width, -1))
        self._bias = maxout.get_param("b").T.ravel()
        self._gain, self._shift = norm.get_param("G"), norm.get_param("b")

    def __call__(self, tiles: Array) -> Array:
        """The first axis is a tile's words. The first and last are only neighbours, and are left out of the result."""
        products = _mixed(_OF_INPUTS, tiles) @ self._matrices
        products[1] += self._bias  # Each word has the product at the point 1 once.
        best: Array = _mixed(_OF_PRODUCTS, products).reshape(_TILE, -1, self._pieces, self.width).max(2)
        best -= best.mean(2, keepdims=True)
        best /= np.sqrt(np.einsum("ijk,ijk->ij", best, best) / self.width + _EPSILON)[..., None]
        best *= self._gain
        best += self._shift
        best += tiles[1:-1]
        return best


def _mixed(shares: Any, parts: Array) -> Array:
    mixed: Array = shares @ parts.reshape(len(parts), -1)
    return mixed.reshape(len(shares), *parts.shape[1:])


class Encoder:
    """spaCy pads a sentence with blank rows. Only those that it has changed, and that can still change it, are run."""

    def __init__(self, parts: Sequence[Any]) -> None:
        self._layers = [_Layer(*pair) for pair in zip(parts[1::3], parts[2::3], strict=True)]
        self._blanks = [np.zeros(self._layers[0].width, np.float32)]
        """What the others are before each layer."""
        for layer in self._layers:
            self._blanks.append(layer(np.tile(self._blanks[-1], (_TILE + 2, 1, 1)))[0, 0])

    def __call__(self, sentences: Sequence[Array]) -> list[Array]:
        depth, sizes = len(self._layers), [len(one) for one in sentences]
        margin = depth // 2 + _TILE
        *starts, end = np.cumsum([margin, *(size + 2 * margin for size in sizes)]).tolist()
        spans = list(zip(starts, sizes, strict=True))
        rows = np.zeros((end, len(self._blanks[0])), np.float32)
        for (start, size), one in zip(spans, sentences, strict=True):
            rows[start : start + size] = one
        for done, layer in enumerate(self._layers, 1):
            reach = min(done, depth - done)
            firsts = [at for start, size in spans for at in range(start - reach, start + size + reach, _TILE)]
            places = np.add.outer(np.arange(-1, _TILE + 1), firsts)
            results = layer(rows[places])
            if done <= depth - done:
                rows[:] = self._blanks[done]
            rows[places[1:-1]] = results
        return [rows[start : start + size] for start, size in spans]


def speed_up(tok2vec: Any) -> None:
    """Replace the encoder of a `tok2vec` model, if it is a `MaxoutWindowEncoder` that sees one word on each side."""
    usual = tok2vec.get_ref("encode")
    parts = [one for one in usual.walk(order="dfs_pre") if not one.layers and one.name != "dropout"]
    if [one.name for one in parts] == _LAYER * usual.attrs.get("pad", 0):
        encode = Encoder(parts)
        quick: Any = Model("encode", lambda model, sentences, is_train: (encode(sentences), None))
        tok2vec.replace_node(usual, quick)
