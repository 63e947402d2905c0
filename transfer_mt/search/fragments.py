"""Partial translations, and how the language models score them as they are joined."""

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from math import inf
from typing import Final, NamedTuple, Protocol

from transfer_mt.generation.plans import CAPITAL_MARK, Wording
from transfer_mt.recent import Recent
from transfer_mt.search.beam import Beam
from transfer_mt.selection.options import Option
from transfer_mt.structures import Node

_USUAL_GAIN: Final = 0.8
"""How much likelier a word usually is after the words before it than alone, as a logarithm."""
_MOST_SCORES_KEPT: Final = 60_000


class Model(Protocol):
    order: int

    def score(self, tokens: str) -> float: ...


class Edge:
    """The few tokens at one end of a string. A scorer keeps those that it has met, with their score."""

    def __init__(self, tokens: tuple[str, ...], score: float) -> None:
        self.tokens, self.size, self.score = tokens, len(tokens), score

    def is_like(self, other: Edge) -> bool:
        return self is other or (self.score == other.score and self.tokens == other.tokens)


NO_EDGE: Final = Edge((), 0.0)


class Piece:
    """Words that were chosen together, for one source word, and why."""

    def __init__(
        self,
        wording: Wording,
        node: Node,
        option: Option | None = None,
        is_tail: bool = False,
        marks_head: bool = False,
    ) -> None:
        self.wording, self.node, self.option = wording, node, option
        self.is_tail = is_tail
        """Whether this is the second piece of its option."""
        self.marks_head = marks_head
        """Whether the decisions show in the form of the word's head, and not in these words."""


class Fragment:
    """A string with its score. Only the tokens at its edges can change the score of what it is joined to."""

    def __init__(self, score: float, left: Edge, right: Edge, piece: Piece | None = None) -> None:
        self.score, self.left, self.right, self.piece = score, left, right, piece
        self.first: Fragment | None = None
        self.second: Fragment | None = None
        """What it was joined from, if it is not one piece."""
        self.rivals: tuple[Fragment, ...] = ()
        """Worse fragments with the same edges, kept when alternatives are wanted."""

    def pieces(self) -> list[Piece]:
        found, stack = [], [self]
        while stack:
            part = stack.pop()
            if part.piece is not None:
                found.append(part.piece)
            elif part.first is not None and part.second is not None:
                stack.append(part.second)
                stack.append(part.first)
        return found


def joined(score: float, left: Edge, right: Edge, first: Fragment, second: Fragment) -> Fragment:
    fragment = Fragment(score, left, right)
    fragment.first, fragment.second = first, second
    return fragment


EMPTY: Final = Fragment(0.0, NO_EDGE, NO_EDGE)


def ranked(fragments: list[Fragment]) -> list[Fragment]:
    """Sorts in place, by insertion, which is the quickest way for so few. Ties keep their order."""
    for end in range(1, len(fragments)):
        moved, at = fragments[end], end
        while at and fragments[at - 1].score < moved.score:
            fragments[at] = fragments[at - 1]
            at -= 1
        fragments[at] = moved
    return fragments


class _Measure:
    def __init__(self, score: float, left: Edge, right: Edge) -> None:
        self.score, self.left, self.right = score, left, right


