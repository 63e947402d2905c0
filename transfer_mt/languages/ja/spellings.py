"""The ways in which a Japanese term may be written."""

import re
from collections.abc import Sequence
from typing import Any

from sudachipy import Dictionary, SplitMode

from transfer_mt.languages import readings
from transfer_mt.languages.ja.tagger import Tagger
from transfer_mt.languages.readings import Reading

_PARTICLES = re.compile("(?:[がをにはもとのでへやかねよだな]|から|まで|より|です|だっ|って|する|し){1,2}")
_COMMON_NOUN = ("tag", "名詞"), ("tag2", "普通名詞"), ("tag3", "一般")
# For each class of conjugation: what may follow the stem, and a word of the class as its stem and its ending.
_MODELS = (
    ("わいうえおっ", "買", "う", "VERB"),
    ("かきくけこい", "書", "く", "VERB"),
    ("がぎぐげごい", "泳", "ぐ", "VERB"),
    ("さしすせそ", "話", "す", "VERB"),
    ("たちつてとっ", "持", "つ", "VERB"),
    ("ばびぶべぼん", "遊", "ぶ", "VERB"),
    ("まみむめもん", "読", "む", "VERB"),
    ("らりるれろっ", "取", "る", "VERB"),
    ("たてなまよさず", "食べ", "る", "VERB"),
    ("いかくけ", "高", "い", "ADJ"),
)


class Spellings(readings.Spellings):
    def __init__(self) -> None:
        sudachi = Dictionary().create(SplitMode.C)
        self._tokenise, self._tagger = sudachi.tokenize, Tagger(sudachi)

    def variants(self, term: str) -> Sequence[str]:
        """The one that the tokeniser's standard forms spell."""
        return ("".join([self._standard(word) for word in self._tokenise(term)]),)

    def readings(self, word: str, following: str) -> Sequence[Reading]:
        stems = (
            Reading(word + ending, pos, stem, stem + ending)
            for after, stem, ending, pos in _MODELS
            if following and following in after
        )
        return [Reading(word, "NOUN", "X", "X", _COMMON_NOUN), *stems]

    def is_particle(self, text: str) -> bool:
        return bool(_PARTICLES.fullmatch(text))

    def _standard(self, word: Any) -> str:
        written, standard = word.surface(), word.normalized_form()
        if written == standard or word.part_of_speech()[4] == "*":
            return str(standard)
        return self._tagger.standard_form(written)
