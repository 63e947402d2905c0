"""Keep Python's collector from walking the models again and again while many small objects are made."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

_SELDOM = 200_000, 20
_OBJECTS_IN_CACHES = 2_000_000


class _Thresholds:
    """They are the whole process's, so the first thread to raise them notes them, and the last puts them back."""

    def __init__(self) -> None:
        self._lock, self._users, self._usual = Lock(), 0, gc.get_threshold()

    def lift(self) -> None:
        with self._lock:
            if not self._users:
                self._usual = gc.get_threshold()
                if 0 < self._usual[0] < _SELDOM[0]:
                    gc.set_threshold(*_SELDOM)
            self._users += 1

    def restore(self) -> None:
        with self._lock:
            self._users -= 1
            if not self._users and self._usual[0] < _SELDOM[0]:
                gc.set_threshold(*self._usual)


_thresholds = _Thresholds()


def seldom_collected_from_now() -> None:
    """For a process of our own. Its last collection is skipped too, which would take seconds."""
    gc.set_threshold(*_SELDOM)
    atexit.register(gc.freeze)


def put_off_next_collection() -> None:
    """For a process of our own that releases its trees. It leaves next to no garbage while its caches fill."""
    gc.set_threshold(_OBJECTS_IN_CACHES)
    if _resume not in gc.callbacks:
        gc.callbacks.append(_resume)


def _resume(phase: str, details: object) -> None:
    gc.set_threshold(*_SELDOM)
    gc.callbacks.remove(_resume)


@contextmanager
def seldom_collected() -> Iterator[None]:
    """For work that leaves garbage. The caller's own settings are back when it ends."""
    _thresholds.lift()
    try:
        yield
    finally:
        _thresholds.restore()


@contextmanager
def uncollected() -> Iterator[None]:
    """For work that keeps all that it makes."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
