"""The regular plural, feminine and gender of Spanish nouns and adjectives."""

import re
from typing import Final

from transfer_mt.languages.es.stress import stressed_as, stressed_vowel, syllables

_FEMININE: Final = re.compile(r".*(?:a|[cstxg]ión|nión|[dt]ad|tud|umbre|ez|triz|sis|itis|ie)")
_MASCULINE: Final = re.compile(r".*(?:ema|grama|oma|drama|sma|[a-z]{3}ista)")
_TAKES_A: Final = re.compile(r".*(?:[dts]or|ón|án|ín|és)")
_STRESSED_A: Final = re.compile(r"h?[aá]")


def plural(word: str) -> str:
    if not word[-1].isalpha() or not word.islower():
        return word
    if word[-1] in "sx":
        is_stressed_last = syllables(word[stressed_vowel(word) or 0 :]) == 1 and word[-1] == "s"
        return stressed_as(word, "es") + "es" if is_stressed_last else word
    if word[-1] in "íú" or re.search("(?:[aeiouáéíóú][lrndj]|[aeo]y)$", word):
        return (word if word[-1] in "íú" else stressed_as(word, "es")) + "es"
    return stressed_as(word, "es")[:-1] + "ces" if word[-1] == "z" else word + "s"


def feminine(word: str) -> str:
    if word[-1] == "o":
        return word[:-1] + "a"
    return stressed_as(word, "a") + "a" if _TAKES_A.fullmatch(word) else word


def gender(noun: str) -> str:
    return "female" if _FEMININE.fullmatch(noun) and not _MASCULINE.fullmatch(noun) else "male"


def begins_with_stressed_a(noun: str) -> bool:
    """Such a feminine noun takes el and un: el agua."""
    found = _STRESSED_A.match(noun)
    return bool(found and stressed_vowel(noun) == found.end() - 1)
