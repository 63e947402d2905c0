"""Built tables: tab-separated rows in a compressed, memory-mapped trie, looked up by their first column."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, repeat
from pathlib import Path
from typing import Any

import marisa_trie

from transfer_mt.errors import TransferError


class Table:
    """A read-only table that opens at once, whatever its size."""

    def __init__(self, source: Path | Iterable[Sequence[str]]) -> None:
        """From a built file, or from rows, which are then kept in memory."""
        self._trie = marisa_trie.Trie() if isinstance(source, Path) else _trie(source)
        try:
            if isinstance(source, Path):
                self._trie.mmap(str(source))
        except RuntimeError as error:
            raise TransferError(f"{source}: missing, or not a built table") from error

    def rows(self, key: str) -> list[list[str]]:
        """The other columns of each row whose first column is `key`, sorted."""
        found: list[Any] = self._trie.keys(key + "\t")
        return [row.split("\t")[1:] for row in sorted(found)] if found else found

    def whole_rows(self, key: str) -> Iterator[list[str]]:
        """The rows whose first column is `key`, one at a time and in no set order."""
        return map(str.split, self._trie.iterkeys(key + "\t"), repeat("\t"))

    def has_prefix(self, prefix: str) -> bool:
        """Whether any row starts with `prefix`."""
        return next(self._trie.iterkeys(prefix), None) is not None

    def has_more(self, key: str, count: int) -> bool:
        """Whether more than `count` rows have `key` as their first column."""
        return next(islice(self._trie.iterkeys(key + "\t"), count, None), None) is not None

    def __iter__(self) -> Iterator[list[str]]:
        return (row.split("\t") for row in self._trie.iterkeys())


def write_table(path: Path, rows: Iterable[Sequence[str]]) -> None:
    """Build a table, replacing the file in one step so that a running reader keeps its own copy."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    _trie(rows).save(str(partial))
    partial.replace(path)


def _trie(rows: Iterable[Sequence[str]]) -> marisa_trie.Trie:
    return marisa_trie.Trie(("\t".join(row) for row in rows), num_tries=4)
