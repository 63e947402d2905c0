"""Whether memory stays flat and time grows linearly as a file grows.

    python -m benchmarks.streaming --formats text srt po --megabytes 1 10 100
    python -m benchmarks.streaming --translate --megabytes 0.05 0.2

Each size runs `transfer-mt translate -i FILE -o FILE` in a process of its own. Really translating 100 MB takes hours,
so without --translate the translator is replaced by one that only changes each line to capitals: that measures
decoding, the format, the markup's projection and writing. The lines are drawn from a few dozen words, so
that they all differ, but the translator's caches of words, which fill up to fixed sizes, hide no growth.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast
from unittest.mock import patch

from transfer_mt.cli import main as command
from transfer_mt.lines import LineTranslation
from transfer_mt.pair import load_pair
from transfer_mt.translator import Translator

_ENTRIES = {
    "text": "{sentence} {sentence}\n",
    "srt": "{number}\n00:00:01,000 --> 00:00:02,000\n{sentence}\n<i>{sentence}</i>\n\n",
    "po": '#: a.c:{number}\nmsgid "{sentence} {sentence}"\nmsgstr ""\n\n',
    "html": "<p>{sentence} <b>{sentence}</b></p>\n",
    "markdown": "{sentence} **{sentence}**\n\n",
}
_NOUNS = "car house dog file river teacher window letter garden engine bridge market doctor island bottle"
_ADJECTIVES = "red old small new quiet heavy famous empty strange bright"
_VERBS = "saw opened found moved described painted followed bought"


class _Capitals(Translator):
    def __init__(self, options: argparse.Namespace) -> None:
        self.pipeline = cast(Any, SimpleNamespace(pair=load_pair(options.pair)))
        self._dispatcher = None

    def digest_batches(self, batches: Iterable[Sequence[str]], digest: Any, *_: Any, **__: Any) -> Iterator[Any]:
        lines = (line for batch in batches for line in batch)
        return (digest(self.pipeline, LineTranslation(line, [], [(0.0, line.upper())])) for line in lines)


def _write_sample(path: Path, format: str, size: int) -> None:
    choose, nouns, adjectives, verbs = random.Random(1).choice, _NOUNS.split(), _ADJECTIVES.split(), _VERBS.split()
    with path.open("w", encoding="utf-8") as file:
        for number in range(1, size):
            first, second, third = (f"{choose(adjectives)} {choose(nouns)}" for _ in range(3))
            sentence = f"The {first} {choose(verbs)} {number % 100} times the {second} near the {third}."
            if (size := size - file.write(_ENTRIES[format].format(number=number, sentence=sentence))) <= 0:
                break


def main() -> None:
    if sys.argv[1:2] == ["--capitals"]:
        with patch("transfer_mt.cli.translate.translator", _Capitals):
            sys.exit(command(sys.argv[2:]))
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--formats", nargs="+", choices=list(_ENTRIES), default=["text"])
    parser.add_argument("--megabytes", nargs="+", type=float, default=[1, 10, 100])
    parser.add_argument("--translate", action="store_true", help="with the real English-Spanish translator")
    options = parser.parse_args()
    real = ["-c", "import sys; from transfer_mt.cli import main; sys.exit(main())"]
    program = [sys.executable, *(real if options.translate else ["-m", __spec__.name, "--capitals"])]
    print("format\tMB\tCPU seconds\tpeak MB")
    with tempfile.TemporaryDirectory() as folder:
        for format in options.formats:
            for megabytes in options.megabytes:
                _write_sample(path := Path(folder, "in"), format, int(megabytes * 1e6))
                arguments = [
                    "translate",
                    "en-es",
                    "--jobs",
                    "1",
                    "--format",
                    format,
                    "-i",
                    str(path),
                    "-o",
                    f"{folder}/out",
                ]
                _, status, usage = os.wait4(subprocess.Popen([*program, *arguments]).pid, 0)
                if status:
                    sys.exit(f"{format} failed at {megabytes} MB")
                seconds = usage.ru_utime + usage.ru_stime
                print(f"{format}\t{megabytes:g}\t{seconds:.1f}\t{usage.ru_maxrss / 1024:.0f}", flush=True)


if __name__ == "__main__":
    main()
