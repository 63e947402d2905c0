"""Two columns with a tab between them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from transfer_mt.errors import TransferError
from transfer_mt.files import read_lines
from transfer_mt.memory.unit import Languages, Unit
from transfer_mt.paths import shown
from transfer_mt.structures import Origin

_QUOTED_CELL = re.compile(r'"[^"]*(?:""[^"]*)*"')


def read(path: Path, languages: Languages) -> Iterator[Unit]:
    """Source, then target, unless a first row of two language codes says otherwise."""
    name, is_first, is_reversed = shown(path), True, False
    for number, line in enumerate(read_lines(path, languages.encodings), 1):
        if not line.strip():
            continue
        cells = line.split("\t")
        if len(cells) < 2 or any(cell.strip() for cell in cells[2:]):
            raise TransferError(f"{name}:{number}: expected two columns with a tab between them, found {len(cells)}")
        first, second = _unquoted(cells[:2])
        if is_first:
            is_first, order = False, languages.is_reversed(first, second)
            if order is not None or (first.strip().lower(), second.strip().lower()) == ("source", "target"):
                is_reversed = bool(order)
                continue
        yield Unit(second, first, Origin(name, number)) if is_reversed else Unit(first, second, Origin(name, number))


def _unquoted(cells: Sequence[str]) -> list[str]:
    """Undo a spreadsheet's quoting, which differs from a quotation by doubling quotes or by being on every cell."""
    everywhere = all(map(_QUOTED_CELL.fullmatch, cells))
    return [
        cell[1:-1].replace('""', '"') if (everywhere or '""' in cell) and _QUOTED_CELL.fullmatch(cell) else cell
        for cell in cells
    ]
