"""Wall time and memory of the installed command, each beside its peer on the same cores in one run."""

import argparse
import heapq
import lzma
import os
import statistics
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha1
from pathlib import Path

from benchmarks.translation import translate

_APERTIUM = ["apertium", "-u", "eng-spa"]
# With its own batch of 1,000 sentences, GiNZA takes gigabytes and is no faster.
_GINZA = """
import spacy, sys
for doc in spacy.load("ja_ginza").pipe(filter(str.strip, sys.stdin), batch_size=32):
    print(len(doc), end="\\n\\n")
"""
_LOADING = "import spacy, sys; spacy.load(sys.argv[1])"
_ONE_SENTENCE = {
    "en-es": "The weather is good, so let's go to the park.",
    "ja-en": "今日は天気がいいので、公園へ行きましょう。",
}
_COLD_STARTS = 7
_TURNS = 3
"""A shared machine's speed drifts, so each program takes turns with its peer."""
_JAPANESE_SHARE = 4
"""Japanese is measured on one in so many of the sentences, since its peer is slow."""


def sample(data: Path, pair: str, size: int) -> list[str]:
    """Distinct sources from all the training corpora, the same in every run.

    They are never all in memory, since a child's peak is reported as at least that of this process.
    """

    def sources() -> Iterator[str]:
        for path in sorted((data / "train" / pair).glob("*.tsv.xz")):
            with lzma.open(path, "rt", encoding="utf-8", newline="\n") as file:
                yield from (line.partition("\t")[0] for line in file)

    drawn = heapq.nsmallest(2 * size, sources(), key=lambda source: sha1(source.encode()).digest())
    return list(dict.fromkeys(drawn))[:size]


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    usual = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(usual)[-count:])
    try:
        yield
    finally:
        os.sched_setaffinity(0, usual)


def command(pair: str, *options: str) -> list[str]:
    return ["transfer-mt", "translate", pair, *options]


def row(what: str, ours: str, peer: str, result: str, floor: str, target: str) -> None:
    print(f"| {what} | {ours} | {peer} | {result} | {floor} | {target} |", flush=True)


def against_apertium(data: Path, size: int) -> None:
    sources = sample(data, "en-es", size)
    words = len(" ".join(sources).split())
    modes = ((), "0.25", "0.6"), (("--mode", "direct"), "0.6", "2")
    commands = [_APERTIUM, *(command("en-es", *options) for options, _, _ in modes)]
    with on_cores(2):
        turns = [[translate(one, sources).seconds for one in commands] for _ in range(_TURNS)]
    peer, *medians = map(statistics.median, zip(*turns, strict=True))
    for ours, (options, floor, target) in zip(medians, modes, strict=True):
        what = f"`{' '.join(('en-es', *options))}` against Apertium, {len(sources):,} sentences, two cores"
        speeds = (f"{words / seconds:,.0f} words/s" for seconds in (ours, peer))
        row(what, next(speeds), next(speeds), f"{peer / ours:.2f} times as fast", floor, target)


def against_ginza(data: Path, size: int) -> None:
    sources = sample(data, "ja-en", max(size // _JAPANESE_SHARE, 1))
    commands = command("ja-en"), [sys.executable, "-c", _GINZA]
    with on_cores(1):
        turns = [[translate(one, sources) for one in commands] for _ in range(_TURNS)]
    ours, peer = (sorted(runs, key=lambda run: run.seconds)[_TURNS // 2] for runs in zip(*turns, strict=True))
    what = f"`ja-en` against GiNZA only parsing, {len(sources):,} sentences, one core"
    speeds = (f"{len(sources) / run.seconds:.0f} lines/s" for run in (ours, peer))
    row(what, next(speeds), next(speeds), f"{peer.seconds / ours.seconds:.2f} times as fast", "1", "2")
    row("Peak memory of that job", f"{ours.megabytes:.0f} MB", f"{peer.megabytes:.0f} MB", "", "1 GB", "750 MB")


def cold_starts(data: Path, size: int) -> None:
    from transfer_mt.languages.en.parser import PACKAGE
    from transfer_mt.languages.pipelines.models import located

    for pair, model in (("en-es", str(located(PACKAGE))), ("ja-en", "ja_ginza")):
        commands: Sequence[list[str]] = command(pair), [sys.executable, "-c", _LOADING, model]
        turns = [[translate(one, [_ONE_SENTENCE[pair]]).seconds for one in commands] for _ in range(_COLD_STARTS)]
        ours, peer = map(statistics.median, zip(*turns, strict=True))
        what = f"One `{pair}` sentence from a cold start, against only loading the spaCy model"
        row(what, f"{ours:.2f} s", f"{peer:.2f} s", f"{ours / peer:.2f} times as long", "1.4", "1.1")


MEASUREMENTS: dict[str, Callable[[Path, int], None]] = {
    "ginza": against_ginza,
    "apertium": against_apertium,
    "start": cold_starts,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds train/")
    parser.add_argument("--sentences", type=int, default=20_000, help="how many to translate (default: %(default)s)")
    parser.add_argument("--only", nargs="+", choices=MEASUREMENTS, default=MEASUREMENTS)
    arguments = parser.parse_args()
    print("| What | transfer-mt | Peer | Ratio | Floor | Target |\n" + "|---" * 6 + "|")
    for name in arguments.only:
        MEASUREMENTS[name](arguments.data, arguments.sentences)


if __name__ == "__main__":
    main()
