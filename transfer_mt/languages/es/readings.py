"""The words that a Spanish form can belong to, found by inflecting every listed word."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from transfer_mt.languages.es.conjugation import PERSONS, paradigm
from transfer_mt.languages.es.inflection import Inflector, word_lists
from transfer_mt.languages.es.stress import unaccented

_SHORT = {"buen": "bueno", "mal": "malo", "gran": "grande", "primer": "primero", "tercer": "tercero"}
NONFINITE = ("infinitive", "gerund", "participle")
_CELLS = ("ms", "fs", "mp", "fp")
_VERB_FORM_SHARE = 3
"""A verb's uses are spread over many forms: how much rarer each is than the verb, as a logarithm."""


class Reading(NamedTuple):
    lemma: str
    pos: str
    form: str
    """A verb's tense, or else a cell such as fp."""
    person: str = ""


def readings(word: str) -> list[Reading]:
    """Of a word in lower case, the likeliest first. A verb may have an accent that only its clitics called for."""
    known = _all()
    return known.get(word) or [one for one in known.get(unaccented(word), ()) if one.pos == "VERB"]


@cache
def function_words() -> frozenset[str]:
    names = ("prepositions", "determiners", "clitics", "pronouns", "conjunctions")
    return frozenset({"no"}).union(*map(word_lists().__getitem__, names))


@cache
def personal_words() -> frozenset[str]:
    lists = word_lists()
    return (lists["clitics"] | lists["pronouns"] | lists["possessives"]) - lists["articles"]


def read_as(word: str, pos: str) -> list[Reading]:
    return [one for one in readings(word) if one.pos == pos]


def is_among(word: str, verbs: Collection[str]) -> bool:
    return any(one.lemma in verbs for one in read_as(word, "VERB"))


def is_finite(word: str) -> bool:
    found = readings(word)
    return (
        bool(found)
        and word not in word_lists()["prepositions"] | word_lists()["determiners"]
        and all(one.pos == "VERB" and one.form not in NONFINITE for one in found)
    )


def masculine(word: str) -> str | None:
    """Of an adjective or a participle."""
    if adjectives := read_as(word, "ADJ"):
        return "varios" if word in ("varios", "varias") else adjectives[0].lemma
    return word.removesuffix("s")[:-1] + "o" if any(one.form == "participle" for one in readings(word)) else None


@cache
def _all() -> dict[str, list[Reading]]:
    inflector, found = Inflector(), defaultdict[str, list[tuple[int, Reading]]](list)
    for word, pos, rank in inflector.words():
        if pos == "VERB":
            for tense, forms in paradigm(word, inflector.pattern(word)).items():
                if tense == "participle":
                    forms = [inflector.inflect(forms[0], "ADJ", {"cell": cell}) for cell in _CELLS]
                for form, person in zip(
                    forms, PERSONS if len(forms) == len(PERSONS) else ("2s", "2p") * 2, strict=False
                ):
                    found[form].append((rank - _VERB_FORM_SHARE, Reading(word, pos, tense, person)))
        elif pos in ("NOUN", "ADJ"):
            kind = inflector.features(word, pos).get("kind", "either")
            for cell in (cell for cell in _CELLS if kind == "either" or cell[0] == kind[0]):
                found[inflector.inflect(word, pos, {"cell": cell})].append((rank, Reading(word, pos, cell)))
        elif pos == "ADV":
            found[word].append((rank, Reading(word, pos, "")))
    for short, full in _SHORT.items():
        found[short].append((found[full][0][0], Reading(full, "ADJ", "ms")))
    for word in word_lists()["adverbs"]:
        found[word].append((0, Reading(word, "ADV", "")))
    found["hay"].append((0, Reading("haber", "VERB", "present", "3s")))
    return {
        form: [one for _, one in sorted(some, key=lambda one: (-one[0], one[1].form != "ms", one[1]))]
        for form, some in found.items()
    }
