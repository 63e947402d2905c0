"""Run the encoder of a spaCy pipeline, where most of a parse's time goes, with two thirds of the multiplications.

Each layer multiplies a word and its two neighbours by a matrix each. Winograd's F(2, 3) does two words with four
products instead of six. The result is spaCy's own, but for rounding. It pays for wide layers, such as GiNZA's.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from thinc.api import Model

Array = NDArray[np.float32]

_LAYER = ["expand_window", "maxout", "layernorm"]
_EPSILON = 1e-8


class _Layer:
    def __init__(self, maxout: Any, norm: Any) -> None:
        weights = maxout.get_param("W")
        self._width, self._pieces, _ = weights.shape
        left, own, right = np.split(weights.transpose(2, 1, 0).reshape(3 * self._width, -1), 3)
        self._matrices = np.array([left, (left + own + right) / 2, (left - own + right) / 2, right])
        self._bias = maxout.get_param("b").T.ravel()
        self._gain, self._shift = norm.get_param("G"), norm.get_param("b")

    def add_to(self, rows: Array) -> None:
        """`rows` are even in number, and the first and last are only neighbours."""
        before, first, second, after = rows[:-2:2], rows[1:-1:2], rows[2::2], rows[3::2]
        inputs = before - second, first + second, second - first, first - after
        for_first, shared, opposed, for_second = map(np.matmul, inputs, self._matrices, strict=True)
        shared += self._bias
        for_first += shared
        for_first += opposed
        shared -= opposed
        shared -= for_second
        first += self._activated(for_first)
        second += self._activated(shared)

    def _activated(self, sums: Array) -> Array:
        best: Array = sums.reshape(len(sums), self._pieces, self._width).max(1)
        best -= best.mean(1, keepdims=True)
        best /= np.sqrt(np.einsum("ij,ij->i", best, best) / self._width + _EPSILON)[:, None]
        best *= self._gain
        best += self._shift
        return best


class Encoder:
    def __init__(self, parts: Sequence[Any]) -> None:
        self._layers = [_Layer(*pair) for pair in zip(parts[1::3], parts[2::3], strict=True)]

    def __call__(self, sentences: Sequence[Array]) -> list[Array]:
        """Blank rows keep the sentences out of each other's reach. All start on an odd row, and so round alike."""
        gap = len(self._layers) + len(self._layers) % 2
        starts = np.cumsum([1 + gap, *(len(one) + len(one) % 2 + gap for one in sentences)])
        rows = np.zeros((starts[-1] + 1, sentences[0].shape[1]), np.float32)
        encoded = [rows[start : start + len(one)] for start, one in zip(starts, sentences, strict=False)]
        for place, one in zip(encoded, sentences, strict=True):
            place[:] = one
        for layer in self._layers:
            layer.add_to(rows)
        return encoded


def speed_up(tok2vec: Any) -> None:
    """Replace the encoder of a `tok2vec` model, if it is a `MaxoutWindowEncoder` that sees one word on each side."""
    usual = tok2vec.get_ref("encode")
    parts = [one for one in usual.walk(order="dfs_pre") if not one.layers and one.name != "dropout"]
    if [one.name for one in parts] == _LAYER * usual.attrs.get("pad", 0):
        encode = Encoder(parts)
        quick: Any = Model("encode", lambda model, sentences, is_train: (encode(sentences), None))
        tok2vec.replace_node(usual, quick)
