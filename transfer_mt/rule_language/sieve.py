"""Test a word against many patterns at once. A set of patterns is an integer, with one bit for each."""

from collections.abc import Iterable, Sequence
from typing import Final

from transfer_mt.rule_language.patterns import Pattern, Test, passes
from transfer_mt.structures import Node

_TAG: Final = "tag"
"""The feature that a parser adapter gives its finer word class in. Nearly every word has it."""
_UNNAMED: Final = "\0"
"""Stands for all the values that no pattern names."""


class _Outcome:
    """What one value of a feature does: the patterns that it leaves in, and those that it lets in."""

    def __init__(self, left: int, keyed: int) -> None:
        self.left, self.keyed = left, keyed


class _Feature:
    def __init__(self, everything: int) -> None:
        self._everything = everything
        self._tests: list[tuple[int, Test]] = []
        self._named: set[str] = set()
        self._outcomes: dict[str | None, _Outcome] = {}
        self.keyed: list[int] = []
        """The patterns that no word without it gets through."""

    def add(self, at: int, test: Test) -> None:
        self._tests.append((at, test))
        self._named.update(test.values or ())

    def outcome(self, value: str | None) -> _Outcome:
        if (known := self._outcomes.get(value)) is not None:
            return known
        if value is not None and value != _UNNAMED and value not in self._named:
            return self.outcome(_UNNAMED)
        failed = bits([at for at, test in self._tests if not passes(test, value)])
        known = self._outcomes[value] = _Outcome(self._everything ^ failed, bits(self.keyed))
        return known


class Sieve:
    """It goes by a word's own kind, spellings and features, so what gets through has still to be matched."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        everything = (1 << len(patterns)) - 1
        self._pos, self._rel, self._tag = _Feature(everything), _Feature(everything), _Feature(everything)
        self._features: dict[str, _Feature] = {}
        self._naming: dict[str, list[int]] = {}
        self._named: dict[str, int] = {}
        """Made only for the words that are met, since all would take the square of the rules' number."""
        nameless, keyless = [], []
        for at, pattern in enumerate(patterns):
            for feature, values in ((self._pos, pattern.categories), (self._rel, pattern.relations)):
                if values is not None:
                    feature.add(at, Test("", values, True))
            if (words := named_words(pattern)) is None:
                nameless.append(at)
            for word in words or ():
                self._naming.setdefault(word, []).append(at)
            for test in pattern.tests:
                if test.name != _TAG and test.name not in self._features:
                    self._features[test.name] = _Feature(everything)
                (self._tag if test.name == _TAG else self._features[test.name]).add(at, test)
            if key := next((test.name for test in pattern.tests if test.wanted and test.name != _TAG), None):
                self._features[key].keyed.append(at)
            else:
                keyless.append(at)
        self._nameless, self._keyless = bits(nameless), bits(keyless)

    def through(self, node: Node) -> int:
        """The patterns that the word may match."""
        features = node.features
        found = self._with_word(self._nameless, node.lemma)
        if node.text != node.lemma:
            found = self._with_word(found, node.text)
        if (spelling := features.get("spelling")) is not None:
            found = self._with_word(found, spelling)
        found &= self._pos.outcome(node.pos).left & self._rel.outcome(node.rel).left
        if not found:
            return 0
        keyed = self._keyless
        for name, value in features.items():
            if (feature := self._features.get(name)) is not None:
                outcome = feature.outcome(value)
                found &= outcome.left
                if outcome.keyed:
                    keyed |= outcome.keyed
        return found & keyed & self._tag.outcome(features.get(_TAG)).left

    def _with_word(self, found: int, word: str) -> int:
        if (naming := self._naming.get(word)) is None:
            return found
        if (named := self._named.get(word)) is None:
            named = self._named[word] = bits(naming)
        return found | named


def named_words(pattern: Pattern) -> frozenset[str] | None:
    """The spellings of which a word must have one, if the pattern has such a list."""
    lists = [pattern.lemmas]
    lists += [one.lemmas for one, wanted in pattern.classes if wanted and not one.synsets]
    lists += [one.values for one in pattern.attribute_tests if one.wanted and one.name in ("lemma", "text")]
    return next((words for words in lists if words is not None), None)


def bits(places: Iterable[int]) -> int:
    found = 0
    for place in places:
        found |= 1 << place
    return found


def places(chosen: int) -> list[int]:
    """Of its bits, the highest first."""
    found = []
    while chosen:
        found.append(place := chosen.bit_length() - 1)
        chosen ^= 1 << place
    return found
