"""Build the English language models: one of everyday sentences, one of written prose.

python -m builders.language_models DATA KENLM_BIN
"""

from __future__ import annotations

import argparse
import lzma
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from builders.corpora import read_pairs, splits
from transfer_mt.lm import Tokeniser
from transfer_mt.paths import DATA

ORDER = 4
KYOTO_SENTENCES = 100_000  # More would make temples and shoguns crowd out ordinary prose.
# For each order, the count at or below which an n-gram is dropped: the least that keeps the wheel within its size.
PRUNING = {"everyday": (0, 0, 0, 1), "general": (1, 1, 2, 2)}


def everyday(data: Path) -> Iterator[str]:
    for name in ("tatoeba", "jec", "wordnet_examples"):
        yield from (english for _, english in splits(data)[name].learn)
    yield from (english for english, _ in read_pairs(data / "train" / "en-es" / "tatoeba.tsv.xz"))


def general(data: Path) -> Iterator[str]:
    with lzma.open(data / "mono" / "en" / "wikipedia.txt.xz", "rt", encoding="utf-8", newline="\n") as sentences:
        yield from sentences
    for path in sorted((data / "train" / "en-es").glob("*.tsv.xz")):
        if path.name != "tatoeba.tsv.xz":
            yield from (english for english, _ in read_pairs(path))
    yield from (english for _, english in splits(data)["wordnet_definitions"].learn)
    yield from (english for _, english in splits(data)["kyoto"].learn[:KYOTO_SENTENCES])


def training_lines(sentences: Iterable[str], tokenise: Tokeniser, held_out: Iterable[str]) -> Iterator[str]:
    """Each sentence once, since repeats distort the discounts, and none that has the tokens of a held-out one."""
    seen = {"", *(" ".join(tokenise(sentence)) for sentence in held_out)}
    for sentence in sentences:
        line = " ".join(tokenise(sentence))
        if line not in seen:
            seen.add(line)
            yield line + "\n"


def estimate(text: Path, pruning: Iterable[int], kenlm: Path, model: Path) -> None:
    arpa = text.with_suffix(".arpa")
    resources = ["--memory", "1G", "--temp_prefix", str(text.parent)]
    shape = ["--order", str(ORDER), "--prune", *map(str, pruning)]
    subprocess.run([kenlm / "lmplz", *resources, *shape, "--text", text, "--arpa", arpa], check=True)
    subprocess.run([kenlm / "build_binary", "-q", "8", "-b", "8", "-a", "64", "trie", arpa, model], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the English language models.")
    parser.add_argument("data", type=Path, help="the folder that holds train/ and mono/")
    parser.add_argument("kenlm", type=Path, help="the folder that holds lmplz and build_binary")
    parser.add_argument("--output", type=Path, default=DATA / "models" / "en")
    arguments = parser.parse_args()

    tokenise = Tokeniser(DATA / "rules" / "en" / "tokens.yaml")
    held_out = [english for split in splits(arguments.data).values() for _, english in split.held_out]
    arguments.output.mkdir(parents=True, exist_ok=True)
    for name, sentences in {"everyday": everyday, "general": general}.items():
        with TemporaryDirectory() as folder:
            text = Path(folder) / f"{name}.txt"
            with text.open("w", encoding="utf-8") as file:
                file.writelines(training_lines(sentences(arguments.data), tokenise, held_out))
            estimate(text, PRUNING[name], arguments.kenlm.resolve(), arguments.output / f"{name}.klm")


if __name__ == "__main__":
    main()
