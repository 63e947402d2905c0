"""A corpus on disk in batches, each parsed once, so that learning can pass over it again in bounded memory."""

import hashlib
import pickle
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import Any

from transfer_mt.analysis.analyser import Parse
from transfer_mt.learn.corpus import Pair
from transfer_mt.pipeline import Pipeline
from transfer_mt.structures import Token

_PAIRS = 2_000


@dataclass(frozen=True)
class Batch:
    """`path` is named after the pairs that it holds, so the files beside it stay valid for as long as they are kept."""

    path: Path
    size: int
    weight: float
    """What each of its pairs counts for."""

    def pairs(self) -> list[Pair]:
        pairs: list[Pair] = load(self.path)
        return pairs

    def parses(self, pipeline: Pipeline) -> list[list[Parse]]:
        """The sentences of each source."""
        segments = pipeline.analyser.segment([source for source, _ in self.pairs()])
        stored = self.path.with_suffix(".parsed")
        tokens: dict[str, list[Token]] = load(stored) if stored.is_file() else {}
        texts = (inner.text for line in segments for outer in line for inner in outer.walk())
        if missing := [text for text in dict.fromkeys(texts) if text not in tokens]:
            tokens.update(zip(missing, pipeline.parser.parse(missing), strict=True))
            store(stored, tokens)
        return [[(segment, tokens) for segment in line] for line in segments]


def spool(pairs: Iterable[Pair], folder: Path, weight: float = 1.0, size: int = _PAIRS) -> Iterator[Batch]:
    for some in map(list, batched(pairs, size, strict=False)):
        path = folder / f"{hashlib.sha1(repr(some).encode()).hexdigest()}.pairs"
        store(path, some)
        yield Batch(path, len(some), weight)


def store(path: Path, value: object) -> None:
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(pickle.dumps(value))
    partial.replace(path)


def load(path: Path) -> Any:
    """Only ever a file that `store` wrote in learning's own work folder."""
    return pickle.loads(path.read_bytes())
