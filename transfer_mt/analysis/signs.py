"""Tell at a glance that a rule cannot match, because the sentence has no word of some kind that it needs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final

from transfer_mt.rule_language.index import TAG, Profile
from transfer_mt.rule_language.patterns import Pattern
from transfer_mt.structures import Features

Sign = tuple[str, str | None]
"""A kind, and its value."""
_WORD: Final = "word"
_FEATURE: Final = "feature"
_PROFILE_KINDS: Final = ("pos", "rel", TAG, _WORD, _WORD, _WORD)


class Signs:
    """A need is a numbered set of signs, of which the sentence must have shown one."""

    def __init__(self) -> None:
        self.words: set[str] = set()
        """The spellings that some need names."""
        self._numbers: dict[frozenset[Sign], int] = {}
        self._of_sign: dict[Sign, list[int]] = {}
        self._of_feature: dict[str, list[int]] = {}
        self._met_in: list[int] = []
        """For each need, the last sentence that met it."""
        self._sentence = 0

    def needs(self, patterns: Iterable[Pattern]) -> list[int]:
        return list(dict.fromkeys(self._number(need) for pattern in patterns for need in _needs(pattern)))

    def met_by(self, profile: Profile) -> list[int]:
        return [need for sign in zip(_PROFILE_KINDS, profile, strict=True) for need in self._of_sign.get(sign, ())]

    def start_sentence(self) -> None:
        self._sentence += 1

    def meet(self, needs: list[int], features: Features) -> None:
        """Note a word: the needs that its profile meets, and its features."""
        for need in needs:
            self._met_in[need] = self._sentence
        for name in features:
            if (more := self._of_feature.get(name)) is not None:
                for need in more:
                    self._met_in[need] = self._sentence

    def are_met(self, needs: list[int]) -> bool:
        return all(self._met_in[need] == self._sentence for need in needs)

    def _number(self, need: frozenset[Sign]) -> int:
        if need not in self._numbers:
            self._numbers[need] = number = len(self._met_in)
            self._met_in.append(0)
            for kind, value in need:
                if kind == _FEATURE:
                    self._of_feature.setdefault(value or "", []).append(number)
                else:
                    self._of_sign.setdefault((kind, value), []).append(number)
                if kind == _WORD and value is not None:
                    self.words.add(value)
        return self._numbers[need]


def _needs(pattern: Pattern) -> Iterator[frozenset[Sign]]:
    """The rarest kinds first."""
    listed = [(_WORD, pattern.lemmas)]
    listed += [(_WORD, one.lemmas) for one, wanted in pattern.classes if wanted and not one.synsets]
    listed += [(_WORD, one.values) for one in pattern.attribute_tests if one.wanted and one.name in ("lemma", "text")]
    for test in pattern.tests:
        if test.wanted:
            listed.append((TAG, test.values) if test.name == TAG else (_FEATURE, frozenset([test.name])))
    listed += [("rel", pattern.relations), ("pos", pattern.categories)]
    for kind, values in listed:
        if values is not None:
            yield frozenset((kind, value) for value in values)
    for link in pattern.links:
        if link.wanted and link.axis != "earlier":
            yield from _needs(link.pattern)
