"""Conditions on a word and on the words around it, and settings that change a word's features."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from transfer_mt.ontology import Ontology
from transfer_mt.structures import Features, Node

Bindings = dict[str, Node]

IT: Final = "it"
"""The name of the word that a whole pattern matched."""
ATTRIBUTES: Final = ("lemma", "text", "pos", "rel", "side")
CLASS_SHARE: Final = 0.4
"""The share of a word's sense probability that a class must hold for `isa` to be true."""


class Test(NamedTuple):
    """The feature has one of `values` (any value, if there are none), or with `wanted` false, it has not."""

    name: str
    values: frozenset[str] | None
    wanted: bool


class View:
    """Features that are not in a dictionary of their own."""

    def get(self, name: str) -> str | None:
        raise NotImplementedError


FeatureSource = dict[str, Any] | View


def feature_of(features: FeatureSource, name: str) -> str | None:
    """The same as `get`, which compiled code calls directly once it knows the type."""
    value: str | None = features.get(name) if isinstance(features, dict) else features.get(name)  # noqa: RUF034
    return value


def holds(tests: tuple[Test, ...], features: FeatureSource) -> bool:
    return all(passes(test, feature_of(features, test.name)) for test in tests)


def passes(test: Test, value: str | None) -> bool:
    values = test.values
    return (value is not None if values is None else value in values) == test.wanted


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
    ontology: Ontology | None = field(compare=False, repr=False)
    name: str = field(default="", compare=False)
    """As a rule wrote it."""

    def __post_init__(self) -> None:
        if self.ontology is not None:
            self.ontology.watch(self.synsets)

    def has(self, node: Node) -> bool:
        if node.lemma in self.lemmas or node.features.get("spelling") in self.lemmas:
            return True
        return self.share(node) >= CLASS_SHARE

    def share(self, node: Node) -> float:
        total = 0.0
        for sense, weight in node.senses if self.synsets else ():
            if self._covers(sense):
                total += weight
        return total

    def is_within(self, other: WordClass) -> bool:
        """Single words count as narrower than any ontology class, since both have matched when this is asked."""
        if not self.synsets:
            return bool(other.synsets) or self.lemmas <= other.lemmas
        return all(other._covers(synset) for synset in self.synsets)

    def _covers(self, sense: str) -> bool:
        if self.ontology is None:
            return sense in self.synsets
        return any(one in self.synsets for one in self.ontology.watched_above(sense))


def _earlier(node: Node) -> list[Node]:
    sentence = node.ancestors()[-1] if node.head else node
    return [word for earlier in sentence.earlier for word in earlier.walk()]


def _later(node: Node) -> list[Node]:
    words, word = [], node.next
    while word is not None:
        words.append(word)
        word = word.next
    return words


def _left(node: Node) -> list[Node]:
    return node.head.children[: node.head.children.index(node)][::-1] if node.head else []


def _right(node: Node) -> list[Node]:
    return node.head.children[node.head.children.index(node) + 1 :] if node.head else []


AXES: Final[dict[str, Callable[[Node], list[Node]]]] = {
    "child": lambda node: node.children,
    "head": lambda node: [node.head] if node.head else [],
    "sibling": lambda node: _left(node) + _right(node),
    "left": _left,
    "right": _right,
    "above": lambda node: node.ancestors(),
    "below": lambda node: node.walk()[1:],
    "next": lambda node: [node.next] if node.next else [],
    "previous": lambda node: [node.previous] if node.previous else [],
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

    def accepts(self, node: Node, bindings: Bindings) -> bool:
        """If the word matches, the pattern's names are added to `bindings`."""
        if not self._describes(node):
            return False
        size = len(bindings)
        if (
            (not self.name or _bind(bindings, self.name, node))
            and all(_is_linked(node, link, bindings) == link.wanted for link in self.links)
            and all(bool(one.expression.fullmatch(value_of(node, one.name) or "")) == one.wanted for one in self.shapes)
        ):
            return True
        while len(bindings) > size:
            bindings.popitem()
        return False

    def _describes(self, node: Node) -> bool:
        """What it asks of the word itself, the cheapest first, and without its regular expressions."""
        categories, relations, lemmas, features = self.categories, self.relations, self.lemmas, node.features
        return (
            (categories is None or node.pos in categories)
            and (relations is None or node.rel in relations)
            and (lemmas is None or node.lemma in lemmas or node.text in lemmas or features.get("spelling") in lemmas)
            and all(passes(test, features.get(test.name)) for test in self.tests)
            and all(passes(test, value_of(node, test.name)) for test in self.attribute_tests)
            and all(word_class.has(node) == wanted for word_class, wanted in self.classes)
        )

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


def _bind(bindings: Bindings, name: str, node: Node) -> bool:
    """A name stands for one word, and a word has one name."""
    if bindings.setdefault(name, node) is not node:
        return False
    return not any(word is node and other != IT and other != name for other, word in bindings.items())


def _is_linked(node: Node, link: Link, bindings: Bindings) -> bool:
    """The commonest axes are followed without making a list."""
    axis, pattern = link.axis, link.pattern
    if axis in ("head", "next", "previous"):
        other = node.head if axis == "head" else node.next if axis == "next" else node.previous
        return other is not None and pattern.accepts(other, bindings)
    return any(pattern.accepts(one, bindings) for one in (node.children if axis == "child" else AXES[axis](node)))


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
    if name in ("lemma", "text"):
        return node.lemma if name == "lemma" else node.text
    if name in ("pos", "rel", "side"):
        return node.pos if name == "pos" else node.rel if name == "rel" else node.side
    return node.features.get(name)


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


def filled(name: str) -> str:
    """The feature that a word has while one of its dependents is in this field or relation."""
    return "has " + name


def updated(features: Features, changes: dict[str, str | None]) -> Features:
    result = features.copy()
    for name, value in changes.items():
        if value is not None:
            result[name] = value
        elif name in result:
            del result[name]
    return result
