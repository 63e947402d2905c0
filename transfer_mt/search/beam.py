"""How much the search keeps at each step: counts, and how far behind the best a candidate may fall."""

from typing import NamedTuple


class Beam(NamedTuple):
    entries: float = float("inf")
    """How far an entry's log probability may be behind the best, before its context is weighed."""
    options: int = 7
    """Of one word, from the lexicon."""
    variants: int = 5
    """Of one word: its options, with each way to settle their open features."""
    seats: int = 4
    """Of one dependent: its roles, with each place for them."""
    arrangements: int = 2
    """Ways to share out a word's dependents among its fields."""
    joins: int = 12
    """Pairs of fragments that the language models score at one step."""
    width: int = 4
    """Fragments kept after that."""
    margin: float = 2.0
    rivals: bool = False
    """Whether fragments that lose to one with the same edges are kept, for alternatives."""


NARROW = Beam(entries=2.5, options=2, variants=2, seats=2, arrangements=1, joins=3, width=2, margin=1.0)
