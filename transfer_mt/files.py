"""The one place where users' bytes become text, and where text is written safely."""

from __future__ import annotations

import codecs
import io
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO
from uuid import uuid4

from charset_normalizer import from_bytes

from transfer_mt.errors import TransferError
from transfer_mt.paths import shown

_SAMPLE_BYTES = 1 << 20
_BOM = "\ufeff"
_UTF_8_CONTINUATIONS = bytes(range(0x80, 0xC0))


def decode(data: bytes, name: str, encodings: Sequence[str] = ()) -> str:
    """The text of `data`, which is in UTF-8 or one of `encodings` (any, if none is given)."""
    try:
        return data.decode(_encoding(data, name, encodings)).removeprefix(_BOM)
    except UnicodeDecodeError as error:
        raise _not_text(name, encodings) from error


def read_text(path: Path, encodings: Sequence[str] = ()) -> str:
    with reporting(path, "read"):
        data = path.read_bytes()
    return decode(data, shown(path), encodings)


def read_lines(path: Path, encodings: Sequence[str] = ()) -> Iterator[str]:
    """The lines of a file of any size, without their ends. Only LF, CRLF and CR end a line."""
    with reporting(path, "read"), path.open("rb") as file:
        sample = file.read(_SAMPLE_BYTES)
        encoding = _encoding(_trimmed(sample) if len(sample) == _SAMPLE_BYTES else sample, shown(path), encodings)
        decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
        try:
            text = decoder.decode(sample).removeprefix(_BOM)
            while chunk := file.read(_SAMPLE_BYTES):
                *lines, text = text.split("\n")
                yield from lines
                text += decoder.decode(chunk)
            text += decoder.decode(b"", final=True)
        except UnicodeDecodeError as error:
            raise TransferError(
                f"{shown(path)}: starts as {encoding} text but does not stay so; save all of it as UTF-8"
            ) from error
        if text:
            yield from text.removesuffix("\n").split("\n")


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Write UTF-8 that takes the place of `path` only once it is complete."""
    target = path.resolve()
    draft = target.with_name(f".{uuid4().hex}.part")
    with reporting(path, "write"):
        if path.exists() and not path.is_file():  # A device or a pipe has to be written to, not replaced.
            with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
                yield file
            return
        try:
            with draft.open("x", encoding="utf-8", errors="replace", newline="") as file:
                yield file
            if target.exists():
                shutil.copymode(target, draft)
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)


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
    tried = f" in {', '.join(encodings)}" if encodings else ""
    return TransferError(f"{name}: not text{tried}; save it as UTF-8")
