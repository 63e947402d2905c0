"""Remember what rules give, under only those features that they looked at."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from transfer_mt.rule_language.patterns import FeatureSource
from transfer_mt.structures import Features

T = TypeVar("T")

_MOST_RESULTS = 4_000
_UNKNOWN: tuple[Any, ...] = None, None, None


class Changed:
    """Features with some settings applied, read through without a copy."""

    __slots__ = ("_changes", "_features")

    def __init__(self, features: FeatureSource, changes: Mapping[str, str | None]) -> None:
        self._features, self._changes = features, changes

    def get(self, name: str, /) -> str | None:
        return self._changes[name] if name in self._changes else self._features.get(name)


class _Watched:
    __slots__ = ("_features", "_read", "_which")

    def __init__(self, features: FeatureSource, which: int, read: dict[tuple[int, str], str | None]) -> None:
        self._features, self._which, self._read = features, which, read

    def get(self, name: str, /) -> str | None:
        value = self._read[self._which, name] = self._features.get(name)
        return value


class Memo(Generic[T]):
    """A function of some words' features, as a decision tree that grows with use.

    Few words have all their features in common, but a rule reads only a few, so most calls follow a known path.
    """

    def __init__(self, function: Callable[..., T]) -> None:
        self._function = function
        # A fork is (which word, feature, {value: subtree}), and a leaf is (0, None, result).
        self._top: dict[str | None, tuple[Any, ...]] = {}
        self._size = 0
        self._wholes: dict[tuple[str, ...], T] = {}

    def __call__(self, *words: FeatureSource) -> T:
        which, name, below = self._top.get(None, _UNKNOWN)
        while name is not None:
            which, name, below = below.get(words[which].get(name), _UNKNOWN)
        result: T = self._learn(words) if which is None else below
        return result

    def of(self, features: Features) -> T:
        """The same, and quicker where a word's features recur as a whole."""
        key = *features, *features.values()
        if (result := self._wholes.get(key)) is None:
            if len(self._wholes) > _MOST_RESULTS:
                self._wholes.clear()
            result = self._wholes[key] = self(features)
        return result

    def _learn(self, words: tuple[FeatureSource, ...]) -> T:
        read: dict[tuple[int, str], str | None] = {}
        result = self._function(*(_Watched(features, which, read) for which, features in enumerate(words)))
        self._size += 1
        if self._size > _MOST_RESULTS:
            self._top, self._size = {}, 1
        subtrees, key = self._top, None
        for (which, name), value in read.items():
            subtrees, key = subtrees.setdefault(key, (which, name, {}))[2], value
        subtrees[key] = 0, None, result
        return result
