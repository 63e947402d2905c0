"""Other processes that do tasks: on this machine, or on a Dask cluster."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing import get_context, parent_process
from pathlib import Path
from typing import Any, Protocol
from uuid import uuid4

from transfer_mt.errors import TransferError
from transfer_mt.garbage import put_off_next_collection, seldom_collected_from_now
from transfer_mt.pair import installed_pairs
from transfer_mt.rule_language.syntax import forget_parses
from transfer_mt.scale.tasks import Done, Engine, Recipe, Task

_SECONDS_TO_CONNECT = 10
_engines: dict[str, Engine] = {}
_one_at_a_time = threading.Lock()

Promise = Callable[[], list[Done]]
"""Waits for a task's result."""


class Workers(Protocol):
    @property
    def count(self) -> int: ...

    def submit(self, task: Task) -> Promise: ...

    def close(self) -> None: ...


class Processes:
    """If one dies, all start anew, and the unfinished tasks are done again. A task gets two such chances."""

    def __init__(self, recipe: Recipe, count: int) -> None:
        self._recipe, self.count = recipe, count
        self._pool = self._started()
        self._unfinished: dict[object, tuple[Task, Any]] = {}

    def submit(self, task: Task) -> Promise:
        self._unfinished[ticket := object()] = task, self._submitted(task)
        return lambda: self._result(ticket)

    def close(self) -> None:
        """Work that is under way is not waited for: after Ctrl-C, that would hold up the exit for seconds."""
        if self._unfinished:
            self._pool.terminate_workers()
        else:
            self._pool.shutdown(wait=False)

    def _started(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.count, get_context("spawn"), _start, (self._recipe,))

    def _submitted(self, task: Task) -> Any:
        with _uninterrupted():
            try:
                return self._pool.submit(_run_own, task)
            except BrokenProcessPool:
                self._restart()
                return self._pool.submit(_run_own, task)

    def _result(self, ticket: object) -> list[Done]:
        for _ in range(3):
            try:
                done: list[Done] = self._unfinished[ticket][1].result()
            except BrokenProcessPool:
                self._restart()
            else:
                del self._unfinished[ticket]
                return done
        self.close()
        raise TransferError("worker processes keep dying, perhaps for want of memory; try --jobs 1")

    def _restart(self) -> None:
        self._pool.shutdown()
        self._pool = self._started()
        for ticket, (task, future) in self._unfinished.items():
            if future.exception():
                self._unfinished[ticket] = task, self._pool.submit(_run_own, task)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """A worker that starts now inherits the mask, so that Ctrl-C during its imports prints no traceback."""
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if hasattr(signal, "pthread_sigmask") else None
    try:
        yield
    finally:
        if usual is not None:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)


class Cluster:
    """Dask does a lost worker's tasks again."""

    def __init__(self, recipe: Recipe, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise TransferError("--scheduler needs Dask: install transfer-mt with its extra, [dask]") from None
        self._client: Any
        try:
            self._client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise TransferError(f"no Dask scheduler answers at {address}: {error}") from None
        if not self._client.nthreads():
            self.close()
            raise TransferError(f"the Dask scheduler at {address} has no workers")
        pair = recipe.pair if recipe.pair in installed_pairs() else str(Path(recipe.pair).resolve())
        self._name, sent = uuid4().hex, replace(recipe, pair=pair, cache=None)
        # As a task, and not as scattered data, so that it outlives the worker that holds it.
        self._recipe = self._client.submit(_Sealed(sent).open, pure=False)

    @property
    def count(self) -> int:
        return max(len(self._client.nthreads()), 1)

    def submit(self, task: Task) -> Promise:
        future = self._client.submit(_Sealed(task).run, self._name, self._recipe, pure=False)

        def result() -> list[Done]:
            try:
                return list(future.result())
            except TransferError:
                raise
            except Exception as error:  # Dask's errors have no common base.
                raise TransferError(f"the Dask cluster failed: {type(error).__name__}: {error}") from None

        return result

    def close(self) -> None:
        self._client.close()


class _Sealed:
    """Dask would search a list or a tuple for tasks of its own."""

    def __init__(self, content: Any) -> None:
        self._content = content

    def open(self) -> Any:
        return self._content

    def run(self, name: str, recipe: Recipe) -> list[Done]:
        with _one_at_a_time:
            if name not in _engines:
                _engines.clear()
                _engines[name] = recipe.engine()
            return list(self._content.run(_engines[name]))


def _start(recipe: Recipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    seldom_collected_from_now()
    _engines[""] = recipe.engine()
    forget_parses()
    if recipe.memory is None:
        put_off_next_collection()


def _leave_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run_own(task: Task) -> list[Done]:
    return task.run(_engines[""])
