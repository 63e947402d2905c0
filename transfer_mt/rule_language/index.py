"""Find the few rules that could match a word, without trying the rest."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from transfer_mt.recent import Recent
from transfer_mt.rule_language.patterns import Pattern
from transfer_mt.rule_language.sieve import Sieve, places
from transfer_mt.structures import Node

_MOST_LISTS: Final = 4_000


class RuleIndex[T]:
    def __init__(self, rules: Iterable[T], pattern_of: Callable[[T], Pattern]) -> None:
        self._last_first = list(rules)[::-1]
        self._sieve = Sieve(list(map(pattern_of, self._last_first)))
        self._lists: Recent[int, list[T]] = Recent(_MOST_LISTS)

    def candidates(self, node: Node) -> list[T]:
        """The rules that may match, in their written order."""
        through = self._sieve.through(node)
        if (found := self._lists.get(through)) is None:
            found = self._lists.put(through, [self._last_first[at] for at in places(through)])
        return found


def most_specific[T](matched: Sequence[T], pattern_of: Callable[[T], Pattern]) -> list[T]:
    """Those of the rules that matched one word whose conditions no other's are narrower than."""
    return [
        rule
        for rule in matched
        if not any(
            other is not rule
            and pattern_of(other).implies(pattern_of(rule))
            and not pattern_of(rule).implies(pattern_of(other))
            for other in matched
        )
    ]
