"""What a factor finds in a sentence."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from transfer_mt.structures import Node

Span = tuple[int, int]
FILE = "translatability.yaml"
"""In a folder of rules: what the factors need to know of its language."""
_MOST_WORDS = 3


class Finding(NamedTuple):
    factor: str
    amount: float
    spans: Sequence[Span]
    """Of the words concerned, in the line."""
    advice: str
    """`{}` stands for those words."""


def span_of(node: Node) -> Span:
    return node.start, node.end


def words_of(tree: Node) -> list[Node]:
    return sorted((node for node in tree.walk() if any(map(str.isalnum, node.text))), key=span_of)


def spread(factor: str, amounts: Mapping[Node, float], advice: str) -> Iterator[Finding]:
    """One finding for something that every word has a little of, naming those that have most."""
    worst = sorted((node for node in amounts if node.text and amounts[node] > 0), key=lambda node: -amounts[node])
    if total := sum(amounts.values()):
        named = [node for node in worst[:_MOST_WORDS] if amounts[node] > amounts[worst[0]] / 2]
        yield Finding(factor, total, sorted(map(span_of, named)), advice)
