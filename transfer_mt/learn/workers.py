"""Run a step of learning over a corpus's batches, in as many processes as are wanted."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context

from tqdm import tqdm

from transfer_mt.errors import TransferError
from transfer_mt.garbage import seldom_collected_from_now
from transfer_mt.learn.batches import Batch
from transfer_mt.pair import Pair
from transfer_mt.pipeline import Pipeline

type Step[T] = Callable[[Pipeline, Batch], T]

_pipelines: list[Pipeline] = []


def each_batch[T](title: str, step: Step[T], pair: Pair, batches: Sequence[Batch], jobs: int) -> Iterator[T]:
    """The result of `step` for each batch, in order. Only a few results are held at a time."""
    with tqdm(total=sum(batch.size for batch in batches), desc=title, unit=" pairs", disable=None) as progress:
        for batch, result in zip(batches, _results(step, pair, batches, min(jobs, len(batches))), strict=True):
            progress.update(batch.size)
            yield result


def _results[T](step: Step[T], pair: Pair, batches: Sequence[Batch], jobs: int) -> Iterator[T]:
    if jobs <= 1:
        pipeline = Pipeline(pair)
        yield from (step(pipeline, batch) for batch in batches)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start, (pair,))
    waiting: deque[Future[T]] = deque()
    try:
        for batch in batches:
            waiting.append(pool.submit(_run, step, batch))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    except BrokenProcessPool:
        raise TransferError("a learning process was stopped, perhaps for want of memory; try --jobs 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start(pair: Pair) -> None:
    _pipelines.append(Pipeline(pair))
    seldom_collected_from_now()


def _run[T](step: Step[T], batch: Batch) -> T:
    return step(_pipelines[0], batch)
