"""A pair's own entries, from built tables and written lists, merged into one set of candidates."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from transfer_mt.errors import TransferError
from transfer_mt.files import read_lines
from transfer_mt.lexicon.entry import COLUMNS, Entry
from transfer_mt.paths import shown
from transfer_mt.structures import Node, Origin
from transfer_mt.table import Table


class Lexicon:
    """Entries that agree in source, target and parts of speech are one entry, with the evidence of them all."""

    def __init__(self, paths: Sequence[Path] = (), entries: Iterable[Entry] = ()) -> None:
        self._tables = [(Table(path), Origin(shown(path))) for path in paths if path.suffix == ".table"]
        self._written: dict[str, list[Entry]] = defaultdict(list)
        for listed in (*(_read(path) for path in paths if path.suffix != ".table"), entries):
            for entry in listed:
                self._written[entry.source].append(entry)
        self._beginnings = {
            source[:index] for source in self._written for index, letter in enumerate(source) if letter == " "
        }
        self.entries = lru_cache(maxsize=30_000)(self._merged)
        self.begins_phrase = lru_cache(maxsize=50_000)(self._begins_phrase)

    def word_entries(self, word: Node) -> tuple[Entry, ...]:
        """The entries of a single word, under its standard form and under the spelling that it has here."""
        spelling = word.features.get("spelling")
        return self.entries(word.lemma) + (self.entries(spelling) if spelling else ())

    def _begins_phrase(self, words: str) -> bool:
        return words in self._beginnings or any(table.has_prefix(words + " ") for table, _ in self._tables)

    def _merged(self, source: str) -> tuple[Entry, ...]:
        built = (Entry.from_row([source, *row], origin) for table, origin in self._tables for row in table.rows(source))
        merged: dict[tuple[str, str, str], Entry] = {}
        for entry in (*self._written.get(source, ()), *built):
            key = entry.source_pos, entry.target, entry.pos
            merged[key] = merged[key].merged_with(entry) if key in merged else entry
        return tuple(merged.values())


def _read(path: Path) -> Iterable[Entry]:
    for number, line in enumerate(read_lines(path), 1):
        row = [cell.strip() for cell in line.rstrip().split("\t")]
        if not line.strip() or line.startswith("#") or tuple(row[:3]) == COLUMNS[:3]:
            continue
        try:
            if len(row) < 4:
                raise ValueError
            yield Entry.from_row(row, Origin(shown(path), number))
        except ValueError:
            raise TransferError(f"{shown(path)}:{number}: expected the columns {', '.join(COLUMNS)}") from None
