"""Let examples choose among what the rules allow, by rewarding the words and phrases of their translations."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from transfer_mt.memory.index import Near
from transfer_mt.memory.text import atoms
from transfer_mt.search.fragments import Scorer

SCORE = "memory"
_VOTED_ORDER = 3
_TOLL = 0.3
"""The share of the best reward that every n-gram costs. Without it, any longer string would earn more."""
_WEIGHT = 0.01
"""The search expects each join to gain in proportion to the models' weights, so the rewards carry the strength."""


class Phrases:
    """A language model whose score is the sum of the rewards of a string's n-grams."""

    def __init__(self, examples: Iterable[tuple[Sequence[str], float]], order: int) -> None:
        self.order = order
        self._rewards: dict[tuple[str, ...], float] = {}
        for tokens, reward in examples:
            for gram in _grams(("<s>", *tokens, "</s>"), order):
                self._rewards[gram] = max(self._rewards.get(gram, 0.0), reward / _WEIGHT)
        self._toll = _TOLL * max(self._rewards.values())

    def score(self, tokens: str) -> float:
        return sum([self._rewards.get(gram, 0.0) - self._toll for gram in _grams(tuple(tokens.split()), self.order)])


def _grams(tokens: tuple[str, ...], order: int) -> Iterator[tuple[str, ...]]:
    for start in range(len(tokens)):
        for end in range(start + 1, min(start + order, len(tokens)) + 1):
            yield tokens[start:end]


def support(text: str, examples: Iterable[Near]) -> float:
    """How many of its n-grams the examples' translations have, each example weighted by its similarity."""

    def grams(one: str) -> set[tuple[str, ...]]:
        return set(_grams(("<s>", *atoms(one), "</s>"), _VOTED_ORDER))

    own = grams(text)
    return sum(similarity * len(own & grams(unit.target)) for similarity, unit in examples)


def guided(scorer: Scorer, tokenise: Callable[[str], list[str]], examples: Iterable[tuple[str, float]]) -> Scorer:
    """`scorer`, with a reward for each n-gram of each example's translation."""
    order = max((model.order for model in scorer.models.values()), default=2)
    phrases = Phrases(((tokenise(target), reward) for target, reward in examples), order)
    return Scorer({**scorer.models, SCORE: phrases}, {**scorer.weights, SCORE: _WEIGHT}, tokenise)
