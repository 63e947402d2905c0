"""Build the English sense inventory, and what the knowledge-based methods need to know of each synset."""

import argparse
import gc
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from builders.wordnet import WordNet
from transfer_mt.languages.en.inflection import Inflector, word_lists
from transfer_mt.paths import DATA
from transfer_mt.table import write_table

UNSEEN_COUNT = 2.0
"""How many occurrences the dictionary's order of senses is worth."""
_OTHER_CASE = 0.3
# WordNet's numbered sentence frames, by the complement that they show.
_FRAMES = {
    "bare": {1, 2, 3, 23},
    "object": {8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31},
    "preposition": {4, 12, 13, 22, 27},
    "predicate": {5, 6, 7},
    "clause": {26, 29, 34},
    "verb": {28, 32, 33, 35},
}


def sense_rows(wordnet: WordNet) -> Iterator[list[str]]:
    """Lemma, part of speech, sense, probability, rank, the end of the sense key, and whether it has a capital."""
    for (word, pos), synsets in wordnet.index.items():
        has_capital = [word not in synset.words for synset in synsets]
        order = [(_OTHER_CASE if capital else 1) / rank for rank, capital in enumerate(has_capital, 1)]
        weights = [one.counts[word] + UNSEEN_COUNT * at / sum(order) for one, at in zip(synsets, order, strict=True)]
        for rank, (synset, weight, capital) in enumerate(zip(synsets, weights, has_capital, strict=True), 1):
            key = synset.keys[word].partition("%")[2].removesuffix("::")
            yield [word, pos, synset.name, f"{weight / sum(weights):.2g}", str(rank), key, "capital" * capital]


def lemmatiser(wordnet: WordNet) -> Callable[[str], list[str]]:
    """Gives the content words of a text, each as its likeliest lemma."""
    inflector, lists = Inflector(), word_lists()
    skipped = lists["function words"] | lists["prepositions"] | lists["conjunctions"] | lists["auxiliaries"]

    @cache
    def lemma(word: str) -> str:
        return next((lemma for lemma, _ in inflector.lemmas(word)), word)

    return lambda text: [
        lemma(word) for word in re.findall(r"[a-z]+", text.lower()) if len(word) > 1 and word not in skipped
    ]


def signature_rows(wordnet: WordNet) -> Iterator[list[str]]:
    """Synset, its words, its topic, the sorted lemmas of its definition and of its examples, and its frames."""
    lemmas = lemmatiser(wordnet)
    for name, synset in wordnet.named.items():
        defining = set(lemmas(synset.definition))
        shown = set(lemmas(" ".join(synset.examples))) - defining - set(synset.words)
        frames = {kind for kind, numbers in _FRAMES.items() for number, _ in synset.frames if number in numbers}
        topics = " ".join(topic.name for topic in wordnet.linked(synset, ";c"))
        words = " ".join(word.replace(" ", "_") for word in synset.words)
        yield [name, words, topics, " ".join(sorted(defining)), " ".join(sorted(shown)), " ".join(sorted(frames))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    gc.disable()  # Millions of objects are made and none is freed.
    wordnet = WordNet(parser.parse_args().nltk_data)
    write_table(DATA / "lexicons" / "en" / "senses.table", sense_rows(wordnet))
    write_table(DATA / "models" / "signatures.table", signature_rows(wordnet))


if __name__ == "__main__":
    main()
