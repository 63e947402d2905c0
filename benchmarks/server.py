"""The server's latency for one short sentence, and a minute of eight clients while two more edit the dictionary."""

import argparse
import json
import random
import re
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.translation import dev_set, translate
from transfer_mt.lexicon.dictionary_files import read_dictionary

_PAIRS = ("ja-en", "en-es")
_SENTENCES, _WARM_UP = 400, 100
_CLIENTS, _EDITORS, _SECONDS_BETWEEN_EDITS = 8, 2, 3.0


class Case(NamedTuple):
    pair: str
    text: str
    expected: str
    """What the command line gives."""


@contextmanager
def serving(dictionary: Path) -> Iterator[tuple[int, int]]:
    """Its port and its process."""
    command = ["transfer-mt", "serve", *_PAIRS, "-d", f"en-es={dictionary}", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            port = next(int(found[1]) for line in process.stderr or () if (found := re.search(r":(\d+)/", line)))
            yield port, process.pid
        finally:
            process.terminate()


def post(connection: HTTPConnection, path: str, body: dict[str, str]) -> Any:
    connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
    return json.load(connection.getresponse())


def outcome(connection: HTTPConnection, case: Case) -> str:
    source, target = case.pair.split("-")
    answer = post(connection, "/translate", {"q": case.text, "source": source, "target": target})
    return "errors" if "error" in answer else "right" if answer["translatedText"] == case.expected else "mixed up"


def cpu_milliseconds(pid: int) -> float:
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6


def latency(port: int, pid: int, cases: Sequence[Case]) -> None:
    """Each sentence is new to the server. Its CPU time, unlike the wait, is much the same on a busy machine."""
    times, used = [], []
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        for case in cases:
            before, start = cpu_milliseconds(pid), time.perf_counter()
            outcome(connection, case)
            times.append(1000 * (time.perf_counter() - start))
            used.append(cpu_milliseconds(pid) - before)
    cuts = statistics.quantiles(times[_WARM_UP:], n=20)
    cpu = statistics.median(used[_WARM_UP:])
    print(f"{cases[0].pair}: median {cuts[9]:.1f} ms ({cpu:.1f} ms of CPU time), 95th percentile {cuts[18]:.1f} ms")


def client(port: int, cases: Sequence[Case], seed: int, end: float) -> Counter[str]:
    counts, chooser = Counter[str](), random.Random(seed)
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        while time.monotonic() < end:
            counts[outcome(connection, chooser.choice(cases))] += 1
    return counts


def editor(port: int, number: int, end: float) -> list[str]:
    """The terms that it has asked to be saved. They are in none of the sentences."""
    terms: list[str] = []
    while time.monotonic() < end:
        terms.append(f"term{number}x{len(terms)}")
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            post(connection, "/api/dictionary", {"pair": "en-es", "source": terms[-1], "target": "término"})
        time.sleep(_SECONDS_BETWEEN_EDITS)
    return terms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds dev/")
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    cases = []
    for pair in _PAIRS:
        sources = list(dict.fromkeys(source for source, _ in dev_set(arguments.data, pair, "tatoeba")))
        sources = random.Random(0).sample(sources, _SENTENCES)
        lines = translate(["transfer-mt", "translate", pair], sources).lines
        cases += [Case(pair, *sides) for sides in zip(sources, lines, strict=True)]
    with TemporaryDirectory() as folder, serving(dictionary := Path(folder) / "terms.tsv") as (port, pid):
        for pair in _PAIRS:
            latency(port, pid, [case for case in cases if case.pair == pair])
        end = time.monotonic() + arguments.seconds
        with ThreadPoolExecutor(_CLIENTS + _EDITORS) as pool:
            clients = [pool.submit(client, port, cases, seed, end) for seed in range(_CLIENTS)]
            editors = [pool.submit(editor, port, number, end) for number in range(_EDITORS)]
        counts = sum((one.result() for one in clients), Counter[str]())
        print(f"{_CLIENTS} clients:", ", ".join(f"{counts[name]} {name}" for name in ("right", "mixed up", "errors")))
        asked = {term for one in editors for term in one.result()}
        print(f"{len(asked)} entries added, {len(asked - {term.source for term in read_dictionary(dictionary)})} lost")


if __name__ == "__main__":
    main()
