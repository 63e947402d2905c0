"""Where a Spanish word is stressed, and the accent that keeps the stress there when the word grows."""

import re

_PLAIN, _MARKED = str.maketrans("áéíóú", "aeiou"), str.maketrans("aeiou", "áéíóú")
# The u of que and gui is silent. A weak vowel shares the syllable of its neighbour unless it has an accent.
_NUCLEUS = re.compile(r"(?:(?<=[qg])u(?=[eiéí]))?(?:[iuü]?[aeoáéó][iu]?|[uü]?[ií]|i?[uú])")


def unaccented(word: str) -> str:
    return word.translate(_PLAIN)


def accented(word: str, at: int) -> str:
    return word[:at] + word[at].translate(_MARKED) + word[at + 1 :]


def syllables(word: str) -> int:
    return len(_NUCLEUS.findall(word))


def stressed_vowel(word: str) -> int | None:
    if mark := re.search("[áéíóú]", word):
        return mark.start()
    if not (nuclei := list(_NUCLEUS.finditer(word))):
        return None
    nucleus = nuclei[-2] if len(nuclei) > 1 and word[-1] in "aeiouns" else nuclei[-1]
    strong = re.search("[aeo]", nucleus[0])
    return nucleus.start() + strong.start() if strong else nucleus.end() - 1


def stressed_as(word: str, ending: str) -> str:
    """`word` as it is spelled before `ending`: joven in jóvenes, nación in naciones, da in dámelo."""
    at, plain = stressed_vowel(word), unaccented(word)
    if at is None or re.search("[aeo]h?[íú]|[íú][aeo]", word):
        return word
    return plain if stressed_vowel(plain + ending) == at else accented(plain, at)
