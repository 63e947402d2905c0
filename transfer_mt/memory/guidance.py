"""Let examples choose among what the rules allow, by rewarding the words and phrases of their translations."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from transfer_mt.search.fragments import Scorer

SCORE = "memory"
TOLL = 0.3
"""The share of the best reward that every n-gram costs. Without it, any longer string would earn more."""
_WEIGHT = 0.01
"""The search expects each join to gain in proportion to the models' weights, so the rewards carry the strength."""


class Phrases:
    """A language model whose score is the sum of the rewards of a string's n-grams."""

    def __init__(self, examples: Iterable[tuple[Sequence[str], float]], order: int) -> None:
        self.order = order
        self._rewards: dict[tuple[str, ...], float] = {}
        for tokens, reward in examples:
            for gram in self._grams(("<s>", *tokens, "</s>")):
                self._rewards[gram] = max(self._rewards.get(gram, 0.0), reward / _WEIGHT)
        self._toll = TOLL * max(self._rewards.values())

    def score(self, tokens: str) -> float:
        return sum([self._rewards.get(gram, 0.0) - self._toll for gram in self._grams(tuple(tokens.split()))])

    def _grams(self, tokens: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        for start in range(len(tokens)):
            for end in range(start + 1, min(start + self.order, len(tokens)) + 1):
                yield tokens[start:end]


def guided(scorer: Scorer, tokenise: Callable[[str], list[str]], examples: Iterable[tuple[str, float]]) -> Scorer:
    """`scorer`, with a reward for each n-gram of each example's translation."""
    order = max((model.order for model in scorer.models.values()), default=2)
    phrases = Phrases(((tokenise(target), reward) for target, reward in examples), order)
    return Scorer({**scorer.models, SCORE: phrases}, {**scorer.weights, SCORE: _WEIGHT}, tokenise)
