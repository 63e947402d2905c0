"""`realise(word, request)`: the few best strings for a source subtree, where transfer and generation meet."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from transfer_mt.generation.grammar import Grammar
from transfer_mt.generation.morphology import Lexeme
from transfer_mt.generation.plans import Head, Plan, Wording
from transfer_mt.rule_language.patterns import updated
from transfer_mt.rule_language.read_generation import filled
from transfer_mt.search.beam import Beam
from transfer_mt.search.decisions import Judge
from transfer_mt.search.fragments import BEGINNING, Fragment, Piece, Scorer, ranked
from transfer_mt.search.lattice import Lattice, Layout, Stage
from transfer_mt.search.seating import NO_REQUEST, Fields, Request, Results, Seating, Signature
from transfer_mt.selection.options import Decision, Dependent, Option
from transfer_mt.structures import Features, Node
from transfer_mt.transfer.relations import SELF_MARKED, Relations
from transfer_mt.transfer.structure import Options

_CITED = Head(False, {})


@dataclass(slots=True, eq=False)
class _Group:
    """Options that generation cannot tell apart, so that their words compete in one place."""

    estimate: float
    """The score that the best of them can hope for, with all that is below it."""
    features: Features
    dependents: tuple[Dependent, ...]
    controller: Dependent | None
    members: list[tuple[Option, Lexeme]]


class _Variant(NamedTuple):
    """A group with no feature left open."""

    group: _Group
    agreement: Signature | None
    features: Features
    decisions: tuple[Decision, ...]


class Realiser:
    """Realises one sentence. Each word is realised once for each request that its head makes of it."""

    def __init__(
        self, options: Options, grammar: Grammar, relations: Relations, scorer: Scorer, judge: Judge, beam: Beam
    ) -> None:
        self._options, self._grammar, self._scorer, self._judge, self._beam = options, grammar, scorer, judge, beam
        self._lattice = Lattice(scorer, judge, beam)
        self._seating = Seating(self, options, grammar, relations, self._lattice, judge, beam)
        self._groups: dict[Node, dict[str, list[_Group]]] = {}
        self._results: dict[tuple[Node, Request, bool], Results] = {}
        self._heads: dict[tuple[_Group, Head, bool], Stage] = {}

    def sentence(self, tree: Node) -> list[Fragment]:
        """The best translations of a whole tree, best first."""
        whole = self.realise(tree, NO_REQUEST, False)[()]
        del self._seating  # The cycle would keep every fragment until the next collection, and slow that down.
        return self._lattice.search([(0.0, [[BEGINNING], whole, [self._scorer.end()]])])

    def realise(self, node: Node, request: Request, by_signature: bool) -> Results:
        """A few best strings, for each signature if so asked. Only a request that the grammar refuses gets none."""
        results = self._results.get((node, request, by_signature))
        if results is None:
            exported = self._grammar.rules.exported if by_signature else ()
            layouts: dict[Signature, list[Layout]] = {}
            for variant in self._variants(node, dict(request)):
                signature = tuple([(name, variant.features.get(name)) for name in exported])
                for layout in self._layouts(node, variant):
                    layouts.setdefault(signature, []).append(layout)
            if not layouts and not request:
                layouts[()] = [self._in_source_order(node)]
            results = {signature: self._lattice.search(alike) for signature, alike in layouts.items()}
            self._results[node, request, by_signature] = results
        return results

    def estimates(self, node: Node) -> dict[str, float]:
        """The score that a subtree can hope for, under each relation that its options bring with them."""
        return {rel: groups[0].estimate for rel, groups in self._groups_of(node).items()}

    def _variants(self, node: Node, request: dict[str, str | None]) -> Iterator[_Variant]:
        """Best first. A decision only lowers a score, so a poor start is never worked out further."""
        choices, score_of = self._grammar.choices, self._judge.score
        groups = self._groups_of(node).get(request.pop(SELF_MARKED, None) or "", ())
        waiting: list[tuple[Any, ...]] = [
            (-group.estimate, order, group, None, group.features, request, (), -1) for order, group in enumerate(groups)
        ]
        order, wanted, limit = len(waiting), self._beam.variants, float("inf")
        while waiting and wanted and waiting[0][0] < limit:
            cost, _, group, agreement, features, changes, decisions, resume = heapq.heappop(waiting)
            features = updated(features, changes) if changes else features
            if resume < 0 and group.controller:
                for loss, signature in self._seating.agreements(group.controller, features):
                    order += 1
                    heapq.heappush(
                        waiting, (cost + loss, order, group, signature, features, dict(signature or ()), (), 0)
                    )
            elif (resume := max(resume, 0)) < len(choices):
                for changes, made, rest in choices[resume](features):
                    order += 1
                    further = cost - score_of(node, made)
                    heapq.heappush(
                        waiting, (further, order, group, agreement, features, changes, decisions + made, rest)
                    )
            else:
                wanted, limit = wanted - 1, min(limit, cost + self._beam.margin)
                yield _Variant(group, agreement, features, decisions)

    def _layouts(self, node: Node, variant: _Variant) -> Iterator[Layout]:
        group, agreement, features, _ = variant
        for fields in self._seating.arrangements(group.dependents, features, group.controller, agreement):
            for plan in self._grammar.planner.plans(features, tuple(fields)):
                yield self._lattice.layout(self._stages(node, variant, plan, fields))

    def _stages(self, node: Node, variant: _Variant, plan: Plan, fields: Fields) -> list[Stage]:
        stages: list[Stage] = []
        decisions = variant.decisions + plan.decisions
        for step in plan.steps:
            if isinstance(step, str):
                stages += fields[step]
            elif isinstance(step, tuple):
                stages.append(self._lattice.words(node, step))
            else:
                stage = self._head(node, variant.group, step, plan.is_split)
                # The head carries what was decided of the whole, so that layouts which end alike can merge after it.
                if decisions and not step.is_tail:
                    stage, decisions = self._lattice.marked(node, stage, decisions), ()
                stages.append(stage)
        return stages

    def _groups_of(self, node: Node) -> dict[str, list[_Group]]:
        """A word's options, best first, under the relation that they bring with them, if any."""
        if node in self._groups:
            return self._groups[node]
        grammar, scorer, reads = self._grammar, self._scorer, self._grammar.reads
        groups: dict[str, dict[object, _Group]] = {}
        below: dict[tuple[Dependent, ...], tuple[float, Features, Dependent | None]] = {}
        for option in self._options[node]:
            if option.dependents not in below:
                roles = {self._seating.usual_role(dependent): dependent for dependent in reversed(option.dependents)}
                inside = sum([max(self.estimates(one.node).values()) + scorer.gain for one in option.dependents])
                controller = roles.get(grammar.rules.controller) if grammar.rules.controller else None
                below[option.dependents] = inside, dict.fromkeys(map(filled, roles), "yes"), controller
            inside, has, controller = below[option.dependents]
            lexeme = grammar.morphology.lexeme(option.text, option.pos)
            features = {**lexeme.features, **option.features, "pos": option.pos, **has}
            features = {name: value for name, value in features.items() if name in reads}
            estimate = option.score + scorer.fluency(lexeme.words) + inside
            key = frozenset(features.items()), option.dependents, lexeme.tail
            alike = groups.setdefault(option.rel, {})
            group = alike.get(key) or alike.setdefault(
                key, _Group(estimate, features, option.dependents, controller, [])
            )
            group.estimate = max(group.estimate, estimate)
            if estimate > group.estimate - self._beam.margin:
                group.members.append((option, lexeme))
        self._groups[node] = {
            rel: sorted(alike.values(), key=lambda group: -group.estimate) for rel, alike in groups.items()
        }
        return self._groups[node]

    def _head(self, node: Node, group: _Group, head: Head, is_split: bool) -> Stage:
        key = group, head, is_split
        if key not in self._heads:
            fragments = []
            for option, lexeme in group.members[:1] if head.is_tail else group.members:
                words = lexeme.tail if head.is_tail or not is_split else ()
                if not head.is_tail:
                    words = self._grammar.morphology.words(lexeme, head.features) + words
                words = self._written(words, head.features)
                piece = Piece(
                    Wording(words, (), () if head.is_tail else option.decisions), node, option, is_tail=head.is_tail
                )
                fragments.append(self._scorer.fragment(piece, 0.0 if head.is_tail else option.score))
            self._heads[key] = ranked(fragments)
        return self._heads[key]

    def _written(self, words: Sequence[str], features: Features) -> tuple[str, ...]:
        return tuple([text for word in words for text in self._grammar.planner.words_for(word, features)])

    def _in_source_order(self, node: Node) -> Layout:
        """The pass-through that every word has: its best translation among its dependents, as they stand."""
        group = self._groups_of(node)[""][0]
        stages = [self.realise(dependent.node, NO_REQUEST, False)[()] for dependent in group.dependents]
        before = sum(dependent.node.start < node.start for dependent in group.dependents)
        stages.insert(before, self._head(node, group, _CITED, False))
        return 0.0, [self._lattice.fallback(node), *stages]
