"""The default's signals, with those of a transformer's view of the word in its sentence."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from transfer_mt.senses.encoder import Encoder
from transfer_mt.senses.methods.combined import DISCOURSE, SIGNALS, Combined, read_matrices, read_weights
from transfer_mt.senses.text import Choices, Text
from transfer_mt.senses.vectors import Array, Quantised, unit

ENCODED = ("like its definition", "like its examples", "no examples", "many examples")
"""The encoder's signals."""
TOKEN, SENTENCE, PROJECTION = "token", "sentence", "projection"


def encoded(encoder: Encoder, text: Text, number: int) -> Array:
    """The vectors of one sentence's words."""
    return encoder.words([word.text for word in text[number]])


class Contextual:
    """`folder` has, beside the default's files, a vector of each sense's definition and the mean of its tagged uses."""

    def __init__(self, combined: Combined, folder: Path, encoder: Encoder) -> None:
        self._combined, self._encoder = combined, encoder
        self._definitions, self._uses = Quantised(folder / "definitions.npz"), Quantised(folder / "uses.npz")
        self._matrices = read_matrices(folder / "encoded.npz")
        self._weights = read_weights(folder, "contextual")
        self._senses = lru_cache(maxsize=5_000)(self._senses_of)

    def __call__(self, text: Text) -> Choices:
        found = list(self._combined.targets(text))
        vectors = {number: encoded(self._encoder, text, number) for number in {target.number for target in found}}
        weights, own = np.array([self._weights[name] for name in (*SIGNALS, *ENCODED)], np.float32), len(SIGNALS)
        scores = []
        for target in found:
            signals = self.signals(tuple(target.word.senses), vectors[target.number], target.at)
            target.further = {"the encoder": weights[own:] @ signals}
            scores.append(weights[:own] @ target.signals + weights[own:] @ signals)
        return self._combined.choices(text, found, scores, self._weights[DISCOURSE])

    def signals(self, senses: Sequence[str], sentence: Array, at: int) -> Array:
        """One row for each of `ENCODED`."""
        token, whole = inputs(sentence, at, self._matrices[PROJECTION])
        definitions, uses, counts = self._senses(senses)
        likeness, is_seen = uses @ token, counts > 0
        likeness = (likeness - likeness[is_seen].max() if is_seen.any() else likeness) * is_seen
        query = token @ self._matrices[TOKEN] + whole @ self._matrices[SENTENCE]
        return np.array([definitions @ query, likeness, ~is_seen, counts], np.float32)

    def _senses_of(self, senses: Sequence[str]) -> tuple[Array, Array, Array]:
        uses = [self._uses.get(sense) or (self._uses.zero, 0.0) for sense in senses]
        definitions = [self._definitions.get(sense) or (self._definitions.zero, 0.0) for sense in senses]
        counts = np.array([count for _, count in uses], np.float32)
        return np.array([vector for vector, _ in definitions]), unit(np.array([vector for vector, _ in uses])), counts


def inputs(sentence: Array, at: int, projection: Array) -> Array:
    """A word's vector and its sentence's, in the space of the stored vectors."""
    return unit(np.array([sentence[at], sentence.mean(0)]) @ projection)
