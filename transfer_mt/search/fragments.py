"""Partial translations, and how the language models score them as they are joined."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from operator import itemgetter
from typing import NamedTuple, Protocol

from transfer_mt.generation.grammar import CAPITAL_MARK
from transfer_mt.selection.options import Decision, Option, Scores
from transfer_mt.structures import Node, Origin

Edge = tuple[str, ...]
_BY_SCORE = itemgetter(0)


class Model(Protocol):
    order: int

    def score(self, tokens: str) -> float: ...


class Piece(NamedTuple):
    """Words that were chosen together, for one source word, and why."""

    words: tuple[tuple[str, Origin | None], ...]
    node: Node
    decisions: tuple[Decision, ...]
    scores: Scores
    option: Option | None = None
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


class Scorer:
    """A fragment is scored from the null context, and its first tokens again when something comes before it."""

    def __init__(
        self, models: Mapping[str, Model], weights: Mapping[str, float], tokenise: Callable[[str], list[str]]
    ) -> None:
        self.models, self.weights, self._tokenise = models, weights, tokenise
        self._active = [(model.score, weights[name]) for name, model in models.items() if weights.get(name)]
        self._context = max((model.order for model in models.values()), default=2) - 1
        self._edge_score = lru_cache(maxsize=100_000)(self._score)
        self._junction = lru_cache(maxsize=200_000)(self._rescore)
        self._measured = lru_cache(maxsize=50_000)(self._measure)

    def tokens(self, words: Sequence[tuple[str, Origin | None]]) -> Edge:
        return tuple(token for word, _ in words if word != CAPITAL_MARK for token in self._tokenise(word))

    def fragment(self, piece: Piece, score: float) -> Fragment:
        fluency, left, right = self._measured(piece.words)
        return Fragment(score + fluency, left, right, piece)

    def boundary(self, token: str) -> Fragment:
        return Fragment(0.0, (token,), (token,), None)

    def extend(
        self, pairs: Sequence[tuple[Sequence[Fragment], Sequence[Fragment]]], width: int, margin: float, rivals: bool
    ) -> list[Fragment]:
        """The best fragments made of one from each list of a pair. Each list is sorted, best first."""
        junction, scored = self._junction, []
        floor = max(firsts[0].score + seconds[0].score for firsts, seconds in pairs) - margin
        for firsts, seconds in pairs:
            for first in firsts:
                right, so_far = first.right, first.score
                for second in seconds:
                    score = so_far + second.score
                    if score < floor:
                        break
                    if right and second.left:
                        score += junction(right, second.left)
                    scored.append((score, first, second))
        scored.sort(key=_BY_SCORE, reverse=True)
        size, floor = self._context, scored[0][0] - margin
        kept: dict[tuple[Edge, Edge], Fragment] = {}
        for score, first, second in scored:
            if score < floor or (len(kept) == width and not rivals):
                break
            left = first.left if len(first.left) == size else (first.left + second.left)[:size]
            right = second.right if len(second.right) == size else (first.right + second.right)[-size:]
            if (same := kept.get((left, right))) is None:
                if len(kept) < width:
                    kept[left, right] = Fragment(score, left, right, (first, second))
            elif rivals:
                same.rivals += (Fragment(score, left, right, (first, second)),)
        return list(kept.values())

    def _measure(self, words: tuple[tuple[str, Origin | None], ...]) -> tuple[float, Edge, Edge]:
        tokens = self.tokens(words)
        score = self._score(tokens) + len(tokens) * self.weights.get("words", 0.0)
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
    waiting: list[tuple[float, int, Callable[[], Fragment]]] = [
        (-fragment.score, next(tie), lambda fragment=fragment: fragment)
        for fragment in fragments  # type: ignore[misc]
    ]
    heapq.heapify(waiting)
    seen: set[tuple[int, ...]] = set()
    while waiting and len(seen) < limit:
        whole = heapq.heappop(waiting)[2]()
        if (key := tuple(map(id, whole.pieces()))) in seen:
            continue
        seen.add(key)
        yield whole
        stack: list[tuple[Fragment, _Path]] = [(whole, None)]
        while stack:
            part, path = stack.pop()
            for rival in part.rivals:
                swap = _Swap(rival, rival.score - part.score, path)
                heapq.heappush(waiting, (-(whole.score + swap.change), next(tie), swap.apply))
            if isinstance(part.parts, tuple) and not isinstance(part.parts, Piece):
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
            assert isinstance(outer.parts, tuple) and not isinstance(outer.parts, Piece)
            parts = (fragment, outer.parts[1]) if side == 0 else (outer.parts[0], fragment)
            fragment = Fragment(outer.score + self.change, outer.left, outer.right, parts)
        return fragment
