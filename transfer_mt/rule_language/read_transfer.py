"""The statements that turn source words into target words: `select`, `rule` and `relation`."""

from collections.abc import Collection, Iterator
from typing import Any

from lark import Token, Tree

from transfer_mt.rule_language.patterns import IT, Pattern, Reference
from transfer_mt.rule_language.read_patterns import (
    bound_names,
    read_name,
    read_pattern,
    read_reference,
    read_relations,
    read_settings,
)
from transfer_mt.rule_language.scope import Scope, text_of
from transfer_mt.rule_language.statements import (
    Alternative,
    Lookup,
    Relation,
    Role,
    Selection,
    Target,
    Tier,
    TransferRule,
)

ROMANISED = "romanised"
"""The one table that is built in: any word to its sound, in the target's letters."""


def alternative[T](scope: Scope, syntax: Any, value: T) -> Alternative[T]:
    """Pair a value with the weight that ends its syntax, and with its text as a label."""
    weight = syntax.children[-1]
    text = scope.file.text[syntax.meta.start_pos : weight.start_pos if weight else syntax.meta.end_pos]
    return Alternative(value, float(weight[1:]) if weight else 0.0, " ".join(text.split()))


def read_select(scope: Scope, header: Any, *branches: Any) -> None:
    word = read_pattern(scope, header)
    name = "select " + "|".join(sorted(word.lemmas or word.categories or ())[:3])
    if word.lemmas and scope.disabled_words:
        word.lemmas -= scope.disabled_words
    for branch in branches:
        manner, conditions, *targets = branch.children
        is_default = isinstance(conditions, Token)
        pattern = word if is_default else read_pattern(scope, conditions, word)
        alternatives = _targets(scope, targets, bound_names(pattern))
        for target, syntax in zip(alternatives, targets, strict=True):
            if target.value.slot or target.value.dependents:
                scope.complain(syntax, "select chooses words, and cannot build structure", "write a rule instead")
        tier = Tier.SCORED if manner or is_default else _firm(scope)
        is_exclusive = tier != Tier.SCORED or manner == "alone"
        scope.rules.selections.append(Selection(pattern, alternatives, tier, is_exclusive, scope.origin(branch, name)))


def _firm(scope: Scope) -> Tier:
    return Tier.USER_RULE if scope.file.by_user else Tier.FIRM


def read_rule(scope: Scope, firm: Token | None, name: Token, *clauses: Any) -> None:
    matches, exceptions, builds, drops = (
        [clause for clause in clauses if clause.data == kind] for kind in ("match", "unless", "build", "dropped")
    )
    if not matches or not builds:
        if scope.is_whole:
            scope.complain(name, "a rule needs a 'match' line and a 'build' line")
        return
    for match in matches:
        pattern = read_pattern(scope, match.children[0])
        bound = bound_names(pattern)
        targets = _targets(scope, [target for build in builds for target in build.children], bound)
        dropped = frozenset(read_name(scope, token, bound) for drop in drops for token in drop.children)
        unless = tuple(read_pattern(scope, exception.children[0]) for exception in exceptions)
        for exception, syntax in zip(unless, exceptions, strict=True):
            if exception.name and exception.name not in bound:
                scope.complain(syntax, f"unknown word name '{exception.name}'", "start with a name from the match")
        for target in targets if scope.is_whole else ():
            _check_nothing_lost(scope, match, pattern, target.value, dropped)
        tier = _firm(scope) if firm or scope.file.by_user else Tier.SCORED
        scope.rules.transfers.append(
            TransferRule(pattern, unless, targets, dropped, tier, scope.origin(match, str(name)))
        )


def _check_nothing_lost(scope: Scope, where: Any, pattern: Pattern, target: Target, dropped: frozenset[str]) -> None:
    """Each word that a rule takes over is kept, dropped in so many words, or spelled out and so translated."""
    root = pattern.name or IT
    kept = [root if part.slot == IT else part.slot for part in target.parts()]
    accounted = {root if name == IT else name for name in (*(part.source for part in target.parts()), *dropped)}
    for name, part in {root: pattern, **{part.name: part for part in pattern.named()}}.items():
        is_listed = part.lemmas is not None or any(not kind.synsets for kind, wanted in part.classes if wanted)
        if name not in accounted and not is_listed:
            scope.complain(where, f"${name} would be lost", f"use it in the build, or write: drop ${name}")
        if kept.count(name) > 1:
            scope.complain(where, f"${name} is built twice")
    if any(axis != "child" for axis in _axes_to_names(pattern)):
        scope.complain(where, "a rule can only take over words that it reaches through their relations")


def _axes_to_names(pattern: Pattern) -> Iterator[str]:
    for link in pattern.links:
        if link.wanted and any(link.pattern.named()):
            yield link.axis
            yield from _axes_to_names(link.pattern)


def _targets(scope: Scope, targets: list[Any], bound: Collection[str]) -> tuple[Alternative[Target], ...]:
    return tuple(alternative(scope, syntax, _target(scope, syntax.children[0], bound)) for syntax in targets)


def _target(scope: Scope, syntax: Any, bound: Collection[str]) -> Target:
    source, category, settings, *dependents = syntax.children
    word: str | Reference | Lookup
    if isinstance(source, Token):
        word = text_of(source)
    elif source.data == "lookup":
        table, variable = source.children
        word = Lookup(scope.known(table, "table", [*scope.rules.tables, ROMANISED]), read_name(scope, variable, bound))
    else:
        word = read_reference(scope, source, bound)
    parts = settings.children if settings else []
    likes = [read_name(scope, part.children[0], bound) for part in parts if part.data == "inherit"]
    return Target(
        word,
        scope.value("pos", category) if category else "",
        read_settings(scope, Tree("settings", [part for part in parts if part.data != "inherit"]), bound),
        likes[0] if likes else None,
        tuple(
            (scope.value("rel", dependent.children[0]), _target(scope, dependent.children[1], bound))
            for dependent in dependents
            if dependent
        ),
    )


def read_relation(scope: Scope, name: Token, *branches: Any) -> None:
    for branch in branches:
        relations, described, *roles = branch.children
        pattern = read_pattern(scope, described)
        if relations:
            pattern.relations = read_relations(scope, relations)
        alternatives = []
        for role in roles:
            settings = read_settings(scope, role.children[1], bound_names(pattern))
            alternatives.append(alternative(scope, role, Role(scope.value("rel", role.children[0]), settings)))
        scope.add(scope.rules.relations, Relation(pattern, tuple(alternatives), scope.origin(branch, str(name))))
