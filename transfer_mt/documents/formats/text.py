"""Plain text: one line out for each line in, or with `unwrap`, for each paragraph."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from transfer_mt.documents.conventions import LONGEST_LINE, Conventions, is_unspaced
from transfer_mt.documents.html_tags import CODE
from transfer_mt.documents.inline import PAUSE, Closing, Inline, Opening, Part, Text, paired, written
from transfer_mt.documents.source import LINE, Source
from transfer_mt.errors import TransferError

STREAMS = True
_ITEM = re.compile(r"\s*(?:[-*+•–>]\s|[・●○■□◆※]|\(?(?:\d{1,3}|[a-z])[.)]\s|[（(]?\d{1,3}[）)．])|\u3000|\t")
_TAG = re.compile(r"</?(?P<name>[A-Za-z][\w:-]*)(?:\s[^<>]{0,500})?>|\x1b\[[0-9;]{0,20}m")
_HYPHENATED = re.compile(r"[^\W\d]-$")


class _Line(NamedTuple):
    number: int
    text: str
    end: str


def read(source: Source, conventions: Conventions) -> Iterator[Part]:
    lines = _lines(source, conventions)
    for line in _unwrapped(lines) if source.unwrap else lines:
        if not line.number:
            yield PAUSE
            continue
        yield _part(Text(_content(line.text, position := source.at(line.number)), position), line)


def _content(line: str, position: str) -> list[Inline]:
    """Tags and terminal colours that open and close in the line follow their words. Nothing is escaped."""
    if "</" not in line and "\x1b" not in line:
        return [line]
    tags = list(_TAG.finditer(line))
    names = {tag["name"] for tag in tags if _is_end(tag)} & {tag["name"] for tag in tags if not _is_end(tag)}
    items: list[Inline | Opening | Closing] = []
    at = 0
    for tag in (tag for tag in tags if tag["name"] in names):
        name = tag["name"]
        items += [
            line[at : tag.start()],
            Closing(name, tag[0]) if _is_end(tag) else Opening(name, tag[0], name in CODE),
        ]
        at = tag.end()
    try:
        return paired([*items, line[at:]], position)
    except TransferError:  # They are nested too deep to be meant as markup.
        return [line]


def _is_end(tag: re.Match[str]) -> bool:
    return tag[0].startswith("</") or tag[0] in ("\x1b[m", "\x1b[0m", "\x1b[00m")


def _part(text: Text, line: _Line) -> Part:
    return Part([text], lambda: written(text.translation) + line.end, runs_on=True)


def _lines(source: Source, conventions: Conventions) -> Iterator[_Line]:
    """A line that is too long to hold comes in pieces, and a pause in the input as a line with no number."""
    number, rest = 1, ""
    for chunk in source.chunks(conventions.encodings):
        if not chunk:
            yield _Line(0, "", "")
        lines = LINE.findall(rest + chunk)
        rest = lines.pop() if lines and not lines[-1].endswith(("\n", "\r")) else ""
        for line in lines:
            text = line.rstrip("\r\n")
            yield _Line(number, text, line[len(text) :])
            number += 1
        *pieces, rest = conventions.pieces(rest)
        for piece in pieces:
            yield _Line(number, piece, "" if piece[-1].isspace() else conventions.separator)
    if rest:
        yield _Line(number, rest, "")


def _unwrapped(lines: Iterable[_Line]) -> Iterator[_Line]:
    """A paragraph ends at a line with no words, and before an item of a list or an indented first line."""
    held: _Line | None = None
    for line in lines:
        if not line.number:
            yield line
            continue
        has_words = any(map(str.isalnum, line.text))
        if held and has_words and not _ITEM.match(line.text) and len(held.text) < LONGEST_LINE:
            before, after = held.text.rstrip(), line.text.lstrip()
            space = "" if is_unspaced(before, after) or _HYPHENATED.search(before[-2:]) else " "
            held = _Line(held.number, before + space + after, line.end)
            continue
        if held:
            yield held
        if not (held := line if has_words else None):
            yield line
    if held:
        yield held
