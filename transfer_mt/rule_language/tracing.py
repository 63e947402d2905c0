"""Let the tools for rule authors watch rules being tried, where the result keeps no record of that."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Protocol

from transfer_mt.rule_language.patterns import FeatureSource
from transfer_mt.rule_language.statements import Branch, Choice, Pass, Place
from transfer_mt.structures import Node, Origin

Grammatical = Choice | Sequence[Place] | Sequence[Branch[Any]]
"""A `choose` rule, the `place` branches for a relation, or the branches of a phrase."""


class Watcher(Protocol):
    def visit(self, rules: Pass, word: Node, host: Node | None = None) -> None:
        """An analysis pass is about to try its rules on a word, which a `fold` would take into `host`."""

    def fire(self, origin: Origin) -> None:
        """One of them applies to that word."""

    def consult(self, rules: Grammatical, features: FeatureSource, head: FeatureSource | None) -> None:
        """Generation rules are about to be tried on features that they have not met before."""


WATCHER: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    token = WATCHER.set(watcher)
    try:
        yield
    finally:
        WATCHER.reset(token)


def consulting(rules: Grammatical, features: FeatureSource, head: FeatureSource | None = None) -> None:
    if watcher := WATCHER.get():
        watcher.consult(rules, features, head)
