"""Find the few rules that could match a word, without trying the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, Generic, TypeVar

from transfer_mt.rule_language.patterns import Pattern, holds
from transfer_mt.structures import Node

T = TypeVar("T")
TAG: Final = "tag"
"""The feature that a parser adapter gives its finer word class in."""
_NO_RULES: Final[list[Any]] = []
Profile = tuple[str | None, ...]
"""All that an index asks of a word: its kind, and those of its spellings that some pattern names."""


def profile(node: Node, anchors: frozenset[str]) -> Profile:
    spelling = node.features.get("spelling")
    return (
        node.pos,
        node.rel,
        node.features.get(TAG),
        node.lemma if node.lemma in anchors else None,
        node.text if node.text in anchors else None,
        spelling if spelling in anchors else None,
    )


class RuleIndex(Generic[T]):
    """Rules filed by the part of speech, relation, tag and lemma that their pattern asks for."""

    def __init__(self, rules: Iterable[T], pattern_of: Callable[[T], Pattern]) -> None:
        self._rules = list(rules)
        self._patterns = list(map(pattern_of, self._rules))
        self._tag_tests = [tuple(test for test in one.tests if test.name == TAG) for one in self._patterns]
        self._by_lemma: dict[str | None, list[int]] = {}
        for at, pattern in enumerate(self._patterns):
            for lemma in (None,) if pattern.lemmas is None else pattern.lemmas:
                self._by_lemma.setdefault(lemma, []).append(at)
        self._general = self._by_lemma.pop(None, [])
        self.anchors = frozenset(lemma for lemma in self._by_lemma if lemma is not None)
        self._shelves: dict[Profile, list[T]] = {}

    def candidates(self, node: Node) -> list[T]:
        """The rules that may match, in their written order."""
        key = profile(node, self.anchors)
        if (found := self._shelves.get(key)) is None:
            found = self._shelves[key] = self._fitting(key) or _NO_RULES
        return found

    def _fitting(self, key: Profile) -> list[T]:
        pos, rel, tag, *words = key
        anchored = [at for word in words for at in self._by_lemma.get(word, ())]
        return [
            self._rules[at]
            for at in (sorted({*self._general, *anchored}) if anchored else self._general)
            if ((pattern := self._patterns[at]).categories is None or pos in pattern.categories)
            and (pattern.relations is None or rel in pattern.relations)
            and (not self._tag_tests[at] or holds(self._tag_tests[at], {TAG: tag}))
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
