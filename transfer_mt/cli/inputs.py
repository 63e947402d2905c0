"""The text that a command works on: an argument, a file, a folder or standard input."""

import argparse
import io
import os
import sys
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from transfer_mt.documents.formats import EXTENSIONS
from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from transfer_mt.documents.report import Report
    from transfer_mt.documents.segments import Segment
    from transfer_mt.documents.source import Source
    from transfer_mt.scale.tasks import Digest
    from transfer_mt.translator import Translator

STANDARD_STREAM = Path("-")


def add_text(parser: argparse.ArgumentParser, file_help: str = "a plain text file") -> None:
    add = parser.add_argument
    add("text", metavar="TEXT", nargs="?", help="without TEXT or -i, standard input is read")
    add("-i", "--input", type=Path, metavar="FILE", help=file_help)
    add("--encoding", default="", metavar="NAME", help="the input's, such as euc-jp; by default it is detected")


def add_document(parser: argparse.ArgumentParser) -> None:
    """As `add_text`, for a command that takes files of any format, and folders."""
    add_text(parser, "a file, or a folder of files")
    add = parser.add_argument
    add("--format", default="", help=f"{', '.join(EXTENSIONS)}; by default, that of the file's extension, or text")
    add("--unwrap", action="store_true", help="join the hard-wrapped lines of plain text into paragraphs")


def input_batches(options: argparse.Namespace, encodings: Sequence[str]) -> Iterator[Sequence[str]]:
    """The lines of plain text, a few at a time: those that have come, so that a pipe is answered without closing."""
    from transfer_mt.files import whole_lines

    batches = whole_lines(input_source(options, encodings).chunks(encodings))
    # The first batch is read now, so that a missing file is reported before the parser is loaded.
    return chain(list(islice(batches, 1)), batches)


def digested(
    options: argparse.Namespace, engine: Translator, report: Report, digest: Digest, nbest: int | None = 1
) -> Iterator[tuple[Segment, Any]]:
    """The segments of any input, each with what `digest` makes of it. Plain text has one for each line, even blank."""
    from transfer_mt.documents.translation import digest_segments

    for source in input_sources(options, engine.pipeline.pair.encodings):
        yield from digest_segments(engine, source, report, digest, nbest)


def output_file(options: argparse.Namespace) -> Path | None:
    """The file that -o names, which must not be one that the command reads."""
    from transfer_mt.files import is_same_file

    output: Path | None = None if options.output == STANDARD_STREAM else options.output
    if output and any(is_same_file(output, path) for path in files_read(options)):
        raise TransferError(f"{output}: this is an input too, and would be overwritten; name another output file")
    return output


def input_sources(options: argparse.Namespace, encodings: Sequence[str]) -> list[Source]:
    """One, or one for each document in a folder."""
    from transfer_mt.documents.folders import folder_documents

    if options.text is not None or not is_folder(options):
        return [input_source(options, encodings)]
    return [file_source(options, path) for path in folder_documents(options.input, options.format)]


def files_read(options: argparse.Namespace) -> Iterator[Path]:
    """Those that no output may replace: the input, however it is given, and the files of the other options."""
    from transfer_mt.documents.folders import folder_documents
    from transfer_mt.lexicon.dictionary_files.request import request_for

    yield from (request_for(name).path for name in options.dictionary)
    if options.text is None and options.input in (None, STANDARD_STREAM):
        yield Path("/dev/stdin")
    elif is_folder(options):
        yield from folder_documents(options.input, options.format)
    for name, value in vars(options).items():
        if name != "output":
            yield from (one for one in (value if isinstance(value, list) else [value]) if isinstance(one, Path))


def is_folder(options: argparse.Namespace) -> bool:
    return options.input not in (None, STANDARD_STREAM) and options.input.is_dir()


def input_source(options: argparse.Namespace, encodings: Sequence[str]) -> Source:
    from transfer_mt.files import decode

    if options.text is not None and options.input is not None:
        raise TransferError("give TEXT or -i FILE, not both")
    if (text := options.text) is not None:
        # Bytes that the locale could not decode arrive as lone surrogates, which would be left out of the translation.
        if any("\udc80" <= character <= "\udcff" for character in text):
            text = decode(os.fsencode(text), "TEXT", encodings, options.encoding)
        return _source(options, text if text.endswith(("\n", "\r")) else text + "\n", "")
    if options.input not in (None, STANDARD_STREAM):
        return file_source(options, options.input)
    if sys.stdin is None:
        raise TransferError("standard input is closed; give TEXT or -i FILE")
    return _source(options, cast(io.BufferedIOBase, sys.stdin.buffer), "standard input")


def file_source(options: argparse.Namespace, path: Path) -> Source:
    return _source(options, path, "")


def _source(options: argparse.Namespace, content: Path | str | io.BufferedIOBase, name: str) -> Source:
    from transfer_mt.documents.source import Source

    return Source(content, name, getattr(options, "format", ""), options.encoding, getattr(options, "unwrap", False))
