"""Say which sense each word has, with its score and the evidence for it."""

import argparse
import json
import sys
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from transfer_mt.cli.inputs import add_text, input_batches
from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from transfer_mt.disambiguator import Disambiguator, WordSenses

_MOST_EVIDENCE = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("language", metavar="LANG", help="en or ja")
    add_text(parser)
    add("--method", default="default", metavar="NAME", help="such as first-sense, simplified-lesk or contextual")
    add("--json", action="store_true", help="one object for each word, with all its senses")
    add("--corpus", type=Path, metavar="FILE.data.xml", help="print 'id sensekey' for each instance of this corpus")
    add("--gold", type=Path, nargs="?", const=True, metavar="FILE", help="add F1; by default, from FILE.gold.key.txt")
    add("--inventory", type=Path, metavar="FILE.yaml", help="your own words and senses, in place of WordNet's")
    add("--train", type=Path, metavar="FILE.data.xml", help="a tagged corpus to learn from, with its keys beside it")
    add("--untagged", type=Path, metavar="FILE", help="more text for bootstrap, synonyms and clustering")
    add("--translation", default="", metavar="LANG", help="for bitext: the language after the tab in each line")
    add("--coarse", default="", metavar="LANG", help="merge the senses that one word of this language has")
    add("--encoder", type=Path, metavar="FOLDER", help="for contextual: a copy of the model, to work offline")


def run(options: argparse.Namespace) -> None:
    from transfer_mt.disambiguator import Disambiguator
    from transfer_mt.senses.corpus import accuracy, key_file, read_keys

    if options.corpus and (options.text is not None or options.input or options.json):
        raise TransferError("--corpus prints keys for that file alone; leave out TEXT, -i and --json")
    if options.gold and not options.corpus:
        raise TransferError("--gold scores a corpus; name it with --corpus")
    gold = read_keys(key_file(options.corpus) if options.gold is True else options.gold) if options.gold else None
    names = ("inventory", "train", "untagged", "translation", "coarse", "encoder")
    engine = Disambiguator(options.language, options.method, **{name: getattr(options, name) for name in names})
    if not options.corpus:
        for word in engine.disambiguate_lines(chain.from_iterable(input_batches(options, engine.encodings))):
            print(_record(word) if options.json else _row(word, engine))
        return
    answers = dict(engine.corpus(options.corpus))
    if gold is not None and gold.keys().isdisjoint(answers):
        raise TransferError("the gold keys name none of the instances that have senses in this corpus")
    sys.stdout.writelines(f"{name} {key}\n" for name, key in answers.items())
    if gold is not None:
        score = accuracy(answers, gold)
        print(
            f"F1 {score.f1:.1f}: {score.right} right of {score.answered} answered, of {score.instances}",
            file=sys.stderr,
        )


def _row(word: WordSenses, engine: Disambiguator) -> str:
    sense, score, evidence = word.senses[0]
    return f"{word.text}\t{sense}\t{score:.2f}\t{engine.meaning(sense)}\t{'; '.join([*evidence][:_MOST_EVIDENCE])}"


def _record(word: WordSenses) -> str:
    senses = [{"sense": sense, "score": round(score, 4)} for sense, score, _ in word.senses]
    return json.dumps({**vars(word), "senses": senses, "evidence": [*word.senses[0].evidence]}, ensure_ascii=False)
