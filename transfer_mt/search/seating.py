"""Where a word's dependents go: each one's roles, the seats that the grammar has for them, and its strings there."""

from math import inf
from operator import itemgetter
from typing import Final

from transfer_mt.generation.grammar import UNPLACED, Grammar, Seat
from transfer_mt.generation.plans import Wording
from transfer_mt.rule_language.patterns import updated
from transfer_mt.search.beam import Beam
from transfer_mt.search.decisions import Judge
from transfer_mt.search.fragments import ranked
from transfer_mt.search.lattice import Lattice, Layout, Stage
from transfer_mt.selection.options import Dependent
from transfer_mt.structures import Features, Node
from transfer_mt.transfer.relations import SELF_MARKED, Relations, RoleChoice
from transfer_mt.transfer.structure import Options

Request = frozenset[tuple[str, str | None]]
Signature = tuple[tuple[str, str | None], ...]
Results = dict[Signature, Stage]
Fields = dict[str, list[Stage]]

NO_REQUEST: Final[Request] = frozenset()
_FIRST: Final = itemgetter(0)


class Subtrees:
    def realise(self, node: Node, request: Request, by_signature: bool) -> Results:
        raise NotImplementedError

    def estimate(self, node: Node, rel: str) -> float:
        raise NotImplementedError


class _Role:
    def __init__(self, estimate: float, choice: RoleChoice, features: Features) -> None:
        self.estimate, self.choice = estimate, choice
        self.features = features
        """The dependent's, as `place` rules see them."""


class _Placement:
    def __init__(self, estimate: float, field: str, stage: Stage) -> None:
        self.estimate, self.field, self.stage = estimate, field, stage


class _Sitter:
    """What has been worked out for one dependent."""

    def __init__(self, choices: list[RoleChoice]) -> None:
        self.choices = choices
        self.roles: list[_Role] = []
        self.placed: list[tuple[Signature | None, list[list[Seat]], list[_Placement]]] = []


