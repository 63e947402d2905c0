"""Apply transfer rules: each match adds options that reshape the tree around a word."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from transfer_mt.rule_language.index import RuleIndex, most_specific
from transfer_mt.rule_language.patterns import IT, Bindings, resolve, updated
from transfer_mt.rule_language.statements import Alternative, Role, RuleSet, Target, Tier, TransferRule
from transfer_mt.selection.options import Decision, Dependent, Option, in_order
from transfer_mt.selection.selector import Selector
from transfer_mt.structures import Node

Options = dict[Node, list[Option]]

_UNAPPLIED: Final = Alternative(None, 0.0, "not applied")
_MOST_REBUILT: Final = 2
"""How many of a word's options a rule that only competes is tried on."""


class Transfer:
    def __init__(self, rules: RuleSet, selector: Selector) -> None:
        self._rules = RuleIndex(rules.transfers, lambda rule: rule.pattern)
        self.selector = selector
        # A rule that only competes has one more alternative than it lists: to leave the word as it is.
        self._alternatives: dict[int, Sequence[Alternative[Any]]] = {
            id(rule): (*rule.targets, _UNAPPLIED) if rule.tier == Tier.SCORED else rule.targets
            for rule in rules.transfers
        }

    def options(self, tree: Node, lexical: Options) -> Options:
        """The options of each word of a tree, and of the words that rules build below it.

        Rules build on the `lexical` options, which are best first.
        """
        options = dict(lexical)
        for node in tree.walk():
            if not (rules := self._rules.candidates(node)):
                continue
            built = [
                (rule, found, bindings)
                for rule in rules
                if (bindings := _match(rule, node))
                and (
                    found := list(
                        _Application(rule, bindings, self.selector, lexical, options).options(
                            self._alternatives[id(rule)]
                        )
                    )
                )
            ]
            if built:
                tier = max(rule.tier for rule, _, _ in built)
                winners = most_specific([one for one in built if one[0].tier == tier], lambda one: one[0].pattern)
                options[node] = [option for _, found, _ in winners for option in found]
                if tier == Tier.SCORED:
                    options[node] += lexical[node]
                    for rule, found, bindings in winners:
                        declined = Decision(_name(rule), self._alternatives[id(rule)], len(rule.targets), rule.origin)
                        for option in options[node]:
                            # A phrase that has one of the rule's other words in it is not a case of the rule.
                            is_phrase = any(word in bindings.values() for word in option.covers if word is not node)
                            option.decisions += () if option in found or is_phrase else (declined,)
        return options


def _name(rule: TransferRule) -> str:
    return f"rule {rule.origin.name}"


def _match(rule: TransferRule, node: Node) -> Bindings | None:
    bindings = rule.pattern.match(node)
    if bindings and any(unless.accepts(bindings[unless.name or IT], dict(bindings)) for unless in rule.exceptions):
        return None
    return bindings


class _Application:
    """One rule, matched at one word. A word that it rebuilds is a new node that no rule sees, so transfer ends."""

    def __init__(
        self, rule: TransferRule, bindings: Bindings, selector: Selector, lexical: Options, options: Options
    ) -> None:
        self._rule, self._bindings, self._selector = rule, bindings, selector
        self._lexical, self._options = lexical, options
        self._taken = list(dict.fromkeys(bindings.values()))
        self._heirs: dict[Node, Target] = {}

    def options(self, alternatives: Sequence[Alternative[Any]]) -> Iterator[Option]:
        for index, (target, _, label) in enumerate(self._rule.targets):
            yield from self._alternative(
                target, label, Decision(_name(self._rule), alternatives, index, self._rule.origin)
            )

    def _alternative(self, target: Target, label: str, decision: Decision) -> Iterator[Option]:
        parts = list(target.parts())
        kept = [self._bindings[part.slot] for part in parts if part.slot]
        covered = [node for node in self._taken if node not in kept]
        if any(self._lexical[node][0].tier > self._rule.tier for node in covered):
            return
        # The dependents of a word that is gone pass to the word built from it, or else to the head.
        self._heirs = dict.fromkeys(covered, target)
        for part in sorted(parts, key=lambda part: bool(part.like)):
            if (name := part.like or part.source) and (part.like or self._bindings[name] in covered):
                self._heirs[self._bindings[name]] = part
        for option in self._build(target, tuple(covered), self._bindings[IT]):
            if option.is_forbidden:
                continue
            option.scores = {**option.scores, "rule": 1.0}
            option.decisions += (decision,)
            option.origins, option.tier = (self._rule.origin, *option.origins), max(option.tier, self._rule.tier)
            option.label = f"{self._rule.origin.name}: {label if not target.slot else f'{label} = {option.label}'}"
            yield option

    def _build(self, target: Target, covers: tuple[Node, ...], model: Node | None) -> list[Option]:
        """The options for one target word; a written-out one takes the features of `model`."""
        dependents = [
            Dependent(child) for node, heir in self._heirs.items() if heir is target for child in node.children
        ]
        dependents = [dependent for dependent in dependents if dependent.node not in self._taken]
        for rel, part in target.dependents:
            if (dependent := self._dependent(rel, part)) is None:
                return []
            dependents.append(dependent)
        changes = resolve(target.settings, self._bindings)
        model = self._bindings[target.like] if target.like else model
        if not target.slot:
            text = self._selector.text_of(target, self._bindings)
            features = updated(model.features if model else {}, changes)
            pos = target.pos or (model.pos if model else "NOUN")
            return [] if text is None else [Option(text, pos, features, covers, in_order(dependents), {}, ())]
        word = self._bindings[target.slot]
        inherited = dict(model.features) if target.like and model else {}
        is_stripped = word in self._heirs
        fitting = [
            option
            for option in self._lexical[word]
            if not option.rel
            and all(node is word or not (is_stripped or node in self._taken) for node in option.covers)
        ]
        return [
            Option(
                option.text,
                target.pos or option.pos,
                updated({**(_lexical_part(option, word) if is_stripped else option.features), **inherited}, changes),
                option.covers + covers,
                in_order(
                    [*dependents, *(d for d in option.dependents if not is_stripped and d.node not in self._taken)]
                ),
                option.scores,
                option.origins,
                option.tier,
                option.label,
                decisions=option.decisions if word is self._bindings[IT] else (),
            )
            for option in (fitting[:_MOST_REBUILT] if self._rule.tier == Tier.SCORED else fitting)
        ]

    def _dependent(self, rel: str, target: Target) -> Dependent | None:
        source = self._bindings[target.source or IT]
        settings = tuple(resolve(target.settings, self._bindings).items())
        is_whole = source not in self._heirs and source is not self._bindings[IT] and not target.dependents
        if target.slot and is_whole and not any(child in self._taken for child in source.children):
            return Dependent(source, Role(rel, settings))
        features = {} if source in self._heirs or not target.slot else source.features
        lemma = target.word if isinstance(target.word, str) else source.lemma
        node = Node(source.text, lemma, target.pos or source.pos, rel, source.start, source.end, features)
        node.head = source.head if target.source else source
        built = self._build(target, (source,) if not target.slot else (), None)
        for option in built:
            option.origins = (self._rule.origin, *option.origins)
        self._options[node] = built
        return Dependent(node, Role(rel, settings)) if built else None


def _lexical_part(option: Option, word: Node) -> dict[str, str]:
    """The features that an option has from its entry, without those of the source word."""
    return {name: value for name, value in option.features.items() if word.features.get(name) != value}
