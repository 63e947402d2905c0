"""Run the rules' examples, or compare a corpus's translations with the last accepted ones."""

import argparse
from pathlib import Path

from transfer_mt.cli.options import add_pair, translator
from transfer_mt.errors import TransferError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    add = parser.add_argument
    add("corpus", type=Path, nargs="?", metavar="CORPUS", help="plain text, CoNLL-U, or TSV or TMX with references")
    add("--all", action="store_true", help="run the pair's own examples as well as yours")
    add("--accept", action="store_true", help="accept the corpus's present translations")
    add("--accept-only", type=int, action="append", metavar="N", help="accept the change to sentence N")
    add("--accepted", type=Path, metavar="FILE", help="where they are kept (CORPUS.accepted.jsonl)")


def run(options: argparse.Namespace) -> int:
    from transfer_mt.authoring.examples import run_examples

    if options.corpus and options.corpus.suffix == ".rules":
        raise TransferError(f"{options.corpus} is no corpus; give your rules with --rules")
    if options.corpus:
        return _compare(options)
    if options.accept or options.accept_only or options.accepted:
        raise TransferError("only a corpus's translations can be accepted; name one after the pair")
    results = run_examples(translator(options), options.all)
    print(*results.lines(), sep="\n")
    return int(bool(results.failed))


def _compare(options: argparse.Namespace) -> int:
    from transfer_mt.authoring.regression import Regression

    accepted = options.accepted or Path(f"{options.corpus}.accepted.jsonl")
    regression = Regression(translator(options), options.corpus, accepted)
    for change in regression.changes:
        print(*change.lines(), sep="\n")
    changed, new = (sum(bool(one.before) == is_old for one in regression.changes) for is_old in (True, False))
    difference = regression.chrf_difference()
    summary = f"{len(regression.outcomes) - changed - new} unchanged, {changed} changed, {new} new"
    print(summary + (f"; chrF {difference:+.1f} over the changed" if difference is not None else ""))
    if options.accept or options.accept_only:
        regression.accept(None if options.accept else options.accept_only)
        print(f"accepted in {accepted}")
    elif regression.changes:
        print("run again with --accept to accept these, or with --accept-only N")
    return int(not options.accept and any(one.number not in (options.accept_only or ()) for one in regression.changes))
