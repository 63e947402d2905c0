"""The folder that `--cache` names: results kept under a fingerprint of all that made them, so none is ever stale."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path
from typing import Any

from transfer_mt.errors import TransferError
from transfer_mt.files import reporting

_SECONDS_TO_WAIT = 60


def fingerprint(paths: Iterable[Path], packages: Iterable[str] = (), facts: Iterable[object] = ()) -> str:
    """Of files and folders, of the versions of those packages that are installed, and of anything else."""
    files = [file for path in paths for file in (sorted(path.rglob("*")) if path.is_dir() else [path])]
    stamps = [(str(file), stamp(file)) for file in files if file.suffix != ".pyc" and not file.is_dir()]
    versions = [one.version for name in packages for one in metadata.distributions(name=name)]
    return hashlib.sha256(repr([stamps, versions, list(facts)]).encode()).hexdigest()[:24]


def stamp(path: Path) -> tuple[int, ...]:
    """What changes when a file does. A pipe, which can be read only once, never changes."""
    if not path.is_file():
        return ()
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Store:
    """JSON values by their keys, in one SQLite file that several processes may share."""

    def __init__(self, folder: Path, name: str) -> None:
        self._path = folder / f"{name}.sqlite"
        with reporting(folder, "make"):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(0o600)  # It holds the user's text.
        with self._reporting():
            self._database = sqlite3.connect(self._path, timeout=_SECONDS_TO_WAIT, check_same_thread=False)
            self._database.execute("PRAGMA synchronous = NORMAL")
            self._database.execute("CREATE TABLE IF NOT EXISTS kept (key BLOB PRIMARY KEY, value TEXT)")

    def get(self, keys: Sequence[str]) -> dict[str, Any]:
        with self._reporting():
            rows = (
                (key, self._database.execute("SELECT value FROM kept WHERE key = ?", [_digest(key)])) for key in keys
            )
            return {key: json.loads(value) for key, found in rows for (value,) in found}

    def put(self, values: Mapping[str, Any]) -> None:
        rows = [(_digest(key), json.dumps(value, separators=(",", ":"))) for key, value in values.items()]
        with self._reporting(), self._database:
            self._database.executemany("INSERT OR REPLACE INTO kept VALUES (?, ?)", rows)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, json.JSONDecodeError) as error:
            raise TransferError(f"{self._path}: cannot use this cache: {error}; it is safe to delete") from None


def _digest(key: str) -> bytes:
    return hashlib.blake2b(key.encode(errors="surrogatepass"), digest_size=20).digest()
