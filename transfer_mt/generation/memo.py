"""Remember what rules give, under only those features that they looked at."""

from collections.abc import Callable
from typing import Any, Final

from transfer_mt.rule_language.patterns import FeatureSource, View, feature_of

_MOST_RESULTS: Final = 4_000


class Changed(View):
    """Features with some settings applied, read through without a copy."""

    def __init__(self, features: FeatureSource, changes: dict[str, str | None]) -> None:
        self._features, self._changes = features, changes

    def get(self, name: str) -> str | None:
        return self._changes[name] if name in self._changes else feature_of(self._features, name)


class _Watched(View):
    """Notes each feature when it is first read, and whether it is of the second word."""

    def __init__(self, features: FeatureSource, is_second: bool, read: list[tuple[bool, str, str | None]]) -> None:
        self._features, self._is_second, self._read = features, is_second, read
        self._names: set[str] = set()

    def get(self, name: str) -> str | None:
        value = feature_of(self._features, name)
        if name not in self._names:
            self._names.add(name)
            self._read.append((self._is_second, name, value))
        return value


class _Fork:
    """The next feature to read, once the one before has had `value`. At the end there is none, but a result."""

    def __init__(self, value: str | None) -> None:
        self.value = value
        self.is_second, self.name = False, ""
        self.result: Any = None
        self._usual: _Fork | None = None
        """Most forks have one branch, and need no dictionary."""
        self._others: dict[str | None, _Fork] | None = None

    def after(self, value: str | None) -> _Fork | None:
        if (usual := self._usual) is not None and usual.value == value:
            return usual
        return None if self._others is None else self._others.get(value)

    def add(self, value: str | None) -> _Fork:
        fork = _Fork(value)
        if self._usual is None:
            self._usual = fork
        elif self._others is None:
            self._others = {value: fork}
        else:
            self._others[value] = fork
        return fork


class Memo[T]:
    """A function of one or two words' features, as a decision tree that grows with use.

    Few words have all their features in common, but a rule reads only a few, so most calls follow a known path.
    """

    def __init__(self, function: Callable[..., T]) -> None:
        self._function = function
        self._top: _Fork | None = None
        self._size = 0

    def of(self, first: FeatureSource, second: FeatureSource | None = None) -> T:
        fork = self._top
        while fork is not None and fork.name:
            fork = fork.after(feature_of(second if fork.is_second and second is not None else first, fork.name))
        result: T = self._learn(first, second) if fork is None else fork.result
        return result

    def _learn(self, first: FeatureSource, second: FeatureSource | None) -> T:
        read: list[tuple[bool, str, str | None]] = []
        words = [_Watched(first, False, read), *([] if second is None else [_Watched(second, True, read)])]
        result = self._function(*words)
        if self._top is None or self._size >= _MOST_RESULTS:
            self._top, self._size = _Fork(None), 0
        self._size += 1
        fork = self._top
        for is_second, name, value in read:
            fork.is_second, fork.name = is_second, name
            fork = fork.after(value) or fork.add(value)
        fork.result = result
        return result
