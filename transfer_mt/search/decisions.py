"""Score the decisions made in translating one sentence, in their context."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from transfer_mt.rule_language.statements import Alternative
from transfer_mt.selection.context import ContextModel
from transfer_mt.selection.options import Decision, Option, Scores, weighted
from transfer_mt.structures import Node


class Judge:
    def __init__(self, context: ContextModel, weights: Mapping[str, float]) -> None:
        self._context, self.weights = context, weights
        self._clues: dict[Node, list[str]] = {}
        self._judged: dict[tuple[Node, int], list[float]] = {}

    def scores(self, node: Node, decisions: Sequence[Decision]) -> Scores:
        """What the rules' own weights and the learned ones make of some grammatical decisions."""
        written = learned = 0.0
        for name, alternatives, taken, _ in decisions:
            written += alternatives[taken].weight
            if len(alternatives) > 1:
                key = node, id(alternatives)
                if key not in self._judged:
                    self._judged[key] = self._context.log_probabilities(name, alternatives, self._clues_of(node))
                learned += self._judged[key][taken]
        return {"grammar": written, "grammar-context": learned} if decisions else {}

    def ranked(self, node: Node, options: Sequence[Option]) -> list[Option]:
        """A word's options with their scores, best first."""
        if len(options) == 1:
            return [replace(options[0], score=weighted(options[0].scores, self.weights))]
        name = f"{node.lemma} {node.pos}"
        alternatives = tuple(Alternative(None, _prior(option.scores), option.label) for option in options)
        likelihoods = self._context.log_probabilities(name, alternatives, self._clues_of(node))
        for index, option in enumerate(options):
            option.scores = {**option.scores, "word-context": likelihoods[index]}
            option.decision = Decision(name, alternatives, index, option.origins[0])
            option.score = weighted(option.scores, self.weights)
        return sorted(options, key=lambda option: -option.score)

    def _clues_of(self, node: Node) -> list[str]:
        if node not in self._clues:
            self._clues[node] = self._context.clues(node) if self._context else []
        return self._clues[node]


def _prior(scores: Scores) -> float:
    return scores.get("translation", 0.0) + scores.get("written", 0.0)
