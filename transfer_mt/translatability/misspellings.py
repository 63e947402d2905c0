"""Tell a slip of the pen from a new word: a common word is one edit away."""

import unicodedata
from collections.abc import Iterator
from functools import cache

from transfer_mt.lexicon.system import Lexicon

_SHORTEST, _LONGEST = 4, 30
_LEAST_USES = 3


def likely_meant(word: str, lexicon: Lexicon) -> str:
    """The commonest such word, or nothing."""
    if not _SHORTEST <= len(word) <= _LONGEST:
        return ""
    known = (other for other in set(_edits(word.lower())) if lexicon.has(other))
    uses, meant = max(((sum(one.count for one in lexicon.entries(other)), other) for other in known), default=(0, ""))
    return meant if uses >= _LEAST_USES else ""


def _edits(word: str) -> Iterator[str]:
    letters = {letter for character in word for letter in _alphabet(character)}
    for at in range(len(word) + 1):
        before, after = word[:at], word[at:]
        yield from (before + after[1:], before + after[1:2] + after[:1] + after[2:])
        yield from (before + letter + rest for letter in letters for rest in (after, after[1:]))


@cache
def _alphabet(character: str) -> list[str]:
    """The letters of its script that lie near it. Ideographs are too many to try."""
    script = unicodedata.name(character, "").partition(" LETTER ")[0]
    near = map(chr, range(max(ord(character) - 96, 0), min(ord(character) + 96, 0x10FFFF)))
    return [letter for letter in near if unicodedata.name(letter, "").startswith(f"{script} LETTER ")]
