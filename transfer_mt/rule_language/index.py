"""Find the few rules that could match a word, without trying the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from transfer_mt.rule_language.patterns import Pattern
from transfer_mt.structures import Node

T = TypeVar("T")


class RuleIndex(Generic[T]):
    """Rules filed by the lemma, part of speech and relation that their pattern asks for."""

    def __init__(self, rules: Iterable[T], pattern_of: Callable[[T], Pattern]) -> None:
        self._rules = [(pattern_of(rule), rule) for rule in rules]
        self._anchors = frozenset(lemma for pattern, _ in self._rules for lemma in pattern.lemmas or ())
        self._found: dict[tuple[object, ...], list[T]] = {}

    def candidates(self, node: Node) -> list[T]:
        """The rules that may match, in their written order."""
        words: tuple[str | None, ...] = node.lemma, node.text, node.features.get("spelling")
        words = () if self._anchors.isdisjoint(words) else words
        key = (node.pos, node.rel, words)
        found = self._found.get(key)
        if found is None:
            found = self._found[key] = [
                rule
                for pattern, rule in self._rules
                if (pattern.lemmas is None or not pattern.lemmas.isdisjoint(words))
                and (pattern.categories is None or node.pos in pattern.categories)
                and (pattern.relations is None or node.rel in pattern.relations)
            ]
        return found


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
