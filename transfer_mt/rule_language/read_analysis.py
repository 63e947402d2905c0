"""The statements that analyse source text: `join`, `fold` and `analyse`."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from transfer_mt.rule_language.patterns import IT, Pattern
from transfer_mt.rule_language.read_patterns import bound_names, read_name, read_pattern, read_settings
from transfer_mt.rule_language.scope import Scope, text_of
from transfer_mt.rule_language.statements import (
    Action,
    Change,
    Drop,
    FoldRule,
    Insert,
    Join,
    Move,
    Promote,
    Rewrite,
    Run,
    Wrap,
)

FIRST, LAST = "first", "last"
"""The names of the words at the ends of a run."""
_MOST_OPTIONAL = 8


def read_join(scope: Scope, name: str, *branches: Any) -> None:
    joins = []
    for branch in branches:
        sequence, lookahead, lemma, category, settings = branch.children
        changes = (("pos", scope.value("pos", category)), *read_settings(scope, settings, [FIRST, LAST]))
        for run in _runs(scope, sequence, lookahead):
            joins.append(Join(run, text_of(lemma) if lemma else "", changes, scope.origin(branch, str(name))))
    scope.rules.passes.append(joins)


def read_fold(scope: Scope, name: str, host: Any, shared: Any, *branches: Any) -> None:
    # Function words of all kinds follow one another, so neighbouring blocks make one pass.
    passes: list[Any] = scope.rules.passes
    if not (passes and passes[-1] and isinstance(passes[-1][0], FoldRule)):
        passes.append([])
    names = [IT, FIRST, LAST]
    hosts, common = (read_pattern(scope, host),), read_settings(scope, shared, names)
    for branch in branches:
        sequence, narrower, lookahead, effect = branch.children
        wrap, settings = (next(effect.find_data(kind), None) for kind in ("wrap", "settings"))
        conditions = (*hosts, read_pattern(scope, narrower)) if narrower else hosts
        changes = common + read_settings(scope, settings, names)
        wrapper = _wrap(scope, wrap) if wrap else None
        for run in _runs(scope, sequence, lookahead):
            passes[-1].append(FoldRule(run, conditions, wrapper, changes, scope.origin(branch, str(name))))


def _runs(scope: Scope, sequence: Any, lookahead: Any) -> Iterator[Run]:
    """One run for each way of taking or leaving the optional words."""
    positions = [position for part in sequence.children for position in _positions(read_pattern(scope, part))]
    if sum(len(position) > 1 for position in positions) > _MOST_OPTIONAL:
        scope.complain(sequence, f"a run may have at most {_MOST_OPTIONAL} optional words", "write several branches")
        return
    negated, *following = lookahead.children if lookahead else [None]
    after = tuple(read_pattern(scope, pattern) for pattern in following)
    for words in product(*positions):
        if any(words):
            yield Run(tuple(word for word in words if word), after, not negated)


def _positions(pattern: Pattern) -> list[tuple[Pattern | None, ...]]:
    """Expand "a b|c d?" to three positions. Conditions written after the string are on its last word."""
    if pattern.lemmas is None or len(pattern.lemmas) != 1:
        return [(pattern,)]
    words = min(pattern.lemmas).split()
    positions: list[tuple[Pattern | None, ...]] = []
    for count, word in enumerate(words, 1):
        is_optional = len(word) > 1 and word.endswith("?")
        lemmas = frozenset((word[:-1] if is_optional else word).split("|"))
        one = replace(pattern, lemmas=lemmas) if count == len(words) else Pattern(lemmas=lemmas)
        positions.append((one, None) if is_optional else (one,))
    return positions


def read_analyse(scope: Scope, name: str, *branches: Any) -> None:
    rewrites = []
    for branch in branches:
        pattern = read_pattern(scope, branch.children[0])
        actions = tuple(_action(scope, action, bound_names(pattern)) for action in branch.children[1:])
        rewrites.append(Rewrite(pattern, actions, scope.origin(branch, str(name))))
    scope.rules.passes.append(rewrites)


def _action(scope: Scope, syntax: Any, bound: Collection[str]) -> Action:
    first, second, *rest = syntax.children
    match syntax.data:
        case "change":
            return Change(read_name(scope, first, bound) if first else IT, read_settings(scope, second, bound))
        case "move" | "promote":
            kind = Move if syntax.data == "move" else Promote
            return kind(read_name(scope, first, bound), read_name(scope, second, bound), scope.value("rel", rest[0]))
        case "drop":
            return Drop(read_name(scope, first, bound), read_name(scope, second, bound) if second else None)
        case "insert":
            settings = read_settings(scope, rest[1], bound)
            return Insert(scope.value("rel", first), text_of(second), scope.value("pos", rest[0]), settings)
    return _wrap(scope, syntax)


def _wrap(scope: Scope, syntax: Any) -> Wrap:
    lemma, category, rel = syntax.children
    return Wrap(text_of(lemma), scope.value("pos", category), scope.value("rel", rel))
