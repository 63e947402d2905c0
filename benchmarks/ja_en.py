"""Quality, speed, start-up time and peak memory of the installed command, on one core."""

from __future__ import annotations

import argparse
import os
import re
import statistics
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from transfer_mt.evaluation import evaluate
from transfer_mt.learn.corpus import read_corpus

SETS = ("tatoeba", "flores", "news")
_JAPANESE = re.compile("[ぁ-ヺ㐀-鿿\U00020000-\U000323af]")
_COLD_STARTS = 5


class Run(NamedTuple):
    lines: list[str]
    seconds: float
    megabytes: float


def dev_set(data: Path, name: str) -> list[tuple[str, str]]:
    return list(read_corpus([data / "dev" / "ja-en" / f"{name}.tsv"], "ja", "en"))


def translate(sources: list[str]) -> Run:
    """Each source is a passage of its own."""
    with TemporaryFile() as given, TemporaryFile("w+", encoding="utf-8") as taken:
        given.write(("\n\n".join(sources) + "\n").encode())
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(["transfer-mt", "translate", "ja-en"], stdin=given, stdout=taken)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            raise SystemExit("transfer-mt failed")
        taken.seek(0)
        return Run(taken.read().split("\n")[:-1:2], seconds, usage.ru_maxrss / 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds dev/")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    starts = [translate(["今日は天気がいいので、公園へ行きましょう。"]) for _ in range(_COLD_STARTS)]
    start_up = statistics.median(run.seconds for run in starts)
    print(f"One sentence from a cold start: {start_up:.1f} s, {max(run.megabytes for run in starts):.0f} MB\n")
    print("| Set | Lines | BLEU | chrF | Length ratio | Empty or with Japanese | Lines/s | With start-up | Peak MB |")
    print("|---" * 9 + "|")
    for name in arguments.sets:
        sources, references = map(list, zip(*dev_set(arguments.data, name), strict=True))
        run = translate(sources)
        score, size = evaluate(run.lines, references), len(sources)
        failed = sum(not line.strip() or bool(_JAPANESE.search(line)) for line in run.lines)
        print(
            f"| {name} | {size} | {score.bleu:.1f} | {score.chrf:.1f} | {score.length_ratio:.2f} | {failed} "
            f"| {size / (run.seconds - start_up):.0f} | {size / run.seconds:.0f} | {run.megabytes:.0f} |",
            flush=True,
        )
    print(f"\nBLEU {score.bleu_signature}\nchrF {score.chrf_signature}")


if __name__ == "__main__":
    main()
