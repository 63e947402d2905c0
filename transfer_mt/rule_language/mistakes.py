"""A mistake in a rule file: where it is, what is wrong, and what to do about it."""

import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from transfer_mt.rule_language.statements import RuleSet


class Mistake(NamedTuple):
    """`line` and `column` count from 1, and `text` is the whole of that line."""

    file: str
    line: int
    column: int
    length: int
    problem: str
    advice: str
    text: str

    def __str__(self) -> str:
        text, start = self.text.replace("\t", " "), self.column - 1
        caret = " " * width(text[:start]) + "^" * max(width(text[start : start + self.length]), 1)
        return f"{self.file}:{self.line}:{self.column}: {self.problem}\n{text}\n{caret} {self.advice}".rstrip()


class RuleError(TransferError):
    """One or more mistakes in rule files. `partial` has the rules as far as they could be read."""

    def __init__(self, mistakes: Iterable[Mistake], partial: RuleSet | None = None) -> None:
        self.mistakes, self.partial = list(dict.fromkeys(mistakes)), partial

    def __reduce__(self) -> tuple[type[RuleError], tuple[list[Mistake]]]:
        return RuleError, (self.mistakes,)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


def width(text: str) -> int:
    """How many columns of a terminal `text` takes."""
    return sum(1 + (unicodedata.east_asian_width(one) in "WF") for one in text if not unicodedata.combining(one))
