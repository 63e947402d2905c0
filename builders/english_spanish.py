"""Build the English-Spanish dictionary from three editions of Wiktionary's translations and the Spanish wordnets."""

import argparse
import gc
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from math import log
from pathlib import Path

from builders.signatures import lemmatiser
from builders.spanish import frequencies
from builders.spanish_glosses import Gloss, glosses
from builders.spanish_wordnet import spanish_synsets
from builders.wordnet import WordNet
from transfer_mt.languages.en.inflection import Inflector as EnglishInflector
from transfer_mt.languages.en.inflection import word_lists
from transfer_mt.languages.es.citation import Citer
from transfer_mt.languages.es.conjugation import INFINITIVE
from transfer_mt.languages.es.inflection import Inflector
from transfer_mt.languages.es.readings import readings
from transfer_mt.languages.es.stress import unaccented
from transfer_mt.lexicon.entry import SLOT, Entry
from transfer_mt.paths import DATA
from transfer_mt.senses.inventory import WordNet as Inventory
from transfer_mt.senses.vectors import Vectors
from transfer_mt.table import write_table

DICTIONARY = DATA / "lexicons" / "en-es" / "dictionary.table"
_MOST_TARGETS, _MOST_FOR_PHRASE, _MOST_SENSES = 7, 2, 4
_LEAST_SHARE, _LEAST_LIKENESS = 0.02, 0.35
_WORDNET_VOTE = 2.0
_ALWAYS_PREPOSITIONS = {"for", "of", "to", "with", "at", "from", "into", "after", "upon", "against", "as", "like"}

_Word = tuple[str, str]
_Ranked = list[tuple[str, float, tuple[str, ...]]]
"""Translations, each with its prior and its senses."""


@dataclass
class _Target:
    votes: float = 0.0
    senses: Counter[str] = field(default_factory=Counter)


