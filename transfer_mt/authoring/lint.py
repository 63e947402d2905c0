"""Find the rules that are well formed but useless: those that others shadow, and those that can never fire."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from transfer_mt.authoring.branches import branches, own_files
from transfer_mt.authoring.entailment import clash, covers, tests_clash, tests_cover
from transfer_mt.rule_language.mistakes import Mistake
from transfer_mt.rule_language.patterns import IT, Pattern, Test
from transfer_mt.rule_language.statements import (
    Call,
    FoldRule,
    Join,
    Lookup,
    Place,
    Rewrite,
    RuleSet,
    Run,
    Spelling,
    TransferRule,
)
from transfer_mt.structures import Origin

_Verdicts = Iterator[tuple[Any, str, str]]
"""Useless rules, each with the problem and the advice."""


def doubts(rules: RuleSet) -> list[Mistake]:
    """Those in the author's own files. A user's rule is meant to shadow the pair's, so that is no mistake."""
    own = own_files(rules)
    useless = {id(rule): why for rule, *why in (*_shadowed(rules, own), *_unused_phrases(rules), *_impossible(rules))}
    return [
        branch.mistake(*useless[id(branch.rules[0])])
        for branch in branches(rules).values()
        if branch.origin.file in own and all(id(rule) in useless for rule in branch.rules)
    ]


def _origin(rule: Any) -> Origin:
    origin: Origin = rule.branch.origin if isinstance(rule, Place) else rule.origin
    return origin


def _shadowed(rules: RuleSet, own: set[str]) -> _Verdicts:
    def first_wins[T](ordered: Sequence[T], hides: Callable[[T, T], bool]) -> _Verdicts:
        for at, rule in enumerate(ordered):
            if _origin(rule).file in own:
                rivals = (one for one in ordered[:at] if _origin(one).file in own and _origin(one) != _origin(rule))
                if rival := next((one for one in rivals if hides(one, rule)), None):
                    problem = f"this branch is shadowed by {_origin(rival)}, which is tried first and always holds too"
                    yield rule, problem, "put the narrower one first"

    for rules_of_pass in rules.passes:
        yield from first_wins(list[Any](rules_of_pass), _analysis_hides)
    yield from first_wins(rules.relations, lambda one, other: covers(one.pattern, other.pattern))
    for group in (*rules.phrases.values(), *(choice.branches for choice in rules.choices)):
        yield from first_wins(list[Any](group), lambda one, other: tests_cover(one.tests, other.tests))
    yield from first_wins(rules.places, _place_hides)
    yield from first_wins(rules.spellings, _spelling_hides)
    for ranked in (list[Any](rules.selections), list[Any](rules.transfers)):
        mine = [rule for rule in ranked if rule.origin.file in own]
        for rule in mine:
            if rival := next((one for one in mine if one.tier > rule.tier and _tier_hides(one, rule)), None):
                yield rule, f"this is shadowed by {rival.origin}, which is firm and always holds too", "make this firm"


def _analysis_hides(one: Join | FoldRule | Rewrite, other: Any) -> bool:
    if isinstance(one, Rewrite):
        return covers(one.pattern, other.pattern)
    hosts = one.hosts if isinstance(one, FoldRule) else ()
    return _run_covers(one.run, other.run) and all(any(covers(host, it) for it in other.hosts) for host in hosts)


def _run_covers(wide: Run, narrow: Run) -> bool:
    """A longer run is tried first, so only one of the same length can be hidden."""
    is_alike = len(wide.words) == len(narrow.words) and (not wide.following or wide[1:] == narrow[1:])
    return is_alike and all(map(covers, wide.words, narrow.words, strict=True))


def _place_hides(one: Place, other: Place) -> bool:
    return tests_cover(one.branch.tests, other.branch.tests) and tests_cover(one.head_tests, other.head_tests)


def _spelling_hides(one: Spelling, other: Spelling) -> bool:
    return (one.left, one.right) == (other.left, other.right) and tests_cover(one.tests, other.tests)


def _tier_hides(one: Any, other: Any) -> bool:
    may_decline = any(isinstance(part.word, Lookup) for target in one.targets for part in target.value.parts())
    return not may_decline and not getattr(one, "exceptions", ()) and covers(one.pattern, other.pattern)


def _unused_phrases(rules: RuleSet) -> _Verdicts:
    items = [item for place in rules.places for way in place.branch.alternatives for item in way.value.items]
    items += [
        item for group in rules.phrases.values() for one in group for way in one.alternatives for item in way.value
    ]
    used = {"start", *(item.phrase for item in items if isinstance(item, Call))}
    for name, group in rules.phrases.items():
        if name not in used and not name.startswith('"'):
            yield from ((one, f"this can never fire: nothing uses <{name}>", "call it from a phrase") for one in group)


def _impossible(rules: RuleSet) -> _Verdicts:
    def of_tests(tests: Sequence[Test]) -> str:
        return tests_clash(tests) or _unset(tests, rules)

    def of_patterns(*patterns: Pattern) -> str:
        return next(filter(None, (clash(one) or _unset(_required(one), rules) for one in patterns)), "")

    reasons: list[tuple[Any, str]] = []
    rule: Any
    for rule in (
        *(one for group in rules.passes for one in group),
        *rules.selections,
        *rules.transfers,
        *rules.relations,
    ):
        patterns = (
            (*rule.run.words, *getattr(rule, "hosts", ())) if isinstance(rule, Join | FoldRule) else [rule.pattern]
        )
        reasons.append((rule, of_patterns(*patterns) or _always_blocked(rule)))
    reasons += [(one, of_tests(choice.tests + one.tests)) for choice in rules.choices for one in choice.branches]
    reasons += [(one, of_tests(one.tests)) for group in rules.phrases.values() for one in group]
    reasons += [(one, of_tests(one.tests)) for one in rules.spellings]
    reasons += [(one, of_tests(one.head_tests) or of_tests(one.branch.tests)) for one in rules.places]
    return ((rule, f"this can never fire: {reason}", "") for rule, reason in reasons if reason)


def _required(pattern: Pattern) -> Iterator[Test]:
    yield from pattern.tests
    for link in pattern.links:
        yield from _required(link.pattern) if link.wanted else ()


def _unset(tests: Iterable[Test], rules: RuleSet) -> str:
    """A parser's own features, which begin with ud-, need no rule."""
    unset = (
        test.name for test in tests if test.wanted and test.name in rules.unset and not test.name.startswith("ud-")
    )
    return next((f"no rule sets the feature '{name}'" for name in unset), "")


def _always_blocked(rule: object) -> str:
    if not isinstance(rule, TransferRule):
        return ""
    named = {"": rule.pattern, IT: rule.pattern, **{part.name: part for part in rule.pattern.named()}}
    free = (one for one in rule.exceptions if one.name in named and all(part is one for part in one.named()))
    return "its 'unless' holds wherever it matches" if any(covers(one, named[one.name]) for one in free) else ""
