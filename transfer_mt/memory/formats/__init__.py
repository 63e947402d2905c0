"""Read stored translations from the files that translators keep them in."""

from collections.abc import Iterator
from pathlib import Path

from transfer_mt.memory.formats import po, tmx, tsv, xliff
from transfer_mt.memory.unit import Languages, Unit

_FORMATS = {".tmx": tmx, ".xml": tmx, ".po": po, ".xlf": xliff, ".xliff": xliff, ".sdlxliff": xliff, ".mqxliff": xliff}


def read_units(path: Path, languages: Languages) -> Iterator[Unit]:
    """The units of a file as a stream, without those that have a blank side. Its extension says its format."""
    for source, target, origin in _FORMATS.get(path.suffix.lower(), tsv).read(path, languages):
        if source.strip() and target.strip():
            yield Unit(source.strip(), target.strip(), origin)
