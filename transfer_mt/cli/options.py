"""The options that several commands share."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, cast

from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from transfer_mt.translator import Translator

STANDARD_STREAM = Path("-")
_BATCH_LINES = 64
_READ_BYTES = 1 << 13


def add_pair(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("pair", metavar="PAIR", help="a pair such as ja-en, or a pair's folder")
    add(
        "-d",
        "--dictionary",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a user dictionary, TSV or YAML; later ones win",
    )
    add("--rules", type=Path, action="append", default=[], metavar="FILE", help="your rules, which win over the pair's")
    add("--mode", default="", help="the depth of transfer: semantic (the default), syntactic, direct or statistical")
    add(
        "--domain",
        default="",
        metavar="NAME",
        help="the kind of text, for rules that ask: 'manual' reads steps as commands",
    )
    add(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a choice of style that the pair offers, such as address=usted or region=spain",
    )


def add_text(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="?", help="without TEXT or -i, standard input is read")
    parser.add_argument("-i", "--input", type=Path, metavar="FILE", help="a plain text file")


def translator(options: argparse.Namespace) -> Translator:
    from transfer_mt.translator import Translator

    settings = {name.strip(): value.strip() for name, _, value in (one.partition("=") for one in options.set)}
    return Translator(options.pair, options.dictionary, options.rules, options.mode, options.domain, settings)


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
