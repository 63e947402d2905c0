"""Watch analysis and generation try some branches, and keep the nearest that each came to firing."""

from collections.abc import Iterator, Sequence
from typing import Any

from transfer_mt.analysis.sentence import TERM
from transfer_mt.authoring.branches import Written
from transfer_mt.authoring.misses import Miss, miss, nearest, tests_miss
from transfer_mt.explanation.trees import name_of
from transfer_mt.rule_language.patterns import FeatureSource, Pattern
from transfer_mt.rule_language.statements import Choice, FoldRule, Join, Pass, Place, Rewrite
from transfer_mt.rule_language.tracing import Grammatical
from transfer_mt.structures import Node, Origin

WORD = "source word"
"""A feature that names the word, since generation rules see only features. No rule can spell it."""
_MATCHED = 1_000
_HELD = 20
"""What a word that matches is worth, against the closeness of one that does not."""


class Trials:
    def __init__(self, watched: Sequence[Written]) -> None:
        self._watched = {branch.origin for branch in watched}
        self._nearest: dict[Origin, Miss] = {}
        self._word, self._matching = "", list[Origin]()
        self.fired: dict[Origin, list[str]] = {}

    def reason(self, branch: Written) -> str:
        unreached = {"phrase": "no word's phrase calls it", "place": "no dependent has this relation after transfer"}
        found = self._nearest.get(branch.origin)
        return found.reason if found else unreached.get(branch.block.kind, "there is no word to try it on")

    def visit(self, rules: Pass, word: Node, host: Node | None = None) -> None:
        self._word, self._matching = name_of(word), []
        for rule in rules:
            if rule.origin in self._watched:
                failure = miss(rule.pattern, word) if isinstance(rule, Rewrite) else _run_miss(rule, word, host)
                self._matching += [] if failure else [rule.origin]
                self._note(rule.origin, failure)

    def fire(self, origin: Origin) -> None:
        self.fired.setdefault(origin, []).append(self._word)
        for other in self._matching:
            self._note(other, Miss(_MATCHED, f"it matches {self._word}, but {origin} comes first"))

    def consult(self, rules: Grammatical, features: FeatureSource, head: FeatureSource | None) -> None:
        name, first = features.get(WORD) or "a word that a rule has built", None
        for origin, failure in _tried(rules, features, head, name):
            first = first or (None if failure else origin)
            if origin not in self._watched:
                continue
            if failure or first != origin:
                self._note(origin, failure or Miss(_MATCHED, f"it holds of {name}, but {first} comes first"))
            elif head is None and not isinstance(rules, Choice):  # A derivation need not record a phrase.
                self.fired.setdefault(origin, []).append(name)
            else:
                self._note(origin, Miss(2 * _MATCHED, f"it holds of {name}, but only in translations that score less"))

    def _note(self, origin: Origin, failure: Miss | None) -> None:
        if failure and failure.closeness > self._nearest.get(origin, Miss(-1, "")).closeness:
            self._nearest[origin] = failure


def _tried(
    rules: Grammatical, features: FeatureSource, head: FeatureSource | None, name: str
) -> Iterator[tuple[Origin, Miss | None]]:
    each: Sequence[Any] = rules.branches if isinstance(rules, Choice) else rules
    for rule in each:
        if isinstance(rule, Place):
            of_head = head and tests_miss(rule.head_tests, head, f"the head of {name}")
            yield rule.branch.origin, tests_miss(rule.branch.tests, features, name) or _further(of_head or None, _HELD)
        elif not isinstance(rules, Choice):
            yield rule.origin, tests_miss(rule.tests, features, name)
        elif failure := tests_miss(rules.tests, features, name):
            yield rule.origin, failure
        else:
            value = features.get(rules.feature)
            settled = Miss(_HELD, f"{name} has {rules.feature}={value} already") if value else None
            yield rule.origin, _further(tests_miss(rule.tests, features, name) or settled, _HELD)


def _further(failure: Miss | None, closeness: int) -> Miss | None:
    return failure and Miss(failure.closeness + closeness, failure.reason)


def _run_miss(rule: Join | FoldRule, first: Node, host: Node | None) -> Miss | None:
    word: Node | None = first
    for count, pattern in enumerate(rule.run.words):
        if word is None:
            return Miss(count * _HELD, f"the sentence ends too soon after {name_of(first)}")
        if TERM in word.features and pattern.match(word):
            return Miss(count * _HELD + _HELD, f"{name_of(word)} is a term of your dictionary")
        if failure := miss(pattern, word):
            return _further(failure, count * _HELD)
        word = word.next
    held, following = len(rule.run.words) * _HELD, list[Pattern](rule.run.following)
    if following and (word is not None and any(one.match(word) for one in following)) != rule.run.wanted:
        if word and rule.run.wanted:
            return _further(nearest(filter(None, (miss(one, word) for one in following))), held)
        return Miss(held, f"{name_of(word)} follows, which the rule rules out" if word else "no word follows")
    hosts = (miss(pattern, host) for pattern in rule.hosts) if host and isinstance(rule, FoldRule) else ()
    failure = next(filter(None, hosts), None)
    return failure and Miss(failure.closeness + held, f"before {name_of(first)}, {failure.reason}")
