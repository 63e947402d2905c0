"""English text to words with their tags, by a hidden Markov model over the forms that each word can be."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

from transfer_mt.languages.en import preparation
from transfer_mt.languages.en.inflection import LEXICON, Inflector
from transfer_mt.languages.en.labels import Labels
from transfer_mt.languages.en.preparation import STRAIGHT, Labelled, Piece
from transfer_mt.structures import Token
from transfer_mt.table import Table

TAGS: Final = LEXICON / "tags.table"
START: Final = "start"
AFTER: Final = "after "
_UNSEEN: Final = -12.0
_WORD: Final = re.compile(
    r"(?:[A-Za-z]\.){2,}|(?:Mrs?|Ms|Dr|St|etc)\.|\w+(?=n't\b)|can(?=not\b)|n't\b|'(?:s|m|d|re|ve|ll)\b|\d+(?:[.,:]\d+)+|\w+|\.\.+|--+|\S"
)


def shape(word: str) -> str:
    """What stands for a word that is too rare to have tags of its own."""
    return "shape " + ("9" if word[0].isdigit() else "A" + "s" * (word[-1] == "s") if word[0].isupper() else word[-3:])


class Tagger:
    """Each word is a root of its own. A row of the table is a word, a shape or a previous tag, a tag, and a score."""

    def __init__(self) -> None:
        self._table, self._inflector = Table(TAGS), Inflector()
        self._labels, self._scores = Labels(self._inflector), lru_cache(maxsize=50_000)(self._look_up)

    def parse(self, sentences: Sequence[str]) -> Iterator[list[Token]]:
        for text in sentences:
            pieces = preparation.recut(Piece(one.start(), one[0]) for one in _WORD.finditer(text.translate(STRAIGHT)))
            words = preparation.in_usual_case([piece.text for piece in pieces], self._inflector)
            tagged = [Labelled(*both, "ROOT", at) for at, both in enumerate(zip(words, self._tags(words), strict=True))]
            yield self._labels.tokens(text, pieces, tagged)

    def standard_form(self, term: str) -> str:
        return term

    def _tags(self, words: Sequence[str]) -> Sequence[str]:
        paths: dict[str, tuple[float, tuple[str, ...]]] = {START: (0.0, ())}
        for at, word in enumerate(words):
            own = (
                self._scores(word)
                or (not at and self._scores(word.lower()))
                or self._scores(shape(word))
                or {"NN": 0.0}
            )
            ways = [(self._scores(AFTER + last), score, tags) for last, (score, tags) in paths.items()]
            paths = {
                tag: max([(score + fit + after.get(tag, _UNSEEN), (*tags, tag)) for after, score, tags in ways])
                for tag, fit in own.items()
            }
        return max(paths.values())[1]

    def _look_up(self, key: str) -> dict[str, float]:
        return {tag: float(score) for tag, score in self._table.rows(key)}
