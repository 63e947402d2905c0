"""Build the Japanese-English dictionary from JMdict, and from the Japanese WordNet for the nouns that it lacks."""

import argparse
import gc
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from builders import headwords
from builders.english_counts import english_counts
from builders.glosses import Target
from builders.headwords import Cutter, Key, Piece
from builders.jamdict import Spelling, Word, read_words
from builders.jmdict_targets import Candidate, Reading, TargetFinder, is_dead
from builders.tanaka import Tanaka
from builders.wordnet import WordNet
from builders.wordnet_entries import missing_nouns
from transfer_mt.languages.en.inflection import Inflector
from transfer_mt.lexicon.entry import Entry
from transfer_mt.paths import DATA
from transfer_mt.table import write_table

DICTIONARY = DATA / "lexicons" / "ja-en" / "dictionary.table"
_MOST_TARGETS, _MOST_TARGETS_IF_RARE = 8, 3
_LEAST_SHARE, _LEAST_SHARE_IF_RARE = 0.008, 0.08
# Weights are on the scale of counts in the Tanaka Corpus.
_COMMON = 4.0
# The prior of a word that is spelt in kana although it is usually in kanji.
_READING_PRIOR = 0.3


@dataclass
class Slot:
    """Everything that is filed under one key."""

    targets: dict[str, dict[Target, Candidate]] = field(default_factory=lambda: defaultdict(dict))
    weight: float = 0.0
    proper_weight: float = 0.0

    def add(self, readings: list[Reading], weight: float, is_proper: bool) -> None:
        self.weight += weight
        self.proper_weight += weight * (1 if is_proper else _READING_PRIOR)
        for reading in readings:
            domain = reading.sense.fields[0].split(",")[0].replace(" ", "-").lower() if reading.sense.fields else ""
            candidate = self.targets[reading.pos].setdefault(reading.target, Candidate())
            candidate.add(weight * reading.weight, reading.synsets, domain)

    def entries(self, key: Key) -> Iterator[Entry]:
        masses = {pos: sum(found.weight for found in targets.values()) for pos, targets in self.targets.items()}
        is_common = self.weight >= _COMMON
        most, least = (_MOST_TARGETS, _LEAST_SHARE) if is_common else (_MOST_TARGETS_IF_RARE, _LEAST_SHARE_IF_RARE)
        for pos, targets in self.targets.items():
            scale = min(1, 3 * masses[pos] / max(masses.values())) ** 0.5 * self.proper_weight / self.weight
            ranked = sorted(targets, key=lambda target: (-targets[target].weight, target))
            for rank, target in enumerate(ranked[:most]):
                found = targets[target]
                share = found.weight / masses[pos]
                if not rank or share >= least:
                    features = {"ending": key.ending, "preposition": target.preposition, "domain": found.domain}
                    features = {name: value for name, value in features.items() if value}
                    prior = _rounded(share * scale)
                    yield Entry(key.source, pos, target.text, target.pos, features, _senses(found), prior)


def fill_slots(words: list[Word], finder: TargetFinder, tanaka: Tanaka) -> dict[Key, Slot]:
    cutter = Cutter()
    spelt = {spelling.text for word in words for spelling in word.spellings}
    slots: dict[Key, Slot] = defaultdict(Slot)
    moved: list[tuple[Key, list[Reading], float, bool]] = []
    for word in words:
        cut = {spelling: cutter.cut(spelling.text) for spelling in word.spellings if _is_used(word, spelling, tanaka)}
        cut = {spelling: pieces for spelling, pieces in cut.items() if pieces}
        if not cut or _is_grammar(word, next(iter(cut.values()))):
            continue
        readings = finder.readings(word, headwords.phrase_pos(next(iter(cut.values()))))
        for spelling, pieces in cut.items():
            allowed = [reading for reading in readings if _allows(reading, spelling)]
            weight, is_proper = _weight(word, spelling, pieces, tanaka), headwords.is_proper_spelling(word, spelling)
            keys = headwords.keys(word, spelling, pieces, spelt) if allowed else []
            written = Key(unicodedata.normalize("NFKC", spelling.text))
            for key in keys:
                slots[key].add(allowed, weight, is_proper or key != written)
            if keys and len(pieces) == 1 and written not in keys:
                moved.append((written, allowed, weight, is_proper))
    # いる is filed under 居る, and 要る would have the spelling to itself.
    for key, allowed, weight, is_proper in moved:
        if key in slots or weight >= _COMMON:
            slots[key].add(allowed, weight, is_proper)
    return slots


def _is_used(word: Word, spelling: Spelling, tanaka: Tanaka) -> bool:
    return headwords.is_indexed(word, spelling) or _count(word, spelling, tanaka) > 1


def _is_grammar(word: Word, pieces: list[Piece]) -> bool:
    classes = word.senses[0].classes
    stands_alone = any(name.startswith(("conjunction", "interjection")) for name in classes)
    is_expression = any(name.startswith("expressions") for name in classes)
    return is_expression and not stands_alone and headwords.is_grammar(pieces)


def _allows(reading: Reading, spelling: Spelling) -> bool:
    only = reading.sense.only_kana if spelling.is_kana else reading.sense.only_kanji
    return not only or spelling.text in only


def _count(word: Word, spelling: Spelling, tanaka: Tanaka) -> int:
    return tanaka.usage[word].spellings[spelling.text] if word in tanaka.usage else 0


def _weight(word: Word, spelling: Spelling, pieces: list[Piece], tanaka: Tanaka) -> float:
    """How often a text is expected to have this spelling for this word."""
    expected = 2 * _COMMON if spelling.is_common else _COMMON if spelling.priorities else 0.5
    for tag in spelling.priorities:
        # The rank in a newspaper, in bands of 500 words.
        expected += 60 / int(tag[2:]) if tag.startswith("nf") else 0
    usually_kana = word.senses[0].usually_kana
    if spelling.is_kana and word.kanji:
        expected *= 1 if usually_kana else 0.1
    elif usually_kana or (spelling is not word.spellings[0] and not spelling.priorities):
        expected *= 0.4
    expected *= (0.2 if spelling.irregular else 1) * (0.05 if is_dead(word) else 1)
    is_default = spelling.is_kana or headwords.is_read_as(pieces, (kana.text for kana in word.kana))
    return expected * (1 if is_default else 0.2) + _count(word, spelling, tanaka) * (1 if is_default else 0.7)


def _senses(candidate: Candidate) -> tuple[str, ...]:
    ranked = sorted(candidate.synsets.items(), key=lambda item: (-item[1], item[0].name))[:2]
    return tuple(synset.name for synset, weight in ranked if weight >= 0.3 * ranked[0][1])


def _rounded(prior: float) -> float:
    """Few distinct values compress well."""
    return max(0.001, round(prior * 20) / 20 if prior > 0.2 else round(prior, 2 if prior > 0.01 else 3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    parser.add_argument("--cache", type=Path, help="a folder in which the builders share their corpus counts")
    arguments = parser.parse_args()
    # Millions of objects are made and none is freed, so collecting would only double the time.
    gc.disable()
    words, inflector = read_words(), Inflector()
    tanaka = Tanaka(arguments.data, words, inflector)
    counts = english_counts(arguments.data, arguments.cache)
    wordnet = WordNet(arguments.nltk_data)
    slots = fill_slots(words, TargetFinder(wordnet, counts, inflector, tanaka), tanaka)
    entries = [entry for key, slot in slots.items() for entry in slot.entries(key)]
    entries += missing_nouns(wordnet, counts, {key.source for key in slots})
    write_table(DICTIONARY, (entry.row() for entry in entries))


if __name__ == "__main__":
    main()
