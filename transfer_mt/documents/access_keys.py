"""The letter of a label that opens it from the keyboard: `&Open`, `De_lete`, `~Save`, `開く(&O)`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from transfer_mt.analysis.placeholders import PROTECTED
from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.inline import Inline, Span, plain

_LONGEST_LABEL = 120
_APPENDED = re.compile(r" ?[(（]([&_~])([A-Za-z0-9])[)）]")
_MARKED = re.compile(r"(?<![^\s(\[\"“'‘/<>-])([^\W_]*)([&_~])([^\W_]+)(?![\w&~=(]|[.;]\w)")
_ENTITY = re.compile(r"&\w+;")
_ENDING = re.compile(r"(?:\.\.\.|[…:：>\s])*$")
_TAG = re.compile(r"</?[A-Za-z][^<>]{0,200}>")


class AccessKey(NamedTuple):
    marker: str
    letter: str


@dataclass
class _Place:
    """A string among a text's markup."""

    content: list[Inline]
    index: int

    @property
    def text(self) -> str:
        return str(self.content[self.index])

    def replace(self, start: int, end: int, text: str) -> None:
        self.content[self.index] = self.text[:start] + text + self.text[end:]


def take_key(content: list[Inline], conventions: Conventions) -> AccessKey | None:
    """Remove the access key's marker, if the text has exactly one."""
    label, places = plain(content), _places(content)
    if len(label) > _LONGEST_LABEL or "\n" in label.strip():
        return None
    found = [(place, key, True) for place in places for key in _APPENDED.finditer(place.text)]
    found = found or [
        (place, key, False)
        for place in places
        for key in _MARKED.finditer(place.text)
        if _is_key(key, label, conventions)
    ]
    if len(found) != 1:
        return None
    place, key, is_appended = found[0]
    place.replace(*(key.span() if is_appended else key.span(2)), "")
    marker, letter = (key[1], key[2]) if is_appended else (key[2], key[3][0])
    for place in places if marker == "&" else ():
        place.replace(0, len(place.text), place.text.replace("&&", "&"))
    return AccessKey(marker, letter)


def _is_key(found: re.Match[str], label: str, conventions: Conventions) -> bool:
    """Tell a key from an identifier (file_name, _GNU), a name (AT&T), an entity, a home folder and an estimate (~5)."""
    before, marker, after = found.groups()
    word, text = before + after, found.string
    if any(one.start() < found.start() < one.end() for one in PROTECTED.finditer(text)):
        return False
    if _ENTITY.match(text, found.start(2)) or not (after[0].isalpha() or (marker != "~" and not before)):
        return False
    if before and word.isupper():
        return marker != "_" and len(word) > 3 and label.strip(" .:…") == found[0]
    if marker == "&" or not word.islower():
        return not before or after[0].islower()
    if text[: found.start()].endswith(tuple("\"“'‘<")):
        return False
    if not before:
        return label.lstrip("_~ ")[:1].isupper() or conventions.is_word(word)
    return conventions.is_word(word) and not (
        min(len(before), len(after)) > 2 and all(map(conventions.is_word, (before, after)))
    )


def with_key(content: Sequence[Inline], key: AccessKey | None, conventions: Conventions) -> list[Inline]:
    """The key keeps its letter if the translation has it, at the start of a word for choice, or takes the first."""
    if key is None:
        return list(content)
    copy = _copied(content)
    places = _places(copy)
    for place in places if key.marker == "&" else ():
        place.replace(0, len(place.text), re.sub(r"&(?!#?\w+;)", "&&", place.text))
    letters = []
    for place in () if conventions.access_key else places:
        free = _TAG.sub(_blank, PROTECTED.sub(_blank, place.text))
        for found in re.finditer(r"[^\W_]", free):
            is_first = not free[found.start() - 1 : found.start()].isalnum()
            rank = found[0].lower() == key.letter.lower(), found[0].isascii(), is_first
            letters.append((rank, place, found.start()))
    if letters:
        _, place, at = max(letters, key=lambda letter: letter[0])
        place.replace(at, at, key.marker)
        return copy
    mark = (conventions.access_key or " ({marker}{KEY})").replace("{marker}", key.marker)
    if not copy or not isinstance(copy[-1], str):
        copy.append("")
    last = _Place(copy, len(copy) - 1)
    at = next(_ENDING.finditer(last.text)).start()
    last.replace(at, at, mark.replace("{KEY}", key.letter.upper()))
    return copy


def _blank(found: re.Match[str]) -> str:
    return "-" * len(found[0])


def _places(content: list[Inline]) -> list[_Place]:
    places = []
    for index, item in enumerate(content):
        if isinstance(item, Span):
            places += _places(item.content)
        elif isinstance(item, str):
            places.append(_Place(content, index))
    return places


def _copied(content: Sequence[Inline]) -> list[Inline]:
    return [Span(one.opening, one.closing, _copied(one.content)) if isinstance(one, Span) else one for one in content]
