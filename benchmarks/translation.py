"""Quality, speed, start-up time and peak memory of the installed command on one core, beside Apertium's."""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from transfer_mt.evaluation import evaluate
from transfer_mt.learn.corpus import read_corpus

SETS = ("tatoeba", "flores", "news")
_ONE_SENTENCE = {
    "ja-en": "今日は天気がいいので、公園へ行きましょう。",
    "en-es": "The weather is good, so let's go to the park.",
    "en-ja": "The weather is good, so let's go to the park.",
}
_APERTIUM = {"en-es": ["apertium", "-u", "eng-spa"]}
_JAPANESE = re.compile("[ぁ-ヺ㐀-鿿\U00020000-\U000323af]")
_COLD_STARTS = 5


class Run(NamedTuple):
    lines: list[str]
    seconds: float
    megabytes: float


def dev_set(data: Path, pair: str, name: str) -> list[tuple[str, str]]:
    source, target = pair.split("-")
    return list(read_corpus([data / "dev" / pair / f"{name}.tsv"], source, target))


def translate(command: Sequence[str], sources: list[str]) -> Run:
    """Each source is a passage of its own."""
    with TemporaryFile() as given, TemporaryFile("w+", encoding="utf-8") as taken:
        given.write(("\n\n".join(sources) + "\n").encode())
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=given, stdout=taken)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            raise SystemExit(f"{command[0]} failed")
        taken.seek(0)
        return Run(taken.read().split("\n")[:-1:2], seconds, usage.ru_maxrss / 1024)


def report(command: Sequence[str], data: Path, pair: str, sets: Sequence[str]) -> None:
    starts = [translate(command, [_ONE_SENTENCE[pair]]) for _ in range(_COLD_STARTS)]
    start_up, memory = statistics.median(run.seconds for run in starts), max(run.megabytes for run in starts)
    print(f"\n`{' '.join(command)}`: one sentence from a cold start takes {start_up:.1f} s and {memory:.0f} MB\n")
    source, target = pair.split("-")
    unit = "Lines" if source == "ja" else "Words"
    print(f"| Set | {unit} | BLEU | chrF | Length ratio | Empty or wrong script | {unit}/s | With start-up | Peak MB |")
    print("|---" * 9 + "|")
    for name in sets:
        sources, references = map(list, zip(*dev_set(data, pair, name), strict=True))
        run = translate(command, sources)
        score = evaluate(run.lines, references, target)
        size = len(sources if unit == "Lines" else " ".join(sources).split())
        failed = sum(not line.strip() or bool(_JAPANESE.search(line)) != (target == "ja") for line in run.lines)
        print(
            f"| {name} | {size} | {score.bleu:.1f} | {score.chrf:.1f} | {score.length_ratio:.2f} | {failed} "
            f"| {size / (run.seconds - start_up):.0f} | {size / run.seconds:.0f} | {run.megabytes:.0f} |",
            flush=True,
        )
    print(f"\nBLEU {score.bleu_signature}\nchrF {score.chrf_signature}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pair", choices=_ONE_SENTENCE)
    parser.add_argument("data", type=Path, help="the folder that holds dev/")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--modes", nargs="+", default=("semantic", "direct"))
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="a setting of the pair")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    settings = [f"--set={setting}" for setting in arguments.set]
    commands = [["transfer-mt", "translate", arguments.pair, *settings, "--mode", mode] for mode in arguments.modes]
    commands += [_APERTIUM[arguments.pair]] if arguments.pair in _APERTIUM and shutil.which("apertium") else []
    for command in commands:
        report(command, arguments.data, arguments.pair, arguments.sets)


if __name__ == "__main__":
    main()
