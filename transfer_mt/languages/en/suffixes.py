"""The regular spelling of English endings, for lower-case words. The table of words holds only what these miss."""

import re
from collections.abc import Callable

_SIBILANT = re.compile(r"(s|x|z|ch|sh)$")
_CONSONANT_Y = re.compile(r"([^aeiou]|qu)y$")
_SHORT_SYLLABLE = re.compile(r"(qu|squ|y|[^aeiouy]*)[aeiou][bdgklmnprtvz]")


def syllables(word: str) -> int:
    return max(1, len(re.findall(r"[aeiouy]+", re.sub(r"(?<=[^aeiouyl])e$|(?<=[aeiouy]l)e$", "", word))))


def plural(word: str) -> str:
    if word.endswith("sis"):
        return word[:-2] + "es"
    if word.endswith("man"):
        return word[:-2] + "en"
    return _with_s(word)


def present(word: str) -> str:
    return word + "es" if re.search(r"[^aeiou]o$", word) else _with_s(word)


def past(word: str) -> str:
    return _before_e(word) + "ed"


def gerund(word: str) -> str:
    if word.endswith("ie"):
        return word[:-2] + "ying"
    if len(word) > 2 and re.search(r"[^eoy]e$", word):
        return word[:-1] + "ing"
    return _doubled(word) + "ing"


def comparative(word: str) -> str:
    return _before_e(word) + "er"


def superlative(word: str) -> str:
    return _before_e(word) + "est"


def adverb(word: str) -> str:
    for ending, replacement in (
        ("ic$", "ically"),
        ("(?<=[^aeiou])le$", "ly"),
        ("ll$", "lly"),
        ("(?<=[^aeo])y$", "ily"),
    ):
        if re.search(ending, word):
            return re.sub(ending, replacement, word)
    return word + "ly"


REGULAR: dict[str, Callable[[str], str]] = {
    "plural": plural,
    "present": present,
    "past": past,
    "participle": past,
    "gerund": gerund,
    "comparative": comparative,
    "superlative": superlative,
}


def _with_s(word: str) -> str:
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ies"
    return word + ("es" if _SIBILANT.search(word) else "s")


def _before_e(word: str) -> str:
    if word.endswith("e"):
        return word[:-1]
    return word[:-1] + "i" if _CONSONANT_Y.search(word) else _doubled(word)


def _doubled(word: str) -> str:
    """Longer words double only when stressed on the last syllable, which the spelling does not show."""
    if word.endswith("ic"):
        return word + "k"
    return word + word[-1] if _SHORT_SYLLABLE.fullmatch(word) else word
