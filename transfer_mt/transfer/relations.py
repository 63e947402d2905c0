"""Apply relation rules: the roles that a source dependent may take under its translated head."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from transfer_mt.rule_language.index import RuleIndex
from transfer_mt.rule_language.patterns import resolve
from transfer_mt.rule_language.statements import Role, RuleSet
from transfer_mt.selection.options import Decision, Dependent, Option

SELF_MARKED = "self-marked"
"""In a request: use only the options that have translated the word's marker, and take this relation."""


class RoleChoice(NamedTuple):
    rel: str
    changes: dict[str, str | None]
    decision: Decision | None


class Relations:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = RuleIndex(rules.relations, lambda rule: rule.pattern)

    def roles(self, dependent: Dependent, options: Sequence[Option]) -> list[RoleChoice]:
        """The first rule that matches decides; with none, the source relation carries over."""
        node = dependent.node
        if dependent.role:
            return [RoleChoice(dependent.role.rel, resolve(dependent.role.settings, {}), None)]
        roles = [RoleChoice(node.rel, {}, None)]
        for pattern, alternatives, origin in self._rules.candidates(node):
            if bindings := pattern.match(node):
                offered: list[Role] = [alternative.value for alternative in alternatives]
                roles = [
                    RoleChoice(rel, resolve(settings, bindings), Decision("relation", alternatives, index, origin))
                    for index, (rel, settings) in enumerate(offered)
                ]
                break
        own = dict.fromkeys(option.rel for option in options if option.rel)
        return roles + [RoleChoice(rel, {SELF_MARKED: rel}, None) for rel in own]
