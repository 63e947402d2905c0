"""Conditions on a word and on the words around it, and settings that change a word's features."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

from transfer_mt.rule_language.matchers import ATTRIBUTES as ATTRIBUTES
from transfer_mt.rule_language.matchers import IT as IT
from transfer_mt.rule_language.matchers import Bindings as Bindings
from transfer_mt.rule_language.matchers import Matcher, matcher
from transfer_mt.structures import Features, Node

CLASS_SHARE = 0.4
"""The share of a word's sense probability that a class must hold for `isa` to be true."""


class Test(NamedTuple):
    """The feature has one of `values` (any value, if there are none), or with `wanted` false, it has not."""

    name: str
    values: frozenset[str] | None
    wanted: bool


class FeatureSource(Protocol):
    def get(self, name: str, /) -> str | None: ...


def holds(tests: Iterable[Test], features: FeatureSource) -> bool:
    for name, values, wanted in tests:
        if (features.get(name) is not None if values is None else features.get(name) in values) != wanted:
            return False
    return True


class Shape(NamedTuple):
    """A regular expression that the whole of a feature's value must, or must not, match."""

    name: str
    expression: re.Pattern[str]
    wanted: bool


@dataclass(frozen=True)
class WordClass:
    """A union of ontology classes and single words."""

    synsets: frozenset[str]
    lemmas: frozenset[str]
    ancestors: Callable[[str], frozenset[str]] = field(compare=False, repr=False)
    name: str = field(default="", compare=False)
    """As a rule wrote it."""

    def __contains__(self, node: Node) -> bool:
        if node.lemma in self.lemmas or node.features.get("spelling") in self.lemmas:
            return True
        return self.share(node) >= CLASS_SHARE

    def share(self, node: Node) -> float:
        return _share(self.synsets, self.ancestors, node.senses) if node.senses else 0.0

    def is_within(self, other: WordClass) -> bool:
        """Single words count as narrower than any ontology class, since both have matched when this is asked."""
        if not self.synsets:
            return bool(other.synsets) or self.lemmas <= other.lemmas
        return all(not other.synsets.isdisjoint(self.ancestors(synset)) for synset in self.synsets)


@lru_cache(maxsize=10_000)
def _share(
    synsets: frozenset[str], ancestors: Callable[[str], frozenset[str]], senses: tuple[tuple[str, float], ...]
) -> float:
    return sum([weight for sense, weight in senses if not synsets.isdisjoint(ancestors(sense))])


def _earlier(node: Node) -> Iterator[Node]:
    *_, sentence = node, *node.ancestors()
    return (word for earlier in sentence.earlier for word in earlier.walk())


def _later(node: Node) -> Iterator[Node]:
    word = node.next
    while word is not None:
        yield word
        word = word.next


def _left(node: Node) -> list[Node]:
    return node.head.children[: node.head.children.index(node)][::-1] if node.head else []


def _right(node: Node) -> list[Node]:
    return node.head.children[node.head.children.index(node) + 1 :] if node.head else []


AXES: dict[str, Callable[[Node], Iterable[Node]]] = {
    "child": lambda node: node.children,
    "head": lambda node: (node.head,) if node.head else (),
    "sibling": lambda node: (*_left(node), *_right(node)),
    "left": _left,
    "right": _right,
    "above": Node.ancestors,
    "below": lambda node: (word for child in node.children for word in child.walk()),
    "next": lambda node: (node.next,) if node.next else (),
    "previous": lambda node: (node.previous,) if node.previous else (),
    "later": _later,
    "earlier": _earlier,
}


class Link(NamedTuple):
    """Some word along `axis` matches `pattern`, or with `wanted` false, none does."""

    axis: str
    pattern: Pattern
    wanted: bool


@dataclass
class Pattern:
    name: str = ""
    lemmas: frozenset[str] | None = None
    categories: frozenset[str] | None = None
    relations: frozenset[str] | None = None
    tests: tuple[Test, ...] = ()
    attribute_tests: tuple[Test, ...] = ()
    shapes: tuple[Shape, ...] = ()
    classes: tuple[tuple[WordClass, bool], ...] = ()
    links: tuple[Link, ...] = ()

    def match(self, node: Node) -> Bindings | None:
        bindings = {IT: node}
        return bindings if self.accepts(node, bindings) else None

    @cached_property
    def accepts(self) -> Matcher:
        """Given a word and bindings: whether it matches. If so, the pattern's names are added to the bindings."""
        return matcher(self, AXES)

    def named(self) -> Iterator[Pattern]:
        """The parts of this pattern that bind a name."""
        if self.name:
            yield self
        for link in self.links:
            if link.wanted:
                yield from link.pattern.named()

    def implies(self, other: Pattern) -> bool:
        """Whether each condition of `other` follows from one of this pattern's."""
        return (
            _within(self.lemmas, other.lemmas)
            and _within(self.categories, other.categories)
            and _within(self.relations, other.relations)
            and all(
                any(_test_implies(mine, theirs) for mine in self.tests + self.attribute_tests)
                for theirs in other.tests + other.attribute_tests
            )
            and set(other.shapes) <= set(self.shapes)
            and all(self._implies_class(word_class, wanted) for word_class, wanted in other.classes)
            and all(any(_link_implies(mine, theirs) for mine in self.links) for theirs in other.links)
        )

    def _implies_class(self, theirs: WordClass, wanted: bool) -> bool:
        if not wanted:
            return any(theirs.is_within(mine) for mine, sign in self.classes if not sign)
        return self.lemmas is not None or any(mine.is_within(theirs) for mine, sign in self.classes if sign)


def _within(mine: frozenset[str] | None, theirs: frozenset[str] | None) -> bool:
    return theirs is None or (mine is not None and mine <= theirs)


def _test_implies(mine: Test, theirs: Test) -> bool:
    if (mine.name, mine.wanted) != (theirs.name, theirs.wanted):
        return False
    return _within(mine.values, theirs.values) if mine.wanted else _within(theirs.values, mine.values)


def _link_implies(mine: Link, theirs: Link) -> bool:
    if mine.wanted != theirs.wanted:
        return False
    narrow, wide = (mine, theirs) if mine.wanted else (theirs, mine)
    on_axis = narrow.axis == wide.axis or (narrow.axis, wide.axis) in (("child", "below"), ("head", "above"))
    return on_axis and narrow.pattern.implies(wide.pattern)


def value_of(node: Node, name: str) -> str | None:
    return str(getattr(node, name)) if name in ATTRIBUTES else node.features.get(name)


class Reference(NamedTuple):
    """`$word.feature`. In generation rules, `$feature` alone has no word."""

    word: str
    feature: str


Settings = tuple[tuple[str, str | Reference | None], ...]
"""Features with their new values; `None` removes one."""


def resolve(settings: Settings, bindings: Bindings) -> dict[str, str | None]:
    return {
        name: value_of(bindings[value.word], value.feature) if isinstance(value, Reference) else value
        for name, value in settings
    }


def updated(features: Mapping[str, str], changes: Mapping[str, str | None]) -> Features:
    result = dict(features)
    for name, value in changes.items():
        if value is not None:
            result[name] = value
        elif name in result:
            del result[name]
    return result
