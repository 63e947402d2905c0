"""Score the decisions made in translating one sentence, in their context."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Final

from transfer_mt.rule_language.statements import Alternative
from transfer_mt.search.beam import Beam
from transfer_mt.selection.context import ContextModel, word_decision
from transfer_mt.selection.options import Decision, Option, Scores, weighted
from transfer_mt.structures import Node
from transfer_mt.transfer.structure import Options, Transfer

_SCORE: Final = attrgetter("score")


class _Judged:
    """What has been worked out for one word."""

    def __init__(self) -> None:
        self.near: list[str] = []
        self.clues: list[str] = []
        self.asked: list[Sequence[Alternative[Any]]] = []
        self.likelihoods: list[list[float]] = []


class Judge:
    def __init__(
        self, context: ContextModel, weights: dict[str, float], further: Callable[[Option], Scores] | None = None
    ) -> None:
        """`further` gives each option more scores."""
        self._context, self.weights, self._further = context, weights, further
        self._written, self._learned = weights.get("grammar", 0.0), weights.get("grammar-context", 0.0)
        self._words: dict[Node, _Judged] = {}

    def score(self, node: Node, decisions: tuple[Decision, ...]) -> float:
        """The weighted sum of `scores`."""
        total = 0.0
        for name, alternatives, taken, _ in decisions:
            weight = alternatives[taken].weight
            total += self._written * weight
            if len(alternatives) > 1:
                weight = self._judge(node, name, alternatives)[taken]
            total += self._learned * weight
        return total

    def scores(self, node: Node, decisions: tuple[Decision, ...]) -> Scores:
        """What the rules' own weights and the learned ones make of some grammatical decisions."""
        return {
            "grammar": sum(one.alternatives[one.taken].weight for one in decisions),
            "grammar-context": sum(self._judge(node, one.name, one.alternatives)[one.taken] for one in decisions),
        }

    def ranked(self, node: Node, options: list[Option]) -> list[Option]:
        for option in options:
            if self._further is not None:
                option.scores = {**option.scores, **self._further(option)}
            option.score = weighted(option.scores, self.weights)
            if option.decisions:
                option.score += self.score(node, option.decisions)
        return sorted(options, key=_SCORE, reverse=True) if len(options) > 1 else list(options)

    def options(self, transfer: Transfer, tree: Node, beam: Beam) -> Options:
        """Those of each word, scored, and best first."""
        lexical = {node: self._shortlist(node, found, beam) for node, found in transfer.selector.select(tree).items()}
        options = transfer.options(tree, lexical)
        for node, found in options.items():
            if found is not lexical.get(node):  # Rules have added to it.
                options[node] = self.ranked(node, found)
        return options

    def _shortlist(self, node: Node, options: list[Option], beam: Beam) -> list[Option]:
        """The best lexical options, and always the best that translates the word alone and the best in its category."""
        options = self._in_context(node, options)
        if len(options) == 1:
            return options
        alone = [one for one in options if len(one.covers) == 1 and not one.rel and "slot" not in one.scores]
        kept = [one for one in options[: beam.options] if one.score > alone[0].score - beam.margin]
        for best in (alone[0], next((one for one in alone if one.pos == one.covers[0].pos), alone[0])):
            if best not in kept:
                kept.append(best)
        return kept

    def _in_context(self, node: Node, options: list[Option]) -> list[Option]:
        """A word's lexical options, best first, once its context has had its say among those for the same words."""
        if len(options) == 1:
            return self.ranked(node, options)
        rivals: dict[str, list[Option]] = {}
        for option in options:
            rivals.setdefault(option.source, []).append(option)
        for source, alike in rivals.items():
            if len(alike) == 1 or not self._context.knows(name := word_decision(source, node.pos)):
                continue
            priors = {
                option.target: option.scores.get("translation", 0.0) for option in alike if "slot" not in option.scores
            }
            if len(priors) > 1:
                shifts = self._context.shifts(name, priors, self._near(node))
                for option in alike:
                    option.scores = {**option.scores, "word-context": shifts.get(option.target, 0.0)}
        return self.ranked(node, options)

    def _judge(self, node: Node, name: str, alternatives: Sequence[Alternative[Any]]) -> list[float]:
        if len(alternatives) == 1:  # With nothing to choose from, its weight is a plain penalty.
            return [alternatives[0].weight]
        word = self._word(node)
        for at, asked in enumerate(word.asked):
            if asked is alternatives:
                return word.likelihoods[at]
        if not word.clues and self._context.knows(name):
            word.clues = self._near(node) + self._context.grammar_clues(node)
        word.asked.append(alternatives)
        word.likelihoods.append(self._context.log_probabilities(name, alternatives, word.clues))
        return word.likelihoods[-1]

    def _word(self, node: Node) -> _Judged:
        return self._words.get(node) or self._words.setdefault(node, _Judged())

    def _near(self, node: Node) -> list[str]:
        word = self._word(node)
        word.near = word.near or self._context.word_clues(node)
        return word.near
