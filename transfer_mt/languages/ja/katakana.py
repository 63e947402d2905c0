"""Foreign names in katakana: as a list has them, or else by a model of how letters are transcribed."""

import re
import unicodedata
from collections import defaultdict
from functools import lru_cache
from pathlib import Path

from transfer_mt.lm import LanguageModel
from transfer_mt.paths import DATA
from transfer_mt.table import Table

NAMES = DATA / "lexicons" / "ja" / "katakana.table"
MODEL = DATA / "models" / "ja" / "katakana.klm"
UNITS = "-"
"""The key of the table's rows that give the model's tokens: letters, a colon, and their kana."""
LONGEST_UNIT = 4

_NAME = re.compile(r"(?:Ma?c|[OD]')?[A-Z][a-z]{1,30}|de|van|von|der|la|al|bin|del|da|di|of|the")
_BEAM = 6


class Transcriber:
    def __init__(self, names: Path = NAMES, model: Path = MODEL) -> None:
        self._names, self._model = Table(names), LanguageModel(model)
        self._units: dict[str, list[str]] = defaultdict(list)
        for (unit,) in self._names.rows(UNITS):
            self._units[unit.partition(":")[0]].append(unit)
        self.guess = lru_cache(maxsize=5_000)(self._likeliest)

    def __call__(self, name: str) -> str:
        """Initials, acronyms and words such as iPhone stay as they are written."""
        parts = re.split("([ -])", name)
        if not any(part[:1].isupper() for part in parts):
            return name
        words = [self._word(part) for part in parts[::2]]
        text = words[0]
        for gap, word in zip(parts[1::2], words[1:], strict=True):
            is_latin = text[-1:].isascii() and word[:1].isascii()
            text = text + gap + word if is_latin else f"{text.removesuffix('.')}・{word}"
        return text

    def _word(self, word: str) -> str:
        plain = "".join(
            c for c in unicodedata.normalize("NFKD", word.replace("’", "'")) if not unicodedata.combining(c)
        )
        if not _NAME.fullmatch(plain):
            return word
        letters = plain.lower().replace("'", "")
        return next((kana for (kana,) in self._names.rows(letters)), None) or self.guess(letters) or word

    def _likeliest(self, letters: str) -> str:
        score = self._model.score
        paths: list[list[str]] = [["<s>"], *([] for _ in letters)]
        for start in range(len(letters)):
            best = sorted(paths[start], key=score, reverse=True)[:_BEAM]
            for end in range(start + 1, min(start + LONGEST_UNIT, len(letters)) + 1):
                paths[end] += [f"{path} {unit}" for path in best for unit in self._units.get(letters[start:end], ())]
        path = max(paths[-1], key=lambda path: score(f"{path} </s>"), default="")
        return "".join(unit.partition(":")[2] for unit in path.split())
