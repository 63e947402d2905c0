"""The one place where users' bytes become text, and where text is written safely."""

import codecs
import io
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO
from uuid import uuid4

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

from transfer_mt.errors import TransferError
from transfer_mt.paths import shown

BOM = "\ufeff"
_SAMPLE_BYTES, _CHUNK_BYTES = 1 << 20, 1 << 13
_LINE_END = re.compile(r"\r\n|\r|\n")
_UTF_8_CONTINUATIONS = bytes(range(0x80, 0xC0))


def decode(data: bytes, name: str, encodings: Sequence[str] = (), encoding: str = "") -> str:
    """The text of `data`, which is in UTF-8 or one of `encodings` (any, if none is given)."""
    return "".join(text for text, _ in decoded(io.BytesIO(data), name, encodings, encoding)).removeprefix(BOM)


def read_text(path: Path, encodings: Sequence[str] = (), may_declare: bool = False) -> str:
    with reporting(path, "read"), path.open("rb") as file:
        return "".join(text for text, _ in decoded(file, shown(path), encodings, "", may_declare)).removeprefix(BOM)


def read_lines(path: Path, encodings: Sequence[str] = ()) -> Iterator[str]:
    """The lines of a file of any size, without their ends. Only LF, CRLF and CR end a line."""
    with reporting(path, "read"), path.open("rb") as file:
        for lines in whole_lines(text for text, _ in decoded(file, shown(path), encodings)):
            yield from lines


def whole_lines(chunks: Iterable[str]) -> Iterator[list[str]]:
    """The lines that each chunk of text completes, without their ends."""
    begun: list[str] = []
    for index, chunk in enumerate(chunks):
        *lines, rest = _LINE_END.split(chunk if index else chunk.removeprefix(BOM))
        if lines:
            yield ["".join([*begun, lines[0]]), *lines[1:]]
            begun = []
        begun.append(rest)
    if any(begun):
        yield ["".join(begun)]


def decoded(
    stream: io.BufferedIOBase, name: str, encodings: Sequence[str] = (), encoding: str = "", may_declare: bool = False
) -> Iterator[tuple[str, int]]:
    """The text as it arrives, each chunk with its size in bytes.

    No chunk ends between a CR and its LF, and one of no bytes comes before each further read.
    Unless `encoding` names it, it is judged from the first bytes that are not ASCII. With `may_declare`, the one that
    the text says it is in, as HTML, XML and PO do, is a candidate too.
    """
    decoder, is_given = _decoder(encoding or "ascii"), bool(encoding)
    data, held = stream.read1(_SAMPLE_BYTES), ""
    if may_declare and encodings and (declared := any_specified_encoding(data)):
        encodings = [declared, *encodings]
    try:
        while data:
            if not encoding and (b"\0" in data or not data.isascii()):
                data = _sample(data, stream)
                encoding = _encoding(_trimmed(data) if len(data) >= _SAMPLE_BYTES else data, name, encodings)
                decoder = _decoder(encoding)
            for at in range(0, len(data), _CHUNK_BYTES):
                text = held + decoder.decode(chunk := data[at : at + _CHUNK_BYTES])
                held = "\r" * text.endswith("\r")
                yield text.removesuffix(held), len(chunk)
            yield "", 0
            data = stream.read1(_SAMPLE_BYTES)
        yield held + decoder.decode(b"", final=True), 0
    except UnicodeError as error:
        if is_given:
            raise TransferError(f"{name}: not text in {encoding}; name another encoding, or leave it out") from error
        raise TransferError(
            f"{name}: starts as {encoding} text but does not stay so; save all of it as UTF-8"
        ) from error


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Write UTF-8 that takes the place of `path` only once it is complete."""
    with replacing_bytes(path) as file:
        text = io.TextIOWrapper(file, encoding="utf-8", errors="replace", newline="", write_through=True)
        try:
            yield text
        finally:
            text.detach()


@contextmanager
def replacing_bytes(path: Path) -> Iterator[BinaryIO]:
    target = path.resolve()
    draft = target.with_name(f".{uuid4().hex}.part")
    with reporting(path, "write"):
        if path.exists() and not path.is_file():  # A device or a pipe has to be written to, not replaced.
            with path.open("wb") as file:
                yield file
            return
        try:
            with draft.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())  # Some file systems report a full disk only now.
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def is_same_file(first: Path, second: Path) -> bool:
    return first.is_file() and second.is_file() and first.samefile(second)


@contextmanager
def reporting(path: Path, action: str) -> Iterator[None]:
    """Turn the system's refusal to read or write `path` into a message."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else (error.strerror or str(error)).lower()
        raise TransferError(f"{shown(path)}: cannot {action} it: {cause}") from error


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "".encode(encoding)  # This refuses codecs such as base64, which are not for text.
        return codecs.getincrementaldecoder(encoding)()
    except LookupError, ValueError:
        raise TransferError(
            f"unknown encoding '{encoding}'; some are utf-8, utf-16, cp1252, cp932 and euc-jp"
        ) from None


def _sample(data: bytes, stream: io.BufferedIOBase) -> bytes:
    """Whole lines, but no more than have come: a pipe may be waiting for its answer."""
    sample = bytearray(data)
    while len(sample) < _SAMPLE_BYTES:
        is_whole = sample.endswith((b"\n", b"\n\0")) and not (len(sample) % 2 and b"\0" in sample[-4:])
        if is_whole or not (more := stream.read1(_SAMPLE_BYTES - len(sample))):
            break
        sample += more
    return bytes(sample)


def _encoding(data: bytes, name: str, encodings: Sequence[str]) -> str:
    # The detector judges by how plausible the text looks, and turns down valid UTF-8 that is short or full of symbols.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode("utf_8"):
            return "utf_8"
    best = from_bytes(data, cp_isolation=list(encodings) or None).best()
    if best is None or "\0" in str(best):
        raise _not_text(name, encodings)
    return best.encoding


def _trimmed(sample: bytes) -> bytes:
    """The sample without its last character, which may be cut short and would then rule out the right encoding."""
    end = len(sample)
    if b"\0" in sample:  # UTF-16, whose surrogate pairs start with one of these bytes.
        while any(0xD8 <= byte <= 0xDB for byte in sample[end - 2 : end]):
            end -= 2
    elif (line_end := max(sample.rfind(b"\n"), sample.rfind(b"\r"))) > 0:
        end = line_end
    else:
        end = len(sample.rstrip(_UTF_8_CONTINUATIONS)) - 1
    return sample[:end]


def _not_text(name: str, encodings: Sequence[str]) -> TransferError:
    tried = f" in {', '.join(dict.fromkeys(encodings))}" if encodings else ""
    return TransferError(f"{name}: not text{tried}; save it as UTF-8")
