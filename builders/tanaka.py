"""How the Tanaka Corpus uses each JMdict entry: in which spellings and senses, and beside which English words."""

import lzma
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from builders.corpora import splits
from builders.jamdict import Word
from transfer_mt.languages.en.inflection import Inflector

INDEX = re.compile(r"([^(\[{|~]+)(?:\|\d+)?(?:\(([^)]*)\))?(?:\[(\d+)\])?(?:\{([^}]*)\})?")
_UNWRITTEN = {"_", "one's", "oneself", "be", "a", "an", "the"}


@dataclass
class Usage:
    spellings: Counter[str] = field(default_factory=Counter)
    senses: Counter[int] = field(default_factory=Counter)
    """By the index of the sense; many uses have none."""
    sentences: set[int] = field(default_factory=set)


class Tanaka:
    def __init__(self, data: Path, words: list[Word], inflector: Inflector) -> None:
        self.usage: dict[Word, Usage] = defaultdict(Usage)
        self._sentences_with: dict[str, set[int]] = defaultdict(set)
        self._size = 0
        self._words: dict[str, list[Word]] = defaultdict(list)
        for word in words:
            for spelling in word.spellings:
                self._words[spelling.text].append(word)
        unseen = {side for split in splits(data).values() for pair in split.held_out for side in pair}
        resolved: dict[str, tuple[Word, str, int] | None] = {}
        with lzma.open(data / "senses" / "tanaka_jmdict_senses.tsv.xz", "rt", encoding="utf-8") as file:
            for japanese, english, indices in (line.rstrip("\n").split("\t") for line in file):
                if japanese in unseen or english in unseen:
                    continue
                self._size += 1
                for form in re.findall(r"[a-z]+(?:-[a-z]+)*", english.lower().replace("n't", " not")):
                    for lemma in (form, *(lemma for lemma, _ in inflector.lemmas(form)[:2])):
                        self._sentences_with[lemma].add(self._size)
                for index in indices.split():
                    if index not in resolved:
                        resolved[index] = self.resolve(index)
                    if found := resolved[index]:
                        self._record(*found)

    def translations(self, word: Word, targets: list[str]) -> dict[str, float]:
        """How many more of the word's sentences hold each target than chance would give.

        A target such as "be", which nothing in a sentence would show, is left out.
        """
        sentences = self.usage[word].sentences if word in self.usage else set()
        needed = {target: frozenset(target.lower().split()) - _UNWRITTEN for target in targets}
        hits = {
            target: sentences.intersection(*(self._sentences_with.get(part, ()) for part in parts))
            for target, parts in needed.items()
            if parts and sentences
        }
        counts = {}
        for target, found in hits.items():
            # A sentence with "get up" is no evidence for "get".
            own = found.difference(*(hits[other] for other in hits if needed[other] > needed[target]))
            chance = float(len(sentences))
            for part in sorted(needed[target]):
                chance *= len(self._sentences_with.get(part, ())) / self._size
            counts[target] = max(0.0, len(own) - chance)
        return counts

    def uses(self, word: Word) -> int:
        return len(self.usage[word].sentences) if word in self.usage else 0

    def _record(self, word: Word, spelling: str, sense: int) -> None:
        usage = self.usage[word]
        usage.spellings[spelling] += 1
        usage.sentences.add(self._size)
        if 0 < sense <= len(word.senses):
            usage.senses[sense - 1] += 1

    def resolve(self, index: str) -> tuple[Word, str, int] | None:
        match = INDEX.match(index)
        if not match:
            return None
        headword, reading, sense, surface = match.groups()
        candidates = [
            word
            for word in self._words.get(headword, ())
            if not reading or any(kana.text == reading for kana in word.kana)
        ]
        if not candidates:
            return None
        word = max(candidates, key=lambda word: (word.spellings[0].text == headword, word.is_common))
        texts = [spelling.text for spelling in word.spellings]
        spelling = max(texts, key=lambda text: _shared_start(text, surface or headword))
        if surface and spelling[0] != surface[0] and "ぁ" <= surface[0] <= "ゖ":
            spelling = word.kana[0].text
        return word, spelling, int(sense or 0)


def _shared_start(first: str, second: str) -> int:
    return next(size for size in range(len(first), -1, -1) if second.startswith(first[:size]))
