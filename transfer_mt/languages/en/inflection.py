"""English word forms, and what each word is by nature: countable, animate, stative and so on."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Final

import yaml

from transfer_mt.languages.en import suffixes
from transfer_mt.languages.en.numerals import numeral
from transfer_mt.paths import DATA
from transfer_mt.table import Table

LEXICON: Final = DATA / "lexicons" / "en"
_CACHED_WORDS: Final = 5_000
_LISTED_AS: Final = {"AUX": "VERB", "PROPN": "NOUN"}


@cache
def word_lists() -> dict[str, frozenset[str]]:
    lists = yaml.safe_load((LEXICON / "word_lists.yaml").read_text(encoding="utf-8"))
    return {name: frozenset(words.split()) for name, words in lists.items()}


class Inflector:
    """Reads `words.table`, whose rows are of three kinds.

    word, part of speech, its inherent features and irregular forms
    form, "lemma", rank, lemma, part of speech
    word, "case", its usual spelling
    """

    def __init__(self) -> None:
        self._table = Table(LEXICON / "words.table")
        self._lists = word_lists()
        self._rows = lru_cache(maxsize=_CACHED_WORDS)(self._table.rows)
        self._form = lru_cache(maxsize=_CACHED_WORDS)(self._cased_form)
        self._features = lru_cache(maxsize=_CACHED_WORDS)(self._inherent_features)

    def inflect(self, word: str, pos: str, features: Mapping[str, str]) -> str:
        """The form of a single word that `features` ask for."""
        if not word or not word[-1].isalnum():
            return word
        if pos == "ADJ" and features.get("derived") == "adverb":
            return self.features(word, pos).get("adverb", word)
        if pos == "NUM":
            return numeral(word, features.get("numeral", "digits"))
        if pos in ("NOUN", "PROPN"):
            return self._form(word, pos, "plural") if features.get("number") == "plural" else word
        if pos in ("VERB", "AUX"):
            return self._conjugate(word, features)
        if pos in ("ADJ", "ADV") and (degree := features.get("degree")) in ("comparative", "superlative"):
            if self.features(word, pos)["gradation"] == "suffix":
                return self._form(word, pos, degree)
            return f"{'more' if degree == 'comparative' else 'most'} {word}"
        return word

    def features(self, word: str, pos: str) -> Mapping[str, str]:
        """The inherent features of a word; those of an unknown word are guessed from its ending."""
        return self._features(word, pos)

    def cut(self, text: str, pos: str) -> tuple[list[str], int, dict[str, str]]:
        words = text.split() or [""]
        return words, self.head(words, pos), {}

    def head(self, words: Sequence[str], pos: str) -> int:
        """The index of the word that inflects in a phrase."""
        if len(words) < 2:
            return 0
        lower = [word.lower() for word in words]
        if pos in ("VERB", "AUX"):
            return next((index for index, word in enumerate(lower) if not self._is_preverb(word)), 0)
        nominal = pos in ("NOUN", "PROPN")
        links = self._lists["prepositions"] | self._lists["relatives"]
        # A noun's final particle is part of it (warm ups); an adjective's is not (fonder of).
        inside = range(1, len(words) - nominal)
        end = next((index for index in inside if lower[index] in links), len(words))
        if end > 1 and (lower[end - 1] == "enough" or (nominal and end < len(words) and self._trails(lower[:end]))):
            end -= 1
        return end - 1

    def lemmas(self, word: str) -> list[tuple[str, str]]:
        """The lemma and part of speech of each reading of a lower-case word, likeliest first."""
        return [(row[2] or word, row[3]) for row in self._rows(word) if row[0] == "lemma"]

    def usual_case(self, word: str) -> str:
        """How a word is usually written inside a sentence; an unknown word is left as it is."""
        return next((row[1] for row in self._rows(word.lower()) if row[0] == "case"), word)

    def _conjugate(self, word: str, features: Mapping[str, str]) -> str:
        form = features.get("form", "base")
        if form not in ("present", "past", "participle", "gerund"):
            return word
        person, singular = features.get("person", "3"), features.get("number") != "plural"
        if word.lower() == "be" and form in ("present", "past"):
            if not singular or person == "2":
                return _cased_like(word, "are" if form == "present" else "were")
            if form == "present" and person == "1":
                return _cased_like(word, "am")
        if form == "present" and not (singular and person == "3"):
            return word
        return self._form(word, "VERB", form)

    def _listed(self, word: str, pos: str) -> dict[str, str] | None:
        for row in self._rows(word):
            if row[0] == _LISTED_AS.get(pos, pos):
                return dict(feature.split("=") for feature in row[1].split())
        return None

    def _cased_form(self, word: str, pos: str, form: str) -> str:
        if form == "plural" and self.features(word, pos)["countability"] == "plural":
            return word
        if form == "plural" and (word.isupper() or word[-1].isdigit()):
            return word + "s"
        if pos == "PROPN":
            # Names keep their spelling: the Kennedys, the Freemans.
            return word + "s" if word.endswith(("y", "man")) else _cased_like(word, suffixes.plural(word.lower()))
        if "-" in word.strip("-") and form not in (self._listed(word.lower(), pos) or ()):
            return self._hyphenated_form(word.split("-"), pos, form)
        return _cased_like(word, self._lower_form(word.lower(), pos, form))

    def _hyphenated_form(self, parts: list[str], pos: str, form: str) -> str:
        index = len(parts) - 1 if pos == "VERB" else self.head(parts, pos)
        if parts[index]:
            parts[index] = self._form(parts[index], pos, form)
        return "-".join(parts)

    def _lower_form(self, word: str, pos: str, form: str) -> str:
        listed = self._listed(word, pos)
        if listed is None and (stem := self._known_stem(word, pos)):
            return word.removesuffix(stem) + self._lower_form(stem, pos, form)
        return (listed or {}).get(form) or suffixes.REGULAR[form](word)

    def _known_stem(self, word: str, pos: str) -> str:
        """The end of a new word that decides its forms: unfreeze, dragonfish."""
        stems: list[str] = []
        if pos == "VERB":
            stems = [word.removeprefix(prefix) for prefix in self._lists["verb prefixes"] if word.startswith(prefix)]
        elif pos == "NOUN":
            stems = [head for head in self._lists["compound heads"] if word.endswith(head)]
        known = (stem for stem in sorted(stems) if len(stem) > 2 and self._listed(stem, pos) is not None)
        return max(known, key=len, default="")

    def _inherent_features(self, word: str, pos: str) -> Mapping[str, str]:
        lower = word.lower()
        listed = self._listed(lower, pos)
        if listed is None and pos in ("NOUN", "PROPN") and "-" in lower.strip("-"):
            parts = word.split("-")
            return self.features(parts[self.head(parts, pos)], pos)
        # An acronym is not the word that it happens to spell.
        if listed is None or (pos == "NOUN" and word.isupper() and self.usual_case(lower) != word):
            listed = self._guessed_features(word, pos)
        return MappingProxyType({name: value for name, value in listed.items() if name not in suffixes.REGULAR})

    def _guessed_features(self, word: str, pos: str) -> dict[str, str]:
        lower = word.lower()
        if pos in ("NOUN", "PROPN"):
            for lemma, reading in () if word.isupper() else self.lemmas(lower):
                if reading == "NOUN" and lemma != lower:
                    return {**(self._listed(lemma, "NOUN") or {}), "countability": "plural"}
            return {"countability": "mass" if lower.endswith(tuple(self._lists["mass suffixes"])) else "count"}
        if pos in ("ADJ", "ADV"):
            return {"gradation": "suffix" if pos == "ADJ" and takes_suffix(lower) else "periphrastic"}
        return {"transitivity": "both"} if pos == "VERB" else {}

    def _is_preverb(self, word: str) -> bool:
        readings = {pos for _, pos in self.lemmas(word)}
        return word in self._lists["preverbs"] or ("ADV" in readings and "VERB" not in readings and word.endswith("ly"))

    def _trails(self, words: list[str]) -> bool:
        """Whether the last word opens a clause on the noun before it: person living (in Tokyo)."""
        before, last = self.lemmas(words[-2]), self.lemmas(words[-1])
        if not before or not last or before[0][1] != "NOUN":
            return False
        return last[0][1] == "ADJ" or (last[0][1] == "VERB" and last[0][0] != words[-1] and words[-1][-1] != "s")


def takes_suffix(adjective: str) -> bool:
    """Whether the shape of an adjective suggests -er and -est."""
    if not adjective.isalpha():
        return False
    size = suffixes.syllables(adjective)
    if adjective.endswith(tuple(word_lists()["suffixes that take more"])) and (size > 1 or len(adjective) > 4):
        return False
    return size == 1 or (size == 2 and adjective.endswith("y"))


def _cased_like(word: str, form: str) -> str:
    """`form`, with the capitals of `word`."""
    if len(word) > 1 and word.isupper():
        return form.upper()
    shared = next(size for size in range(len(word), -1, -1) if form.startswith(word[:size].lower()))
    if shared:
        return word[:shared] + form[shared:]
    return form.capitalize() if word[0].isupper() else form
