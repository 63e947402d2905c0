"""Japanese sentences tagged with WordNet senses, from the Tanaka Corpus's JMdict indices and from translations."""

import hashlib
import lzma
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from builders.corpora import splits
from builders.english_counts import english_counts
from builders.jamdict import read_words
from builders.jmdict_targets import TargetFinder
from builders.tanaka import INDEX, Tanaka
from builders.wordnet import WordNet
from transfer_mt.languages.en.inflection import Inflector
from transfer_mt.learn.batches import spool
from transfer_mt.pair import load_language
from transfer_mt.pipeline import Pipeline
from transfer_mt.senses.methods.bilingual import from_translation
from transfer_mt.senses.tagger import words_of
from transfer_mt.senses.text import Text, Word

_TANAKA_SENTENCES, _EXAMPLE_SENTENCES = 44_000, 16_000
_LEAST_SHARE = 0.15
"""Of a gloss's meaning, for a synset to stand for its JMdict sense."""


class Row(NamedTuple):
    japanese: str
    english: str
    indices: str = ""


def rows(data: Path) -> tuple[list[Row], list[Row]]:
    """Those to learn from, and the indexed sentences that no model of ours has seen."""
    unseen = {side for split in splits(data).values() for pair in split.held_out for side in pair}
    with lzma.open(data / "senses" / "tanaka_jmdict_senses.tsv.xz", "rt", encoding="utf-8") as file:
        indexed = [Row(*line.rstrip("\n").split("\t")) for line in file]
    indexed = sorted(
        (row for row in indexed if "[" in row.indices), key=lambda row: hashlib.sha1(row[0].encode()).digest()
    )
    learned = [row for row in indexed if unseen.isdisjoint(row[:2])][:_TANAKA_SENTENCES]
    learned += [Row(*pair) for pair in splits(data)["wordnet_examples"].learn[:_EXAMPLE_SENTENCES]]
    return learned, [row for row in indexed if not unseen.isdisjoint(row[:2])]


class Tagger:
    """A word's tags are those of its synsets that the glosses of its indexed JMdict sense have."""

    def __init__(self, data: Path, wordnet: WordNet, work: Path) -> None:
        self._inflector, self._work = Inflector(), work
        self._tanaka = Tanaka(data, read_words(), self._inflector)
        finder = TargetFinder(wordnet, english_counts(data, work), self._inflector, self._tanaka)
        self._readings, self._synsets = cache(finder.readings), cache(self._indexed_synsets)
        self._pipeline = Pipeline(replace(load_language("ja"), sense_model=None))
        self._english = Pipeline(load_language("en")).inventory

    def texts(self, some: Sequence[Row], with_translations: bool = False) -> list[Text]:
        """`with_translations`, the English narrows those tags, and tags the words that have no index."""
        analyser, texts = self._pipeline.analyser, list[Text]()
        parses = (
            one
            for batch in spool(((r.japanese, r.english) for r in some), self._work)
            for one in batch.parses(self._pipeline)
        )
        for row, line in zip(some, parses, strict=True):
            indexed = dict(self._indexed(row))
            sentences = [words_of(analyser.analyse(row.japanese, parse), self._pipeline.inventory) for parse in line]
            texts.append([list(words.values()) for words in sentences])
            for node, word in (item for words in sentences for item in words.items()):
                word.tags = indexed.get(node.start, frozenset()).intersection(word.senses)
            for word, senses in from_translation(texts[-1], self.translation(row)).items() if with_translations else ():
                shared = frozenset(one.sense for one in senses if one.score)
                word.tags = word.tags & shared or word.tags or shared
        return texts

    def translation(self, row: Row) -> Text:
        """Each English word in every part of speech that it can have."""
        forms = re.findall(r"[a-z]+(?:-[a-z]+)*", row.english.lower())
        readings = [(form, *reading) for form in forms for reading in self._inflector.lemmas(form)]
        return [[Word(form, lemma, pos, self._english.senses(lemma, pos)) for form, lemma, pos in readings]]

    def _indexed(self, row: Row) -> Iterator[tuple[int, frozenset[str]]]:
        at = 0
        for match in filter(None, map(INDEX.match, row.indices.split())):
            surface = match[4] or match[1]
            if (start := row.japanese.find(surface, at)) >= 0:
                at = start + len(surface)
                if match[3]:
                    yield start, self._synsets(match[0].partition("{")[0])

    def _indexed_synsets(self, index: str) -> frozenset[str]:
        if not (found := self._tanaka.resolve(index)) or not 0 < found[2] <= len(found[0].senses):
            return frozenset()
        readings = [one for one in self._readings(found[0], "NOUN") if one.sense is found[0].senses[found[2] - 1]]
        return frozenset(
            synset.name for one in readings for synset, share in one.synsets.items() if share >= _LEAST_SHARE
        )
