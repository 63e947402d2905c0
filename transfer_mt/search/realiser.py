"""`realise(word, request)`: the few best strings for a source subtree, where transfer and generation meet."""

from typing import Final

from transfer_mt.generation.grammar import Grammar, Target
from transfer_mt.generation.plans import Head, Plan, Wording
from transfer_mt.rule_language.patterns import filled, updated
from transfer_mt.search.beam import Beam
from transfer_mt.search.decisions import Judge
from transfer_mt.search.fragments import Fragment, Piece, Scorer, ranked
from transfer_mt.search.lattice import Lattice, Layout, Stage
from transfer_mt.search.seating import NO_REQUEST, Fields, Request, Results, Seating, Signature, Subtrees
from transfer_mt.selection.options import Decision, Dependent, Option
from transfer_mt.structures import Features, Node
from transfer_mt.transfer.relations import SELF_MARKED, Relations
from transfer_mt.transfer.structure import Options

_CITED: Final = Head(False, {})


class _Group:
    """Options that generation cannot tell apart, so that their words compete in one place."""

    def __init__(
        self, estimate: float, option: Option, features: Features, tail: tuple[str, ...], below: _Below
    ) -> None:
        self.estimate = estimate
        """The score that the best of them can hope for, with all that is below it."""
        self.rel, self.features, self.tail = option.rel, features, tail
        self.dependents, self.controller = below.dependents, below.controller
        self.members: list[tuple[Option, Target]] = []
        self.heads: dict[tuple[Head, bool], Stage] = {}


class _Below:
    """What some dependents can hope to score, the features that they give their head, and its controller."""

    def __init__(self, dependents: tuple[Dependent, ...]) -> None:
        self.dependents, self.estimate = dependents, 0.0
        self.features: Features = {}
        self.controller: Dependent | None = None
        self.given: Features | None = None
        self.read = self.features
        """Of the features that were `given` for the last option, which the next one often shares."""


class _Variant:
    """A group with its open features settled as far as the `choose` rule at `resume`; before agreement, that is -1."""

    def __init__(
        self,
        cost: float,
        group: _Group,
        agreement: Signature | None,
        features: Features,
        changes: dict[str, str | None],
        decisions: tuple[Decision, ...],
        resume: int,
    ) -> None:
        self.cost, self.group, self.agreement, self.features = cost, group, agreement, features
        self.changes = changes
        """Made to the features only once its turn comes."""
        self.decisions, self.resume = decisions, resume


