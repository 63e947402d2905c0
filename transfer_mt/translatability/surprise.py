"""How unlike a language's usual text some words are."""

from collections.abc import Iterable, Sequence

from transfer_mt.search.fragments import Model

_MOST = 6.0
"""Of one token, as a power of ten. An unknown word has a factor of its own."""


def surprises(models: Iterable[Model], tokens: Sequence[str]) -> list[float]:
    """Of each token and of the end, by the model that is the least surprised in all."""
    padded = ["<s>", *tokens, "</s>"]

    def by(model: Model) -> list[float]:
        contexts = (" ".join(padded[max(at + 1 - model.order, 0) : at]) for at in range(1, len(padded)))
        return [
            min(model.score(context) - model.score(f"{context} {token}"), _MOST)
            for context, token in zip(contexts, padded[1:], strict=True)
        ]

    return min(map(by, models), key=sum, default=[0.0] * (len(tokens) + 1))
