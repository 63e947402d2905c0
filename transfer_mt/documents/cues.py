"""What the subtitle formats share: a line of timings, then the text up to a blank line. All else is copied."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.inline import (
    PAUSE,
    Closing,
    Inline,
    Kept,
    Opening,
    Part,
    Role,
    Text,
    paired,
    verbatim,
    written,
)
from transfer_mt.documents.source import Source

_TIMINGS = re.compile(r"\s*-?\d+:[\d:.,]+\s*-->")
_TAG = re.compile(r"[<{](/?)([A-Za-z]+)")
_FRAME = re.compile(r"^\s*(?:[-‐–—－]|>>|[♪♫#])[\s♪♫]*|[\s♪♫]{0,9}[♪♫]\s{0,9}$")
_SPEAKER = re.compile(r"\s*(?:(?:<[^<>]*>|\{[^{}]*\})\s*)*(?:[-‐–—－♪♫\[(（]|>>|&gt;&gt;|[A-Z][A-Z ]{1,30}:)|\s*<v[ .]")
_HEADERS = ("WEBVTT", "NOTE", "STYLE", "REGION")


class Dialect(NamedTuple):
    name: str
    markup: re.Pattern[str]
    unescape: Callable[[str], str]
    escape: Callable[[str], str]
    keeps_other_tags: bool = False
    """Whether text that looks like a tag has to be kept as it is, for want of a way to escape it."""


def read_cues(source: Source, conventions: Conventions, dialect: Dialect) -> Iterator[Part]:
    cue: list[str] | None = None
    start = size = stray = 0
    has_cues = in_header = False
    for number, line in source.lines(conventions.encodings):
        if not line:
            yield PAUSE
            continue
        is_timing = _TIMINGS.match(line)
        if cue is not None and line.strip() and not is_timing:
            cue.append(line)
            source.check_size(size := size + len(line))
            continue
        # Where the blank line between two cues is missing, the second one's number has been taken for text.
        counter = cue.pop() if cue and is_timing and cue[-1].strip().isdigit() else ""
        if cue:
            yield _cue(cue, source.at(start), conventions, dialect)
        yield verbatim(counter + line)
        in_header = bool(line.strip()) and (in_header or line.startswith(_HEADERS))
        stray = stray or (number if line.strip() and not in_header else 0)
        has_cues |= bool(is_timing)
        cue, start, size = [] if is_timing else None, number + 1, 0
    if cue:
        yield _cue(cue, source.at(start), conventions, dialect)
    if stray and not has_cues:
        raise source.error(f"not {dialect.name}: no line has timings such as 00:00:01,000 --> 00:00:02,000", stray)


def _cue(lines: Sequence[str], position: str, conventions: Conventions, dialect: Dialect) -> Part:
    bare = [line.rstrip() for line in lines]
    text = Text(paired(_items(lines, bare, dialect), position), position)

    def write() -> str:
        if not text.is_changed:
            return "".join(lines)
        return written(text.translation, dialect.escape) + lines[-1][len(bare[-1]) :]

    return Part([text], write)


def _items(lines: Sequence[str], bare: Sequence[str], dialect: Dialect) -> Iterator[Inline | Opening | Closing]:
    for index, line in enumerate(bare):
        if index:
            # A dash, a name or a bracket starts another speaker's line, or a sound's.
            is_apart = _SPEAKER.match(line) or bare[index - 1].rstrip().endswith(("]", "）", "♪"))
            indent, line = line[: len(line) - len(line.lstrip())], line.lstrip()
            yield Kept(lines[index - 1][len(bare[index - 1]) :] + indent, Role.BREAK if is_apart else Role.WRAP)
        is_first = True
        for at, piece in enumerate(dialect.markup.split(line)):
            if at % 2:
                yield _markup(piece)
            elif piece:
                yield from _framed(dialect.unescape(piece), is_first, dialect)
                is_first = is_first and not piece.strip()


def _framed(text: str, is_first: bool, dialect: Dialect) -> Iterator[Inline]:
    """The dash of a dialogue and the notes around a song are no part of the sentence."""
    at = 0
    for frame in _FRAME.finditer(text):
        if is_first or "♪" in frame[0] or "♫" in frame[0]:
            yield from (text[at : frame.start()], Kept(dialect.escape(frame[0]), Role.SEAM))
            at = frame.end()
    pieces = re.split(r"(</?[A-Za-z][^<>]{0,200}>)", text[at:]) if dialect.keeps_other_tags else [text[at:]]
    yield from (Kept(piece, Role.WORD) if index % 2 else piece for index, piece in enumerate(pieces))


def _markup(tag: str) -> Kept | Opening | Closing:
    if not (found := _TAG.match(tag)):
        return Kept(tag, Role.WRAP if tag == "\\N" else Role.SEAM)
    name = found[2].lower()
    return Closing(name, tag) if found[1] else Opening(name, tag, name == "rt")
