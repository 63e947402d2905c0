"""Hand a text's stretches to the cache, to this process or to workers, and give their results in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from transfer_mt.passages import Step
from transfer_mt.scale.kept import Kept
from transfer_mt.scale.tasks import Engine, Recipe, Task
from transfer_mt.scale.workers import Promise, Workers

TASK_BYTES = 4_000
WORTH_WORKERS = 40_000
"""In bytes of text: some seconds of work, which is more than workers take to start."""
_TASKS_FOR_A_WORKER = 4

Stretch = Sequence[Step]


class _Share(NamedTuple):
    known: list[list[Any] | None]
    """For each of its stretches, the results that the cache has."""
    task: Task
    size: int


class Dispatcher:
    def __init__(
        self,
        engine: Engine,
        recipe: Recipe,
        stamps: object,
        hire: Callable[[], Workers] | None,
        workers: Workers | None,
    ) -> None:
        """If there are no `workers` yet, they are hired once there has been enough work for them."""
        self.engine, self._recipe, self._stamps, self._hire, self._workers = engine, recipe, stamps, hire, workers
        self._seen = 0

    @cached_property
    def _kept(self) -> Kept | None:
        folder = self._recipe.cache
        return Kept(folder, self._recipe, self.engine.pipeline, self._stamps) if folder else None

    def close(self) -> None:
        if self._workers:
            self._workers.close()

    def results(self, stretches: Iterable[Stretch], model: Task) -> Iterator[Any]:
        """`model` is a task with no stretches. Only a few tasks are read ahead, so memory stays flat."""
        kept = self._kept if model.kept_as else None
        waiting: deque[_Share] = deque()
        promises: deque[Promise | None] = deque()
        for group, is_last in _groups(stretches):
            waiting.append(share := _share(model._replace(stretches=group), kept))
            self._seen += share.size
            if self._hire and not self._workers and self._seen >= WORTH_WORKERS and len(waiting) > 1:
                self._workers = self._hire()
            if workers := self._workers:
                unsent = list(waiting)[len(promises) :]
                promises.extend([workers.submit(one.task) if one.size else None for one in unsent])
            ahead = workers.count * _TASKS_FOR_A_WORKER if workers else WORTH_WORKERS // TASK_BYTES * bool(self._hire)
            while len(waiting) > (0 if is_last else ahead):
                yield from self._finished(waiting.popleft(), promises.popleft() if promises else None, kept)

    def _finished(self, share: _Share, promise: Promise | None, kept: Kept | None) -> Iterator[Any]:
        done = promise() if promise else share.task.run(self.engine)
        if kept and done:
            kept.put(share.task, done)
        remaining = iter(done)
        for known in share.known:
            yield from next(remaining).digests if known is None else known


def _share(task: Task, kept: Kept | None) -> _Share:
    known: list[list[Any] | None] = kept.get(task) if kept else [None] * len(task.stretches)
    new = [stretch for stretch, results in zip(task.stretches, known, strict=True) if results is None]
    return _Share(known, task._replace(stretches=new), sum(map(_size, new)))


def _groups(stretches: Iterable[Stretch]) -> Iterator[tuple[list[Stretch], bool]]:
    """Each with whether it is the last."""
    group: list[Stretch] = []
    size = 0
    for stretch in stretches:
        group.append(stretch)
        if (size := size + _size(stretch)) >= TASK_BYTES:
            yield group, False
            group, size = [], 0
    yield group, True


def _size(stretch: Stretch) -> int:
    return len("".join([step.line for step in stretch]).encode(errors="replace")) + len(stretch)
