"""Add an entry to a dictionary file, or change the one that it has. Its comments and order are kept."""

import argparse
from pathlib import Path

_DETAILS = {
    "pos": "limit it to a noun, name, verb, adjective, adverb or interjection",
    "gender": "the target's: m or f",
    "forms": "the target's irregular forms, such as 'plural=octopodes'",
    "countability": "the target's: count, mass, both or plural",
    "domain": "prefer it under this --domain",
    "class": "what the source is, such as elephant.n.01",
    "condition": "words that must be in the sentence, or a condition in the rule language",
    "forbidden": "translations never to use, with ; between them",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("pair", metavar="PAIR", help="a pair such as ja-en, or a pair's folder")
    add("source", metavar="SOURCE")
    add("target", metavar="TARGET", nargs="?", default="")
    add("-d", "--dictionary", type=Path, required=True, metavar="FILE", help="it is made if need be")
    for name, meaning in _DETAILS.items():
        add(f"--{name}", default="", help=meaning)
    add("--do-not-translate", action="store_const", const="yes", default="", help="copy the source as it stands")


def run(options: argparse.Namespace) -> None:
    from transfer_mt.glossary.adding import add_entry
    from transfer_mt.lexicon.user import UserDictionary
    from transfer_mt.pair import load_pair
    from transfer_mt.pipeline import Pipeline

    pair, names = load_pair(options.pair), ("source", "target", *_DETAILS, "do not translate")
    cells = {name: getattr(options, name.replace(" ", "_")) for name in names}
    term = add_entry(options.dictionary, pair, cells, lambda new: Pipeline(pair, terms=UserDictionary([[new]])))
    print(f"{term.origin}: {term.source} => {term.target or 'not ' + '; '.join(term.forbidden)}")
