"""List the sentences that a pattern matches: line, sentence and the matched words."""

import argparse
import sys
from typing import TYPE_CHECKING

from transfer_mt.cli.inputs import add_text
from transfer_mt.cli.options import add_pair, translator
from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from transfer_mt.rule_language.patterns import Bindings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    parser.add_argument("pattern", metavar="PATTERN", help="as after 'match' in a rule, or a condition of a select")
    add_text(parser, "a plain text or CoNLL-U file")
    parser.add_argument("--limit", type=int, metavar="N", help="stop after N sentences")


def run(options: argparse.Namespace) -> int:
    from itertools import islice

    from transfer_mt.authoring.find import find, read_query
    from transfer_mt.cli.explain import input_sentences

    if options.limit is not None and options.limit < 1:
        raise TransferError(f"--limit must be at least 1, not {options.limit}")
    pipeline, count = translator(options).pipeline, 0
    found = find(read_query(options.pattern, pipeline), input_sentences(options, pipeline))
    for sentence, matches in islice(found, options.limit):
        count += 1
        print(sentence.number, " ".join(sentence.text.split()), "; ".join(map(_words, matches)), sep="\t", flush=True)
    if not count:
        print("no sentence matches", file=sys.stderr)
    return int(not count)


def _words(match: Bindings) -> str:
    from transfer_mt.explanation.trees import name_of
    from transfer_mt.rule_language.patterns import IT

    named = (f"${name}={name_of(word)}" for name, word in match.items() if word is not match[IT])
    return " ".join([name_of(match[IT]), *named])
