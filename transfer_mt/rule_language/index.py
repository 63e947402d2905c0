"""Find the few rules that could match a word, without trying the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from transfer_mt.rule_language.patterns import Pattern, holds
from transfer_mt.structures import Node

T = TypeVar("T")
TAG = "tag"
"""The feature that a parser adapter gives its finer word class in."""
_Kind = tuple[str, str, str | None]


class RuleIndex(Generic[T]):
    """Rules filed by the part of speech, relation, tag and lemma that their pattern asks for."""

    def __init__(self, rules: Iterable[T], pattern_of: Callable[[T], Pattern]) -> None:
        self._rules = [(pattern_of(rule), rule) for rule in rules]
        self._shelves: dict[_Kind, tuple[list[T], frozenset[str]]] = {}
        self._anchored: dict[tuple[object, ...], list[T]] = {}

    def candidates(self, node: Node) -> list[T]:
        """The rules that may match, in their written order."""
        kind = node.pos, node.rel, node.features.get(TAG)
        general, anchors = self._shelves.get(kind) or self._shelve(kind)
        if not anchors or anchors.isdisjoint(words := (node.lemma, node.text, node.features.get("spelling"))):
            return general
        if (found := self._anchored.get((kind, words))) is None:
            fitting = self._fitting(kind)
            found = [
                rule for pattern, rule in fitting if pattern.lemmas is None or not pattern.lemmas.isdisjoint(words)
            ]
            self._anchored[kind, words] = found
        return found

    def _shelve(self, kind: _Kind) -> tuple[list[T], frozenset[str]]:
        """The rules for any word of a kind, and the words that have further ones."""
        fitting = self._fitting(kind)
        anchors = frozenset(lemma for pattern, _ in fitting for lemma in pattern.lemmas or ())
        return self._shelves.setdefault(kind, ([rule for pattern, rule in fitting if pattern.lemmas is None], anchors))

    def _fitting(self, kind: _Kind) -> list[tuple[Pattern, T]]:
        pos, rel, tag = kind
        return [
            (pattern, rule)
            for pattern, rule in self._rules
            if (pattern.categories is None or pos in pattern.categories)
            and (pattern.relations is None or rel in pattern.relations)
            and holds([test for test in pattern.tests if test.name == TAG], {TAG: tag})
        ]


def most_specific(matched: Sequence[T], pattern_of: Callable[[T], Pattern]) -> list[T]:
    """Those of the rules that matched one word whose conditions no other's are narrower than."""
    return [
        rule
        for rule in matched
        if not any(
            other is not rule
            and pattern_of(other).implies(pattern_of(rule))
            and not pattern_of(rule).implies(pattern_of(other))
            for other in matched
        )
    ]
