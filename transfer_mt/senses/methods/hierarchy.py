"""Methods that ask where senses lie in a thesaurus or in the hierarchy of hypernyms."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import inf, log

from transfer_mt.senses.inventory import Inventory, ancestors
from transfer_mt.senses.text import Choices, Scored, Text, Word, each_target, nearby, ranked

_PATH_WINDOW = 6
_DENSITY_WINDOW = 14
"""In nouns, beside the target."""
_SMOOTHING = 0.2
_UNRELATED = 40.0
"""The length of the path between senses that have no common hypernym."""


def walker(inventory: Inventory, text: Text) -> Choices:
    """Each word of the sentence adds 1 to the senses whose thesaurus category it can have (Walker 1987)."""

    @cache
    def categories(word: Word) -> set[str]:
        return {name for sense in word.senses for name in inventory.describe(sense).categories}

    choices = {}
    for number, at, word in each_target(text):
        context = [other for _, other in nearby(text, number, at) if other.lemma != word.lemma]
        scored = []
        for sense in word.senses:
            own = inventory.describe(sense).categories
            votes = [f"“{other.text}” is in {min(both)}" for other in context if (both := categories(other) & {*own})]
            scored.append(Scored(sense, len(votes), votes))
        choices[word] = ranked(scored)
    return choices


class Paths:
    """A sense scores log(1 / path length) to the nearest sense of each nearby word of its part of speech.

    The length counts nodes, so it is 1 from a sense to itself. With `by_depth`, a link counts one over its depth:
    the small distinctions low in the hierarchy weigh least.
    """

    def __init__(self, inventory: Inventory, by_depth: bool = False) -> None:
        self._inventory, self._by_depth = inventory, by_depth
        self._distances = lru_cache(maxsize=20_000)(self._distances_up)
        self._depth = lru_cache(maxsize=20_000)(self._depth_of)

    def __call__(self, text: Text) -> Choices:
        choices = {}
        for number, at, word in each_target(text):
            alike = (other for _, other in nearby(text, number, at, 1) if other.pos == word.pos and other.senses)
            context = [other for other in alike if other.lemma != word.lemma][:_PATH_WINDOW]
            scored = []
            for sense in word.senses:
                nearest = sorted(
                    min((self.length(sense, theirs), theirs) for theirs in other.senses) for other in context
                )
                evidence = [f"{length:.3g} from {theirs}" for length, theirs in nearest if length < _UNRELATED]
                scored.append(Scored(sense, sum(log(1 / length) for length, _ in nearest), evidence))
            choices[word] = ranked(scored)
        return choices

    def length(self, first: str, second: str) -> float:
        one, other = self._distances(first), self._distances(second)
        return min([1 + one[common] + other[common] for common in one.keys() & other.keys()], default=_UNRELATED)

    def _distances_up(self, sense: str) -> Mapping[str, float]:
        distances, waiting = {sense: 0.0}, [sense]
        for lower in waiting:
            further = distances[lower] + (1 / max(self._depth(lower), 1) if self._by_depth else 1)
            for upper in self._inventory.hypernyms(lower):
                if further < distances.get(upper, inf):
                    distances[upper] = further
                    waiting.append(upper)
        return distances

    def _depth_of(self, sense: str) -> int:
        steps = ancestors(self._inventory, sense)
        return min((count for name, count in steps.items() if not self._inventory.hypernyms(name)), default=len(steps))


class Density:
    """Conceptual density (Agirre and Rigau 1996), for nouns. Other words keep the dictionary's order."""

    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._above = lru_cache(maxsize=20_000)(lambda sense: ancestors(inventory, sense))
        self._shape = lru_cache(maxsize=20_000)(self._shape_of)

    def __call__(self, text: Text) -> Choices:
        choices = {}
        for number, at, word in each_target(text):
            nouns = {other.lemma: other for _, other in nearby(text, number, at, 2) if _is_noun(other)}
            context = [other for lemma, other in nouns.items() if lemma != word.lemma][:_DENSITY_WINDOW]
            found = self._settled(word, context) if _is_noun(word) and len(word.senses) > 1 else {}
            choices[word] = ranked([found.get(sense, Scored(sense, 0.0)) for sense in word.senses])
        return choices

    def density(self, concept: str, marks: int) -> float:
        """The area that `marks` senses would fill in a subhierarchy of this shape, over its real area."""
        size, branching = self._shape(concept)
        return float(sum(branching ** (index**_SMOOTHING) for index in range(marks)) / size)

    def _settled(self, target: Word, context: Sequence[Word]) -> dict[str, Scored]:
        """Take the densest concept, give its words the senses below it, and go on until the target has had its turn."""
        open_senses = {word: list(word.senses) for word in (target, *context)}
        settled: set[Word] = set()
        while True:
            below: dict[str, list[tuple[Word, str]]] = {}
            for word, senses in open_senses.items():
                for sense in senses:
                    for concept in self._above(sense):
                        below.setdefault(concept, []).append((word, sense))
            densities = {
                concept: self.density(concept, len(marks))
                for concept, marks in below.items()
                if len(words := {word for word, _ in marks}) > 1 and not words <= settled
            }
            if not densities:
                return {}
            best = max(densities, key=densities.__getitem__)
            for word in {word for word, _ in below[best]} - settled:
                open_senses[word] = [sense for owner, sense in below[best] if owner is word]
                settled.add(word)
            if target in settled:
                others = dict.fromkeys(word.text for word, _ in below[best] if word is not target)
                evidence = (f"under {best} with {', '.join(others)}",)
                return {sense: Scored(sense, densities[best], evidence) for sense in open_senses[target]}

    def _shape_of(self, concept: str) -> tuple[int, float]:
        """Its size, and the mean number of hyponyms that would give a tree of its height that size."""
        seen, level, height = {concept}, {concept}, 1
        while level := {lower for upper in level for lower in self._inventory.hyponyms(upper)} - seen:
            seen |= level
            height += 1
        low, high = 1.0, float(len(seen))
        while high - low > 1e-9:
            middle = (low + high) / 2
            low, high = (middle, high) if sum(middle**power for power in range(height)) < len(seen) else (low, middle)
        return len(seen), low


def _is_noun(word: Word) -> bool:
    return word.pos in ("NOUN", "PROPN") and bool(word.senses)
