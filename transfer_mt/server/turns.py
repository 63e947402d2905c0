"""One request translates at a time, since parsers and caches are shared. A long one gives way between its lines."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition

_SLICE_SECONDS = 0.05


class Abandoned(Exception):
    """The client has gone or the server is stopping, so the work is not worth finishing."""


class Turns:
    """A lock that is granted in the order in which it was asked for."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._queue: deque[Callable[[], bool]] = deque()
        self._since = 0.0

    @contextmanager
    def taken(self, is_abandoned: Callable[[], bool] = lambda: False) -> Iterator[None]:
        self._wait(lambda: is_abandoned())  # A function of its own, since its identity is the place in the queue.
        try:
            yield
        finally:
            self._leave()

    def give_way(self) -> None:
        """For the holder, at a point where others may use the translators."""
        if time.monotonic() - self._since > _SLICE_SECONDS:
            self._wait(is_abandoned := self._leave())
            if is_abandoned():
                raise Abandoned

    def _wait(self, ticket: Callable[[], bool]) -> None:
        with self._changed:
            self._queue.append(ticket)
            self._changed.wait_for(lambda: self._queue[0] is ticket)
            self._since = time.monotonic()

    def _leave(self) -> Callable[[], bool]:
        with self._changed:
            self._changed.notify_all()
            return self._queue.popleft()
