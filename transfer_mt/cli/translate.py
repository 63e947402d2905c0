"""Translate text: one line out for each line in."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from transfer_mt.cli.inputs import STANDARD_STREAM, add_text, input_batches
from transfer_mt.cli.options import add_pair, translator
from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from transfer_mt.translator import LineTranslation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    add_text(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write here, and not to standard output")
    parser.add_argument(
        "--nbest", type=int, metavar="N", help="the N best of each line, as: line number, score, translation"
    )
    parser.add_argument("--json", action="store_true", help="one object for each line, with the origin of each word")


def run(options: argparse.Namespace) -> None:
    from transfer_mt.files import replacing

    output = None if options.output == STANDARD_STREAM else options.output
    for path in (options.input, *options.dictionary, *options.rules):
        if output and path and output.is_file() and path.exists() and output.samefile(path):
            raise TransferError(f"{output}: this is an input too, and would be overwritten; name another output file")
    engine = translator(options)
    batches = input_batches(options, engine.pipeline.pair.encodings)
    with replacing(output) if output else nullcontext(sys.stdout) as file:
        for number, line in enumerate(
            engine.translate_batches(batches, 1 if options.nbest is None else options.nbest), 1
        ):
            for row in _rows(number, line, options):
                print(row, file=file, flush=not output)


def _rows(number: int, line: LineTranslation, options: argparse.Namespace) -> Iterator[str]:
    from transfer_mt.explanation import sentence_record

    if options.json:
        sentences = [sentence_record(line.source, sentence) for sentence in line.sentences]
        yield json.dumps(
            {"source": line.source, "translation": line.translation, "sentences": sentences}, ensure_ascii=False
        )
    elif options.nbest:
        yield from (f"{number}\t{score:.2f}\t{text}" for score, text in line.alternatives)
    else:
        yield line.translation
