"""User dictionaries: terms that override everything else, by their spelling."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final

from transfer_mt.structures import Term

LATIN: Final = "A-Za-zÀ-ž"
_IDLE_SPACE: Final = re.compile(f"(?<![{LATIN}]) | (?![{LATIN}])")
_NOMINAL: Final = frozenset(("NOUN", "PROPN", "X", "PRON", "NUM", "SYM", "COUNTER", "SUFFIX", "PREFIX"))
_TAGGED_AS: Final = {"NOUN": _NOMINAL, "PROPN": _NOMINAL, "VERB": frozenset(("VERB", "AUX"))}


def _key(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    return _IDLE_SPACE.sub("", " ".join(text.split())) if " " in text else text


spelling_key = lru_cache(maxsize=10_000)(_key)
"""What is left of a term when width is set aside, and all spaces but those between Latin letters."""


def identity(term: Term) -> tuple[str, str, str, str]:
    """What makes two entries rivals wherever either applies."""
    return _key(term.source), term.pos, term.domain, term.condition


def is_tagged(pos: str, tag: str) -> bool:
    """Whether a word with this tag is of the part of speech that an entry states. Parsers mix up nouns and names."""
    return not pos or tag in _TAGGED_AS.get(pos, (pos,))


class UserDictionary:
    """The entries of several files, later ones first."""

    def __init__(
        self,
        files: Iterable[Sequence[Term]] = (),
        variants: Callable[[str], Iterable[str]] = lambda source: (),
        domain: str = "",
    ) -> None:
        """`variants` gives a source's other spellings."""
        self.files, self._domain = list(files), domain
        self._entries: dict[str, list[tuple[int, int, Term]]] = {}
        for file, terms in enumerate(self.files):
            for place, term in enumerate(terms):
                self._entries.setdefault(_key(term.source), []).append((file, place, term))
        self._spellings = {_key(other): key for key in self._entries for other in variants(key) if other != key}
        self._sorted = sorted([*self._entries, *self._spellings])
        self.may_continue = lru_cache(maxsize=20_000)(self._begins_another)

    def __bool__(self) -> bool:
        return bool(self._entries)

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def spellings(self) -> Iterator[tuple[str, str]]:
        """Each that `find` knows, with its key."""
        return ((spelling, self.find(spelling) or spelling) for spelling in self._sorted)

    def find(self, spelling: str) -> str | None:
        """The key of the term that is written so."""
        return spelling if spelling in self._entries else self._spellings.get(spelling)

    def entries(self, key: str) -> list[Term]:
        """In order of precedence. Those for the same term in lower case follow, since they match capitals too."""
        found = self._entries[key] + (self._entries.get(key.lower(), []) if key != key.lower() else [])
        return [term for _, _, term in sorted(found, key=self._precedence, reverse=True)]

    def _precedence(self, entry: tuple[int, int, Term]) -> tuple[object, ...]:
        file, place, term = entry
        fit = bool(self._domain and term.domain) * (1 if term.domain == self._domain else -1)
        specific = bool(term.condition), not term.domain, term.source != term.source.lower(), bool(term.pos)
        return fit, file, not term.is_admitted, *specific, place

    def _begins_another(self, spelling: str) -> bool:
        at = bisect_right(self._sorted, spelling)
        return at < len(self._sorted) and self._sorted[at].startswith(spelling)
