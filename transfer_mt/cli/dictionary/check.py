"""Find duplicates, conflicts and entries that can never match, and where a translation departs from the glossary."""

import argparse
from itertools import chain
from pathlib import Path

from transfer_mt.cli.options import add_pair, translator
from transfer_mt.errors import TransferError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    add = parser.add_argument
    add("files", type=Path, nargs="*", metavar="FILE", help="dictionaries, as with -d")
    add(
        "--translation",
        type=Path,
        nargs="+",
        metavar="FILE",
        help="an existing translation to check: TSV of source and target, two aligned files, or TMX",
    )


def run(options: argparse.Namespace) -> int:
    from transfer_mt.glossary.checking import clashes, departures, unmatchable
    from transfer_mt.learn.corpus import read_corpus

    options.dictionary += options.files
    if not options.dictionary:
        raise TransferError("name a dictionary to check")
    pipeline, count = translator(options).pipeline, 0
    problems = chain(clashes(pipeline), unmatchable(pipeline))
    if files := options.translation:
        pairs = read_corpus(files, pipeline.pair.source, pipeline.pair.target, pipeline.pair.encodings)
        problems = chain(problems, departures(pipeline, pairs, str(files[-1])))
    for problem in problems:
        count += 1
        print(problem)
    print(f"entries: {sum(map(len, pipeline.terms.files))}, problems: {count}")
    return int(count > 0)
