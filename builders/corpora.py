"""The parallel corpora, each split into a part to learn from and a part that no model sees."""

import hashlib
import lzma
from dataclasses import dataclass
from functools import cache
from pathlib import Path

HELD_OUT = {
    "ja-en": {"tatoeba": 5_000, "jec": 300, "wordnet_examples": 1_000, "wordnet_definitions": 1_000, "kyoto": 25_000},
    "en-es": {
        "tatoeba": 3_000,
        "oldi_seed": 300,
        "mt_geneval": 200,
        "xquad": 100,
        "tico19": 100,
        "europarl_sample": 100,
    }
    | {"openstax": 200, "libreoffice_help": 200, "python_docs": 200, "debian_handbook": 100},
}

Pair = tuple[str, str]


@dataclass(frozen=True)
class Split:
    learn: list[Pair]
    held_out: list[Pair]


def read_rows(path: Path) -> list[list[str]]:
    with lzma.open(path, "rt", encoding="utf-8", newline="\n") as file:
        return [line.rstrip("\n").split("\t") for line in file]


def read_pairs(path: Path) -> list[Pair]:
    return [(source, target) for source, target in read_rows(path)]


@cache
def splits(data: Path, pair: str = "ja-en") -> dict[str, Split]:
    """Each corpus in the order of its sources' hashes, so that any prefix is a fair sample.

    The first pairs are held out, and no pair that shares a side with one of them is learned from.
    A pair of languages with no corpora of its own has those of its converse, split in the same place.
    """
    if pair not in HELD_OUT:
        forward = splits(data, "-".join(reversed(pair.split("-"))))
        return {name: Split(_reversed(one.learn), _reversed(one.held_out)) for name, one in forward.items()}
    held_out = HELD_OUT[pair]
    corpora = {
        name: sorted(
            read_pairs(data / "train" / pair / f"{name}.tsv.xz"),
            key=lambda one: hashlib.sha1(one[0].encode()).digest(),
        )
        for name in held_out
    }
    unseen = {side for name, pairs in corpora.items() for one in pairs[: held_out[name]] for side in one}
    return {
        name: Split([one for one in pairs if unseen.isdisjoint(one)], pairs[: held_out[name]])
        for name, pairs in corpora.items()
    }


def _reversed(pairs: list[Pair]) -> list[Pair]:
    return [(target, source) for source, target in pairs]
