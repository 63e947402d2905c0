"""English text to words with their tags, by a hidden Markov model over the forms that each word can be."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from transfer_mt.languages.en import preparation
from transfer_mt.languages.en.inflection import LEXICON, Inflector
from transfer_mt.languages.en.labels import Labels
from transfer_mt.languages.en.preparation import STRAIGHT, Labelled, Piece
from transfer_mt.recent import Recent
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


class _Path:
    """The likeliest tags up to a word that has `tag`."""

    def __init__(self, score: float, tag: str, before: _Path | None) -> None:
        self.score, self.tag, self.before = score, tag, before


class Tagger:
    """Each word is a root of its own. A row of the table is a word, a shape or a previous tag, a tag, and a score."""

    def __init__(self) -> None:
        self._table, self._inflector = Table(TAGS), Inflector()
        self._labels = Labels(self._inflector)
        self._fits: Recent[str, dict[str, float]] = Recent(60_000)
        keys = {row.partition("\t")[0] for row in self._table.starting(AFTER)}
        self._after = {key.removeprefix(AFTER): self._scores(key) for key in keys}

    def parse(self, sentences: Sequence[str]) -> Iterator[list[Token]]:
        for text in sentences:
            yield self._tokens(text)

    def standard_form(self, term: str) -> str:
        return term

    def _tokens(self, text: str) -> list[Token]:
        pieces = preparation.recut([Piece(one.start(), one[0]) for one in _WORD.finditer(text.translate(STRAIGHT))])
        words = preparation.in_usual_case([piece.text for piece in pieces], self._inflector)
        tagged = [Labelled(words[at], tag, "ROOT", at) for at, tag in enumerate(self._tags(words))]
        return self._labels.tokens(text, pieces, tagged)

    def _tags(self, words: list[str]) -> list[str]:
        paths = [_Path(0.0, START, None)]
        for at, word in enumerate(words):
            own = self._scores(word) or (self._scores(word.lower()) if not at else None) or self._scores(shape(word))
            paths = [self._best(paths, tag, fit) for tag, fit in (own or {"NN": 0.0}).items()]
        tags, path = [], self._best(paths, "", 0.0).before
        while path is not None and path.before is not None:
            tags.append(path.tag)
            path = path.before
        return tags[::-1]

    def _best(self, paths: list[_Path], tag: str, fit: float) -> _Path:
        best = _Path(0.0, tag, None)
        for path in paths:
            after = self._after.get(path.tag)
            score = path.score + fit + (_UNSEEN if after is None else after.get(tag, _UNSEEN))
            if best.before is None or score >= best.score:
                best.score, best.before = score, path
        return best

    def _scores(self, key: str) -> dict[str, float]:
        if (scores := self._fits.get(key)) is None:
            scores = self._fits.put(key, {tag: float(score) for tag, score in self._table.rows(key)})
        return scores
