"""List a document's unknown words and frequent terms, as a dictionary whose targets you fill in."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from transfer_mt.cli import inputs
from transfer_mt.cli.options import add_jobs, add_pair, translator
from transfer_mt.errors import TransferError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    inputs.add_document(parser)
    add_jobs(parser)
    add = parser.add_argument
    add("-o", "--output", type=Path, metavar="FILE", help="a new TSV or CSV file, in place of standard output")
    add("--least", type=int, default=2, metavar="N", help="how often a known term must occur (2)")
    parser.usage = "%(prog)s PAIR FILE [options]"


def run(options: argparse.Namespace) -> int:
    from transfer_mt.cli.progress import Console
    from transfer_mt.files import BOM, replacing
    from transfer_mt.glossary.suggesting import COLUMNS, candidates, suggestions
    from transfer_mt.lexicon.dictionary_files.delimited import line_of

    if options.text is not None and options.input is None:
        options.input, options.text = Path(options.text), None
    output = options.output
    if output and output.is_file():
        raise TransferError(f"{output}: it exists, and may hold your entries; name a new file")
    if output and output.suffix.lower() not in (".tsv", ".csv", ".txt", ""):
        raise TransferError(f"{output}: name a .tsv or .csv file; a spreadsheet can open both")
    with translator(options) as engine, Console() as console:
        met = (one for _, some in inputs.digested(options, engine, console, candidates) for one in some)
        rows = [COLUMNS, *(one.row() for one in suggestions(met, options.least))]
    is_csv = bool(output) and output.suffix.lower() == ".csv"
    with replacing(output) if output else nullcontext(sys.stdout) as file:
        file.write(BOM * is_csv + "".join(line_of(row, "," if is_csv else "\t") + "\n" for row in rows))
    return console.status
