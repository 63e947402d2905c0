"""The languages of the pairs that are served: their names, and which of them a text is in."""

from collections.abc import Iterable

from pydantic import BaseModel, Field

from transfer_mt.analysis.placeholders import PROTECTED
from transfer_mt.server.engines import Engine

_SAMPLE_CHARACTERS = 2_000
_WIDE = 0x2E80
_WIDE_WEIGHT = 3
"""A character of an East Asian script says as much as several letters, and such text often has Latin words in it."""


class Language(BaseModel):
    code: str
    name: str
    targets: list[str]


class Detection(BaseModel):
    language: str
    confidence: float = Field(description="From 0 to 100: the share of the letters that are in its script.")


def languages_of(engines: Iterable[Engine]) -> list[Language]:
    """They are named as in the pairs' descriptions, where those read "Japanese to English"."""
    found: dict[str, Language] = {}
    for pair in (engine.pair for engine in engines):
        names = pair.description.split(" to ")
        names = names if len(names) == 2 and all(map(str.isalpha, names)) else [pair.source, pair.target]
        for code, name in zip((pair.source, pair.target), names, strict=True):
            found.setdefault(code, Language(code=code, name=name, targets=[]))
        found[pair.source].targets.append(pair.target)
    return list(found.values())


def detect(engines: Iterable[Engine], text: str) -> list[Detection]:
    """The source languages, likeliest first. It goes by script, so it cannot tell English from Spanish."""
    letters = list(filter(str.isalpha, PROTECTED.sub(" ", text[:_SAMPLE_CHARACTERS])))
    shares = {
        engine.pair.source: _size(filter(engine.conventions.letters.match, letters)) / max(_size(letters), 1)
        for engine in engines
    }
    ranked = sorted(shares.items(), key=lambda item: -item[1])
    return [Detection(language=code, confidence=round(100 * share, 1)) for code, share in ranked]


def _size(letters: Iterable[str]) -> int:
    return sum(_WIDE_WEIGHT if ord(letter) >= _WIDE else 1 for letter in letters)
