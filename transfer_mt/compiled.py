"""Import the engine's modules as mypyc compiled them, for as long as none of their sources has been edited."""

import os
import sys
from collections.abc import Iterable
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from zlib import crc32

_PACKAGE = Path(__file__).parent
FOLDER = _PACKAGE / "_compiled"
SUFFIX = EXTENSION_SUFFIXES[0]
MANIFEST = FOLDER / f"sources{SUFFIX}.txt"


def source_of(module: str) -> Path:
    return _PACKAGE.parent / f"{module.replace('.', '/')}.py"


def manifest(modules: Iterable[str]) -> str:
    """A line for each module, with the checksum of its source."""
    paths = {name: source_of(name) for name in modules}
    return "".join(f"{name} {crc32(path.read_bytes()) if path.is_file() else ''}\n" for name, path in paths.items())


def is_current() -> bool:
    built = MANIFEST.read_text(encoding="utf-8") if MANIFEST.is_file() else ""
    return bool(built) and built == manifest(line.split()[0] for line in built.splitlines())


class _Finder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.startswith(f"{_PACKAGE.name}.") and (file := FOLDER / f"{name}{SUFFIX}").is_file():
            return spec_from_file_location(name, file)
        return None


def prefer() -> None:
    if not os.environ.get("TRANSFER_MT_UNCOMPILED") and is_current():
        sys.meta_path.insert(0, _Finder())
