"""Say why text is translated as it is: tree, senses, rules, candidates and scores."""

from __future__ import annotations

import argparse

from transfer_mt.cli.inputs import add_text, input_batches
from transfer_mt.cli.options import add_pair, translator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    add_text(parser)
    parser.add_argument("--nbest", type=int, default=5, metavar="N", help="how many translations to rank (5)")


def run(options: argparse.Namespace) -> None:
    from transfer_mt.explanation import explain_sentence

    engine = translator(options)
    for line in engine.translate_batches(input_batches(options, engine.pipeline.pair.encodings), options.nbest):
        for sentence in line.sentences:
            print(explain_sentence(line.source, sentence), end="\n\n", flush=True)
