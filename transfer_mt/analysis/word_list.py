"""Text to tokens by a list of full forms, for direct transfer from a language that has no parser."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from transfer_mt.rule_language.full_forms import FullForm
from transfer_mt.structures import Token

_STRAIGHT = str.maketrans("’ʼ", "''")
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")
"""How Unicode's names begin for the letters of scripts that put no spaces between words."""


class WordList:
    """The longest listed form is taken at each place. Each word is a root of its own.

    A form has the reading of its first row. Each further part of speech is a feature, such as `as-verb`, that has the
    lemma as its value.
    """

    def __init__(self, rows: Iterable[FullForm]) -> None:
        self._readings: dict[str, list[FullForm]] = {}
        for row in rows:
            self._readings.setdefault(" ".join(row.form.translate(_STRAIGHT).split()), []).append(row)
        self._longest = max(map(len, self._readings), default=0)

    def parse(self, sentences: Sequence[str]) -> Iterator[list[Token]]:
        return map(self._tokens, sentences)

    def standard_form(self, term: str) -> str:
        return term

    def _tokens(self, text: str) -> list[Token]:
        pieces, tokens, at = _pieces(text), list[Token](), 0
        while at < len(pieces):
            start, end = pieces[at]
            ends = [stop for _, stop in pieces[at : at + self._longest] if stop - start <= self._longest]
            end = next((stop for stop in reversed(ends) if self._look_up(text[start:stop])), end)
            tokens.append(self._token(text[start:end], start, len(tokens)))
            at += ends.index(end) + 1 if end in ends else 1
        return tokens

    def _look_up(self, form: str) -> list[FullForm]:
        form = form.translate(_STRAIGHT)
        return next(filter(None, map(self._readings.get, (form, form.lower(), form.title()))), [])

    def _token(self, form: str, start: int, at: int) -> Token:
        if not (readings := self._look_up(form)):
            pos = "NUM" if form[0].isdigit() else "X" if form[0].isalpha() else "PUNCT"
            return Token(form, form, pos, at, "root", start)
        first, *others = readings
        further = {f"as-{row.pos.lower()}": row.lemma for row in reversed(others) if row.pos != first.pos}
        return Token(form, first.lemma, first.pos, at, "root", start, (*first.features, *further.items()))


def _pieces(text: str) -> list[tuple[int, int]]:
    """The spans that a word cannot end inside: runs of letters and digits, and single other characters."""

    def kind(at: int) -> int:
        is_in_number = text[at] in ".,:" and text[at - 1 : at].isdigit() and text[at + 1 : at + 2].isdigit()
        is_letter = unicodedata.category(text[at])[0] in "LMN" and not unicodedata.name(text[at], "").startswith(
            _UNSPACED
        )
        return -1 if is_letter or is_in_number else at

    runs = (list(run) for _, run in groupby(range(len(text)), kind))
    return [(run[0], run[-1] + 1) for run in runs if not text[run[0]].isspace()]
