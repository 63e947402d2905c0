"""Take the access key out of a label, and give it to a letter of the translation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from transfer_mt.access_keys import AccessKey, find_key
from transfer_mt.analysis.placeholders import PROTECTED
from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.inline import Inline, Span

_ENDING = re.compile(r"(?:\.\.\.|[…:：>\s])*$")
_TAG = re.compile(r"</?[A-Za-z][^<>]{0,200}>")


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
    """Remove the key's marker from `content`."""
    places = _places(content)
    if key := find_key(" ".join(place.text for place in places), conventions.source):
        at = 0
        for place in places:
            size = len(place.text)
            if at <= key.start < at + size:
                place.replace(key.start - at, key.end - at, "")
            if key.marker == "&":
                place.replace(0, size, place.text.replace("&&", "&"))
            at += size + 1
    return key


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
