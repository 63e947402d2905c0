"""Search the layouts of one word together: those that begin alike share work, and those that end alike a beam."""

from typing import Final

from transfer_mt.generation.plans import Wording
from transfer_mt.rule_language.statements import Alternative
from transfer_mt.search.beam import Beam
from transfer_mt.search.decisions import Judge
from transfer_mt.search.fragments import EMPTY, NO_EDGE, Fragment, Piece, Scorer, joined, ranked
from transfer_mt.selection.options import Decision
from transfer_mt.structures import Node, Origin

Stage = list[Fragment]
"""The alternatives for one stretch of the output, best first."""
Layout = tuple[float, list[Stage]]
"""Stages in order, and the score that they can hope for."""

FALLBACK: Final = Origin("", 0, "no generation rule fits")
_FALLING_BACK: Final = Wording((), (), (Decision("fallback", (Alternative(None, -10.0, "fallback"),), 0, FALLBACK),))
_START: Final[Stage] = [EMPTY]


class Lattice:
    def __init__(self, scorer: Scorer, judge: Judge, beam: Beam) -> None:
        self._scorer, self._judge, self._beam, self.gain = scorer, judge, beam, scorer.gain
        # Each value holds on to what its key has the identity of.
        self._words: dict[tuple[Node, int], tuple[Stage, object]] = {}
        self._marked: dict[tuple[int, ...], tuple[Stage, object]] = {}
        self._joined: dict[tuple[int, ...], tuple[Stage, object]] = {}

    def fragment(self, node: Node, wording: Wording) -> Fragment:
        score = self._judge.score(node, wording.decisions) if wording.decisions else 0.0
        return self._scorer.fragment(Piece(wording, node), score)

    def words(self, node: Node, wordings: tuple[Wording, ...]) -> Stage:
        key = node, id(wordings)
        if (known := self._words.get(key)) is None:
            known = self._words[key] = ranked([self.fragment(node, wording) for wording in wordings]), wordings
        return known[0]

    def marked(self, node: Node, head: Stage, decisions: tuple[Decision, ...]) -> Stage:
        """A head's strings, with the decisions that show in their form."""
        key = id(head), *map(id, decisions)
        if key not in self._marked:
            score = self._judge.score(node, decisions)
            mark = Fragment(score, NO_EDGE, NO_EDGE, Piece(Wording((), (), decisions), node, marks_head=True))
            stage = [joined(one.score + score, one.left, one.right, one, mark) for one in head]
            self._marked[key] = stage, (head, decisions)
        return self._marked[key][0]

    def fallback(self, node: Node) -> Stage:
        return [self.fragment(node, _FALLING_BACK)]

    def layout(self, stages: list[Stage]) -> Layout:
        estimate = 0.0
        for stage in stages:
            estimate += stage[0].score + self.gain if stage[0].left.size else stage[0].score
        return estimate, stages

    def search(self, layouts: list[Layout]) -> Stage:
        if len(layouts) == 1:
            return self._in_turn(layouts[0][1])
        floor = max([estimate for estimate, _ in layouts]) - self._beam.margin
        return self._up_to([stages for estimate, stages in layouts if estimate >= floor], -1)

    def _up_to(self, layouts: list[list[Stage]], at: int) -> Stage:
        """The best strings of the layouts as far as the stage `at`, counted from their ends."""
        if len(layouts) == 1:
            return self._in_turn(layouts[0][: len(layouts[0]) + at + 1])
        ending: dict[int, tuple[Stage, list[list[Stage]]]] = {}
        for stages in layouts:
            stage = stages[at] if len(stages) >= -at else _START
            ending.setdefault(id(stage), (stage, []))[1].append(stages)
        pairs = [(_START if last is _START else self._up_to(alike, at - 1), last) for last, alike in ending.values()]
        return pairs[0][1] if len(pairs) == 1 and pairs[0][0] is _START else self._join(pairs)

    def _in_turn(self, stages: list[Stage]) -> Stage:
        fragments = stages[0] if stages else _START
        for at in range(1, len(stages)):
            fragments = self._join([(fragments, stages[at])])
        return fragments

    def _join(self, pairs: list[tuple[Stage, Stage]]) -> Stage:
        key = tuple([id(stage) for pair in pairs for stage in pair])
        if key not in self._joined:
            self._joined[key] = self._scorer.join(pairs, self._beam), pairs
        return self._joined[key][0]
