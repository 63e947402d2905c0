"""Word alignment with Thot's Bayesian HMM-and-fertility model, sampled in both directions.

Each direction is this module run as a process: the two then use two cores, and give their memory back when they end.
"""

import os
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, count, product
from pathlib import Path
from tempfile import TemporaryDirectory

from transfer_mt.errors import TransferError

Pair = tuple[Sequence[str], Sequence[str]]
Link = tuple[int, int]

MAX_LENGTH = 120  # Sampling is quadratic in length, and longer pairs are seldom close translations.
SHARD_TOKENS = 20_000_000  # The sampler holds its corpus in memory, so a larger one is aligned in parts.
_SEED = 1


def align(pairs: Iterable[Pair], dictionary: Iterable[Pair] = ()) -> Iterator[list[Link]]:
    """For each pair, its sorted (source position, target position) links; none if a side is empty or too long.

    A link is kept if both directions find it, or if one does and its two words share a dictionary entry.
    """
    with TemporaryDirectory(prefix="transfer-mt-") as name:
        folder = Path(name)
        numbers: dict[str, str] = {}
        shards = _spool(pairs, numbers, folder)
        entries = dict.fromkeys(
            (tuple(numbers[word] for word in source), tuple(numbers[word] for word in target))
            for source, target in dictionary
            if _alignable(source, target) and all(word in numbers for word in chain(source, target))
        )
        entry_file = folder / "entries"
        with entry_file.open("w") as file:
            file.writelines(_row(*entry) for entry in entries)
        known = {words for entry in entries for words in product(*entry)}
        del numbers, entries
        for shard in shards:
            yield from _symmetrised(shard, *_sample_both_ways(shard, entry_file), known)


def _alignable(source: Sequence[str], target: Sequence[str]) -> bool:
    return 0 < len(source) <= MAX_LENGTH and 0 < len(target) <= MAX_LENGTH


def _row(source: Iterable[str], target: Iterable[str]) -> str:
    return f"{' '.join(source)}\t{' '.join(target)}\n"


def _rows(path: Path) -> Iterator[Pair]:
    with path.open() as file:
        for line in file:
            source, target = line.split("\t")
            yield source.split(), target.split()


def _spool(pairs: Iterable[Pair], numbers: dict[str, str], folder: Path) -> list[Path]:
    """Write the words as numbers, since they may hold spaces or be one of Thot's reserved words."""

    def numbered(words: Sequence[str]) -> list[str]:
        return [numbers.get(word) or numbers.setdefault(word, str(len(numbers))) for word in words]

    shards: list[Path] = []
    remaining = iter(pairs)
    for index, first in zip(count(), remaining):
        shards.append(folder / f"shard{index}")
        tokens = 0
        with shards[-1].open("w") as file:
            for source, target in chain([first], remaining):
                file.write(_row(numbered(source), numbered(target)) if _alignable(source, target) else _row((), ()))
                tokens += len(source) + len(target)
                if tokens >= SHARD_TOKENS:
                    break
    return shards


def _sample_both_ways(shard: Path, entries: Path) -> tuple[Path, Path]:
    outputs = shard.with_suffix(".forward"), shard.with_suffix(".backward")
    # One thread each keeps the result repeatable; the path finds this package wherever the caller found it.
    environment = {**os.environ, "OMP_NUM_THREADS": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    with ExitStack() as stack:
        workers = []
        for output in outputs:
            command = [sys.executable, "-P", "-m", __name__, str(shard), str(entries), str(output)]
            log = stack.enter_context(output.with_name(f"{output.name}.log").open("w+", errors="replace"))
            worker = stack.enter_context(subprocess.Popen(command, env=environment, stdout=log, stderr=log))
            stack.callback(worker.kill)
            workers.append((worker, log))
        for worker, log in workers:
            if worker.wait():
                log.seek(0)
                cause = log.read().strip().rpartition("\n")[2] or "it may have run out of memory"
                raise TransferError(f"the word aligner stopped with status {worker.returncode}: {cause}")
    return outputs


def _symmetrised(shard: Path, forward: Path, backward: Path, known: set[tuple[str, str]]) -> Iterator[list[Link]]:
    with forward.open() as forward_lines, backward.open() as backward_lines:
        for (source, target), to_source, to_target in zip(_rows(shard), forward_lines, backward_lines, strict=True):
            one = {(i - 1, j) for j, i in enumerate(map(int, to_source.split())) if i}
            other = {(i, j - 1) for i, j in enumerate(map(int, to_target.split())) if j}
            yield sorted(one & other | {(i, j) for i, j in one ^ other if (source[i], target[j]) in known})


def _sample(shard: Path, entries: Path, output: Path) -> None:
    """Write, for each word of one side, the position from 1 of the other side's word that it comes from, or 0."""
    from thot.alignment import EflomalAlignmentModel

    model = EflomalAlignmentModel()
    backward = output.suffix == ".backward"
    for source, target in chain(_rows(shard), _rows(entries)):
        if source:
            given, generated = (target, source) if backward else (source, target)
            model.add_sentence_pair(given, generated)
    if model.num_sentence_pairs:
        model.seed, model.deterministic, model.num_samplers = _SEED, True, 1
        model.auto_iterations, model.emit_training_alignments = False, True
        # A small corpus needs more sweeps to mix, and can afford them.
        sweeps = min(max(round(5000 / model.num_sentence_pairs**0.5), 8), 200)
        model.set_iterations(max(sweeps // 4, 4), max(sweeps // 4, 4), sweeps)
        model.start_training()
        for _ in range(model.scheduled_iterations):
            model.train()
        model.end_training()
    trained = count()
    with output.open("w") as file:
        for source, _target in _rows(shard):
            positions = model.get_training_alignment(next(trained))[1].to_list() if source else []
            print(*positions, file=file)


if __name__ == "__main__":
    _sample(*map(Path, sys.argv[1:]))
