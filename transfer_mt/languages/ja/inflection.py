"""Japanese words in the forms that generation asks for."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from string import ascii_lowercase

from transfer_mt.languages.ja import conjugation
from transfer_mt.languages.ja.conjugation import GODAN, ICHIDAN, KURU, SURU, VERB_ENDINGS, Shape
from transfer_mt.languages.ja.katakana import Transcriber
from transfer_mt.languages.ja.numerals import in_myriads
from transfer_mt.paths import DATA
from transfer_mt.structures import Features
from transfer_mt.table import Table

WORDS = DATA / "lexicons" / "ja" / "words.table"
SPACE = "␣"
"""A space inside an entry. Between words there is none."""
ADJECTIVAL_NOUN = "adjectival-noun"

_LONGEST_VERB = 8
_LIKE_ICHIDAN = re.compile("[いきぎしじちにひびみりえけげせぜてでねへべめれ]る$")
_STATES = ("ている", "でいる", "にいる", "がいる", "がある", "にある", "である", "のある")
_GRADED = ("最", "一番", "もっと", "より", "さらに")
_POTENTIAL = {f"{e}る": u for e, u in zip("えけげせてべめれ", "うくぐすつぶむる", strict=True)}
_ABLE = ("見える", "聞こえる", "できる", "出来る")
_DERIVED = re.compile(".[かがさたなばまらわ][せれ]る$")
"""A causative or a passive, whatever shorter verb it seems to end in."""
_PAST = re.compile("(..|[一-龥])た$|.[んい]だ$")
_COMING = re.compile("(?<!出)来る$|(^|[てでがにへ])くる$")


class Inflector:
    """An adjective is given as it stands before a noun: 高い, 静かな, 日本の or 疲れた. 静か will do for 静かな."""

    def __init__(self, words: Path = WORDS) -> None:
        self._table = Table(words)
        self._listed = lru_cache(maxsize=20_000)(self._look_up)
        self._form = lru_cache(maxsize=30_000)(self._inflected)

    def cut(self, text: str, pos: str) -> tuple[list[str], int, Features]:
        """An entry is one word, and inflects at its end."""
        if pos in ("NUM", "PROPN"):
            return [text], 0, {}
        words = text.replace(" ", f" {SPACE} ").split() or [""]
        return words, len(words) - 1, {}

    def features(self, word: str, pos: str) -> Mapping[str, str]:
        graded = {"graded": "yes"} if word.startswith(_GRADED) else {}
        if pos != "VERB":
            verbal = {"verbal": "yes"} if _is_past(word) else {}
            return {**graded, **verbal, "takes": "が"} if pos == "ADJ" else graded
        own = {name: value for name, value in self._listed(word).items() if name != "class"}
        root = word[:-2] + _POTENTIAL.get(word[-2:], "")
        is_potential = word[-2:] in _POTENTIAL and "class" not in self._listed(word) and self._is_listed_verb(root)
        if is_potential or word.endswith(_ABLE):
            own["able"] = "yes"
        # The verb of 世話をする has its object already.
        return {**own, "takes": "の" if word.endswith("をする") else "に"} if "を" in word else own

    def is_verb(self, word: str) -> bool:
        return len(word) > 1 and word.endswith(VERB_ENDINGS)

    def is_adjective(self, word: str) -> bool:
        """Whether it conjugates as 高い does, which きれい and 嫌い do not."""
        return len(word) > 1 and word.endswith("い") and self._listed(word).get("class") != ADJECTIVAL_NOUN

    def inflect(self, word: str, pos: str, features: Mapping[str, str]) -> str:
        return self._form(word, pos, tuple(features.items()))

    @cached_property
    def _transcriber(self) -> Transcriber:
        return Transcriber()

    def _inflected(self, word: str, pos: str, given: tuple[tuple[str, str], ...]) -> str:
        features = dict(given)
        if pos == "NUM" and features.get("numeral") == "words":
            word = in_myriads(word)
        elif features.get("numeral") == "digits":
            word = word.rstrip(ascii_lowercase)
        elif pos == "PROPN" and features.get("script") == "katakana":
            word = self._transcriber(word)
        word = word.replace(" ", f" {SPACE} ")
        if "form" not in features and pos != "VERB":
            return word
        shape = Shape(
            features.get("form", "final"), features.get("tense") == "past", "polarity" in features, "polite" in features
        )
        if pos in ("ADP", "ADV") and shape.form in ("attributive", "bare"):
            return conjugation.adverbial_form(word, shape.form)
        if word == "だ":
            return conjugation.copula_form("", "である", shape)
        if pos in ("VERB", "AUX", "ADJ") and self.is_verb(word) and (pos != "ADJ" or self._is_listed_verb(word)):
            return self._verb(word, shape, features)
        if pos in ("ADJ", "AUX"):
            return self._adjective(word, shape, features)
        if pos == "VERB" or "action" in features:
            return self._verb(word + "する", shape, features)
        return conjugation.copula_form(word, "の", shape)

    def _verb(self, verb: str, shape: Shape, features: Mapping[str, str]) -> str:
        kind = self._class(verb)
        if (voice := features.get("voice")) in ("passive", "causative", "potential"):
            verb, kind = getattr(conjugation.stems(verb, kind), voice), ICHIDAN
        if features.get("aspect") == "continuing" and not verb.endswith(_STATES):
            verb, kind = conjugation.stems(verb, kind).te + "いる", ICHIDAN
        return conjugation.verb_form(verb, kind, shape)

    def _adjective(self, word: str, shape: Shape, features: Mapping[str, str]) -> str:
        if self.is_adjective(word):
            return conjugation.adjective_form(word, shape)
        if _is_past(word):
            if shape == Shape("attributive"):
                return word
            te = word[:-1] + ("て" if word[-1] == "た" else "で")
            return te if shape in (Shape("te"), Shape("adverbial")) else self._verb(te + "いる", shape, {})
        if len(word) > 1 and word[-1] in "なのだ":
            return conjugation.copula_form(word[:-1], "の" if word[-1] == "の" else "な", shape)
        return conjugation.copula_form(word, "な", shape)

    def _is_listed_verb(self, word: str) -> bool:
        return word.endswith("する") or self._listed(word).get("class") in (GODAN, ICHIDAN)

    def _class(self, verb: str) -> str:
        if verb[-1] != "る":
            return GODAN
        if _COMING.search(verb):
            return KURU
        if _DERIVED.search(verb):
            return ICHIDAN
        listed = self._listed(verb).get("class")
        if verb.endswith("する"):
            return GODAN if listed == GODAN and verb != "する" and self._table.rows(verb) else SURU
        return listed or (ICHIDAN if _LIKE_ICHIDAN.search(verb) else GODAN)

    def _look_up(self, word: str) -> Features:
        """A phrase or a compound behaves as the longest word that it ends in."""
        for start in range(max(len(word) - _LONGEST_VERB, 0), len(word) - 1):
            if (start == 0 or word[start:] != "する") and (rows := self._table.rows(word[start:])):
                return dict(feature.split("=") for feature in rows[0])
        return {}


def _is_past(adjective: str) -> bool:
    return bool(_PAST.search(adjective)) and not adjective.endswith("みたいだ")
