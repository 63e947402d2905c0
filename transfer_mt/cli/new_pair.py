"""Start a language pair in a folder of your own."""

import argparse
import shlex
from pathlib import Path

from transfer_mt.errors import TransferError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a name such as en-fr also gives the languages")
    parser.add_argument("--source", metavar="CODE", help="the language to translate from")
    parser.add_argument("--target", metavar="CODE", help="the language to translate to")
    readers = parser.add_argument_group(
        "the source", "By default, the shipped parser if there is one, or else a word list."
    )
    add = readers.add_mutually_exclusive_group().add_argument
    add("--spacy", default="", metavar="NAME", help="is parsed by this spaCy pipeline: an installed one, or a folder")
    add("--conllu", action="store_true", help="comes already parsed, as CoNLL-U")
    add("--word-list", action="store_true", help="is read by a list of full forms, for direct transfer")


def run(options: argparse.Namespace) -> None:
    from transfer_mt.authoring.scaffold import scaffold
    from transfer_mt.pair import installed_pairs

    codes = options.folder.resolve().name.split("-")
    source, target = codes if len(codes) == 2 and all(len(code.partition("_")[0]) <= 3 for code in codes) else ("", "")
    source, target = options.source or source, options.target or target
    if not (source and target):
        raise TransferError("give --source and --target, or name the folder after them, as in en-fr")
    if options.spacy:
        from transfer_mt.languages.pipelines.parser import Parser

        Parser(Path(options.spacy) if Path(options.spacy).is_dir() else options.spacy, None, False)
    print(*scaffold(options.folder, source, target, options.spacy, options.conllu, options.word_list), sep="\n")
    name = f"./{options.folder}" if str(options.folder) in installed_pairs() else str(options.folder)
    text = "-i FILE.conllu" if options.conllu else "TEXT"
    print(f"\nAdd words to lexicon.tsv, then run: transfer-mt translate {shlex.quote(name)} {text}")
