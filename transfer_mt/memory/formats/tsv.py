"""Two columns with a tab between them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from transfer_mt.errors import TransferError
from transfer_mt.files import read_lines
from transfer_mt.lexicon.dictionary_files.vocabulary import is_backwards
from transfer_mt.memory.unit import Languages, Unit
from transfer_mt.paths import shown
from transfer_mt.structures import Origin

_SAMPLE_ROWS = 200
_QUOTED_CELL = re.compile(r'"[^"]*(?:""[^"]*)*"')


def read(path: Path, languages: Languages) -> Iterator[Unit]:
    """Source, then target, unless a first row of two language codes or the columns' scripts say otherwise."""
    rows = _rows(path, languages)
    first = list(islice(rows, _SAMPLE_ROWS))
    headings = (first[0].source.strip().lower(), first[0].target.strip().lower()) if first else ("", "")
    is_reversed = languages.is_reversed(*headings)
    if is_reversed is not None or headings == ("source", "target"):
        del first[0]
    if is_reversed is None:
        is_reversed = is_backwards([row[:2] for row in first], languages.source, languages.target)
    return (Unit(row.target, row.source, row.origin) if is_reversed else row for row in chain(first, rows))


def _rows(path: Path, languages: Languages) -> Iterator[Unit]:
    name = shown(path)
    for number, line in enumerate(read_lines(path, languages.encodings), 1):
        if not line.strip():
            continue
        cells = line.split("\t")
        if len(cells) < 2 or any(cell.strip() for cell in cells[2:]):
            raise TransferError(f"{name}:{number}: expected two columns with a tab between them, found {len(cells)}")
        source, target = _unquoted(cells[:2])
        yield Unit(source, target, Origin(name, number))


def _unquoted(cells: Sequence[str]) -> list[str]:
    """Undo a spreadsheet's quoting, which differs from a quotation by doubling quotes or by being on every cell."""
    everywhere = all(map(_QUOTED_CELL.fullmatch, cells))
    return [
        cell[1:-1].replace('""', '"') if (everywhere or '""' in cell) and _QUOTED_CELL.fullmatch(cell) else cell
        for cell in cells
    ]
