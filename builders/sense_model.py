"""Build a language's sense model: the default method's parts, the counts, and for English the contextual method's."""

import argparse
import gc
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from builders import tagged_japanese
from builders.encoded_senses import EncodedSenses
from builders.semcor import write_semcor
from builders.sense_experts import Priors, fit_experts, fit_weights, write_weights
from builders.signatures import UNSEEN_COUNT
from builders.wordnet import WordNet
from transfer_mt.pair import load_language
from transfer_mt.paths import DATA
from transfer_mt.pipeline import Pipeline
from transfer_mt.senses.corpus import key_file, read_corpus, read_keys
from transfer_mt.senses.counts import count_rows
from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.methods.combined import SIGNALS, Combined, read_matrices
from transfer_mt.senses.methods.contextual import ENCODED
from transfer_mt.senses.text import Text, Word, each_target
from transfer_mt.senses.vectors import Array
from transfer_mt.table import write_table

_HELD_OUT_ONE_IN = 5
_LEAST_COUNT = {"en": 2, "ja": 4}


def priors_without_own_text(texts: Sequence[Text]) -> Priors:
    """WordNet's counts are SemCor's, so a model fitted on them as they are would trust them too much."""
    everywhere: dict[str, Counter[str]] = defaultdict(Counter)
    own: dict[Word, Counter[str]] = {}
    for text in texts:
        here: dict[str, Counter[str]] = defaultdict(Counter)
        for _, _, word in each_target(text):
            own[word] = here[word.key]
            own[word].update(word.tags)
            everywhere[word.key].update(word.tags)

    def priors(word: Word) -> Mapping[str, float]:
        seen, harmonic = everywhere[word.key], sum(1 / rank for rank in range(1, len(word.senses) + 1))
        counts = [
            seen[sense] - own[word][sense] + max(UNSEEN_COUNT / rank / harmonic * 0.5, min(unseen, UNSEEN_COUNT))
            for rank, (sense, share) in enumerate(word.senses.items(), 1)
            for unseen in [share * (seen.total() + UNSEEN_COUNT) - seen[sense]]
        ]
        return dict(zip(word.senses, np.divide(counts, sum(counts)).tolist(), strict=True))

    return priors


def build(
    texts: Sequence[Text],
    inventory: Inventory,
    priors: Priors,
    folder: Path,
    start: Mapping[str, Array],
    encoded: EncodedSenses | None = None,
) -> None:
    """The weights are fitted on texts that the parts have not seen. Then the parts learn from all."""
    held_out = texts[::_HELD_OUT_ONE_IN]
    learned = [text for number, text in enumerate(texts) if number % _HELD_OUT_ONE_IN]
    fitted = {}
    with TemporaryDirectory() as name:
        fit_experts(learned, inventory, priors, start, Path(name))
        method = Combined(inventory, Path(name))
        found = [list(method.targets(text)) for text in held_out]
        for target in (target for text in found for target in text):
            target.signals[0] = np.log([*priors(target.word).values()])
        fitted["default"] = fit_weights(found, SIGNALS)
        if encoded:
            encoded.fit(learned, priors, Path(name))
            encoded.add_signals(method, Path(name), held_out, found)
            fitted["contextual"] = fit_weights(found, (*SIGNALS, *ENCODED))
    fit_experts(texts, inventory, priors, start, folder)
    if encoded:
        encoded.fit(texts, priors, folder)
    for method_name, (weights, accuracy) in fitted.items():
        write_weights(folder, method_name, weights)
        print(f"{method_name}: {accuracy:.1f}% of the ambiguous words in the held-out texts")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=_LEAST_COUNT, help="build en first: ja starts from its matrices")
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    parser.add_argument("work", type=Path, help="a folder in which parses and encodings are kept for the next run")
    arguments = parser.parse_args()
    gc.disable()  # Millions of objects are made and none is freed.
    language, work, wordnet = arguments.language, arguments.work, WordNet(arguments.nltk_data)
    pipeline, folder = Pipeline(load_language(language)), DATA / "models" / language / "senses"
    inventory = pipeline.inventory
    if language == "en":
        corpus = write_semcor(arguments.nltk_data, wordnet, work)
        texts = list(read_corpus(corpus, inventory, pipeline.parser, read_keys(key_file(corpus))))
        build(texts, inventory, priors_without_own_text(texts), folder, {}, EncodedSenses(wordnet, texts, work))
    else:
        tagger = tagged_japanese.Tagger(arguments.data, wordnet, work)
        texts = tagger.texts(tagged_japanese.rows(arguments.data)[0], with_translations=True)
        build(texts, inventory, lambda word: word.senses, folder, read_matrices(DATA / "models/en/senses/roles.npz"))
    write_table(folder / "counts.table", count_rows(texts, inventory, _LEAST_COUNT[language]))


if __name__ == "__main__":
    main()
