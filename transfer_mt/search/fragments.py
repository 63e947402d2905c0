"""Partial translations, and how the language models score them as they are joined."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from math import inf
from operator import attrgetter, itemgetter
from typing import NamedTuple, Protocol

from transfer_mt.generation.plans import CAPITAL_MARK, Wording
from transfer_mt.search.beam import Beam
from transfer_mt.selection.options import Option
from transfer_mt.structures import Node

Edge = tuple[str, ...]
_FIRST = itemgetter(0)
_SCORE = attrgetter("score")
_USUAL_GAIN = 0.8
"""How much likelier a word usually is after the words before it than alone, as a logarithm."""


class Model(Protocol):
    order: int

    def score(self, tokens: str) -> float: ...


@dataclass(slots=True, eq=False)
class Piece:
    """Words that were chosen together, for one source word, and why."""

    wording: Wording
    node: Node
    option: Option | None = None
    is_tail: bool = False
    """Whether this is the second piece of its option."""
    marks_head: bool = False
    """Whether the decisions show in the form of the word's head, and not in these words."""


@dataclass(slots=True, eq=False)
class Fragment:
    """A string with its score. Only the tokens at its edges can change the score of what it is joined to."""

    score: float
    left: Edge
    right: Edge
    parts: Piece | tuple[Fragment, Fragment] | None
    rivals: tuple[Fragment, ...] = ()
    """Worse fragments with the same edges, kept when alternatives are wanted."""

    def pieces(self) -> Iterator[Piece]:
        stack = [self]
        while stack:
            parts = stack.pop().parts
            if isinstance(parts, Piece):
                yield parts
            elif parts is not None:
                stack += (parts[1], parts[0])


EMPTY = Fragment(0.0, (), (), None)
BEGINNING = Fragment(0.0, ("<s>",), ("<s>",), None)


def ranked(fragments: list[Fragment]) -> list[Fragment]:
    if len(fragments) > 1:
        fragments.sort(key=_SCORE, reverse=True)
    return fragments


class Scorer:
    """A fragment is scored from the null context, and its first tokens again when something comes before it."""

    def __init__(
        self, models: Mapping[str, Model], weights: Mapping[str, float], tokenise: Callable[[str], list[str]]
    ) -> None:
        self.models, self.weights, self._tokenise = models, weights, tokenise
        self._active = [(model.score, weights[name]) for name, model in models.items() if weights.get(name)]
        self._context = max((model.order for model in models.values()), default=2) - 1
        self.gain = _USUAL_GAIN * sum(weight for _, weight in self._active)
        """What a join is expected to add to the score, before the models have been asked."""
        self._edge_score = lru_cache(maxsize=15_000)(self._score)
        self._junction = lru_cache(maxsize=15_000)(self._rescore)
        self._measured = lru_cache(maxsize=12_000)(self._measure)

    def tokens(self, words: Sequence[str]) -> Edge:
        return tuple([token for word in words if word != CAPITAL_MARK for token in self._tokenise(word)])

    def fluency(self, words: tuple[str, ...]) -> float:
        return self._measured(words)[0]

    def fragment(self, piece: Piece, score: float) -> Fragment:
        fluency, left, right = self._measured(piece.wording.words)
        return Fragment(score + fluency, left, right, piece)

    def end(self) -> Fragment:
        return Fragment(self._edge_score(("</s>",)), ("</s>",), ("</s>",), None)

    def join(self, pairs: Sequence[tuple[Sequence[Fragment], Sequence[Fragment]]], beam: Beam) -> list[Fragment]:
        """The best fragments made of one from each list of a pair. Each list is sorted, best first."""
        if len(pairs) == 1 and len(pairs[0][0]) == 1:
            (only,), seconds = pairs[0]
            if not only.left:  # One first with no words changes neither the edges nor the order of the seconds.
                return [
                    Fragment(only.score + one.score, one.left, one.right, (only, one)) for one in seconds[: beam.width]
                ]
        junction, scored = self._junction, []
        for _, first, second in self._promising(pairs, beam):
            score = first.score + second.score
            if first.right and second.left:
                score += junction(first.right, second.left)
            scored.append((score, first, second))
        if len(scored) > 1:
            scored.sort(key=_FIRST, reverse=True)
        size, floor, width, rivals = self._context, scored[0][0] - beam.margin, beam.width, beam.rivals
        kept: list[Fragment] = []
        for score, first, second in scored:
            if score < floor or (len(kept) == width and not rivals):
                break
            left = first.left if len(first.left) == size else (first.left + second.left)[:size]
            right = second.right if len(second.right) == size else (first.right + second.right)[-size:]
            for same in kept:
                if same.right == right and same.left == left:
                    if rivals:
                        same.rivals += (Fragment(score, left, right, (first, second)),)
                    break
            else:
                if len(kept) < width:
                    kept.append(Fragment(score, left, right, (first, second)))
        return kept

    def _promising(
        self, pairs: Sequence[tuple[Sequence[Fragment], Sequence[Fragment]]], beam: Beam
    ) -> list[tuple[float, Fragment, Fragment]]:
        """The joins that are worth asking the models about, each with the score that it can hope for."""
        floor, gain, hoped = -inf, self.gain, []
        for firsts, seconds in pairs:
            if (best := firsts[0].score + seconds[0].score - beam.margin) > floor:
                floor = best
        for firsts, seconds in pairs:
            for first in firsts:
                so_far = first.score + gain if first.right else first.score
                for second in seconds:
                    if (hope := so_far + second.score) < floor:
                        break
                    hoped.append((hope, first, second))
        if len(hoped) > beam.joins:
            hoped.sort(key=_FIRST, reverse=True)
            del hoped[beam.joins :]
        return hoped

    def _measure(self, words: tuple[str, ...]) -> tuple[float, Edge, Edge]:
        tokens = self.tokens(words)
        score = self._edge_score(tokens) + len(tokens) * self.weights.get("words", 0.0)
        return score, tokens[: self._context], tokens[-self._context :]

    def _score(self, tokens: Edge) -> float:
        text, total = " ".join(tokens), 0.0
        for score, weight in self._active:
            total += weight * score(text)
        return total

    def _rescore(self, right: Edge, left: Edge) -> float:
        return self._score(right + left) - self._edge_score(right) - self._edge_score(left)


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
        stack: list[tuple[Fragment, _Path]] = [(whole, None)]
        while stack:
            part, path = stack.pop()
            for rival in part.rivals:
                swap = _Swap(rival, rival.score - part.score, path)
                heapq.heappush(waiting, (-(whole.score + swap.change), next(tie), swap))
            if isinstance(part.parts, tuple):
                stack += [(inner, (part, side, path)) for side, inner in enumerate(part.parts)]


_Path = tuple[Fragment, int, "_Path"] | None


class _Swap(NamedTuple):
    rival: Fragment
    change: float
    path: _Path

    def apply(self) -> Fragment:
        fragment, path = self.rival, self.path
        while path is not None:
            outer, side, path = path
            assert isinstance(outer.parts, tuple)
            parts = (fragment, outer.parts[1]) if side == 0 else (outer.parts[0], fragment)
            fragment = Fragment(outer.score + self.change, outer.left, outer.right, parts)
        return fragment
