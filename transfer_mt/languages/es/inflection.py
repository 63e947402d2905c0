"""Spanish word forms, and what each word is by nature: its gender, whether it is reflexive, and what it governs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Final

import yaml

from transfer_mt.languages.es import declension
from transfer_mt.languages.es.conjugation import INFINITIVE, LEXICON, PERSONS, REGULAR, paradigm, patterns
from transfer_mt.languages.es.stress import stressed_as
from transfer_mt.table import Table

_CACHED_WORDS: Final = 20_000
_SHORTEST_MODEL: Final = 5
"""An unknown verb that ends in a known one of this many letters is conjugated like it."""
_REFLEXIVE: Final = re.compile(r"(\w*[aeií]r)se")
_NUMBER: Final = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.\d+")
_NOMINAL: Final = ("NOUN", "PROPN")


@cache
def word_lists() -> dict[str, frozenset[str]]:
    lists = yaml.safe_load((LEXICON / "word_lists.yaml").read_text(encoding="utf-8"))
    return {name: frozenset(words.split()) for name, words in lists.items()}


class Inflector:
    """Reads `words.table`. A row is a word, its part of speech, how common it is, and what the rules would get wrong:
    a verb's `pattern`, or a `gender`, `plural` or `feminine`.
    """

    def __init__(self) -> None:
        self._table, self._lists = Table(LEXICON / "words.table"), word_lists()
        self._facts = lru_cache(maxsize=_CACHED_WORDS)(self._look_up)
        self._form = lru_cache(maxsize=_CACHED_WORDS)(self._declined_phrase)
        self.pattern = lru_cache(maxsize=_CACHED_WORDS)(self._pattern)

    def cut(self, text: str, pos: str) -> tuple[list[str], int, dict[str, str]]:
        """A nominal phrase inflects as a whole. A verb's "se" and its final preposition become features."""
        words = text.split() or [""]
        if pos not in ("VERB", "AUX"):
            return [" ".join(words)], 0, {"phrasal": "yes"} if len(words) > 1 else {}
        features = {}
        if len(words) > 1 and words[-1] in self._lists["governed"]:
            features["preposition"] = words.pop()
        at = next((at for at, word in enumerate(words) if INFINITIVE.fullmatch(word.removesuffix("se"))), 0)
        if found := _REFLEXIVE.fullmatch(words[at]):
            words[at], features["reflexive"] = found[1], "yes"
        return words, at, features

    def features(self, word: str, pos: str) -> Mapping[str, str]:
        if pos not in _NOMINAL:
            return {}
        words = word.lower().split()
        head = words[self.head(words)]
        singular = self.singular(head)
        facts = self._facts(singular, "NOUN")
        gender = facts.get("gender") or declension.gender(singular)
        features = {"kind": "either" if "feminine" in facts else gender}
        if singular.endswith("ora") and self.is_listed(singular[:-1], "NOUN"):
            features["womans"] = "yes"
        if singular != head and (pos == "NOUN" or len(words) > 1):
            features["always"] = "plural"
        if gender == "female" and declension.begins_with_stressed_a(words[0]) and pos == "NOUN" and len(head) > 1:
            features["stressed-a"] = "yes"
        return features

    def inflect(self, word: str, pos: str, features: Mapping[str, str]) -> str:
        cell = features.get("cell", "ms")
        if pos in ("VERB", "AUX"):
            return self._conjugated(word, features)
        if pos == "NUM" and features.get("numeral") == "grouped" and _NUMBER.fullmatch(word):
            return word.translate(str.maketrans(",.", ".,"))
        if pos == "ADJ" and features.get("derived") == "adverb":
            return self._form(word, pos, "fs") + "mente"
        is_hundreds = pos == "NUM" and word.endswith("ientos")
        if is_hundreds:
            return word[:-2] + "as" if cell[0] == "f" else word
        return self._form(word, pos, cell) if pos in ("NOUN", "ADJ", "DET") else word

    def singular(self, noun: str) -> str:
        """The word itself, unless it is the plural of another."""
        if not noun.endswith("s") or (len(noun) <= _SHORTEST_MODEL and self._facts(noun, "NOUN")):
            return noun
        stems = noun[:-1], noun[:-2], noun[:-3] + "z", re.sub("ones$", "ón", noun)
        return next(
            (one for one in stems if self._facts(one, "NOUN") and self._declined(one, "NOUN", "mp") == noun), noun
        )

    def is_listed(self, word: str, pos: str) -> bool:
        return bool(self._facts(word, pos))

    def words(self) -> Iterator[tuple[str, str, int]]:
        """Each listed word, with its part of speech and how common it is."""
        return ((word, pos, int(rank)) for word, pos, rank, _ in self._table)

    def _conjugated(self, verb: str, features: Mapping[str, str]) -> str:
        form = features.get("form", "infinitive")
        if not INFINITIVE.fullmatch(verb):
            return verb
        forms, person = paradigm(verb, self.pattern(verb)), features.get("agreement", "3s")
        if form == "participle":
            return self._declined(forms[form][0], "ADJ", features.get("cell", "ms"))
        if form == "imperative" and person in ("2s", "2p"):
            word = forms[form][person == "2p"]
        else:
            some = forms["subjunctive" if form == "imperative" else form]
            word = some[PERSONS.index(person) if len(some) > 1 else 0]
        if form == "imperative" and person in ("1p", "2p") and features.get("reflexive") and "enclitics" in features:
            return stressed_as(word, "nos")[:-1]  # Sentémonos, sentaos.
        return stressed_as(word, "lo" * int(features["enclitics"])) if "enclitics" in features else word

    def _declined_phrase(self, text: str, pos: str, cell: str) -> str:
        """The head and the adjectives beside it. What follows a preposition stays as it is."""
        words = text.split()
        if not words or (words[0].lower() in self._lists["prepositions"] | {"que"} and len(words) > 1):
            return text
        if pos != "NOUN":
            end = next((at for at, word in enumerate(words) if at and word in self._lists["prepositions"]), len(words))
            words[end - 1] = self._declined(words[end - 1], "ADJ", cell)
            return " ".join(words)
        at = self.head([word.lower() for word in words])
        facts = self._facts(words[at].lower(), pos)
        if self.singular(words[at].lower()) != words[at].lower():
            return text
        agreeing = cell if "feminine" in facts else "m" + cell[1]
        end = next((end for end in range(at + 1, len(words)) if not self._is_adjective(words[end].lower())), len(words))
        for place in range(end):
            words[place] = self._declined(words[place], pos if place == at else "ADJ", agreeing)
        return " ".join(words)

    def _declined(self, word: str, pos: str, cell: str) -> str:
        if word.istitle():
            return self._declined(word.lower(), pos, cell).capitalize()
        word = word if cell == "ms" else self._facts(word, "SHORT").get("full", word)
        facts = self._facts(word, pos)
        if cell[0] == "f" and (other := facts.get("feminine") or declension.feminine(word)) != word:
            word, facts = other, {}
        return facts.get("plural") or declension.plural(word) if cell[1] == "p" else word

    def head(self, words: Sequence[str]) -> int:
        """Of a noun phrase in lower case: the first word, unless that is an adjective before the noun."""
        if (
            len(words) < 2
            or words[1] in self._lists["prepositions"]
            or not self.is_listed(self.singular(words[1]), "NOUN")
        ):
            return 0
        is_plain = (
            self._is_adjective(words[0]) and not self._is_adjective(words[1]) and not self.is_listed(words[0], "NOUN")
        )
        return int(is_plain or words[0] in self._lists["prenominal"])

    def _is_adjective(self, word: str) -> bool:
        if word in self._lists["prepositions"] | self._lists["articles"]:
            return False
        stems = word, word[:-1] + "o", word[:-1], re.sub("esa$", "és", word)
        return any(self.is_listed(stem, "ADJ") for stem in stems[: 4 if word[-1] == "a" else 1]) or word.endswith(
            ("ado", "ada", "ido", "ida")
        )

    def _pattern(self, verb: str) -> str:
        if facts := self._facts(verb, "VERB"):
            return facts.get("pattern", REGULAR)
        models = (self._facts(verb[at:], "VERB") for at in range(2, len(verb) - _SHORTEST_MODEL + 1))
        pattern = next((facts.get("pattern", REGULAR) for facts in models if facts), REGULAR)
        return pattern if pattern in patterns(verb) else REGULAR

    def _look_up(self, word: str, pos: str) -> Mapping[str, str]:
        for category, rank, facts in self._table.rows(word):
            if category == pos:
                return {"rank": rank, **dict(fact.split("=") for fact in facts.split())}
        return {}
