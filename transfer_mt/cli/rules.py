"""Check a pair's rules and yours for mistakes, or run their examples."""

from __future__ import annotations

import argparse

from transfer_mt.cli.options import add_pair, translator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("check", "test"))
    add_pair(parser)


def run(options: argparse.Namespace) -> int:
    engine = translator(options)
    if options.action == "check":
        print("no mistakes")
        return 0
    examples = engine.pipeline.rules.examples
    failed = 0
    for example, translation in zip(examples, engine.translate_each(one.source for one in examples), strict=True):
        if translation != example.translation:
            failed += 1
            print(f"{example.origin}: {example.source}\n  expected {example.translation}\n  got      {translation}")
    print(f"{len(examples) - failed} passed, {failed} failed")
    return int(failed > 0)
