"""The weighted English targets of one JMdict entry, for each part of speech that it has."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, field

from builders.derivation import Deriver, Weighted
from builders.english_counts import EnglishCounts
from builders.gloss_senses import SenseLinker
from builders.glosses import GlossReader, Target
from builders.jamdict import Sense, Word
from builders.tanaka import Tanaka
from builders.wordnet import Synset, WordNet
from transfer_mt.languages.en.inflection import Inflector
from transfer_mt.languages.ja.romanisation import romanise

# JMdict's word classes by how their names start. Particles, auxiliaries and the copula are left to the rules.
_CLASSES = {
    "noun (common)": "NOUN",
    "noun or participle": "VERB",
    "noun, used as a suffix": "SUFFIX",
    "noun, used as a prefix": "PREFIX",
    "nouns which may take": "ATTRIBUTE",
    "noun or verb acting": "ATTRIBUTE",
    "adjectiv": "ADJ",
    "'taru'": "ADJ",
    "adverb": "ADV",
    "pre-noun": "DET",
    "pronoun": "PRON",
    "conjunction": "CCONJ",
    "interjection": "INTJ",
    "numeric": "NUM",
    "prefix": "PREFIX",
    "suffix": "SUFFIX",
    "counter": "COUNTER",
    **dict.fromkeys(["Godan", "Ichidan", "Kuru", "suru verb", "su verb"], "VERB"),
}
_DEAD = {"archaism", "obscure term", "obsolete term", "rare"}
_MARKED = {"slang", "Internet slang", "manga slang", "vulgar expression or word", "derogatory", "dated term"}
_LONGEST = 5
_AMERICAN = {
    "our": "or",
    "(?<=[iy])s(?=e|ation|ing)": "z",
    r"(?<=[tb])re(?=s?\b)": "er",
    "ence": "ense",
    "grey": "gray",
    "ll(?=ed|ing|er)": "l",
    "[ao]e": "e",
    "mme": "m",
    "enquir": "inquir",
}


@dataclass
class Candidate:
    """A target with all that speaks for it."""

    weight: float = 0.0
    synsets: dict[Synset, float] = field(default_factory=lambda: defaultdict(float))
    domain: str = ""

    def add(self, weight: float, synsets: dict[Synset, float], domain: str) -> None:
        """The domain is that of the weightiest sense."""
        if weight > self.weight:
            self.domain = domain
        self.weight += weight
        for synset, share in synsets.items():
            self.synsets[synset] += weight * share


@dataclass
class Reading:
    """One target of one sense, taken as one part of speech."""

    sense: Sense
    pos: str
    target: Target
    weight: float
    synsets: dict[Synset, float]


class TargetFinder:
    def __init__(self, wordnet: WordNet, counts: EnglishCounts, inflector: Inflector, tanaka: Tanaka) -> None:
        self._counts, self._tanaka = counts, tanaka
        self._reader = GlossReader(wordnet, inflector)
        self._deriver = Deriver(wordnet, counts, inflector, self._reader)
        self._linker = SenseLinker(wordnet, inflector)
        self._japanese = wordnet.japanese()

    def readings(self, word: Word, phrase_pos: str) -> list[Reading]:
        """`phrase_pos` is the part of speech to assume for an expression that JMdict gives none."""
        spellings = word.kanji[:2] if word.kanji and not word.senses[0].usually_kana else word.spellings
        japanese = {synset for spelling in spellings for synset in self._japanese.get(spelling.text, ())}
        readings = []
        for sense, weight in self._sense_weights(word):
            for pos, targets in self._sense_targets(word, sense, phrase_pos, japanese).items():
                linked = self._linker.link(targets, word, sense, japanese)
                # A sense with only poor targets gives way to the others.
                total = max(0.5, sum(targets.values()))
                readings += [Reading(sense, pos, t, weight * share / total, linked[t]) for t, share in targets.items()]
        self._weigh_by_translations(word, readings)
        return readings

    def _sense_weights(self, word: Word) -> list[tuple[Sense, float]]:
        counts = self._tanaka.usage[word].senses if word in self._tanaka.usage else {}
        expected = {
            index: (index + 1) ** -1.5 * (0.3 if sense.dialectal or _MARKED.intersection(sense.notes) else 1)
            for index, sense in enumerate(word.senses)
            if _DEAD.isdisjoint(sense.notes) or is_dead(word)
        }
        labelled = sum(counts.values())
        # Most unlabelled uses are of the first sense, which the indexers did not trouble to mark.
        unlabelled = self._tanaka.uses(word) - labelled
        scale = (5 + 0.2 * labelled + max(0, unlabelled)) / sum(expected.values())
        weights = {index: counts.get(index, 0) + scale * weight for index, weight in expected.items()}
        return [(word.senses[index], weight / sum(weights.values())) for index, weight in weights.items()]

    def _sense_targets(self, word: Word, sense: Sense, phrase_pos: str, japanese: set[Synset]) -> dict[str, Weighted]:
        classes = _classes(sense, phrase_pos)
        found: dict[str, Weighted] = {}
        for pos in classes:
            if pos == "ATTRIBUTE":
                adjectives = self._targets(sense, "ADJ", "ADJ", derive=False)
                found["ADJ"] = found.get("ADJ") or {t: w for t, w in adjectives.items() if t.pos in ("ADJ", "ADV")}
                if "NOUN" not in classes:
                    found["NOUN"] = adjectives
            elif pos == "VERB":
                found[pos] = self._verbs(sense, classes[0], japanese)
            else:
                found[pos] = self._targets(sense, pos, pos)
        if "NOUN" in found and sense is word.senses[0] and not any(map(_is_short, found["NOUN"])):
            found["NOUN"][Target(romanise(word.kana[0].text), "NOUN")] = 0.5 if _is_borrowable(word) else 0.002
        is_name = found.get("NOUN") and all(target.pos == "PROPN" for target in found["NOUN"])
        return {**found, "PROPN": found["NOUN"]} if is_name else found

    def _targets(self, sense: Sense, pos: str, read_as: str, derive: bool = True) -> Weighted:
        weights: Weighted = defaultdict(float)
        for rank, gloss in enumerate(sense.glosses):
            target = self._read(gloss, read_as, sense)
            if target is None or not target.text or (pos, target.pos) == ("ADV", "VERB"):
                continue
            converted = self._deriver.convert(target, pos) if derive else {}
            fits = pos not in ("NOUN", "VERB", "ADJ", "ADV") or target.pos in (pos, "PROPN")
            fits = fits or (target.pos == "INTJ" and sense.classes[0].startswith("expressions"))
            fits = fits or (pos, target.pos) in (("ADJ", "VERB"), ("ADJ", "ADV"), ("ADV", "NOUN"))
            if fits or pos != "VERB" or target.pos == "INTJ":
                converted[target] = (0.02 if converted else 1 if fits else 0.2) if target.pos != pos else 1
            for option, fit in converted.items():
                weights[option] += fit * self._naturalness(option) / (rank + 1) ** 1.2
        return {target: weight for target, weight in weights.items() if not _is_british(target, weights)}

    def _read(self, gloss: str, pos: str, sense: Sense) -> Target | None:
        classes = _classes(sense, "")
        # The "kind" of a noun that is also an adjective is not the noun "kind".
        if pos == "NOUN" and classes[:1] == ["ADJ"]:
            target = self._reader.read(gloss, "ADJ")
            if target and target.pos == "ADJ":
                return target
        return self._reader.read(gloss, pos, "VERB" in classes)

    def _verbs(self, sense: Sense, first_class: str, japanese: set[Synset]) -> Weighted:
        is_noun = any(name.startswith("noun or participle") for name in sense.classes)
        read_as = "VERB" if not is_noun else "ADV" if first_class == "ADV" else "NOUN"
        verbs = self._targets(sense, "VERB", read_as)
        if is_noun:
            for target in verbs:
                verbs[target] *= 2 if not japanese.isdisjoint(self._linker.shares(target)) else 1
                verbs[target] *= self._deriver.verb_likeness(target.text)
            for target, weight in self._wordnet_verbs(japanese).items():
                verbs[target] = verbs.get(target, 0) + weight
        if sum(verbs.values()) < 0.1 and not any(verb.text.startswith("be ") or not _is_short(verb) for verb in verbs):
            plain = [target for target in self._targets(sense, read_as, read_as, False) if target.pos != "INTJ"]
            verbs.update((self._deriver.light_verb(target), 0.1) for target in plain[:1] if target.pos != "VERB")
        if not is_noun and "transitive verb" not in sense.classes:
            return verbs
        governed: Weighted = defaultdict(float)
        for verb, weight in verbs.items():
            if not _is_british(verb, verbs):
                governed[self._deriver.governed(verb)] += weight
        return governed

    def _wordnet_verbs(self, japanese: set[Synset]) -> Weighted:
        """The words that most of the Japanese WordNet's verb senses have in common."""
        votes: dict[str, float] = defaultdict(float)
        for synset in sorted((synset for synset in japanese if synset.pos == "VERB"), key=lambda synset: synset.name):
            for verb in synset.words:
                votes[verb] += self._linker.shares(Target(verb, "VERB")).get(synset, 0) * math.log(
                    2 + synset.counts.get(verb, 0)
                )
        best = sorted(votes, key=lambda verb: -votes[verb])[:2]
        return {self._reader.verb(verb.split()): 0.15 * min(1, votes[verb]) for verb in best if votes[verb]}

    def _naturalness(self, target: Target) -> float:
        """Common words and short phrases are better translations than rare words and definitions."""
        words = [word for word in target.text.split() if word not in ("_", "one's", "oneself")] or [target.text]
        frequency = self._counts.frequency(" ".join(words))
        if len(words) > 1:
            frequency = 5 * frequency + 5 * bool(self._linker.shares(target))
        weight: float = (min(frequency, 2000) + 1) ** 0.2 / 4
        if target.pos == "INTJ":
            return weight
        wordy = " or " in target.text or "," in target.text or ("_" in target.text and target.pos != "VERB")
        return weight * 0.7 ** max(0, len(words) - 2) * (0.2 if wordy else 1) * (1 if _is_short(target) else 0.1)

    def _weigh_by_translations(self, word: Word, readings: list[Reading]) -> None:
        """Move weight to the targets that the English of the word's sentences has."""
        hits = self._tanaka.translations(word, sorted({reading.target.text for reading in readings}))
        for pos in {reading.pos for reading in readings} - {"PRON"} if any(hits.values()) else ():
            own = [reading for reading in readings if reading.pos == pos and reading.target.text in hits]
            # The "kind" of "he is kind" is no evidence for how the noun is translated.
            own = [reading for reading in own if pos != "NOUN" or reading.target.pos in ("NOUN", "PROPN")]
            by_text: dict[str, float] = defaultdict(float)
            for reading in own:
                by_text[reading.target.text] += reading.weight
            mass = sum(by_text.values())
            # A frequent word that is a minor gloss often translates a neighbour instead.
            seen = {text: hits[text] * (weight / mass) ** 0.25 for text, weight in by_text.items()}
            if pos == "VERB" and any(reading.pos == "NOUN" for reading in readings):
                seen = {text: count * self._deriver.verb_likeness(text) for text, count in seen.items()}
            total = sum(seen.values())
            # Where few of the sentences have any gloss, those that do say little about the word.
            coverage = sum(hits[text] for text in by_text) / self._tanaka.uses(word)
            trust = 0.7 * total / (total + 2) * min(1, 2.5 * coverage)
            for reading in own if total else ():
                text = reading.target.text
                reading.weight *= 1 - trust + trust * mass * seen[text] / total / by_text[text]


