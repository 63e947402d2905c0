"""The one kind of thing that entries, phrases and rules all become: a way to translate a source word."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from transfer_mt.rule_language.statements import Alternative, Role, Tier
from transfer_mt.structures import Features, Node, Origin

Scores = dict[str, float]


class Decision(NamedTuple):
    """One of several alternatives, taken. Learned weights know a decision by its name and its alternatives' labels."""

    name: str
    alternatives: Sequence[Alternative[Any]]
    taken: int
    origin: Origin


class Dependent(NamedTuple):
    """A source subtree below a target word. Without a `role`, the relation rules give it one."""

    node: Node
    role: Role | None = None


class Option:
    def __init__(
        self,
        text: str,
        pos: str,
        features: Features,
        covers: tuple[Node, ...],
        dependents: tuple[Dependent, ...],
        scores: Scores,
        origins: tuple[Origin, ...],
        tier: Tier = Tier.SCORED,
        label: str = "",
        rel: str = "",
        source: str = "",
        decisions: tuple[Decision, ...] = (),
    ) -> None:
        self.text, self.pos, self.features = text, pos, features
        self.covers = covers
        """The source words that `text` translates."""
        self.dependents, self.scores, self.origins, self.tier, self.label = dependents, scores, origins, tier, label
        self.rel = rel
        """The relation that it takes, if it has translated the function words that would decide one."""
        self.source = source
        """Its key in the lexicon."""
        self.decisions = decisions
        """Which of a rule's alternatives it is."""
        self.score = 0.0

    def reworded(self, text: str, pos: str, origin: Origin) -> Option:
        """Another translation of the same words."""
        return Option(text, pos, self.features, self.covers, self.dependents, self.scores, (origin,), self.tier)

    @property
    def target(self) -> str:
        """Its label among the entries for its source."""
        return f"{self.text} {self.pos}"

    @property
    def is_forbidden(self) -> bool:
        """Whether it has a word or phrase that a user's dictionary rules out for one of its source words."""
        for node in self.covers:
            if node.forbidden and any(f" {words} " in f" {self.text.lower()} " for words in node.forbidden):
                return True
        return False


def weighted(scores: Scores, weights: dict[str, float]) -> float:
    total = 0.0
    for name, value in scores.items():
        total += value * weights.get(name, 0.0)
    return total


def left_over(covers: Sequence[Node]) -> tuple[Dependent, ...]:
    """The children of `covers` that are not covered themselves."""
    if len(covers) == 1:
        return tuple([Dependent(child, None) for child in covers[0].children])
    return in_order(Dependent(child) for node in covers for child in node.children if child not in covers)


def in_order(dependents: Iterable[Dependent]) -> tuple[Dependent, ...]:
    return tuple(sorted(dependents, key=lambda dependent: (dependent.node.start, dependent.node.end)))
