"""The files of a folder, and where their translations go."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from transfer_mt.documents.formats import format_of
from transfer_mt.errors import TransferError
from transfer_mt.files import replacing_bytes, reporting
from transfer_mt.paths import shown

_RENAMED = {"conllu": ".txt"}


def folder_files(folder: Path, left_out: Path | None = None) -> list[Path]:
    """In order, with those of its subfolders. Hidden ones, such as .git, and links to folders are passed over."""

    def refuse(error: OSError) -> None:
        with reporting(Path(error.filename), "read"):
            raise error

    def files() -> Iterator[Path]:
        for parent, folders, names in os.walk(folder, onerror=refuse):
            folders[:] = [one for one in folders if one[0] != "." and Path(parent, one).resolve() != unwanted]
            yield from (Path(parent, name) for name in names if name[0] != "." and Path(parent, name).is_file())

    unwanted = left_out.resolve() if left_out else None
    return sorted(files())


def folder_documents(folder: Path, format: str = "", left_out: Path | None = None) -> list[Path]:
    """The files whose extension names a format, or names `format`."""
    documents = [
        path
        for path in folder_files(folder, left_out)
        # Word's lock files have its extension.
        if format_of(path) and format in ("", format_of(path)) and not path.name.startswith("~$")
    ]
    if not documents:
        raise TransferError(f"{shown(folder)}: no file in it has the extension of {format or 'a known format'}")
    return documents


def destinations(folder: Path, output: Path, in_place: bool) -> dict[Path, Path]:
    """Each file with its place in `output`, which holds no input unless that is asked for."""
    if output.exists() and not output.is_dir():
        raise TransferError(f"{shown(output)}: a folder's translation needs a folder, and this is a file")
    files = folder_files(folder, output)
    taken = {} if in_place else {path.resolve(): path for path in files}
    places = {}
    for path in files:
        place = (output / path.relative_to(folder)).with_suffix(_RENAMED.get(format_of(path), path.suffix))
        if (key := place.resolve()) in taken:
            raise TransferError(
                f"{shown(place)}: {shown(taken[key])} would be overwritten; name another folder, or use --in-place"
            )
        taken[key], places[path] = path, place
    return places


def copy(path: Path, place: Path) -> None:
    with reporting(path, "read"), path.open("rb") as original, replacing_bytes(place) as file:
        shutil.copyfileobj(original, file)
