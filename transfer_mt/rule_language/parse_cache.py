"""Keep the syntax trees of the shipped rule files in the user's cache: parsing them is most of reading them."""

import json
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from lark import Token, Tree
from lark.tree import Meta
from platformdirs import user_cache_path

from transfer_mt.errors import TransferError
from transfer_mt.files import replacing


def load(path: Path, text: str) -> list[Tree[Token]] | None:
    """The statements of the file at `path`, if they were stored when it had this text."""
    with suppress(OSError, ValueError):
        version, statements = json.loads(_place(path).read_bytes())
        if version == _version(text):
            return list(map(_unpacked, statements))
    return None


def store(path: Path, text: str, statements: list[Tree[Token]]) -> None:
    with suppress(OSError, TransferError):  # Without a cache, the next start is only slower.
        _place(path).parent.mkdir(parents=True, exist_ok=True)
        with replacing(_place(path)) as file:
            file.write(json.dumps([_version(text), list(map(_packed, statements))], separators=(",", ":")))


def _place(path: Path) -> Path:
    return user_cache_path("transfer-mt") / "rules" / f"{sha256(bytes(path)).hexdigest()[:24]}.json"


def _version(text: str) -> str:
    return sha256(_program() + text.encode()).hexdigest()


@cache
def _program() -> bytes:
    """All that decides what is stored for a text."""
    return b"".join(
        Path(__file__).with_name(name).read_bytes() for name in ("grammar.lark", "syntax.py", "parse_cache.py")
    )


def _packed(part: Any) -> list[Any] | None:
    if isinstance(part, Tree):
        meta, children = part.meta, list(map(_packed, part.children))
        place = () if meta.empty else (meta.start_pos, meta.line, meta.column, meta.end_line, meta.end_pos)
        return [str(part.data), children, *place]
    return part and [part.type, str(part), part.start_pos, part.line, part.column]


def _unpacked(packed: list[Any]) -> Any:
    kind, content, *place = packed
    if isinstance(content, str):
        return Token(kind, content, *place)
    meta = Meta()  # type: ignore[no-untyped-call]
    if place:
        meta.start_pos, meta.line, meta.column, meta.end_line, meta.end_pos = place
    return Tree(kind, [part and _unpacked(part) for part in content], meta)
