"""Each method's F1 on the five English all-words sets and its speed after parsing; then accuracy on Japanese."""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from builders import tagged_japanese
from builders.semcor import write_semcor
from builders.wordnet import WordNet
from transfer_mt.learn.senses import classifier_rows
from transfer_mt.pair import load_language
from transfer_mt.pipeline import Pipeline
from transfer_mt.senses.catalogue import METHODS, Resources
from transfer_mt.senses.corpus import Accuracy, accuracy, key_file, read_corpus, read_keys
from transfer_mt.senses.methods.bilingual import Coarse, from_translation
from transfer_mt.senses.text import Choices, Text, each_target
from transfer_mt.table import Table

SETS = ("senseval2", "senseval3", "semeval2007", "semeval2013", "semeval2015")
_SEEDS = 2
"""For each sense, in bootstrapping."""


def _with_few_tags(texts: Sequence[Text]) -> Sequence[Text]:
    seen: Counter[tuple[str, frozenset[str]]] = Counter()
    for _, _, word in (target for text in texts for target in each_target(text)):
        seen[word.key, word.tags] += 1
        word.tags = word.tags if seen[word.key, word.tags] <= _SEEDS else frozenset()
    return texts


def english(data: Path, semcor: Path, names: Sequence[str]) -> None:
    pipeline = Pipeline(load_language("en"))
    inventory, paths = pipeline.inventory, [data / "senses" / "all_words" / f"{name}.data.xml" for name in SETS]
    sets = [(list(read_corpus(path, inventory, pipeline.parser)), read_keys(key_file(path))) for path in paths]
    size = sum(len(sentence) for texts, _ in sets for text in texts for sentence in text)
    seeded: Sequence[Text] = ()
    print(f"| Method | {' | '.join(SETS)} | All | Words/s |\n" + "|---" * 8 + "|")
    for name in names:
        resources = Resources(Pipeline(pipeline.pair).inventory, pipeline.pair.sense_model, classifier_rows)
        if "untagged" in METHODS[name].reads:
            seeded = seeded or _with_few_tags(
                list(read_corpus(semcor, inventory, pipeline.parser, read_keys(key_file(semcor))))
            )
            resources.tagged, resources.untagged = (seeded, ()) if name == "bootstrap" else ((), seeded)
        method, start = METHODS[name].make(resources), time.process_time()
        found = [{word: senses for text in texts for word, senses in method(text).items()} for texts, _ in sets]
        speed = size / (time.process_time() - start)
        answers = [{word.name: inventory.key(word, senses[0].sense) for word, senses in one.items()} for one in found]
        scores = [accuracy(some, gold) for some, (_, gold) in zip(answers, sets, strict=True)]
        cells = [f"{score.f1:.1f}" for score in (*scores, Accuracy(*map(sum, zip(*scores, strict=True))))]
        print(f"| `{name}` | {' | '.join(cells)} | {float(f'{speed:.2g}'):,.0f} |", flush=True)
        if name in ("default", "first-sense"):
            coarse = Coarse(Table(load_language("ja").senses or ()))
            right = [
                any(inventory.key(word, sense) in gold[word.name] for sense in group)
                for choices, (_, gold) in zip(found, sets, strict=True)
                for word, senses in choices.items()
                for best in [coarse.merged(word, senses, METHODS[name].gives_probabilities)[0].sense]
                for group, _ in coarse.groups(word)
                if best in group
            ]
            print(f"| `{name} --coarse ja` | | | | | | {100 * sum(right) / len(right):.1f} | |")


def japanese(data: Path, wordnet: WordNet, work: Path) -> None:
    tagger, rows = tagged_japanese.Tagger(data, wordnet, work), tagged_japanese.rows(data)[1]
    texts, pipeline = tagger.texts(rows), Pipeline(load_language("ja"))
    resources = Resources(pipeline.inventory, pipeline.pair.sense_model, classifier_rows)

    def report(name: str, found: Sequence[Choices]) -> None:
        judged = [
            senses[0].sense in word.tags
            for one in found
            for word, senses in one.items()
            if 0 < len(word.tags) < len(word.senses)
        ]
        print(f"| `{name}` | {100 * sum(judged) / len(judged):.1f} | {len(judged)} |")

    print("\n| Japanese | Accuracy | Words |\n|---|---|---|")
    for name in (
        "first-sense",
        "most-frequent",
        "extended-simplified-lesk",
        "naive-bayes",
        "discriminative",
        "default",
    ):
        report(name, list(map(METHODS[name].make(resources), texts)))
    report("bitext", list(map(from_translation, texts, map(tagger.translation, rows), strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    parser.add_argument("work", type=Path, help="a folder in which parses are kept for the next run")
    parser.add_argument("--methods", nargs="*", choices=METHODS, default=list(METHODS))
    parser.add_argument("--languages", nargs="+", choices=("en", "ja"), default=("en", "ja"))
    arguments = parser.parse_args()
    wordnet = WordNet(arguments.nltk_data)
    if "en" in arguments.languages:
        english(arguments.data, write_semcor(arguments.nltk_data, wordnet, arguments.work), arguments.methods)
    if "ja" in arguments.languages:
        japanese(arguments.data, wordnet, arguments.work)


if __name__ == "__main__":
    main()
