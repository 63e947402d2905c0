"""Build the prior sense distribution of each Japanese word, from the built dictionary and the Japanese WordNet."""

import argparse
import gc
import lzma
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from builders.headwords import Cutter
from builders.jmdict import DICTIONARY
from builders.wordnet import FILES, Synset, WordNet
from transfer_mt.languages.en.inflection import Inflector
from transfer_mt.lexicon.entry import Entry
from transfer_mt.paths import DATA
from transfer_mt.structures import Origin
from transfer_mt.table import Table, write_table

Distribution = dict[Synset, float]
Distributions = dict[tuple[str, str], Distribution]

_MOST_SENSES = 5
_LEAST_SHARE = 0.04
# The dictionary knows which sense is the everyday one. JSemCor is projected from American prose of 1961,
# and the Japanese WordNet does not rank its senses.
_JSEMCOR_WEIGHT = 0.25
_WORDNET_WEIGHT = 0.1
# A phrase is a kind of its head, but nothing has told which sense of the head.
_HEAD_WEIGHT = 0.4
_ANIMAL_SHARE = 0.55


def from_dictionary(entries: Iterable[Entry], wordnet: WordNet, japanese: Distributions) -> Distributions:
    inflector = Inflector()
    found: Distributions = defaultdict(lambda: defaultdict(float))
    for entry in entries:
        pos = entry.source_pos
        if pos not in FILES or "ending" in entry.features:
            continue
        synsets = [wordnet.named[name] for name in entry.senses]
        if synsets:
            shares = dict(zip(synsets, (0.7, 0.3) if len(synsets) > 1 else (1.0,), strict=True))
        else:
            # The last word of the Japanese compound tells which sense the English head has.
            hints = japanese.get((entry.source.split()[-1], pos)) or japanese.get((entry.source[-1], pos), {})
            shares = _head_senses(entry, hints, wordnet, inflector)
        for synset, share in shares.items():
            found[entry.source, pos][synset] += entry.prior * share * (1 if synset.pos == pos else 0.1)
    return found


def _head_senses(entry: Entry, hints: Distribution, wordnet: WordNet, inflector: Inflector) -> Distribution:
    if entry.pos not in ("NOUN", "VERB") or entry.pos != entry.source_pos:
        return {}
    words = entry.target.split()
    head = inflector.head(words, entry.pos)
    lemmas = [words[head], *(lemma for lemma, pos in inflector.lemmas(words[head]) if pos == entry.pos)]
    phrases = [" ".join(words[start : head + 1]) for start in range(head)] if entry.pos == "NOUN" else []
    shares = next(filter(None, (wordnet.shares(text, entry.pos) for text in [*phrases, *lemmas])), {})
    weights = {synset: share * (10 if synset in hints else 1) for synset, share in shares.items()}
    return _scaled(_best(weights, 2, 0.3), _HEAD_WEIGHT)


def from_wordnets(data: Path, wordnet: WordNet) -> tuple[Distributions, Distributions]:
    """The Japanese WordNet's senses, weighted by their English counts, and JSemCor's counts."""
    cutter = Cutter()

    @cache
    def key(lemma: str) -> str:
        pieces = cutter.cut(lemma.removesuffix("する") if len(lemma) > 3 else lemma)
        # Sudachi's guess at which kanji a word in hiragana stands for would mix homophones up.
        is_guess = len(pieces) == 1 and (pieces[0].is_conjugated or "ぁ" <= lemma[0] <= "ゖ")
        return lemma if is_guess else " ".join(piece.normal for piece in pieces)

    listed: Distributions = defaultdict(dict)
    for lemma, synsets in wordnet.japanese().items():
        for synset in synsets:
            listed[key(lemma), synset.pos][synset] = (1 + sum(synset.counts.values())) ** 0.5
    counted: Distributions = defaultdict(lambda: defaultdict(float))
    with lzma.open(data / "senses" / "jsemcor_counts.tsv.xz", "rt", encoding="utf-8") as file:
        for lemma, address, count in (line.rstrip("\n").split("\t") for line in file):
            if sense := wordnet.at(address):
                counted[key(lemma), sense.pos][sense] += int(count)
    return listed, counted


def seafood_twins(wordnet: WordNet) -> dict[Synset, tuple[Synset, Synset]]:
    """The animal and the food of the same name, under each of the two."""
    twins: dict[Synset, tuple[Synset, Synset]] = {}
    foods = [wordnet.named["seafood.n.01"], wordnet.named["fish.n.02"]]
    for food in foods:
        foods += wordnet.linked(food, "~")
        namesakes = wordnet.synsets(food.words[0], "NOUN")
        animals = [synset for synset in namesakes if synset.lexicographer_file == "noun.animal"]
        for animal in animals:
            twins.setdefault(animal, (animal, food))
            twins.setdefault(food, (animal, food))
    return twins


def _share_seafood(weights: Distribution, twins: dict[Synset, tuple[Synset, Synset]]) -> None:
    """One Japanese word names a fish and its flesh, and which of the two WordNet puts first is chance."""
    found = {synset: weights.pop(synset) for synset in list(weights) if synset in twins}
    for synset, weight in found.items():
        animal, food = twins[synset]
        weights[animal] += _ANIMAL_SHARE * weight
        weights[food] += (1 - _ANIMAL_SHARE) * weight


def rows(
    wordnet: WordNet, glossed: Distributions, listed: Distributions, counted: Distributions
) -> Iterator[list[str]]:
    twins = seafood_twins(wordnet)
    for word in {*glossed, *listed}:
        counts = counted.get(word, {})
        seen = sum(counts.values())
        mixed: Distribution = defaultdict(float, glossed.get(word, {}))
        mass = sum(mixed.values()) ** 0.5 or 1
        for senses, weight in ((listed.get(word, {}), _WORDNET_WEIGHT), (counts, _JSEMCOR_WEIGHT * seen / (seen + 5))):
            for synset, share in _scaled(senses, weight * mass).items():
                mixed[synset] += share
        _share_seafood(mixed, twins)
        for synset, percent in _percentages(_best(mixed, _MOST_SENSES, _LEAST_SHARE)).items() if word[0] else ():
            yield [*word, synset.name, f"{percent / 100:g}"]


def _best(weights: Distribution, most: int, least_share: float) -> Distribution:
    ranked = sorted(weights, key=lambda synset: (-weights[synset], synset.name))[:most]
    least = least_share * sum(weights.values())
    return {synset: weights[synset] for synset in ranked if synset is ranked[0] or weights[synset] >= least}


def _scaled(weights: Distribution, total: float) -> Distribution:
    mass = sum(weights.values())
    return {synset: total * weight / mass for synset, weight in weights.items()}


def _percentages(ranked: Distribution) -> dict[Synset, int]:
    """Whole numbers that sum to 100; the first takes what rounding leaves."""
    rounded = {synset: round(share) for synset, share in _scaled(ranked, 100).items()}
    if rounded:
        rounded[next(iter(rounded))] += 100 - sum(rounded.values())
    return rounded


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    arguments = parser.parse_args()
    # Millions of objects are made and none is freed, so collecting would only double the time.
    gc.disable()
    wordnet = WordNet(arguments.nltk_data)
    listed, counted = from_wordnets(arguments.data, wordnet)
    entries = (Entry.from_row(row, Origin("")) for row in sorted(Table(DICTIONARY)))
    glossed = from_dictionary(entries, wordnet, listed)
    write_table(DATA / "lexicons" / "ja" / "senses.table", rows(wordnet, glossed, listed, counted))


if __name__ == "__main__":
    main()
