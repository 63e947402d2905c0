"""WebVTT subtitles. Notes, styles, regions and cue settings are kept."""

import html
import re
from collections.abc import Iterator
from functools import partial

from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.cues import Dialect, read_cues
from transfer_mt.documents.inline import Part
from transfer_mt.documents.source import Source

STREAMS = True
_DIALECT = Dialect("WebVTT", re.compile(r"(</?\w[^<>]{0,500}>)"), html.unescape, partial(html.escape, quote=False))


def read(source: Source, conventions: Conventions) -> Iterator[Part]:
    return read_cues(source, conventions, _DIALECT)
