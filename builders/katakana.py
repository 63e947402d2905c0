"""Build the model that transcribes names into katakana, and the list of known names that it gets wrong."""

import argparse
import lzma
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import inf, log
from pathlib import Path
from tempfile import TemporaryDirectory

from builders.corpora import splits
from builders.jamdict import read_names, read_words
from builders.language_models import estimate
from transfer_mt.languages.ja.katakana import LONGEST_UNIT, MODEL, NAMES, UNITS, Transcriber
from transfer_mt.table import write_table

_KATAKANA = re.compile("[ァ-ヺ][ァ-ヺー]+")
_SYLLABLE = re.compile("ッ?[ア-ヺ](?<![ィゥェォャュョッ])[ァィゥェォャュョ]?ー?")
_PRUNING = (0, 0, 1, 1)
_FEWEST_USES, _ROUNDS, _HELD_OUT_ONE_IN = 4, 3, 100
_UNSEEN = -16.0

Spelled = tuple[str, str]


def _glossed() -> Iterator[tuple[str, str, float]]:
    for name in read_names():
        yield from ((gloss, kana, 1.0) for gloss in name.glosses for kana in name.kana if not name.kanji)
    for word in read_words():
        if not word.kanji:
            yield word.senses[0].glosses[0], word.kana[0].text, 3.0 if word.is_common else 1.0


def transcriptions() -> Counter[Spelled]:
    """Each word of a name or loanword, in lower case, with its katakana."""
    found: Counter[Spelled] = Counter()
    for gloss, kana, weight in _glossed():
        plain = unicodedata.normalize("NFKD", gloss.partition(" (")[0]).encode("ascii", "ignore").decode()
        words, parts = plain.lower().replace("'", "").split(), kana.split("・")
        for word, part in zip(words, parts, strict=True) if len(words) == len(parts) else ():
            if word.isalpha() and _KATAKANA.fullmatch(part) and "".join(_SYLLABLE.findall(part)) == part:
                found[word, part] += int(weight)
    return found


def _first_guess(pairs: list[Spelled]) -> dict[str, float]:
    """Letters and a syllable go together if they often stand at the same place in their words."""
    together: Counter[tuple[str, str]] = Counter()
    alone: Counter[str] = Counter()
    for word, kana in pairs:
        syllables = _SYLLABLE.findall(kana)
        for index, syllable in enumerate(syllables):
            middle = index * len(word) // len(syllables)
            starts = range(max(middle - 1, 0), middle + 2)
            near = {word[at : at + size] for at in starts for size in range(1, LONGEST_UNIT + 1)} - {""}
            together.update((letters, syllable) for letters in near)
            alone.update([syllable, *near])
    return {f"{a}:{b}": log(count**2 / alone[a] / alone[b]) for (a, b), count in together.items() if count > 2}


def _aligned(word: str, kana: str, scores: Mapping[str, float]) -> list[str]:
    """Each unit is a syllable, or two for a letter such as x. Nothing if the two are not the same sounds."""
    syllables = _SYLLABLE.findall(kana)
    rows: list[dict[int, tuple[float, list[str]]]] = [{0: (0.0, [])}, *({} for _ in syllables)]
    for index, row in enumerate(rows[:-1]):
        for start, (so_far, units) in row.items():
            for count, size in [*((1, size) for size in range(1, LONGEST_UNIT + 1)), (2, 1), (2, 2)]:
                if index + count <= len(syllables) and start + size <= len(word):
                    unit = f"{word[start : start + size]}:{''.join(syllables[index : index + count])}"
                    score = scores.get(unit, _UNSEEN if count > 1 else None)
                    if score is not None and so_far + score > rows[index + count].get(start + size, (-inf,))[0]:
                        rows[index + count][start + size] = so_far + score, [*units, unit]
    return rows[-1].get(len(word), (0.0, []))[1]


def alignments(pairs: list[Spelled]) -> dict[Spelled, list[str]]:
    scores = _first_guess(pairs)
    for _ in range(_ROUNDS):
        found = {pair: _aligned(*pair, scores) for pair in pairs}
        counts = Counter(unit for units in found.values() for unit in units)
        total = counts.total()
        scores = {unit: log(count / total) for unit, count in counts.items() if count >= _FEWEST_USES}
    return {pair: units for pair, units in found.items() if units and all(unit in scores for unit in units)}


def _names_in_use(data: Path) -> set[str]:
    with lzma.open(data / "mono" / "en" / "wikipedia.txt.xz", "rt", encoding="utf-8") as file:
        return {name.lower() for line in file for name in re.findall(r"\b[A-Z][a-z]+", line)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds train/ and mono/")
    parser.add_argument("kenlm", type=Path, help="the folder that holds lmplz and build_binary")
    arguments = parser.parse_args()

    listed = transcriptions()
    aligned = alignments(sorted(listed))
    spellings: dict[str, list[str]] = defaultdict(list)
    for word, kana in aligned:
        spellings[word].append(kana)
    held_out = set(list(spellings)[::_HELD_OUT_ONE_IN])
    learned = [units for (word, _), units in aligned.items() if word not in held_out]
    with TemporaryDirectory() as folder:
        text = Path(folder) / "units.txt"
        text.write_text("".join(" ".join(units) + "\n" for units in learned), encoding="utf-8")
        estimate(text, _PRUNING, arguments.kenlm.resolve(), MODEL)
    rows = [(UNITS, unit) for unit in {unit for units in learned for unit in units}]
    write_table(NAMES, rows)

    guess = Transcriber().guess
    written = Counter(
        kana for split in splits(arguments.data).values() for text, _ in split.learn for kana in _KATAKANA.findall(text)
    )
    for word in _names_in_use(arguments.data) & spellings.keys():
        guessed = guess(word)
        best = max(spellings[word], key=lambda kana: (listed[word, kana] * (2 + written[kana]) ** 0.5, kana == guessed))
        rows += [(word, best)] * (best != guessed)
    write_table(NAMES, rows)
    right = sum(guess(word) in spellings[word] for word in held_out)
    print(
        f"{len(aligned):,} of {len(listed):,} words aligned; {right} of {len(held_out)} unseen ones come out as listed"
    )


if __name__ == "__main__":
    main()