class Realiser(Subtrees):
    """Realises one sentence. Each word is realised once for each request that its head makes of it."""

    __deletable__ = ("_seating",)

    def __init__(
        self, options: Options, grammar: Grammar, relations: Relations, scorer: Scorer, judge: Judge, beam: Beam
    ) -> None:
        self._options, self._grammar, self._scorer, self._judge, self._beam = options, grammar, scorer, judge, beam
        self._lattice = Lattice(scorer, judge, beam)
        self._seating = Seating(self, options, grammar, relations, self._lattice, judge, beam)
        self._groups: dict[Node, dict[str, list[_Group]]] = {}
        self._results: dict[tuple[Node, Request, bool], Results] = {}

    def sentence(self, tree: Node) -> list[Fragment]:
        """The best translations of a whole tree, best first."""
        whole = self.realise(tree, NO_REQUEST, False)[()]
        del self._seating  # The cycle would keep every fragment until the next collection, and slow that down.
        return self._lattice.search([(0.0, [[self._scorer.beginning()], whole, [self._scorer.end()]])])

    def realise(self, node: Node, request: Request, by_signature: bool) -> Results:
        """A few best strings, for each signature if so asked. Only a request that the grammar refuses gets none."""
        results = self._results.get((node, request, by_signature))
        if results is None:
            exported = self._grammar.exported if by_signature else ()
            layouts: dict[Signature, list[Layout]] = {}
            for variant in self._variants(node, dict(request)):
                if found := self._layouts(node, variant):
                    signature = tuple([(name, variant.features.get(name)) for name in exported])
                    layouts.setdefault(signature, []).extend(found)
            if not layouts and not request:
                layouts[()] = [self._in_source_order(node)]
            results = self._results[node, request, by_signature] = {}
            for signature, alike in layouts.items():
                results[signature] = self._lattice.search(alike)
        return results

    def estimate(self, node: Node, rel: str) -> float:
        """The score that a subtree can hope for, with the options that bring this relation with them."""
        return self._groups_of(node)[rel][0].estimate

    def _variants(self, node: Node, request: dict[str, str | None]) -> list[_Variant]:
        """Best first. A decision only lowers a score, so a poor start is never worked out further."""
        choices = self._grammar.choices
        groups = self._groups_of(node).get(request.pop(SELF_MARKED, None) or "") or []
        waiting = [_Variant(-group.estimate, group, None, group.features, request, (), -1) for group in groups]
        settled: list[_Variant] = []
        while waiting and len(settled) < self._beam.variants:
            one = _take_cheapest(waiting)
            if settled and one.cost >= settled[0].cost + self._beam.margin:
                break
            group, resume = one.group, max(one.resume, 0)
            features = one.features = updated(one.features, one.changes) if one.changes else one.features
            if one.resume < 0 and group.controller is not None:
                for loss, signature in self._seating.agreements(group.controller, features):
                    waiting.append(_Variant(one.cost + loss, group, signature, features, dict(signature or ()), (), 0))
            elif resume < len(choices):
                for changes, made, rest in choices[resume].of(features):
                    cost = one.cost - self._judge.score(node, made)
                    waiting.append(_Variant(cost, group, one.agreement, features, changes, one.decisions + made, rest))
            else:
                settled.append(one)
        return settled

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
        if (by_rel := self._groups.get(node)) is not None:
            return by_rel
        groups: list[_Group] = []
        below: _Below | None = None
        for option in self._options[node]:
            if below is None or option.dependents is not below.dependents:
                below = self._below(option.dependents)
            target = self._grammar.target(option.text, option.pos)
            features = self._read(target.features, option, below)
            estimate = option.score + self._scorer.fluency(target.words) + below.estimate
            for group in groups:
                is_alike = group.rel == option.rel and group.features == features and group.tail == target.tail
                if is_alike and group.dependents == option.dependents:
                    group.estimate = max(group.estimate, estimate)
                    break
            else:
                groups.append(group := _Group(estimate, option, features, target.tail, below))
            if estimate > group.estimate - self._beam.margin:
                group.members.append((option, target))
        if len(groups) > 1:
            groups.sort(key=lambda one: -one.estimate)
        by_rel = self._groups[node] = {}
        for group in groups:
            by_rel.setdefault(group.rel, []).append(group)
        return by_rel

    def _read(self, own: Features, option: Option, below: _Below) -> Features:
        """The features that some generation rule looks at."""
        if option.features is not below.given:
            below.given, below.read = option.features, self._grammar.only_read(option.features)
        features = own.copy()
        features.update(below.read)
        features["pos"] = option.pos
        features.update(below.features)
        return features

    def _below(self, dependents: tuple[Dependent, ...]) -> _Below:
        below = _Below(dependents)
        for dependent in dependents:
            role = self._seating.usual_role(dependent)
            if (name := filled(role)) in self._grammar.reads:
                below.features[name] = "yes"
            if below.controller is None and role == self._grammar.controller:
                below.controller = dependent
            best = max(groups[0].estimate for groups in self._groups_of(dependent.node).values())
            below.estimate += best + self._scorer.gain
        return below

    def _head(self, node: Node, group: _Group, head: Head, is_split: bool) -> Stage:
        if (stage := group.heads.get((head, is_split))) is None:
            stage = []
            for option, target in group.members[:1] if head.is_tail else group.members:
                words = self._grammar.written(target, head, is_split)
                piece = Piece(Wording(words, (), () if head.is_tail else option.decisions), node, option, head.is_tail)
                stage.append(self._scorer.fragment(piece, 0.0 if head.is_tail else option.score))
            group.heads[head, is_split] = ranked(stage)
        return stage

    def _in_source_order(self, node: Node) -> Layout:
        """The pass-through that every word has: its best translation among its dependents, as they stand."""
        group = self._groups_of(node)[""][0]
        stages = [self.realise(dependent.node, NO_REQUEST, False)[()] for dependent in group.dependents]
        before = sum(dependent.node.start < node.start for dependent in group.dependents)
        stages.insert(before, self._head(node, group, _CITED, False))
        return 0.0, [self._lattice.fallback(node), *stages]


def _take_cheapest(waiting: list[_Variant]) -> _Variant:
    """The first of them, in a tie."""
    best = 0
    for at in range(1, len(waiting)):
        if waiting[at].cost < waiting[best].cost:
            best = at
    return waiting.pop(best)
