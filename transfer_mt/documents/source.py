"""One document to be read: a file, a stream or a string."""

import io
import re
import select
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from transfer_mt.errors import TransferError
from transfer_mt.files import BOM, decoded, reporting
from transfer_mt.paths import shown

LARGEST_DOCUMENT = 50_000_000
"""In bytes or characters: for the formats that are read whole, and for one entry of those that stream."""
LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass
class Source:
    content: Path | str | io.BufferedIOBase
    """A string is the document itself."""
    name: str = ""
    format: str = ""
    """By default, the one of its extension, or else plain text."""
    encoding: str = ""
    unwrap: bool = False
    has_mark: bool = field(default=False, init=False)
    """Whether it starts with a byte order mark."""
    read: int = field(default=0, init=False)
    """How many of its bytes have been read."""

    def __post_init__(self) -> None:
        if isinstance(self.content, Path):
            self.name = self.name or shown(self.content)

    def chunks(self, encodings: Sequence[str], may_declare: bool = False) -> Iterator[str]:
        """The text as it arrives. An empty chunk says that the next may have to be waited for."""
        if isinstance(self.content, str):
            yield from filter(None, [self.content.removeprefix(BOM)])
            return
        with self._opened() as stream:
            for text, size in decoded(stream, self.name, encodings, self.encoding, may_declare):
                if not self.read and text.startswith(BOM):
                    text, self.has_mark = text[1:], True
                self.read += size
                if text or (not size and _would_wait(stream)):
                    yield text

    def lines(self, encodings: Sequence[str], may_declare: bool = False) -> Iterator[tuple[int, str]]:
        """Each line with its number and its end. An empty one says that the next may have to be waited for."""
        waiting: list[str] = []
        number = size = 0
        for chunk in self.chunks(encodings, may_declare):
            if not chunk:
                yield number, ""
            for line in LINE.findall(chunk):
                waiting.append(line)
                self.check_size(size := size + len(line))
                if line.endswith(("\n", "\r")):
                    yield (number := number + 1), "".join(waiting)
                    waiting, size = [], 0
        if waiting:
            yield number + 1, "".join(waiting)

    def text(self, encodings: Sequence[str], may_declare: bool = False) -> str:
        if isinstance(self.content, Path) and self.content.is_file():
            self.check_size(self.content.stat().st_size)
        chunks = []
        for chunk in self.chunks(encodings, may_declare):
            chunks.append(chunk)
            self.check_size(self.read or len(chunk))
        return "".join(chunks)

    def data(self, largest: int) -> bytes:
        if isinstance(self.content, str):
            raise TransferError(f"{self.format} is not text; name a file with -i")
        if isinstance(self.content, Path) and self.content.is_file():
            self.check_size(self.content.stat().st_size, largest)
        with self._opened() as stream:
            data = stream.read(largest + 1)
        self.check_size(len(data), largest)
        return data

    def check_size(self, size: int, largest: int = LARGEST_DOCUMENT) -> None:
        if size > largest:
            raise self.error(f"more than {largest // 1_000_000} MB would have to be read at once; split the file")

    def at(self, line: int) -> str:
        return f"{self.name}:{line}" if self.name else f"line {line}"

    def error(self, message: str, line: int = 0) -> TransferError:
        return TransferError(f"{self.at(line) if line else self.name or 'the text'}: {message}")

    @contextmanager
    def _opened(self) -> Iterator[io.BufferedIOBase]:
        if isinstance(self.content, Path):
            with reporting(self.content, "read"), self.content.open("rb") as file:
                yield file
        else:
            yield cast(io.BufferedIOBase, self.content)


def _would_wait(stream: io.BufferedIOBase) -> bool:
    """The stream's own buffer is empty, since each read asks for more than it holds."""
    try:
        return not stream.seekable() and not select.select([stream], [], [], 0)[0]
    except OSError, ValueError:  # Windows cannot tell of a pipe.
        return True
