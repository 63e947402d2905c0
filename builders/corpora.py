"""The Japanese-English corpora, each split into a part to learn from and a part that no model sees."""

from __future__ import annotations

import hashlib
import lzma
from dataclasses import dataclass
from functools import cache
from pathlib import Path

HELD_OUT = {"tatoeba": 5_000, "jec": 300, "wordnet_examples": 1_000, "wordnet_definitions": 1_000, "kyoto": 25_000}

Pair = tuple[str, str]


@dataclass(frozen=True)
class Split:
    learn: list[Pair]
    held_out: list[Pair]


def read_pairs(path: Path) -> list[Pair]:
    with lzma.open(path, "rt", encoding="utf-8", newline="\n") as file:
        return [(source, target) for source, target in (line.rstrip("\n").split("\t") for line in file)]


@cache
def splits(data: Path) -> dict[str, Split]:
    """Each corpus in the order of its sources' hashes, so that any prefix is a fair sample.

    The first pairs are held out, and no pair that shares a side with one of them is learned from.
    """
    corpora = {
        name: sorted(
            read_pairs(data / "train" / "ja-en" / f"{name}.tsv.xz"),
            key=lambda pair: hashlib.sha1(pair[0].encode()).digest(),
        )
        for name in HELD_OUT
    }
    unseen = {side for name, pairs in corpora.items() for pair in pairs[: HELD_OUT[name]] for side in pair}
    return {
        name: Split([pair for pair in pairs if unseen.isdisjoint(pair)], pairs[: HELD_OUT[name]])
        for name, pairs in corpora.items()
    }