def is_dead(word: Word) -> bool:
    return all(_DEAD.intersection(sense.notes) for sense in word.senses)


def _classes(sense: Sense, phrase_pos: str) -> list[str]:
    if {"proverb", "quotation"}.intersection(sense.notes):
        return ["INTJ"]
    classes = [pos for name in sense.classes for start, pos in _CLASSES.items() if name.startswith(start)]
    if any(name.startswith(("auxiliary", "particle", "copula")) for name in sense.classes):
        return []
    if not classes and any(name.startswith("expressions") for name in sense.classes):
        return ["VERB" if sense.glosses[0].startswith("to ") and phrase_pos != "ADV" else phrase_pos]
    if not classes and any("archaic" in name for name in sense.classes):
        return []
    return list(dict.fromkeys(classes))


def _is_short(target: Target) -> bool:
    return len(target.text.split()) <= _LONGEST or target.pos in ("INTJ", "PROPN")


def _is_borrowable(word: Word) -> bool:
    """Whether English might take the word over as it is: a short native name for a thing."""
    reading, classes = word.kana[0].text, word.senses[0].classes
    is_phrase = any("の" in kanji.text for kanji in word.kanji) or not classes[-1].startswith("noun (common)")
    return len(reading) <= 7 and "ぁ" <= reading[0] <= "ゖ" and not is_phrase


def _is_british(target: Target, others: Weighted) -> bool:
    """Whether the American spelling of the same target is among `others`."""
    spellings = (re.sub(british, american, target.text) for british, american in _AMERICAN.items())
    return any(text != target.text and target._replace(text=text) in others for text in spellings)
