"""Patterns and settings, from syntax to checked values."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from lark import Token

from transfer_mt.rule_language.patterns import ATTRIBUTES, AXES, IT, Link, Pattern, Reference, Settings, Shape, Test
from transfer_mt.rule_language.scope import Scope, text_of


def read_pattern(scope: Scope, syntax: Any, start: Pattern | None = None) -> Pattern:
    """Read a pattern, adding its conditions to those of `start`."""
    pattern = replace(start) if start else Pattern()
    for part in syntax.children if syntax else ():
        _add(scope, pattern, part)
    return pattern


def _add(scope: Scope, pattern: Pattern, part: Any) -> None:
    if isinstance(part, Token):
        pattern.name = text_of(part)
        return
    first = part.children[0]
    match part.data:
        case "lemmas":
            pattern.lemmas = _narrowed(scope, part, pattern.lemmas, frozenset(map(text_of, part.children)))
        case "categories":
            categories = frozenset(scope.value("pos", token) for token in part.children)
            pattern.categories = _narrowed(scope, part, pattern.categories, categories)
        case "tests" | "links":
            for condition in part.children:
                _add(scope, pattern, condition)
        case "related":
            pattern.links += (_link(scope, *part.children),)
        case "isa" | "not_isa":
            pattern.classes += ((scope.word_class(first.children), part.data == "isa"),)
        case "like" | "unlike":
            pattern.shapes += (Shape(scope.feature(first), scope.expression(part.children[1]), part.data == "like"),)
        case "listed":
            listed = frozenset(scope.rules.tables.get(scope.known(first, "table", scope.rules.tables), ()))
            pattern.lemmas = _narrowed(scope, part, pattern.lemmas, listed)
        case "has" | "has_not":
            scope.complain(part, "'has' is for generation rules", "ask for a dependent with { relation: _ }")
        case _:
            test = read_test(scope, part)
            if test.name == "rel" and test.wanted and test.values:
                pattern.relations = _narrowed(scope, part, pattern.relations, test.values)
            elif test.name in ATTRIBUTES:
                pattern.attribute_tests += (test,)
            else:
                pattern.tests += (test,)


def _narrowed(scope: Scope, where: Any, before: frozenset[str] | None, values: frozenset[str]) -> frozenset[str]:
    """All of a pattern's conditions hold at once, so a second list narrows the first."""
    if before and values and before.isdisjoint(values):
        scope.complain(where, "no word can meet both this and the condition before it", "write | between alternatives")
    return values if before is None else before & values


def read_test(scope: Scope, part: Any) -> Test:
    name = scope.feature(part.children[0])
    listed = part.children[1].children if part.data in ("equal", "unequal") else None
    values = listed and frozenset(scope.value(name, token) for token in listed)
    return Test(name, values, part.data in ("equal", "present"))


def _link(scope: Scope, negated: Token | None, names: Any, described: Any) -> Link:
    pattern = Pattern()
    for part in described.children if described.data == "pattern" else [described]:
        _add(scope, pattern, part)
    if len(names.children) == 1 and names.children[0] in AXES:
        return Link(text_of(names.children[0]), pattern, not negated)
    pattern.relations = read_relations(scope, names)
    return Link("child", pattern, not negated)


def read_relations(scope: Scope, names: Any) -> frozenset[str]:
    return frozenset(scope.value("rel", token) for token in names.children)


def bound_names(pattern: Pattern) -> set[str]:
    return {IT, *(part.name for part in pattern.named())}


def read_name(scope: Scope, token: Token, bound: Collection[str]) -> str:
    return scope.known(token, "word name", bound, f"name a word in the pattern with {token}:")


def read_reference(scope: Scope, syntax: Any, bound: Collection[str] | None) -> Reference:
    """`$word.feature`; in generation rules, where `bound` is `None`, `$feature` or `$head.feature`."""
    variable, feature = syntax.children
    if bound is not None:
        return Reference(read_name(scope, variable, bound), scope.feature(feature) if feature else "")
    reference = Reference(read_name(scope, variable, ["head"]) if feature else "", scope.feature(feature or variable))
    scope.rules.generation_reads.add(reference.feature)
    return reference


def read_settings(scope: Scope, syntax: Any, bound: Collection[str] | None) -> Settings:
    settings: list[tuple[str, str | Reference | None]] = []
    for part in syntax.children if syntax else ():
        if part.data == "inherit":
            scope.complain(part, "'like' belongs on a word that a transfer rule builds")
            continue
        name, value = scope.feature(part.children[0]), part.children[-1]
        scope.rules.unset.discard(name)
        if part.data == "unset":
            if name in ATTRIBUTES:
                scope.complain(part, f"every word has a {name}, so it cannot be removed")
            settings.append((name, None))
        elif isinstance(value, Token):
            settings.append((name, scope.value(name, value)))
        else:
            reference = read_reference(scope, value, bound)
            settings.append((name, Reference(reference.word, reference.feature or name)))
    return tuple(settings)
