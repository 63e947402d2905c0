"""How CPU time and memory grow at ten times the usual sentence length, dictionary size and rule count."""

import argparse
import multiprocessing
import re
import resource
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import sample
from transfer_mt.translator import Translator

_SENTENCES = 300
_TERMS, _RULES = 5_000, 300


def measure(lines: Sequence[str], dictionaries: Sequence[Path], rules: Sequence[Path]) -> tuple[float, float, float]:
    """The seconds to start, the seconds to translate, and the peak megabytes."""
    start = time.process_time()
    translator = Translator("en-es", dictionaries, rules)
    translator.translate("It starts.")
    started = time.process_time()
    translator.translate_each(lines)
    return started - start, time.process_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def run_together(sentences: Sequence[str], count: int) -> list[str]:
    """The same words, with so many sentences as the clauses of one."""
    clauses = [one[0].lower() + one[1:].rstrip(".?!") for one in sentences]
    return [" and ".join(clauses[at : at + count]) + "." for at in range(0, len(clauses), count)]


def dictionary(words: Sequence[str], size: int) -> Iterator[str]:
    """Terms that begin with the text's own words, as a customer's would, so that each must be considered."""
    return (f"{word} type{at}\ttipo{at}\n" for at, word in enumerate(islice(cycle(words), size)))


def rules(words: Sequence[str], size: int) -> Iterator[str]:
    """Selection, analysis and transfer rules for the text's own words, which are tried and do not apply."""
    for at, word in enumerate(islice(cycle(words), size)):
        yield (
            f'select "{word}" {{ obj: "type{at}" => "tipo" }}\n',
            f'analyse extra-{at} {{ "{word}" {{ obj: "type{at}" }} => [number=plural] }}\n',
            f'rule extra-{at} {{\n match $w:"{word}" {{ obj: $o:"type{at}" }}\n build $w {{ obl: $o }}\n}}\n',
        )[at % 3]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds train/")
    sources = sample(parser.parse_args().data, "en-es", 10 * _SENTENCES)
    lines = [one for one in sources if re.fullmatch(r"[A-Z][\w ,']{30,}\.", one)][:_SENTENCES]
    words = list(dict.fromkeys(re.findall(r"\b[a-z]{3,}\b", " ".join(lines))))
    print("| Case | Start, s | Translation, s | Peak MB |\n|---|---|---|---|")
    with TemporaryDirectory() as folder:

        def written(name: str, content: Iterator[str]) -> list[Path]:
            (path := Path(folder) / name).write_text("".join(content), encoding="utf-8")
            return [path]

        cases: dict[str, tuple[list[str], list[Path], list[Path]]] = {
            f"{len(lines)} sentences": (lines, [], []),
            "The same words in sentences ten times as long": (run_together(lines, 10), [], []),
        }
        for size in (_TERMS, 10 * _TERMS):
            cases[f"{size:,} terms"] = lines, written(f"{size}.tsv", dictionary(words, size)), []
        for size in (_RULES, 10 * _RULES):
            cases[f"{size:,} more rules"] = lines, [], written(f"{size}.rules", rules(words, size))
        for name, case in cases.items():
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
                start, seconds, megabytes = fresh.submit(measure, *case).result()
            print(f"| {name} | {start:.1f} | {seconds:.1f} | {megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
