"""Work on rules: check them for mistakes, test them, or find what a pattern matches."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from transfer_mt.cli.options import add_pair, translator
from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from transfer_mt.rule_language.patterns import Bindings

_USAGE = """%(prog)s check PAIR [options]
       %(prog)s test  PAIR [-i CORPUS [--accept]] [options]
       %(prog)s find  PAIR PATTERN [TEXT] [-i CORPUS] [options]"""
_OWN_OPTIONS = {"all": "test", "accept": "test", "accept_only": "test", "accepted": "test", "limit": "find"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage, add = _USAGE, parser.add_argument
    add("action", choices=("check", "test", "find"))
    add_pair(parser)
    add("pattern", metavar="PATTERN", nargs="?", help="find: as after 'match' in a rule, or a condition of a select")
    add("text", metavar="TEXT", nargs="?", help="find: without TEXT or -i, standard input is read")
    add(
        "-i",
        "--input",
        type=Path,
        metavar="CORPUS",
        help="plain text or CoNLL-U; for test, also TSV or TMX with references",
    )
    add("--encoding", default="", metavar="NAME", help="find: the input's, such as euc-jp; by default it is detected")
    add("--limit", type=int, metavar="N", help="find: stop after N sentences")
    add("--all", action="store_true", help="test: run the pair's own examples as well as yours")
    add("--accept", action="store_true", help="test: accept the corpus's present translations")
    add("--accept-only", type=int, action="append", metavar="N", help="test: accept the change to sentence N")
    add("--accepted", type=Path, metavar="FILE", help="test: where they are kept (CORPUS.accepted.jsonl)")


def run(options: argparse.Namespace) -> int:
    for name, action in _OWN_OPTIONS.items():
        if action != options.action and getattr(options, name):
            raise TransferError(f"--{name.replace('_', '-')} is for 'rules {action}'")
    if options.action != "find" and options.pattern is not None:
        raise TransferError(f"did not expect '{options.pattern}'; give your rules with --rules, and a corpus with -i")
    return {"check": _check, "test": _test, "find": _find}[options.action](options)


def _check(options: argparse.Namespace) -> int:
    from transfer_mt.authoring.find import phrases_as_words
    from transfer_mt.authoring.lint import doubts
    from transfer_mt.rule_language.mistakes import RuleError

    if options.input:
        raise TransferError("check reads no corpus; give your rules with --rules")
    try:
        pipeline = translator(options).pipeline
        mistakes = doubts(pipeline.rules) + phrases_as_words(pipeline)
        if pipeline.pair.word_list or pipeline.pair.spacy:
            pipeline.parser  # noqa: B018 - loading it checks it
    except RuleError as error:
        faulty = {mistake[:2] for mistake in error.mistakes}
        mistakes = error.mistakes + [
            one for one in (doubts(error.partial) if error.partial else ()) if one[:2] not in faulty
        ]
    if mistakes:
        count = f"{len(mistakes)} mistake{'s' * (len(mistakes) > 1)}"
        raise TransferError(f"{count}\n{RuleError(sorted(mistakes))}")
    print("no mistakes")
    return 0


def _test(options: argparse.Namespace) -> int:
    from transfer_mt.authoring.examples import run_examples

    if options.input:
        return _compare(options)
    if options.accept or options.accept_only or options.accepted:
        raise TransferError("only a corpus's translations can be accepted; give one with -i")
    results = run_examples(translator(options), options.all)
    print(*results.lines(), sep="\n")
    return int(bool(results.failed))


def _compare(options: argparse.Namespace) -> int:
    from transfer_mt.authoring.regression import Regression

    accepted = options.accepted or Path(f"{options.input}.accepted.jsonl")
    regression = Regression(translator(options), options.input, accepted)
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


def _find(options: argparse.Namespace) -> int:
    from itertools import islice

    from transfer_mt.authoring.find import find, read_query
    from transfer_mt.cli.explain import input_sentences

    if options.pattern is None:
        raise TransferError("give a PATTERN, such as 'VERB { obj isa food.n.01 }'")
    if options.limit is not None and options.limit < 1:
        raise TransferError(f"--limit must be at least 1, not {options.limit}")
    pipeline, count = translator(options).pipeline, 0
    found = find(read_query(options.pattern, pipeline), input_sentences(options, pipeline))
    for sentence, matches in islice(found, options.limit):
        count += 1
        print(sentence.number, " ".join(sentence.text.split()), "; ".join(map(_words, matches)), sep="\t", flush=True)
    return int(not count)


def _words(match: Bindings) -> str:
    from transfer_mt.explanation.trees import name_of
    from transfer_mt.rule_language.patterns import IT

    named = (f"${name}={name_of(word)}" for name, word in match.items() if word is not match[IT])
    return " ".join([name_of(match[IT]), *named])
