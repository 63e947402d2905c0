"""Translate text, a document or a folder of them, and write the same format back."""

import argparse
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from transfer_mt.cli import inputs
from transfer_mt.cli.options import add_jobs, add_pair, translator
from transfer_mt.documents.formats import format_of
from transfer_mt.errors import TransferError
from transfer_mt.garbage import put_off_next_collection

if TYPE_CHECKING:
    from transfer_mt.cli.progress import Console
    from transfer_mt.documents.source import Source
    from transfer_mt.translator import Translator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    inputs.add_document(parser)
    add_jobs(parser)
    add = parser.add_argument
    add("-o", "--output", type=Path, metavar="FILE", help="write to this file or folder, and not to standard output")
    add("--in-place", action="store_true", help="replace the input with its translation")
    add("--nbest", type=int, metavar="N", help="the N best of each line or segment, as: number, score, translation")
    add("--json", action="store_true", help="one object for each line or segment, with the origin of each word")
    add("--tmx", action="store_true", help="the sentences and their translations as TMX, as with -o FILE.tmx")


def run(options: argparse.Namespace) -> int:
    from transfer_mt.cli.progress import Console
    from transfer_mt.documents.translation import translate_source
    from transfer_mt.rule_language.syntax import forget_parses

    options.tmx |= options.output is not None and options.output.suffix.lower() == ".tmx"
    if options.tmx and (options.json or options.nbest is not None):
        raise TransferError("TMX output does not go with --json or --nbest")
    output = _output(options)
    # Lines that scroll by on the terminal are their own progress bar.
    with translator(options) as engine, Console(with_bar=bool(output) or not sys.stdout.isatty()) as console:
        forget_parses()
        if engine.memory is None and not _is_listing(options):
            put_off_next_collection()
        if _is_listing(options):
            _write(_rows(options, engine, console), output, None)
        elif inputs.is_folder(options) and options.text is None:
            _translate_folder(options, output, engine, console)
        else:
            source = inputs.input_source(options, engine.pipeline.pair.encodings)
            _write(translate_source(engine, source, console), output, source)
    return console.status


def _is_listing(options: argparse.Namespace) -> bool:
    """Whether the output is an account of the translation, and not the document."""
    return bool(options.json or options.tmx) or options.nbest is not None


def _output(options: argparse.Namespace) -> Path | None:
    if options.in_place:
        if options.input in (None, inputs.STANDARD_STREAM) or options.output or _is_listing(options):
            raise TransferError("--in-place needs -i, and does not go with -o, --json, --tmx or --nbest")
        return Path(options.input)
    output = inputs.output_file(options)
    given = options.format or format_of(options.input or "") or "text"
    if output and format_of(output) == "docx" and (given != "docx" or _is_listing(options)):
        raise TransferError(f"{output}: formats are not converted, and the output would not be docx")
    return output


def _write(pieces: Iterable[str | bytes], output: Path | None, source: Source | None) -> None:
    from transfer_mt.documents.translation import write_pieces
    from transfer_mt.files import replacing_bytes

    if output:
        with _exiting_on_termination(), replacing_bytes(output) as file:
            write_pieces(pieces, file, source)
        return
    for piece in pieces:
        if isinstance(piece, bytes) and sys.stdout.isatty():
            raise TransferError("this format is not text; name a file with -o")
        write_pieces([piece], sys.stdout.buffer)
        sys.stdout.buffer.flush()


@contextmanager
def _exiting_on_termination() -> Iterator[None]:
    """By default the signal ends the process at once, which would leave the unfinished file behind."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


def _translate_folder(options: argparse.Namespace, output: Path | None, engine: Translator, console: Console) -> None:
    """A file that cannot be translated is reported, and the rest go on."""
    from transfer_mt.documents import folders
    from transfer_mt.documents.translation import translate_source
    from transfer_mt.files import reporting

    if output is None:
        raise TransferError(f"{options.input}: it is a folder; name one for the translations with -o")
    documents = set(folders.folder_documents(options.input, options.format, output))
    for path, place in folders.destinations(options.input, output, options.in_place).items():
        with reporting(place.parent, "make"):
            place.parent.mkdir(parents=True, exist_ok=True)
        try:
            if path in documents:
                source = inputs.file_source(options, path)
                _write(translate_source(engine, source, console), place, source)
            elif not options.in_place:
                folders.copy(path, place)
        except TransferError as error:
            console.refuse(str(error))


def _rows(options: argparse.Namespace, engine: Translator, console: Console) -> Iterator[str]:
    from transfer_mt.documents import digests, listings

    if options.tmx:
        from transfer_mt.memory.export import as_tmx, units_of

        units = (one for _, some in inputs.digested(options, engine, console, units_of) for one in some)
        yield from as_tmx(units, engine.pipeline.pair)
        return
    digest = digests.record_and_alignment if options.json else digests.alternatives
    lines = inputs.digested(options, engine, console, digest, 1 if options.nbest is None else options.nbest)
    yield from (listings.json_rows if options.json else listings.nbest_rows)(lines)