class Scorer:
    """A fragment is scored from the null context, and its first tokens again when something comes before it."""

    def __init__(
        self, models: Mapping[str, Model], weights: Mapping[str, float], tokenise: Callable[[str], list[str]]
    ) -> None:
        self.models, self.weights, self._tokenise = models, dict(weights), tokenise
        self._active = [(model.score, weights[name]) for name, model in models.items() if weights.get(name)]
        self._context = max((model.order for model in models.values()), default=2) - 1
        self.gain = _USUAL_GAIN * sum(weight for _, weight in self._active)
        """What a join is expected to add to the score, before the models have been asked."""
        self._edges: Recent[tuple[str, ...], Edge] = Recent(_MOST_SCORES_KEPT)
        self._measures: Recent[tuple[str, ...], _Measure] = Recent(_MOST_SCORES_KEPT // 3)

    def tokens(self, words: Sequence[str]) -> tuple[str, ...]:
        return tuple([token for word in words if word != CAPITAL_MARK for token in self._tokenise(word)])

    def fluency(self, words: tuple[str, ...]) -> float:
        return self._measure(words).score

    def fragment(self, piece: Piece, score: float) -> Fragment:
        measure = self._measure(piece.wording.words)
        return Fragment(score + measure.score, measure.left, measure.right, piece)

    def beginning(self, piece: Piece | None = None) -> Fragment:
        edge = self._edge(("<s>",))
        return Fragment(0.0, edge, edge, piece)

    def end(self) -> Fragment:
        edge = self._edge(("</s>",))
        return Fragment(edge.score, edge, edge)

    def join(self, pairs: list[tuple[list[Fragment], list[Fragment]]], beam: Beam) -> list[Fragment]:
        """The best fragments made of one from each list of a pair. Each list is sorted, best first."""
        width = beam.width
        if len(pairs) == 1:
            firsts, seconds = pairs[0]
            if len(firsts) == 1 and not (only := firsts[0]).left.size:  # It changes neither the edges nor the order.
                return [joined(only.score + one.score, one.left, one.right, only, one) for one in seconds[:width]]
        tried = self._promising(pairs, beam)
        for one in tried:
            first, second = _halves(one)
            one.score = first.score + second.score
            if first.right.size and second.left.size:
                whole = self._score(first.right.tokens + second.left.tokens)
                one.score += whole - first.right.score - second.left.score
        size, floor, rivals = self._context, ranked(tried)[0].score - beam.margin, beam.rivals
        kept: list[Fragment] = []
        for one in tried:
            if one.score < floor or (len(kept) == width and not rivals):
                break
            first, second = _halves(one)
            one.left, one.right = first.left, second.right
            if first.left.size < size and second.left.size:
                one.left = self._edge((first.left.tokens + second.left.tokens)[:size])
            if second.right.size < size and first.right.size:
                one.right = self._edge((first.right.tokens + second.right.tokens)[-size:])
            for same in kept:
                if same.right.is_like(one.right) and same.left.is_like(one.left):
                    if rivals:
                        same.rivals += (one,)
                    break
            else:
                if len(kept) < width:
                    kept.append(one)
        return kept

    def _promising(self, pairs: list[tuple[list[Fragment], list[Fragment]]], beam: Beam) -> list[Fragment]:
        """The joins that are worth asking the models about, each with the score that it can hope for."""
        floor = -inf
        for firsts, seconds in pairs:
            floor = max(floor, firsts[0].score + seconds[0].score - beam.margin)
        hoped: list[Fragment] = []
        for firsts, seconds in pairs:
            for first in firsts:
                so_far = first.score + self.gain if first.right.size else first.score
                for second in seconds:
                    if so_far + second.score < floor:
                        break
                    hoped.append(joined(so_far + second.score, NO_EDGE, NO_EDGE, first, second))
        return ranked(hoped)[: beam.joins] if len(hoped) > beam.joins else hoped

    def _measure(self, words: tuple[str, ...]) -> _Measure:
        if (measure := self._measures.get(words)) is None:
            tokens = self.tokens(words)
            score = self._edge(tokens).score + len(tokens) * self.weights.get("words", 0.0)
            left, right = self._edge(tokens[: self._context]), self._edge(tokens[-self._context :])
            measure = self._measures.put(words, _Measure(score, left, right))
        return measure

    def _edge(self, tokens: tuple[str, ...]) -> Edge:
        if not tokens:
            return NO_EDGE
        return self._edges.get(tokens) or self._edges.put(tokens, Edge(tokens, self._asked(tokens)))

    def _score(self, tokens: tuple[str, ...]) -> float:
        """Long runs seldom recur, so only those that could be an edge are kept."""
        return self._edge(tokens).score if len(tokens) <= self._context else self._asked(tokens)

    def _asked(self, tokens: tuple[str, ...]) -> float:
        text, total = " ".join(tokens), 0.0
        for score, weight in self._active:
            total += weight * score(text)
        return total


def _halves(fragment: Fragment) -> tuple[Fragment, Fragment]:
    assert fragment.first is not None and fragment.second is not None
    return fragment.first, fragment.second


def best_first(fragments: Sequence[Fragment], limit: int) -> Iterator[Fragment]:
    """Whole derivations by score, found by swapping parts for their rivals. Some have the same words."""
    tie = count()
    waiting = [(-fragment.score, next(tie), _Swap(fragment, 0.0, None)) for fragment in fragments]
    heapq.heapify(waiting)
    seen: set[tuple[int, ...]] = set()
    while waiting and len(seen) < limit:
        whole = heapq.heappop(waiting)[2].apply()
        if (key := tuple(map(id, whole.pieces()))) in seen:
            continue
        seen.add(key)
        yield whole
        stack: list[tuple[Fragment, _Step | None]] = [(whole, None)]
        while stack:
            part, path = stack.pop()
            for rival in part.rivals:
                swap = _Swap(rival, rival.score - part.score, path)
                heapq.heappush(waiting, (-(whole.score + swap.change), next(tie), swap))
            if part.first is not None and part.second is not None:
                stack += [(part.first, _Step(part, 0, path)), (part.second, _Step(part, 1, path))]


class _Step:
    """The way down to a part: the fragment that it is on one side of, and the way down to that."""

    def __init__(self, outer: Fragment, side: int, above: _Step | None) -> None:
        self.outer, self.side, self.above = outer, side, above


class _Swap(NamedTuple):
    rival: Fragment
    change: float
    path: _Step | None

    def apply(self) -> Fragment:
        fragment, path = self.rival, self.path
        while path is not None:
            outer, side, path = path.outer, path.side, path.above
            first, second = _halves(outer)
            first, second = (fragment, second) if side == 0 else (first, fragment)
            fragment = joined(outer.score + self.change, outer.left, outer.right, first, second)
        return fragment
