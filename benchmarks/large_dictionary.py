"""What a dictionary of 52,000 terms costs in start-up and speed, and how soon an edit shows. In seconds of CPU."""

import argparse
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.translation import dev_set
from builders.corpora import read_rows, splits
from transfer_mt.translator import Translator

_SENTENCE = "犬が来た。"
_LINES_AT_A_TIME = 20


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    data = parser.parse_args().data
    with TemporaryDirectory() as folder:
        terms, own, rules = (Path(folder) / name for name in ("kyoto.tsv", "own.tsv", "own.rules"))
        rows = read_rows(data / "dictionaries" / "kyoto_terms.ja-en.tsv.xz")
        terms.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
        own.touch()
        rules.touch()
        Translator("ja-en").translate(_SENTENCE)  # Both share the parser.
        made: list[Translator] = []

        def start(dictionaries: list[Path]) -> None:
            made.append(Translator("ja-en", dictionaries, [rules]))
            made[-1].translate(_SENTENCE)

        plain, large = seconds(start, []), seconds(start, [terms, own])
        print(f"{len(rows)} terms add {large - plain:.2f} s to the start")
        texts = {"news": dev_set(data, "ja-en", "news")[:200], "Kyoto": splits(data)["kyoto"].held_out[:200]}
        for name, pairs in texts.items():
            totals = [0.0, 0.0]
            for at in range(0, len(pairs), _LINES_AT_A_TIME):
                lines = [source for source, _ in pairs[at : at + _LINES_AT_A_TIME]]
                totals = [total + seconds(one.translate_each, lines) for total, one in zip(totals, made, strict=True)]
            print(f"{name} text takes {totals[1] / totals[0] - 1:+.0%} longer")
        edits = {own: "犬\thound\n", terms: "来る\tarrive\n", rules: 'select "猫" { else => "puss" }\n'}
        for path, line in edits.items():
            with path.open("a", encoding="utf-8") as file:
                file.write(line)
            print(f"an edit to {path.name} shows in {seconds(partial(made[1].translate, _SENTENCE)):.2f} s")


if __name__ == "__main__":
    main()