class Seating:
    def __init__(
        self,
        subtrees: Subtrees,
        options: Options,
        grammar: Grammar,
        relations: Relations,
        lattice: Lattice,
        judge: Judge,
        beam: Beam,
    ) -> None:
        self._subtrees, self._options, self._grammar, self._relations = subtrees, options, grammar, relations
        self._lattice, self._judge, self._beam = lattice, judge, beam
        self._sitters: dict[Dependent, _Sitter] = {}

    def usual_role(self, dependent: Dependent) -> str:
        """The relation that the rules list first for a dependent, which is what its head knows it by."""
        return self._sitter(dependent).choices[0].rel

    def agreements(self, controller: Dependent, head: Features) -> list[tuple[float, Signature | None]]:
        """What controls agreement is realised first, so that no string is built that disagrees with it.

        Each of its signatures comes with how far its best string is behind the best of all.
        """
        best: dict[Signature, float] = {}
        for role in self._roles_of(controller.node, self._sitter(controller)):
            for seat in self._grammar.seats.of(head, role.features):
                results = self._subtrees.realise(controller.node, self._request(role.choice, seat), True)
                for signature, stage in results.items():
                    best[signature] = max(stage[0].score, best.get(signature, stage[0].score))
        top = max(best.values(), default=0.0)
        return [(top - score, signature) for signature, score in best.items()] or [(0.0, None)]

    def arrangements(
        self,
        dependents: tuple[Dependent, ...],
        head: Features,
        controller: Dependent | None,
        agreement: Signature | None,
    ) -> list[Fields]:
        """The most promising ways to share out the dependents among the fields."""
        if not dependents:
            return [{}]
        partial: list[tuple[float, tuple[_Placement, ...]]] = [(0.0, ())]
        for dependent in dependents:
            choices = self._placements(dependent, head, agreement if dependent == controller else None)
            partial = [(so_far + one.estimate, (*taken, one)) for so_far, taken in partial for one in choices]
            if len(choices) > 1:
                partial = sorted(partial, key=_FIRST, reverse=True)[: self._beam.arrangements]
        floor = partial[0][0] - self._beam.margin
        return [self._by_field(taken) for estimate, taken in partial if estimate > floor]

    def _by_field(self, placements: tuple[_Placement, ...]) -> Fields:
        fields: Fields = {}
        for one in placements:
            if (stages := fields.get(one.field)) is None:
                fields[one.field] = [one.stage]
            else:
                declared = self._grammar.fields.get(one.field)
                stages.insert(0 if declared and declared.is_reversed else len(stages), one.stage)
        return fields

    def _sitter(self, dependent: Dependent) -> _Sitter:
        if (known := self._sitters.get(dependent)) is None:
            known = self._sitters[dependent] = _Sitter(self._relations.roles(dependent, self._options[dependent.node]))
        return known

    def _roles_of(self, node: Node, sitter: _Sitter) -> list[_Role]:
        if not sitter.roles:
            scored = []
            for choice in sitter.choices:
                own = self._judge.score(node, choice.decisions)
                scored.append((own + self._subtrees.estimate(node, choice.changes.get(SELF_MARKED) or ""), choice))
            if len(scored) > 1:
                scored.sort(key=_FIRST, reverse=True)
            for estimate, choice in scored[: self._beam.seats]:
                features = node.features.copy()
                features["pos"], features["side"], features["rel"] = node.pos, node.side, choice.rel
                features = updated(features, choice.changes) if choice.changes else features
                sitter.roles.append(_Role(estimate, choice, features))
        return sitter.roles

    def _request(self, choice: RoleChoice, seat: Seat) -> Request:
        if not choice.changes and not seat.request:
            return NO_REQUEST
        reads = self._grammar.word_reads
        asked = {**choice.changes, **seat.request}
        return frozenset([item for item in asked.items() if item[0] in reads or item[0] == SELF_MARKED])

    def _placements(self, dependent: Dependent, head: Features, signature: Signature | None) -> list[_Placement]:
        """The fields that a dependent can go in, each with its best strings there."""
        node, sitter = dependent.node, self._sitter(dependent)
        roles = self._roles_of(node, sitter)
        seats = [self._grammar.seats.of(head, role.features) for role in roles]
        for asked, offered, placements in sitter.placed:
            if asked == signature and all(one is offered[at] for at, one in enumerate(seats)):
                return placements
        ways, placements = [], []
        for at, role in enumerate(roles):
            for seat in seats[at]:
                own = self._judge.score(node, seat.before.decisions + seat.after.decisions)
                ways.append((role.estimate + own, role.choice, seat))
        if len(ways) > 1:
            ways.sort(key=_FIRST, reverse=True)
        for field, layouts in self._seated(node, ways, signature).items():
            stage = self._lattice.search(layouts)
            estimate = stage[0].score + self._lattice.gain if stage[0].left.size else stage[0].score
            placements.append(_Placement(estimate, field, stage))
        sitter.placed.append((signature, seats, placements))
        return placements

    def _seated(
        self, node: Node, ways: list[tuple[float, RoleChoice, Seat]], signature: Signature | None
    ) -> dict[str, list[Layout]]:
        lattice, wanted, floor = self._lattice, self._beam.seats, -inf
        found: dict[tuple[str, Request, tuple[str, ...]], tuple[Stage, list[Stage]]] = {}
        for estimate, choice, seat in ways:
            if estimate < floor or not wanted:
                break
            request = self._request(choice, seat)
            if (key := (seat.field, request, seat.after.words)) not in found:
                if (declared := self._grammar.fields.get(seat.field)) and declared.is_silent:
                    found[key] = [], []
                elif stage := self._subtrees.realise(node, request, signature is not None).get(signature or ()):
                    found[key] = [], [stage]
                    if seat.after.words:
                        found[key][1].append([lattice.fragment(node, Wording(seat.after.words, seat.after.origins))])
                else:
                    continue
            before = seat.before
            decisions = choice.decisions + before.decisions + seat.after.decisions
            found[key][0].append(lattice.fragment(node, Wording(before.words, before.origins, decisions)))
            wanted, floor = wanted - 1, max(floor, estimate - self._beam.margin)
        layouts: dict[str, list[Layout]] = {}
        for (field, _, _), (openings, stages) in found.items():
            layouts.setdefault(field, []).append(lattice.layout([ranked(openings), *stages]))
        if layouts:
            return layouts
        plain = self._subtrees.realise(node, NO_REQUEST, False)[()]
        return {ways[0][2].field if ways else UNPLACED: [(0.0, [lattice.fallback(node), plain])]}
