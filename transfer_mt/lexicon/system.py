"""A pair's own entries, from built tables and written lists, merged into one set of candidates."""

import csv
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from math import inf
from pathlib import Path
from typing import Final

from transfer_mt.errors import TransferError
from transfer_mt.files import read_lines, replacing
from transfer_mt.lexicon.entry import COLUMNS, Entry
from transfer_mt.paths import shown
from transfer_mt.recent import Recent
from transfer_mt.structures import Node, Origin
from transfer_mt.table import Table, write_table

IS_WHOLE: Final = 1
GOES_ON: Final = 2
_OLDER_EVIDENCE: Final = 8.0
"""The most occurrences that older corpora are worth, for a source that a newer one has."""


class _Listed:
    """A lexicon file of text."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries: dict[str, list[Entry]] = {}
        for entry in entries:
            self.entries.setdefault(entry.source, []).append(entry)
        self._sources = sorted(source + "\t" for source in self.entries)

    def has_prefix(self, prefix: str) -> bool:
        """As a table would answer."""
        at = bisect_left(self._sources, prefix)
        return at < len(self._sources) and self._sources[at].startswith(prefix)


class Lexicon:
    """Entries that agree in source, target and parts of speech are one entry, with the evidence of them all.

    The files are in order of precedence, newest first.
    """

    def __init__(
        self, paths: Sequence[Path] = (), entries: Iterable[Entry] = (), encodings: Sequence[str] = ()
    ) -> None:
        self._files = [
            (Table(path) if path.suffix == ".table" else _Listed(_read(path, encodings)), shown(path)) for path in paths
        ]
        if (listed := _Listed(entries)).entries:
            self._files.append((listed, ""))
        self.entries = lru_cache(maxsize=1_000)(self._merged)
        self._uses: Recent[str, int] = Recent(80_000)

    def word_entries(self, word: Node) -> tuple[Entry, ...]:
        """The entries of a single word, under its standard form and under the spelling that it has here."""
        spelling = word.features.get("spelling")
        return self.entries(word.lemma) + (self.entries(spelling) if spelling else ())

    def has(self, source: str) -> bool:
        """Quicker than `entries`."""
        return any(file.has_prefix(source + "\t") for file, _ in self._files)

    def use_of(self, words: str) -> int:
        """Whether these words are a phrase, `IS_WHOLE`, and whether they begin a longer one, `GOES_ON`."""
        if (known := self._uses.get(words)) is not None:
            return known
        use, is_one = 0, " " not in words
        for file, _ in self._files:
            if is_one or file.has_prefix(words):
                if not use & GOES_ON and file.has_prefix(words + " "):
                    use |= GOES_ON
                if not (is_one or use & IS_WHOLE) and file.has_prefix(words + "\t"):
                    use |= IS_WHOLE
        return self._uses.put(words, use)

    def _merged(self, source: str) -> tuple[Entry, ...]:
        merged: dict[object, Entry] = {}
        seen: dict[str, float] = {}
        for file, name in self._files:
            if isinstance(file, Table):
                origin = Origin(name)
                entries = [Entry.from_row(row.split("\t"), origin) for row in sorted(file.starting(source + "\t"))]
            else:
                entries = [replace(entry, adopted=_adopted(entry)) for entry in file.entries.get(source, ())]
            if entries:
                _count_in(entries, seen)
            for entry in entries:
                key = entry.key
                merged[key] = merged[key].merged_with(entry) if key in merged else entry
        for entry in merged.values() if seen else ():
            entry.forward = entry.count / seen[entry.source_pos] if entry.count else 0.0
        return tuple(merged.values())


def _adopted(entry: Entry) -> float:
    """Only what users learn is kept as text with counts."""
    return entry.forward * entry.count / (entry.count + 2)


def _count_in(entries: Sequence[Entry], seen: dict[str, float]) -> None:
    """Add one file's occurrences of a source to `seen`, scaling its counts down if a newer file has some."""
    for pos in {entry.source_pos for entry in entries if entry.count}:
        counted = [entry for entry in entries if entry.count and entry.source_pos == pos]
        commonest = max(counted, key=lambda entry: entry.count)
        total = commonest.count / commonest.forward if commonest.forward else sum(entry.count for entry in counted)
        scale = min(_OLDER_EVIDENCE / total, 1.0) if pos in seen else 1.0
        for entry in counted:
            entry.count *= scale
        seen[pos] = seen.get(pos, 0.0) + total * scale


def write_lexicon(path: Path, entries: Iterable[Entry]) -> None:
    """As a built table if the name says so, and otherwise as text that people can edit."""
    rows = (entry.row() for entry in entries)
    if path.suffix == ".table":
        write_table(path, rows)
        return
    with replacing(path) as file:
        csv.writer(file, "excel-tab", lineterminator="\n").writerows(chain([COLUMNS], rows))


def _read(path: Path, encodings: Sequence[str]) -> Iterable[Entry]:
    for number, line in enumerate(read_lines(path, encodings), 1):
        row = [cell.strip() for cell in next(csv.reader([line.rstrip()], "excel-tab"), [])]
        if not any(row) or line.startswith("#") or tuple(cell.lower() for cell in row[:3]) == COLUMNS[:3]:
            continue
        try:
            entry = Entry.from_row(row, Origin(shown(path), number))
            numbers = entry.prior, entry.count, entry.forward, entry.backward
            if not (entry.source and entry.pos and all(0 <= value < inf for value in numbers)):
                raise ValueError
            yield replace(entry, source_pos=entry.source_pos.upper(), pos=entry.pos.upper())
        except ValueError:
            raise TransferError(f"{shown(path)}:{number}: expected the columns {', '.join(COLUMNS)}") from None
