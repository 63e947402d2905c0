"""SubRip subtitles."""

import re
from collections.abc import Iterator

from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.cues import Dialect, read_cues
from transfer_mt.documents.inline import Part
from transfer_mt.documents.source import Source

STREAMS = True
_TAG_START = re.compile(r"<(?=/?[A-Za-z])|\{(?=\\)|--(?=>)")


def _escaped(text: str) -> str:
    """SubRip has no escapes, so what a player would take for markup is parted by an invisible word joiner."""
    return _TAG_START.sub("\\g<0>\u2060", text)


_DIALECT = Dialect(
    "SubRip",
    re.compile(r"(?i)(</?(?:[bius]|font)(?:\s[^<>]{0,500})?>|\{\\[^{}]{0,500}\}|\{/?[biu]\}|\\N)"),
    str,
    _escaped,
    keeps_other_tags=True,
)


def read(source: Source, conventions: Conventions) -> Iterator[Part]:
    return read_cues(source, conventions, _DIALECT)
