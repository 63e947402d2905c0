"""`realise(word, request)`: the few best strings for a source subtree, where transfer and generation meet."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import attrgetter, itemgetter
from typing import NamedTuple

from transfer_mt.generation.grammar import UNPLACED, Grammar, Plan, Position, State, Wording
from transfer_mt.generation.morphology import Lexeme
from transfer_mt.rule_language.patterns import updated
from transfer_mt.rule_language.read_generation import filled
from transfer_mt.rule_language.statements import HEAD, TAIL, Alternative
from transfer_mt.search.decisions import Judge
from transfer_mt.search.fragments import EMPTY, Fragment, Piece, Scorer
from transfer_mt.selection.options import Decision, Dependent, Option, weighted
from transfer_mt.structures import Features, Node, Origin
from transfer_mt.transfer.relations import SELF_MARKED, Relations, RoleChoice
from transfer_mt.transfer.structure import Options

Request = frozenset[tuple[str, str | None]]
Signature = State
Results = dict[Signature, list[Fragment]]
Route = tuple[list[Fragment], ...]
"""Lists to take one fragment from in turn."""

FALLBACK = Origin("", 0, "no generation rule fits")
_FALLBACKS = (Alternative(None, -5.0, "fallback"),)
_NO_REQUEST: Request = frozenset()
_SCORE = attrgetter("score")
_FIRST = itemgetter(0)


class Beam(NamedTuple):
    """How much the search keeps: counts, and how far behind the best a candidate may fall."""

    options: int = 6
    agreements: int = 3
    arrangements: int = 4
    layouts: int = 8
    width: int = 5
    margin: float = 6.0
    rivals: bool = False


class _Stage(NamedTuple):
    """One stretch of the output, as alternative routes, with the best score that it can hope for."""

    estimate: float
    routes: list[Route]


class _Group(NamedTuple):
    """Options that generation cannot tell apart, so that their words compete in one place."""

    features: Features
    dependents: tuple[Dependent, ...]
    members: list[tuple[Option, Lexeme]]


class _Layout(NamedTuple):
    estimate: float
    stages: list[_Stage]
    signature: Signature


class Realiser:
    """Realises one sentence. Each word is realised once for each request that its head makes of it."""

    def __init__(
        self, options: Options, grammar: Grammar, relations: Relations, scorer: Scorer, judge: Judge, beam: Beam
    ) -> None:
        self._options, self._grammar, self._relations = options, grammar, relations
        self._scorer, self._judge, self._beam = scorer, judge, beam
        self._groups: dict[Node, dict[str, list[_Group]]] = {}
        self._results: dict[tuple[Node, Request], Results] = {}
        self._roles: dict[Dependent, list[tuple[RoleChoice, State]]] = {}
        self._memo: dict[tuple[object, ...], _Stage] = {}
        self._placed: dict[tuple[object, ...], list[tuple[float, str, _Stage]]] = {}
        self._extended: dict[tuple[int, int], tuple[list[Fragment], object]] = {}
        self._start = [EMPTY]

    def sentence(self, tree: Node) -> list[Fragment]:
        """The best translations of a whole tree, best first."""
        beam, boundary = self._beam, self._scorer.boundary
        fragments = self._scorer.extend(
            [([boundary("<s>")], self._best(self.realise(tree, _NO_REQUEST)))], beam.width, beam.margin, beam.rivals
        )
        return self._scorer.extend([(fragments, [boundary("</s>")])], beam.width, beam.margin, beam.rivals)

    def realise(self, node: Node, request: Request) -> Results:
        """A few best strings for each signature. Only a request that the grammar refuses gets none."""
        results = self._results.get((node, request))
        if results is None:
            layouts = list(self._layouts(node, dict(request)))
            if not layouts and not request:
                layouts = [self._in_source_order(node)]
            results = self._results[node, request] = self._search(layouts)
        return results

    def _search(self, layouts: list[_Layout]) -> Results:
        layouts.sort(key=_FIRST, reverse=True)
        found: dict[Signature, list[Fragment]] = defaultdict(list)
        for estimate, stages, signature in layouts[: self._beam.layouts]:
            if estimate < layouts[0].estimate - self._beam.margin:
                break
            fragments = self._start
            for stage in stages:
                fragments = self._extend(fragments, stage)
            found[signature] += fragments
        return {signature: self._pruned(fragments) for signature, fragments in found.items()}

    def _extend(self, fragments: list[Fragment], stage: _Stage) -> list[Fragment]:
        """Layouts of one word mostly begin alike, so each beginning is searched once."""
        key = id(fragments), id(stage)
        if key not in self._extended:
            _, _, _, _, width, margin, rivals = self._beam
            pairs = []
            for *before, last in stage.routes:
                firsts = fragments
                for alternatives in before:
                    is_first = firsts is self._start
                    firsts = (
                        alternatives
                        if is_first
                        else self._scorer.extend([(firsts, alternatives)], 2 * width, margin, rivals)
                    )
                pairs.append((firsts, last))
            is_plain = len(pairs) == 1 and pairs[0][0] is self._start
            self._extended[key] = pairs[0][1] if is_plain else self._scorer.extend(pairs, width, margin, rivals), stage
        return self._extended[key][0]

    def _pruned(self, fragments: list[Fragment]) -> list[Fragment]:
        fragments.sort(key=_SCORE, reverse=True)
        kept: dict[object, Fragment] = {}
        for fragment in fragments:
            best = kept.setdefault((fragment.left, fragment.right), fragment)
            if self._beam.rivals and best is not fragment:
                rivals = (*best.rivals, fragment)
                kept[best.left, best.right] = Fragment(best.score, best.left, best.right, best.parts, rivals)
        return list(kept.values())[: self._beam.width + 1]

    def _best(self, results: Results) -> list[Fragment]:
        if len(results) == 1:
            return next(iter(results.values()))
        return self._pruned([fragment for fragments in results.values() for fragment in fragments])

    def _layouts(self, node: Node, request: dict[str, str | None]) -> Iterator[_Layout]:
        grammar, exported = self._grammar, self._grammar.rules.exported
        for group in self._groups_of(node).get(request.pop(SELF_MARKED, None) or "", ()):
            features = updated(group.features, request)
            controller = self._controller(group.dependents)
            for agreement in self._agreements(controller, features):
                for state, decisions in grammar.choose(frozenset({**features, **dict(agreement or ())}.items())):
                    chosen = self._words(node, Wording((), decisions), marks_head=True)
                    signature = frozenset(item for item in state if item[0] in exported)
                    seats = [
                        self._placements(dependent, state, agreement if dependent is controller else None)
                        for dependent in group.dependents
                    ]
                    for fields in self._arrangements(seats):
                        for plan in grammar.plans(state.union((filled(name), "yes") for name in fields)):
                            stages = [*self._stages(node, group, plan, fields), chosen]
                            yield _Layout(sum(map(_FIRST, stages)), stages, signature)

    def _groups_of(self, node: Node) -> dict[str, list[_Group]]:
        """A word's best options, under the relation that they bring with them, if any."""
        if node not in self._groups:
            groups: dict[str, dict[object, _Group]] = defaultdict(dict)
            for option in self._shortlist(self._judge.ranked(node, self._options[node])):
                lexeme = self._grammar.morphology.lexeme(option.text, option.pos)
                features = {**lexeme.features, **option.features, "pos": option.pos}
                features.update((filled(self._sole_role(dependent)), "yes") for dependent in option.dependents)
                state = self._grammar.state(features)
                key = state, option.dependents, lexeme.tail
                group = groups[option.rel].setdefault(key, _Group(dict(state), option.dependents, []))
                group.members.append((option, lexeme))
            self._groups[node] = {rel: list(by_key.values()) for rel, by_key in groups.items()}
        return self._groups[node]

    def _shortlist(self, options: list[Option]) -> list[Option]:
        """The best options, and always the best that translates the word alone and the best of each category."""
        kept = [
            option for option in options[: self._beam.options] if option.score > options[0].score - self._beam.margin
        ]
        alone = [option for option in options if len(option.covers) == 1 and not option.rel]
        own_kind = [option for option in alone if option.pos == option.covers[0].pos]
        return list(dict.fromkeys([*kept, *alone[:1], *own_kind[:1]]))

    def _roles_of(self, dependent: Dependent) -> list[tuple[RoleChoice, State]]:
        if dependent not in self._roles:
            node = dependent.node
            self._roles[dependent] = [
                (role, self._grammar.state(updated(node.features, {"pos": node.pos, "rel": role.rel, **role.changes})))
                for role in self._relations.roles(dependent, self._options[node])
            ]
        return self._roles[dependent]

    def _sole_role(self, dependent: Dependent) -> str:
        first, *others = (role.rel for role, _ in self._roles_of(dependent) if SELF_MARKED not in role.changes)
        return first if all(rel == first for rel in others) else ""

    def _controller(self, dependents: Sequence[Dependent]) -> Dependent | None:
        rel = self._grammar.rules.controller
        return next((dependent for dependent in dependents if rel and self._sole_role(dependent) == rel), None)

    def _agreements(self, controller: Dependent | None, features: Features) -> Sequence[Signature | None]:
        """What controls agreement is realised first, so that no string is built that disagrees with it."""
        if controller is None:
            return [None]
        best: dict[Signature, float] = {}
        for role, view in self._roles_of(controller):
            for seat in self._grammar.seats(frozenset(features.items()), view):
                for signature, fragments in self.realise(controller.node, self._request(role, seat.request)).items():
                    best[signature] = max(fragments[0].score, best.get(signature, fragments[0].score))
        ranked = sorted(best, key=lambda signature: -best[signature])[: self._beam.agreements]
        return [signature for signature in ranked if best[signature] > best[ranked[0]] - self._beam.margin / 2] or [
            None
        ]

    def _request(self, role: RoleChoice, asked: dict[str, str | None]) -> Request:
        reads = self._grammar.word_reads
        return frozenset(
            item for item in {**role.changes, **asked}.items() if item[0] in reads or item[0] == SELF_MARKED
        )

    def _placements(
        self, dependent: Dependent, head: State, signature: Signature | None
    ) -> list[tuple[float, str, _Stage]]:
        """The fields that a dependent can go in, best first, each with its ways of being there."""
        key = dependent, self._grammar.seen_by_place_rules(head), signature
        if key in self._placed:
            return self._placed[key]
        node = dependent.node
        ways: dict[tuple[str, Request, Wording], list[Wording]] = defaultdict(list)
        for role, view in self._roles_of(dependent):
            related = Wording((), (role.decision,) if role.decision else ())
            for field, before, after, asked in self._grammar.seats(head, view):
                ways[field, self._request(role, asked), Wording(after.words)].append(related.then(before))
        routes: dict[str, list[Route]] = defaultdict(list)
        for (field, request, after), befores in ways.items():
            if (declared := self._grammar.rules.fields.get(field)) and declared.is_silent:
                routes[field].append((self._fragments(node, befores),))
            elif results := self.realise(node, request):
                if fragments := self._best(results) if signature is None else results.get(signature):
                    closing = (self._fragments(node, [after]),) if after.words else ()
                    routes[field].append((self._fragments(node, befores), fragments, *closing))
        if not routes:
            field = next(iter(ways), (UNPLACED,))[0]
            routes[field].append((self._fallback(node), self._best(self.realise(node, _NO_REQUEST))))
        stages = [(field, _stage(found)) for field, found in routes.items()]
        self._placed[key] = sorted(
            ((stage.estimate, field, stage) for field, stage in stages), key=_FIRST, reverse=True
        )
        return self._placed[key]

    def _arrangements(self, seats: list[list[tuple[float, str, _Stage]]]) -> Iterator[dict[str, list[_Stage]]]:
        """The most promising ways to share out the dependents among the fields."""
        partial: list[tuple[float, tuple[tuple[str, _Stage], ...]]] = [(0.0, ())]
        for choices in seats:
            partial = [
                (so_far + estimate, (*taken, (field, stage)))
                for so_far, taken in partial
                for estimate, field, stage in choices
            ]
            if len(choices) > 1:
                partial = sorted(partial, key=_FIRST, reverse=True)[: self._beam.arrangements]
        for estimate, taken in partial:
            if estimate > partial[0][0] - self._beam.margin:
                fields: dict[str, list[_Stage]] = {}
                for field, stage in taken:
                    fields.setdefault(field, []).append(stage)
                yield fields

    def _stages(self, node: Node, group: _Group, plan: Plan, fields: dict[str, list[_Stage]]) -> Iterator[_Stage]:
        """Follow a plan. Whatever it leaves out comes last, so that a gap in the grammar loses nothing."""
        waiting, declared = dict(fields), self._grammar.rules.fields
        names = [step.name for step in plan if isinstance(step, Position)]
        for step in plan if HEAD in names else (*plan, Position(HEAD, group.features)):
            if not isinstance(step, Position):
                key = (node, id(step))
                if key not in self._memo:
                    self._memo[key] = _stage([(self._fragments(node, step),)])
                    self._extended[id(step), 0] = self._start, step
                yield self._memo[key]
            elif step.name in (HEAD, TAIL):
                yield self._head(node, group, step, TAIL in names)
            else:
                stages = waiting.pop(step.name, ())
                yield from reversed(stages) if declared[step.name].is_reversed else stages
        for stages in waiting.values():
            yield from stages

    def _head(self, node: Node, group: _Group, position: Position, is_split: bool) -> _Stage:
        key = id(group), position.name, frozenset(position.features.items()), is_split
        if key not in self._memo:
            grammar, features, fragments = self._grammar, position.features, []
            for option, lexeme in group.members[:1] if position.name == TAIL else group.members:
                words = [*lexeme.tail] if position.name == TAIL or not is_split else []
                if position.name == HEAD:
                    form = grammar.morphology.inflect(lexeme.head, lexeme.pos, features)
                    words[:0] = [*lexeme.before, *form.split(), *lexeme.after]
                written = tuple((text, None) for word in words for text in grammar.words_for(word, features))
                if position.name == HEAD:
                    decisions = (option.decision,) if option.decision else ()
                    fragments.append(
                        self._scorer.fragment(Piece(written, node, decisions, option.scores, option), option.score)
                    )
                else:
                    fragments.append(self._scorer.fragment(Piece(written, node, (), {}, option), 0.0))
            self._memo[key] = _stage([(sorted(fragments, key=_SCORE, reverse=True),)])
        return self._memo[key]

    def _words(self, node: Node, wording: Wording, marks_head: bool) -> _Stage:
        return _stage([(self._fragments(node, [wording], marks_head),)])

    def _fragments(self, node: Node, wordings: Sequence[Wording], marks_head: bool = False) -> list[Fragment]:
        fragments = []
        for words, decisions in wordings:
            scores = self._judge.scores(node, decisions)
            piece = Piece(words, node, decisions, scores, None, marks_head)
            fragments.append(self._scorer.fragment(piece, weighted(scores, self._judge.weights)))
        return sorted(fragments, key=_SCORE, reverse=True)

    def _fallback(self, node: Node) -> list[Fragment]:
        return self._fragments(node, [Wording((), (Decision("fallback", _FALLBACKS, 0, FALLBACK),))])

    def _in_source_order(self, node: Node) -> _Layout:
        """The pass-through that every word has: its best translation among its dependents, as they stand."""
        group = self._groups_of(node)[""][0]
        stages = [_stage([(self._best(self.realise(dependent.node, _NO_REQUEST)),)]) for dependent in group.dependents]
        before = sum(dependent.node.start < node.start for dependent in group.dependents)
        stages.insert(before, self._head(node, group, Position(HEAD, {}), False))
        return _Layout(0.0, [_stage([(self._fallback(node),)]), *stages], frozenset())


def _stage(routes: list[Route]) -> _Stage:
    return _Stage(max(sum(alternatives[0].score for alternatives in route) for route in routes), routes)
