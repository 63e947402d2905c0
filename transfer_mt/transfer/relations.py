"""Apply relation rules: the roles that a source dependent may take under its translated head."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from transfer_mt.rule_language.index import RuleIndex
from transfer_mt.rule_language.patterns import Bindings, Reference, resolve
from transfer_mt.rule_language.statements import Relation, RuleSet
from transfer_mt.selection.options import Decision, Dependent, Option

SELF_MARKED: Final = "self-marked"
"""In a request: use only the options that have translated the word's marker, and take this relation."""


class RoleChoice(NamedTuple):
    rel: str
    changes: dict[str, str | None]
    decisions: tuple[Decision, ...] = ()


class Relations:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = RuleIndex(rules.relations, lambda rule: rule.pattern)
        self._fixed = {id(rule): _choices(rule, {}) for rule in rules.relations if not _refers(rule)}

    def roles(self, dependent: Dependent, options: Sequence[Option]) -> list[RoleChoice]:
        """The first rule that matches decides; with none, the source relation carries over."""
        node = dependent.node
        if dependent.role:
            return [RoleChoice(dependent.role.rel, resolve(dependent.role.settings, {}))]
        for rule in self._rules.candidates(node):
            if bindings := rule.pattern.match(node):
                roles = self._fixed.get(id(rule)) or _choices(rule, bindings)
                break
        else:
            roles = [RoleChoice(node.rel, {})]
        own = [option.rel for option in options if option.rel]
        return roles + [RoleChoice(rel, {SELF_MARKED: rel}) for rel in dict.fromkeys(own)] if own else roles


def _refers(rule: Relation) -> bool:
    return any(isinstance(value, Reference) for role in rule.roles for _, value in role.value.settings)


def _choices(rule: Relation, bindings: Bindings) -> list[RoleChoice]:
    name = f"relation {rule.origin.name}"
    return [
        RoleChoice(rel, resolve(settings, bindings), (Decision(name, rule.roles, index, rule.origin),))
        for index, ((rel, settings), _, _) in enumerate(rule.roles)
    ]