class Builder:
    def __init__(self, data: Path, nltk_data: Path) -> None:
        self._wordnet, self._inventory = WordNet(nltk_data), Inventory(DATA / "lexicons/en/senses.table", None)
        self._english, self._spanish = EnglishInflector(), Inflector()
        self._vectors, self._lemmas = Vectors(self._inventory), lemmatiser(self._wordnet)
        self._counts, self._citer = frequencies(data), Citer(self._spanish)
        self._words: dict[tuple[str, str], dict[str, _Target]] = defaultdict(lambda: defaultdict(_Target))
        for gloss in glosses(data):
            self._add(gloss)
        for spanish, synsets in spanish_synsets(nltk_data, self._wordnet).items():
            for synset, votes in synsets.items():
                for english in synset.words if not synset.is_instance and spanish.islower() else ():
                    share = self._inventory.senses(english, synset.pos).get(synset.name, 0.0)
                    if english.islower() and english != spanish and self._is_usable(spanish, synset.pos):
                        target = self._words[english, synset.pos][spanish]
                        target.votes += _WORDNET_VOTE * votes * (share + 0.02) / len(synset.words) ** 0.5
                        target.senses[synset.name] += round(votes * 2)

    def entries(self) -> Iterator[Entry]:
        found = {key: self._ranked(*key, targets) for key, targets in self._words.items()}
        for (english, pos), ranked in {**dict(self._borrowed(found)), **dict(self._derived(found)), **found}.items():
            for source, features in self._keys(english, pos):
                for spanish, prior, senses in ranked:
                    is_open = pos == "PROPN" and " " in source
                    kind = "NOUN" if pos == "PROPN" and spanish.islower() else pos
                    yield Entry(source, "" if is_open else pos, spanish, kind, features, senses, prior)

    def _add(self, gloss: Gloss) -> None:
        english, pos, spanish, weight, definition = gloss
        if not self._is_usable(spanish, pos):
            return
        target = self._words[english, pos][spanish]
        target.votes += weight
        senses = self._inventory.senses(english, pos)
        if len(senses) > 1 and definition:
            vector = self._vectors.mean((one for one in self._lemmas(definition) if one != english), by_rarity=True)
            likeness = {sense: float(self._vectors.sense(sense)[0] @ vector) for sense in senses}
            best = max(senses, key=lambda sense: likeness[sense] + 0.02 * log(senses[sense]))
            target.senses[best] += likeness[best] >= _LEAST_LIKENESS

    def _is_usable(self, spanish: str, pos: str) -> bool:
        words = spanish.split()
        if not 0 < len(words) <= 5 or not re.fullmatch(r"[\w -]+", spanish):
            return False
        if pos == "VERB":
            return (
                bool(INFINITIVE.fullmatch(words[0].removesuffix("se")))
                and words[-1] != "que"
                and self._citer.is_well_formed(spanish, pos)
            )
        return pos not in ("NOUN", "ADJ") or words[0] not in ("el", "la", "los", "las", "un", "una")

    def _ranked(self, english: str, pos: str, targets: dict[str, _Target]) -> _Ranked:
        # "Gray wolf" is not just "lobo": a phrase may not lose its modifier.
        first, *rest = english.split()
        of_head = (
            self._words.get((rest[-1], pos), ()) if rest and pos == "NOUN" and (first, "ADJ") in self._words else ()
        )
        # Nor may "go to" be just "ir": the dictionaries leave out the preposition that a verb governs.
        if pos == "VERB" and rest and rest[-1] in _ALWAYS_PREPOSITIONS:
            of_head = self._words.get((first, pos), ())
        weights = {
            spanish: target.votes**0.8 * self._commonness(spanish, pos) * (1 + _is_cognate(english, spanish))
            for spanish, target in targets.items()
            if spanish not in of_head
            and not any(one.pos == pos and one.lemma != spanish and one.lemma in targets for one in readings(spanish))
        }
        most = 1 if pos == "PROPN" else _MOST_FOR_PHRASE if " " in english else _MOST_TARGETS
        best, total = sorted(weights, key=lambda one: (-weights[one], one))[:most], sum(weights.values())
        is_ambiguous = len(best) > 1 and len(self._inventory.senses(english, pos)) > 1
        return [
            (
                one,
                max(round(weights[one] / total, 1 if weights[one] > total / 4 else 2), 0.01),
                tuple(sorted(senses)) * is_ambiguous,
            )
            for one in best
            if one == best[0]
            or weights[one] >= _LEAST_SHARE * total
            or (is_ambiguous and targets[one].senses.total() > 2)
            for senses in [[sense for sense, votes in targets[one].senses.most_common(_MOST_SENSES) if votes]]
        ]

    def _commonness(self, spanish: str, pos: str) -> float:
        first, *rest = spanish.split()
        count = self._counts.get((first.removesuffix("se") if pos == "VERB" else first, pos), 0)
        return float((min(count, 30_000) / (20 if rest else 1) + (30 if readings(first) else 3)) ** 0.3)

    def _keys(self, english: str, pos: str) -> Iterator[tuple[str, dict[str, str]]]:
        """As analysis gives a word: a plural under its singular, and a hyphen both kept and taken out."""
        words = english.replace("-", " ").split()
        lemmas = [lemma for lemma, kind in self._english.lemmas(english) if kind == pos]
        if pos == "NOUN" and lemmas and lemmas[0] != english and english.endswith("s"):
            yield lemmas[0], {"ending": english}
        if "-" in english and (words[0] in word_lists()["prefixes"] or len(words[0]) == 1 or pos == "PROPN"):
            yield english, {}
        elif len(words) > 1 and words[-1] in _ALWAYS_PREPOSITIONS and pos in ("VERB", "ADP"):
            yield from [(" ".join([*words, SLOT]), {}), *[(english, {})] * (pos == "ADP")]
        elif words[-1] not in _ALWAYS_PREPOSITIONS or len(words) == 1:
            yield " ".join(words), {}

    def _derived(self, found: dict[_Word, _Ranked]) -> Iterator[tuple[_Word, _Ranked]]:
        """Participles and adverbs that English uses, and no dictionary troubles to list."""
        for (english, pos), ranked in found.items():
            single = [(spanish.removesuffix("se"), prior) for spanish, prior, _ in ranked if " " not in spanish][:2]
            if not single or not english.isalpha() or not self._english.lemmas(english):
                continue
            if pos == "VERB":
                verbs = [(one, prior) for one, prior in single if INFINITIVE.fullmatch(one)]
                done = [(self._spanish.inflect(one, pos, {"form": "participle"}), prior, ()) for one, prior in verbs]
                yield (self._english.inflect(english, pos, {"form": "participle"}), "ADJ"), [*done]
                doing = self._english.inflect(english, pos, {"form": "gerund"})
                yield (doing, "ADJ"), [(self._active(one), prior, ()) for one, prior in verbs[:1]]
                yield (doing, "NOUN"), [(self._action(one), prior, ()) for one, prior in verbs[:1]]
            elif (
                pos == "ADJ"
                and single[0][0] == ranked[0][0]
                and (adverb := self._english.features(english, pos).get("adverb", english)) != english
            ):
                yield (
                    (adverb, "ADV"),
                    [(self._spanish.inflect(one, pos, {"derived": "adverb"}), prior, ()) for one, prior in single[:1]],
                )

    def _borrowed(self, found: dict[_Word, _Ranked]) -> Iterator[tuple[_Word, _Ranked]]:
        """A word that nothing translates takes the translation of a synonym whose first sense is the same."""
        for (english, pos), (synset, *_) in self._wordnet.index.items():
            if english.isalpha() and english in synset.words and (english, pos) not in found:
                synonyms = (one for one in synset.words if self._wordnet.synsets(one, pos)[:1] == [synset])
                if ranked := next((found[one, pos] for one in synonyms if found.get((one, pos))), None):
                    yield (english, pos), [(ranked[0][0], 0.3, ())]

    def _active(self, verb: str) -> str:
        forms = (verb[:-1] + "nte", verb[:-2] + "iente", verb[:-2] + "ente", verb[:-1] + "dor")
        return next((form for form in forms if self._spanish.is_listed(form, "ADJ")), f"de {self._action(verb)}")

    def _action(self, verb: str) -> str:
        forms = (verb[:-1] + "ción", verb[:-1] + "miento", verb[:-2] + "imiento", verb[:-2] + "o", verb[:-2] + "a")
        return next((form for form in forms if self._spanish.is_listed(form, "NOUN")), verb)


def _is_cognate(english: str, spanish: str) -> bool:
    return SequenceMatcher(None, english, unaccented(spanish)).ratio() >= 0.7


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    arguments = parser.parse_args()
    gc.disable()  # Millions of objects are made and none is freed.
    entries = list(Builder(arguments.data, arguments.nltk_data).entries())
    write_table(DICTIONARY, (entry.row() for entry in entries))
    print(f"{len({entry.source for entry in entries}):,} headwords, {len(entries):,} entries")


if __name__ == "__main__":
    main()
