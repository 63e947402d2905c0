"""Wall time of each feature through each interface, on one sentence and on large text; and of documents by size."""

import argparse
import html
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import accumulate, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.server import post, serving
from benchmarks.speed import on_cores
from benchmarks.translation import dev_set, translate
from transfer_mt import Disambiguator, Translator

_LARGE = {"en-es": 90_000, "ja-en": 19_000}
"""In characters: some 600 and 350 lines of news, which one request may hold."""
_WARM_UP = 20
_FORMATS: dict[str, Callable[[int, str], str]] = {
    "text": lambda at, line: line,
    "html": lambda at, line: f"<p>{html.escape(line)} <b>{at}</b></p>",
    "markdown": lambda at, line: f"{line} *{at}*",
    "srt": lambda at, line: f"{at + 1}\n00:00:01,000 --> 00:00:02,000\n{line}",
    "po": lambda at, line: 'msgctxt "{}"\nmsgid "{}"\nmsgstr ""'.format(at, line.replace('"', "").replace("\\", "")),
}
Call = Callable[[str], object]


def _first(lines: Sequence[str], characters: int) -> list[str]:
    sizes = takewhile(lambda size: size <= characters, accumulate(len(line) + 2 for line in lines))
    return list(lines[: len(list(sizes))])


def _seconds(call: Call, lines: Sequence[str]) -> float:
    start = time.perf_counter()
    call("\n\n".join(lines))
    return time.perf_counter() - start


def _command(arguments: Sequence[str], text: str) -> None:
    translate(["transfer-mt", *arguments], [text])


def _request(pair: str, path: str, port: int, text: str) -> None:
    source, target = pair.split("-")
    body = {"pair": pair, "text": text} if "api" in path else {"q": text, "source": source, "target": target}
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        if "error" in (answer := post(connection, path, body)):
            raise SystemExit(answer["error"])


def _calls(pair: str) -> Iterator[tuple[str, str, Call]]:
    """Each is made anew, so that it has seen none of the text."""
    source = pair.partition("-")[0]
    for feature, arguments in {
        "translate": ["translate", pair],
        "translate --json": ["translate", pair, "--json"],
        "score": ["score", pair],
        "score --source-only": ["score", pair, "--source-only"],
        "explain": ["explain", pair],
        "dict suggest": ["dict", "suggest", pair],
        "wsd": ["wsd", source],
    }.items():
        yield feature, "command", partial(_command, arguments)
    for feature in ("translate", "score", "explain"):
        yield feature, "Python", getattr(Translator(pair), feature)
    yield "wsd", "Python", Disambiguator(source).disambiguate
    for feature, path in {
        "translate": "/translate",
        "translate --json": "/api/translate",
        "score": "/api/score",
    }.items():
        with TemporaryDirectory() as folder, serving(Path(folder) / "terms.tsv") as (port, _):
            yield feature, "HTTP", partial(_request, pair, path, port)


def features(data: Path) -> None:
    print("| Pair | Feature | Interface | One sentence, s | Large text, s |\n" + "|---" * 5 + "|")
    for pair, size in _LARGE.items():
        lines = [source for source, _ in dev_set(data, pair, "news")]
        for feature, interface, call in _calls(pair):
            if interface != "command":
                _seconds(call, lines[-_WARM_UP:])
            one, large = _seconds(call, [lines[-_WARM_UP - 1]]), _seconds(call, _first(lines, size))
            print(f"| {pair} | {feature} | {interface} | {one:.3f} | {large:.1f} |", flush=True)


def documents(data: Path) -> None:
    lines = [source for source, _ in dev_set(data, "en-es", "news")]
    print("| Format | Paragraphs | Seconds | Peak MB |\n" + "|---" * 4 + "|")
    for name, written in _FORMATS.items():
        for count in (len(lines) // 10, len(lines)):
            paragraphs = [written(at, line) for at, line in enumerate(lines[:count])]
            run = translate(["transfer-mt", "translate", "en-es", "--format", name], paragraphs)
            print(f"| {name} | {count} | {run.seconds:.1f} | {run.megabytes:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds dev/")
    parser.add_argument("--documents", action="store_true", help="time the formats, and not the features")
    arguments = parser.parse_args()
    with on_cores(1):
        (documents if arguments.documents else features)(arguments.data)


if __name__ == "__main__":
    main()
