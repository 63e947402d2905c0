"""Which WordNet senses a gloss has, judged by the glosses beside it and by the Japanese WordNet."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from builders.glosses import Target
from builders.jamdict import Sense, Word
from builders.wordnet import Synset, WordNet
from transfer_mt.languages.en.inflection import Inflector

_JAPANESE_WORDNET_BOOST = 5
_SHARED_BOOST = 3
_HINT_BOOST = 6
_FIELD_FILES = {"food, cooking": "noun.food", "anatomy": "noun.body", "botany": "noun.plant", "zoology": "noun.animal"}


class SenseLinker:
    def __init__(self, wordnet: WordNet, inflector: Inflector) -> None:
        self._wordnet, self._inflector = wordnet, inflector
        self.shares = cache(self._shares)
        self._words_above = cache(self._collect_words_above)

    def link(
        self, targets: Iterable[Target], word: Word, sense: Sense, japanese: set[Synset]
    ) -> dict[Target, dict[Synset, float]]:
        """The sense distribution of each target of one JMdict sense. `japanese` are the headword's own synsets."""
        candidates = {target: self.shares(target) for target in targets}
        shared = Counter(synset for shares in candidates.values() for synset in shares)
        asides = " ".join(re.findall(r"\(([^()]*)\)", " ".join(sense.glosses))).lower()
        hints = set(re.findall(r"[a-z]{4,}", asides))
        files = {_FIELD_FILES.get(field) for field in sense.fields}
        if sense is word.senses[0] and _is_species(word):
            files |= {"noun.animal", "noun.plant"}
        linked = {}
        for target, shares in candidates.items():
            weights = {}
            for synset, share in shares.items():
                hinted = bool(hints) and not hints.isdisjoint(self._words_above(synset) - {target.text})
                weights[synset] = (
                    share**0.8
                    * _SHARED_BOOST ** min(3, shared[synset] - 1)
                    * (_JAPANESE_WORDNET_BOOST if synset in japanese else 1)
                    * (_HINT_BOOST if hinted or synset.lexicographer_file in files else 1)
                )
            total = sum(weights.values())
            linked[target] = {synset: weight / total for synset, weight in weights.items()}
        return linked

    def _shares(self, target: Target) -> dict[Synset, float]:
        pos = "NOUN" if target.pos == "PROPN" else target.pos
        spellings = [f"{target.text} {target.preposition}".strip(), target.text, target.text.replace("-", " ")]
        spellings += [lemma for lemma, reading in self._inflector.lemmas(target.text) if reading == pos]
        return next(filter(None, (self._wordnet.shares(spelling, pos) for spelling in spellings)), {})

    def _collect_words_above(self, synset: Synset) -> frozenset[str]:
        own = frozenset(part for word in synset.words for part in word.lower().split())
        return own.union(*map(self._words_above, self._wordnet.hypernyms(synset) if synset.pos == "NOUN" else ()))


def _is_species(word: Word) -> bool:
    """Animals and plants have kanji, but are usually written in katakana."""
    return bool(word.kanji) and word.senses[0].usually_kana and any("ァ" <= kana.text[0] <= "ヺ" for kana in word.kana)
