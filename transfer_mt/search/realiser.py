"""`realise(word, request)`: the few best strings for a source subtree, where transfer and generation meet."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from transfer_mt.generation.grammar import Grammar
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
_ESTIMATE = attrgetter("estimate")


@dataclass(slots=True, eq=False)
class _Group:
    """Options that generation cannot tell apart, so that their words compete in one place."""

    estimate: float
    """The score that the best of them can hope for, with all that is below it."""
    rel: str
    features: Features
    dependents: tuple[Dependent, ...]
    controller: Dependent | None
    members: list[Option]


@dataclass(slots=True)
class _Variant:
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
        self._estimates: dict[Node, dict[str, float]] = {}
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
                if found := self._layouts(node, variant):
                    signature = (
                        tuple(zip(exported, map(variant.features.get, exported), strict=True)) if exported else ()
                    )
                    layouts.setdefault(signature, []).extend(found)
            if not layouts and not request:
                layouts[()] = [self._in_source_order(node)]
            results = self._results[node, request, by_signature] = {}
            for signature, alike in layouts.items():
                results[signature] = self._lattice.search(alike)
        return results

    def estimates(self, node: Node) -> dict[str, float]:
        """The score that a subtree can hope for, under each relation that its options bring with them."""
        self._groups_of(node)
        return self._estimates[node]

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
                    further = cost - score_of(node, made) if made else cost
                    heapq.heappush(
                        waiting, (further, order, group, agreement, features, changes, decisions + made, rest)
                    )
            else:
                wanted, limit = wanted - 1, min(limit, cost + self._beam.margin)
                yield _Variant(group, agreement, features, decisions)

    def _layouts(self, node: Node, variant: _Variant) -> list[Layout]:
        group, features, layouts = variant.group, variant.features, []
        for fields in self._seating.arrangements(group.dependents, features, group.controller, variant.agreement):
            for plan in self._grammar.planner.plans(features, tuple(fields)):
                layouts.append(self._lattice.layout(self._stages(node, variant, plan, fields)))
        return layouts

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
        grammar, scorer, unread = self._grammar, self._scorer, self._grammar.unread
        groups: dict[object, _Group] = {}
        dependents = None
        for option in self._options[node]:
            if option.dependents is not dependents:
                dependents = option.dependents
                inside, has, controller = self._below(dependents)
            lexeme = grammar.morphology.lexeme(option.text, option.pos)
            features = {**lexeme.features, **option.features, "pos": option.pos, **has}
            for name in unread(tuple(features)):
                del features[name]
            estimate = option.score + scorer.fluency(lexeme.words) + inside
            key = option.rel, frozenset(features.items()), dependents, lexeme.tail
            if (group := groups.get(key)) is None:
                group = groups[key] = _Group(estimate, option.rel, features, dependents, controller, [])
            elif estimate > group.estimate:
                group.estimate = estimate
            if estimate > group.estimate - self._beam.margin:
                group.members.append(option)
        by_rel: dict[str, list[_Group]] = {}
        estimates: dict[str, float] = {}
        for group in sorted(groups.values(), key=_ESTIMATE, reverse=True):
            by_rel.setdefault(group.rel, []).append(group)
            estimates.setdefault(group.rel, group.estimate)
        self._groups[node], self._estimates[node] = by_rel, estimates
        return by_rel

    def _below(self, dependents: tuple[Dependent, ...]) -> tuple[float, Features, Dependent | None]:
        """What some dependents can hope to score, the features that they give their head, and its controller."""
        inside, has, controller = 0.0, {}, None
        for dependent in dependents:
            role = self._seating.usual_role(dependent)
            has[filled(role)] = "yes"
            if controller is None and role == self._grammar.rules.controller:
                controller = dependent
            inside += max(self.estimates(dependent.node).values()) + self._scorer.gain
        return inside, has, controller

    def _head(self, node: Node, group: _Group, head: Head, is_split: bool) -> Stage:
        key = group, head, is_split
        if (stage := self._heads.get(key)) is None:
            stage, written = [], self._grammar.written
            for option in group.members[:1] if head.is_tail else group.members:
                words = written(option.text, option.pos, head, is_split)
                piece = Piece(Wording(words, (), () if head.is_tail else option.decisions), node, option, head.is_tail)
                stage.append(self._scorer.fragment(piece, 0.0 if head.is_tail else option.score))
            self._heads[key] = ranked(stage)
        return stage

    def _in_source_order(self, node: Node) -> Layout:
        """The pass-through that every word has: its best translation among its dependents, as they stand."""
        group = self._groups_of(node)[""][0]
        stages = [self.realise(dependent.node, NO_REQUEST, False)[()] for dependent in group.dependents]
        before = sum(dependent.node.start < node.start for dependent in group.dependents)
        stages.insert(before, self._head(node, group, _CITED, False))
        return 0.0, [self._lattice.fallback(node), *stages]
