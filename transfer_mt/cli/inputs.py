"""The text that a command works on: an argument, a file or standard input."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import cast

from transfer_mt.errors import TransferError

STANDARD_STREAM = Path("-")
_BATCH_LINES = 64
_READ_BYTES = 1 << 13


def add_text(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="?", help="without TEXT or -i, standard input is read")
    parser.add_argument("-i", "--input", type=Path, metavar="FILE", help="a plain text file")


def input_batches(options: argparse.Namespace, encodings: Sequence[str]) -> Iterator[Sequence[str]]:
    """The lines of TEXT, of the input file or of standard input, a few at a time."""
    from transfer_mt.files import read_lines

    if options.text is not None and options.input is not None:
        raise TransferError("give TEXT or -i FILE, not both")
    if options.text is not None:
        return iter([_lines(_argument(options.text, encodings)) or [""]])
    if options.input in (None, STANDARD_STREAM):
        if sys.stdin is None:
            raise TransferError("standard input is closed; give TEXT or -i FILE")
        return _arriving(encodings)
    lines = read_lines(options.input, encodings)
    # The first batch is read now, so that a missing file is reported before the parser is loaded.
    return chain([list(islice(lines, _BATCH_LINES))], iter(lambda: list(islice(lines, _BATCH_LINES)), []))


def _argument(text: str, encodings: Sequence[str]) -> str:
    """Bytes that the locale could not decode arrive as lone surrogates, which would be left out of the translation."""
    from transfer_mt.files import decode

    return decode(os.fsencode(text), "TEXT", encodings) if any("\udc80" <= c <= "\udcff" for c in text) else text


def _lines(text: str) -> list[str]:
    return [line.removesuffix("\n") for line in io.StringIO(text, newline=None)]


def _arriving(encodings: Sequence[str]) -> Iterator[Sequence[str]]:
    """The whole lines that standard input has so far, so that a pipe is answered without closing."""
    from transfer_mt.files import decode

    stream, waiting = cast(io.BufferedReader, sys.stdin.buffer), bytearray()
    while chunk := stream.read1(_READ_BYTES):
        waiting += chunk
        # A zero byte means characters of a fixed width, in which a line-feed byte need not end a line.
        if b"\n" in chunk and b"\0" not in waiting:
            end = waiting.rindex(b"\n") + 1
            yield _lines(decode(bytes(waiting[:end]), "standard input", encodings))
            del waiting[:end]
    yield _lines(decode(bytes(waiting), "standard input", encodings))
