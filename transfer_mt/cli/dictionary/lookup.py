"""Show every entry and selection rule for a word, with its origin, and the word's senses and classes."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING

from transfer_mt.cli.options import add_pair, translator

if TYPE_CHECKING:
    from transfer_mt.lexicon.entry import Entry
    from transfer_mt.structures import Term


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    parser.add_argument("word", metavar="WORD", help="a word or phrase, in any form")


def run(options: argparse.Namespace) -> int:
    from transfer_mt.glossary.lookup import look_up

    terms, rules, entries, senses = look_up(translator(options).pipeline, options.word)
    sections = {
        "Your entries, the first that applies winning": ["  ".join(_term(term)) for term in terms],
        "Rules": [f"{' | '.join(one.label for one in rule.targets)}  {rule.origin}" for rule in rules],
        "The pair's entries": ["  ".join(_entry(entry)) for entry in entries],
        "Senses and their classes": [f"{one.name} {one.share:.0%}  " + " < ".join(one.classes) for one in senses],
    }
    shown = [f"{title}\n" + "\n".join(f"  {row}" for row in rows) for title, rows in sections.items() if rows]
    print("\n\n".join(shown) or f"no entry for '{options.word}'")
    return int(not shown)


def _term(term: Term) -> Iterator[str]:
    yield f"{term.source} => {'(not translated)' if term.is_kept else term.target or '(any)'} {term.pos}".rstrip()
    details = {
        "domain": term.domain,
        "class": term.word_class,
        "when": term.condition,
        "never": ";".join(term.forbidden),
    }
    yield from (f"{name}={value}" for name, value in (*details.items(), *term.features, *term.forms) if value)
    yield str(term.origin)


def _entry(entry: Entry) -> Iterator[str]:
    yield f"{entry.source} {entry.source_pos} => {entry.target} {entry.pos}"
    yield from (f"{name}={value}" for name, value in entry.features.items())
    yield from [f"{entry.forward:.0%} of uses"] * bool(entry.count)
    yield from (*entry.senses, str(entry.origin))
