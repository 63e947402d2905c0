"""A word's surroundings as vectors, each in a role: its object, its head, the words near it, the passage's topic."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from transfer_mt.senses.text import CONTENT, Sentence, Text, Word
from transfer_mt.senses.vectors import Array, Vectors, unit

NEAR: Final = "near"
TOPIC: Final = "topic"
TOPIC_SENTENCES: Final = 10
"""How far the topic reaches, on each side."""


def neighbours(sentence: Sentence, at: int) -> list[tuple[str, str, Word]]:
    """Each word that is tied to this one: its kind of role, its link, and the word."""
    word = sentence[at]
    found = [("head", word.link, word.head)] if word.head else []
    found += [("has", child.link, child) for child in word.children if child.pos in CONTENT or child.pos == "PRON"]
    if at:
        found.append(("left", "", sentence[at - 1]))
    if at + 1 < len(sentence):
        found.append(("right", "", sentence[at + 1]))
    return found


class Surroundings:
    """Rare words count for most, and a word is no evidence for itself."""

    def __init__(self, text: Text, vectors: Vectors) -> None:
        self._text = text
        self._places = [[at for at, word in enumerate(sentence) if word.pos in CONTENT] for sentence in text]
        self._weighted: list[Array] = []
        for sentence, places in zip(text, self._places, strict=True):
            found = [vectors.word(sentence[at]) for at in places] or [(vectors.zero, 0.0)]
            rarities = np.array([rarity for _, rarity in found], np.float32)
            self._weighted.append((np.array([vector for vector, _ in found]) * rarities[:, None])[: len(places)])

    def vectors(self, number: int, targets: Sequence[int]) -> tuple[Array, Array]:
        """For each target of a sentence, the vector of the words near it, and that of the other sentences."""
        shares = np.array([self._nearness(number, at) for at in targets], np.float32)
        near = unit(shares @ self._weighted[number])
        if len(self._text) == 1:
            return near, np.zeros_like(near)
        _, weighted, lemmas = self._around(number)
        topics = np.tile(weighted.sum(0), (len(targets), 1))
        for row, at in enumerate(targets):
            if own := lemmas.get(self._text[number][at].lemma):
                topics[row] -= weighted[own].sum(0)
        # What rounding leaves of a topic that was only the word itself must not be blown up.
        topics[np.abs(topics).max(1) < 1e-3] = 0
        return near, unit(topics)

    def shares(self, role: str, number: int, at: int) -> list[tuple[Word, Array]]:
        """Each word's part of one of those vectors."""
        if role == NEAR:
            words = [self._text[number][place] for place in self._places[number]]
            parts = self._weighted[number] * np.array(self._nearness(number, at), np.float32)[:, None]
        else:
            words, weighted, _ = self._around(number)
            parts = weighted * np.array([word.lemma != self._text[number][at].lemma for word in words])[:, None]
        return list(zip(words, parts / (np.linalg.norm(parts.sum(0)) + 1e-6), strict=True))

    def _nearness(self, number: int, at: int) -> list[float]:
        sentence = self._text[number]
        lemma = sentence[at].lemma
        return [(sentence[place].lemma != lemma) / (abs(place - at) + 2) for place in self._places[number]]

    def _around(self, number: int) -> tuple[list[Word], Array, dict[str, list[int]]]:
        others = range(max(number - TOPIC_SENTENCES, 0), min(number + TOPIC_SENTENCES + 1, len(self._text)))
        words = [self._text[other][at] for other in others if other != number for at in self._places[other]]
        lemmas: dict[str, list[int]] = {}
        for index, word in enumerate(words):
            lemmas.setdefault(word.lemma, []).append(index)
        weighted = [self._weighted[other][: None if other != number else 0] for other in others]
        return words, np.concatenate(weighted), lemmas
