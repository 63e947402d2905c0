"""A dictionary as the user names it: a file, and which parts of it to read."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from transfer_mt.errors import TransferError
from transfer_mt.structures import Origin

Record = tuple[Origin, dict[str, str]]
"""An entry's place, and its cells by the names of their columns."""


class Request(NamedTuple):
    path: Path
    languages: tuple[str, str]
    encodings: tuple[str, ...]
    sheets: tuple[str, ...] = ()
    source: str = ""
    target: str = ""
    """The heading of the column, or the tag of the language, if the user has named one."""
    reverse: bool = False


def request_for(name: str | Path, source: str = "", target: str = "", encodings: Sequence[str] = ()) -> Request:
    file, _, choices = str(name).rpartition("#")
    if not file or Path(name).exists() or not Path(file).exists():
        return Request(Path(name), (source, target), tuple(encodings))
    request = Request(Path(file), (source, target), tuple(encodings))
    for choice in choices.split(","):
        match [part.strip() for part in choice.split("=", 1)]:
            case ["sheet", sheet]:
                request = request._replace(sheets=(*request.sheets, sheet))
            case ["source", heading]:
                request = request._replace(source=heading)
            case ["target", heading]:
                request = request._replace(target=heading)
            case ["reverse"]:
                request = request._replace(reverse=True)
            case _:
                raise TransferError(
                    f"{file}: unknown choice '{choice}'; after #, use sheet=NAME, source=NAME, target=NAME or reverse"
                )
    return request
