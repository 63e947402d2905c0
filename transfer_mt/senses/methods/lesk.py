"""Lesk's method and its variants: choose the sense whose definition shares most words with the context."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import exp, inf
from random import Random

import numpy as np
from numpy.typing import NDArray

from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.text import CONTENT, Choices, Scored, Sentence, Text, Word, each_target, nearby, targets

Bag = frozenset[str]
_WINDOW = 6
"""How many content words' definitions the extended method compares with."""
_COOLING, _COLDEST, _TRIALS_PER_SENSE = 0.85, 0.05, 2


class Lesk:
    """A tie goes to the sense with the nearest overlapping word, and then to the first in the dictionary."""

    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self.signature = lru_cache(maxsize=50_000)(self._signature)
        self._wide = lru_cache(maxsize=4_000)(self._with_all_senses)
        self._narrow = lru_cache(maxsize=10_000)(self._with_chosen_senses)
        self._defined = lru_cache(maxsize=20_000)(inventory.defining_senses)

    def simplified(self, text: Text) -> Choices:
        """Each sense's definition against the words of the sentence (Kilgarriff and Rosenzweig 2000)."""
        return self._against_words(text, self.signature)

    def extended_simplified(self, text: Text) -> Choices:
        """The same, with the neighbouring senses and the definition's disambiguated words (Baldwin et al.)."""
        return self._against_words(text, self._narrow)

    def extended(self, text: Text) -> Choices:
        """Extended definitions against those of the nearest words (Banerjee and Pedersen 2003)."""
        choices = {}
        for number, at, word in each_target(text):
            context = [one for one in nearby(text, number, at) if one[1].senses and one[1].lemma != word.lemma]
            bags = [(distance, other, list(map(self._wide, other.senses))) for distance, other in context[:_WINDOW]]
            scored = []
            for sense in word.senses:
                own = self._wide(sense)
                shared = [(far, other.text, max(len(own & bag) for bag in some)) for far, other, some in bags]
                scored.append(_scored(sense, [(far, f"{size} with “{name}”", size) for far, name, size in shared]))
            choices[word] = _in_order(scored)
        return choices

    def original(self, text: Text) -> Choices:
        """The combination of senses whose definitions overlap most, by simulated annealing (Cowie et al. 1992)."""
        return {word: senses for sentence in text for word, senses in self._annealed(sentence).items()}

    def _against_words(self, text: Text, signature: Callable[[str], Bag]) -> Choices:
        choices = {}
        for number, at, word in each_target(text):
            distances: dict[str, int] = {}
            for distance, other in nearby(text, number, at):
                if other.pos in CONTENT and other.lemma != word.lemma:
                    for lemma in self._inventory.defining_words(other):
                        distances.setdefault(lemma, distance)
            choices[word] = _in_order(
                _scored(sense, [(far, lemma, 1) for lemma, far in distances.items() if lemma in signature(sense)])
                for sense in word.senses
            )
        return choices

    def _annealed(self, sentence: Sentence) -> Choices:
        places = {word: at for at, word in enumerate(sentence) if word.senses}
        candidates = [(word, sense) for word in places for sense in word.senses]
        bags = [self.signature(sense) for _, sense in candidates]
        sizes = np.zeros((len(bags), len(bags)), np.int16)
        for first, second in combinations(range(len(bags)), 2):
            if not bags[first].isdisjoint(bags[second]) and candidates[first][0].lemma != candidates[second][0].lemma:
                sizes[first, second] = sizes[second, first] = len(bags[first] & bags[second])
        chosen = {word: bags[at] for word, at in _best_combination([word for word, _ in candidates], sizes).items()}

        def overlaps(word: Word, sense: str) -> Iterator[tuple[int, str, int]]:
            for other, bag in chosen.items():
                if other.lemma != word.lemma and (words := self.signature(sense) & bag):
                    yield (
                        abs(places[other] - places[word]),
                        f"{' '.join(sorted(words))} with “{other.text}”",
                        len(words),
                    )

        return {
            word: _in_order(_scored(sense, list(overlaps(word, sense))) for sense in word.senses)
            for _, word in targets(sentence)
        }

    def _signature(self, sense: str) -> Bag:
        described = self._inventory.describe(sense)
        return described.definition | described.examples | _words(described.synonyms)

    def _with_neighbours(self, sense: str) -> Bag:
        related = map(self._inventory.describe, [*self._inventory.hypernyms(sense), *self._inventory.hyponyms(sense)])
        return self.signature(sense).union(*(one.definition | _words(one.synonyms) for one in related))

    def _with_all_senses(self, sense: str) -> Bag:
        describe = self._inventory.describe
        defining = (
            describe(other).definition for lemma in describe(sense).definition for other in self._defined(lemma)
        )
        return self._with_neighbours(sense).union(*defining)

    def _with_chosen_senses(self, sense: str) -> Bag:
        """Each word of the definition is disambiguated by the simplified method, with the definition as its context."""
        describe, bag = self._inventory.describe, self._with_neighbours(sense)
        for lemma in describe(sense).definition:
            context = self.signature(sense) - {lemma}
            if overlaps := {other: len(self.signature(other) & context) for other in self._defined(lemma)}:
                bag |= describe(max(overlaps, key=overlaps.__getitem__)).definition
        return bag


def _best_combination(owners: Sequence[Word], sizes: NDArray[np.int16]) -> dict[Word, int]:
    """Senses are numbered. `owners` has each one's word, and `sizes` the overlap of each pair."""
    state: dict[Word, int] = {}
    for sense, word in enumerate(owners):
        state.setdefault(word, sense)
    # Each sense's overlap with the chosen ones is kept up to date, so that trying a move costs one subtraction.
    support = sizes[list(state.values())].sum(0)
    moves = [sense for sense, word in enumerate(owners) if len(word.senses) > 1]
    random, temperature, total, best = Random(0), 1.0, 0, (0, dict(state))
    while moves and temperature > _COLDEST:
        for sense in random.choices(moves, k=_TRIALS_PER_SENSE * len(moves)):
            present = state[owners[sense]]
            gain = int(support[sense] - support[present])
            if gain >= 0 or random.random() < exp(gain / temperature):
                state[owners[sense]], total = sense, total + gain
                support += sizes[sense] - sizes[present]
                best = (total, dict(state)) if total > best[0] else best
        temperature *= _COOLING
    return best[1]


def _words(names: Iterable[str]) -> Bag:
    return frozenset(word for name in names for word in name.lower().split())


def _scored(sense: str, overlaps: Sequence[tuple[int, str, int]]) -> tuple[Scored, float]:
    """Each overlap is a distance, what to show, and its size. The result comes with the nearest distance."""
    found = sorted(overlap for overlap in overlaps if overlap[2])
    nearest = found[0][0] if found else inf
    return Scored(sense, sum(size for *_, size in found), [shown for _, shown, _ in found]), nearest


def _in_order(scored: Iterable[tuple[Scored, float]]) -> list[Scored]:
    return [one for one, _ in sorted(scored, key=lambda pair: (-pair[0].score, pair[1]))]
