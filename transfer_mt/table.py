"""Built tables: tab-separated rows in a compressed, memory-mapped trie, looked up by their first column."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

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
        found = self.starting(key + "\t")
        found.sort()
        return [row.split("\t")[1:] for row in found]

    def starting(self, prefix: str) -> list[str]:
        """The rows that start with `prefix`, uncut and in no set order."""
        found: list[str] = self._trie.keys(prefix)
        return found

    def has_prefix(self, prefix: str) -> bool:
        """Whether any row starts with `prefix`."""
        return next(self._trie.iterkeys(prefix), None) is not None

    def __iter__(self) -> Iterator[list[str]]:
        for row in self._trie.iterkeys():
            yield row.split("\t")


def write_table(path: Path, rows: Iterable[Sequence[str]], is_quick: bool = False) -> None:
    """Build a table, replacing the file in one step so that a running reader keeps its own copy.

    A quick one is read over twice as fast, and is as many times larger, though only a tenth larger once zipped.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    _trie(rows, is_quick).save(str(partial))
    partial.replace(path)


def _trie(rows: Iterable[Sequence[str]], is_quick: bool = False) -> marisa_trie.Trie:
    return marisa_trie.Trie(map("\t".join, rows), num_tries=1 if is_quick else 4)
