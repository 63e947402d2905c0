"""Build a language's two language models: one of everyday sentences, one of written prose."""

import argparse
import lzma
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from builders.corpora import read_pairs, splits
from transfer_mt.lm import Tokeniser
from transfer_mt.paths import DATA

# The bits of each probability and each back-off weight.
_BITS = {"en": (5, 4), "es": (8, 8), "ja": (5, 4)}
KYOTO_SENTENCES = 100_000  # More would make temples and shoguns crowd out ordinary prose.
# For each order up to the highest, the count at or below which an n-gram is dropped, to keep the wheel within its size.
PRUNING: dict[str, dict[str, tuple[int, ...]]] = {
    "en": {"everyday": (0, 0, 0, 1), "general": (1, 1, 2, 2)},
    "es": {"everyday": (0, 0, 1, 1), "general": (1, 1, 3, 5)},
    "ja": {"everyday": (0, 0, 1, 2, 2), "general": (0, 2, 5, 9, 14)},
}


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


def everyday_spanish(data: Path) -> Iterator[str]:
    return (spanish for _, spanish in splits(data, "en-es")["tatoeba"].learn)


def general_spanish(data: Path) -> Iterator[str]:
    yield from (spanish for split in splits(data, "en-es").values() for _, spanish in split.learn)
    with lzma.open(data / "mono" / "es" / "parliament.txt.xz", "rt", encoding="utf-8", newline="\n") as sentences:
        yield from sentences


def everyday_japanese(data: Path) -> Iterator[str]:
    return (japanese for name in ("tatoeba", "jec") for japanese, _ in splits(data)[name].learn)


def general_japanese(data: Path) -> Iterator[str]:
    for name, split in splits(data).items():
        yield from (japanese for japanese, _ in split.learn[: 2 * KYOTO_SENTENCES if name == "kyoto" else None])


_TEXTS = {
    "en": ("ja-en", (everyday, general)),
    "es": ("en-es", (everyday_spanish, general_spanish)),
    "ja": ("en-ja", (everyday_japanese, general_japanese)),
}


def training_lines(sentences: Iterable[str], tokenise: Tokeniser, held_out: Iterable[str]) -> Iterator[str]:
    """Each sentence once, since repeats distort the discounts, and none that has the tokens of a held-out one."""
    seen = {"", *(" ".join(tokenise(sentence)) for sentence in held_out)}
    for sentence in sentences:
        line = " ".join(tokenise(sentence))
        if line not in seen:
            seen.add(line)
            yield line + "\n"


def estimate(text: Path, pruning: Sequence[int], kenlm: Path, model: Path, bits: tuple[int, int] = (8, 8)) -> None:
    arpa = text.with_suffix(".arpa")
    resources = ["--memory", "1G", "--temp_prefix", str(text.parent)]
    shape = ["--order", str(len(pruning)), "--prune", *map(str, pruning)]
    subprocess.run([kenlm / "lmplz", *resources, *shape, "--text", text, "--arpa", arpa], check=True)
    subprocess.run(
        [kenlm / "build_binary", "-q", str(bits[0]), "-b", str(bits[1]), "-a", "64", "trie", arpa, model], check=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=PRUNING)
    parser.add_argument("data", type=Path, help="the folder that holds train/ and mono/")
    parser.add_argument("kenlm", type=Path, help="the folder that holds lmplz and build_binary")
    arguments = parser.parse_args()

    language, output = arguments.language, DATA / "models" / arguments.language
    tokenise = Tokeniser(DATA / "rules" / language / "tokens.yaml")
    pair, texts = _TEXTS[language]
    held_out = [target for split in splits(arguments.data, pair).values() for _, target in split.held_out]
    output.mkdir(parents=True, exist_ok=True)
    for name, sentences in zip(PRUNING[language], texts, strict=True):
        with TemporaryDirectory() as folder:
            text = Path(folder) / f"{name}.txt"
            with text.open("w", encoding="utf-8") as file:
                file.writelines(training_lines(sentences(arguments.data), tokenise, held_out))
            estimate(text, PRUNING[language][name], arguments.kenlm.resolve(), output / f"{name}.klm", _BITS[language])


if __name__ == "__main__":
    main()
