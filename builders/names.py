"""Build the table of names from JMnedict: those that romanising Sudachi's reading would not give, and common ones."""

import argparse
import gc
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from builders.english_counts import EnglishCounts, english_counts
from builders.glosses import clean
from builders.headwords import Cutter, Piece
from builders.jamdict import Name, read_names
from builders.jmdict import DICTIONARY
from transfer_mt.languages.ja.romanisation import romanise
from transfer_mt.lexicon.entry import Entry
from transfer_mt.paths import DATA
from transfer_mt.table import Table, write_table

_KINDS = {
    **dict.fromkeys(["place", "station"], "place"),
    **dict.fromkeys(["given", "fem", "masc"], "given"),
    **dict.fromkeys(["organization", "company"], "organisation"),
    "surname": "surname",
    "person": "person",
}
_SUDACHI_KINDS = {"姓": "surname", "名": "given", "地名": "place"}
_GENDERS = {"fem": "female", "masc": "male"}
_KATAKANA = re.compile("[ァ-ヺー・＝]+")
_MOST_TARGETS = 3


class Rendering(NamedTuple):
    text: str
    kind: str
    gender: str
    weight: float
    is_expected: bool
    """Whether Sudachi takes the name to be of the same kind."""


class NameReader:
    def __init__(self, counts: EnglishCounts, nltk_data: Path) -> None:
        self._counts, self._cutter = counts, Cutter()
        folder = nltk_data / "corpora" / "names"
        self._first_names = {sex: set((folder / f"{sex}.txt").read_text().split()) for sex in _GENDERS.values()}

    def renderings(self, name: Name) -> Iterator[tuple[str, Rendering]]:
        """The keys of a name, each with its English forms."""
        for rank, gloss in enumerate(name.glosses):
            text = re.sub("^[Tt]he ", "", clean(gloss, "PROPN"))
            if not text or text.islower() or "," in text or len(text.split()) > 8:
                continue
            is_romanised = _skeleton(text) == _skeleton(romanise(name.kana[0]))
            if is_romanised or (name.kanji and "station" in name.kinds):
                text = _newspaper_style(text)
            weight = self._familiarity(text) / (rank + 1)
            for spelling in name.kanji or name.kana:
                pieces = self._cutter.cut(spelling)
                if pieces and (fit := self._fit(spelling, pieces, text, name, is_romanised)):
                    kind = self._kind(name, text, pieces)
                    gender = self._gender(name, text) if kind == "given" else ""
                    for key in _keys(spelling, pieces):
                        yield (
                            key,
                            Rendering(text, kind, gender, weight * fit, _SUDACHI_KINDS.get(pieces[0].name) == kind),
                        )

    def _fit(self, spelling: str, pieces: list[Piece], text: str, name: Name, is_romanised: bool) -> float:
        """How much this reading of this spelling counts; 0 if it is not worth its space."""
        frequency = self._frequency(text)
        if any(piece.tag in ("助詞", "助動詞") for piece in pieces) and (is_romanised or len(spelling) < 5):
            return 0
        if _KATAKANA.fullmatch(spelling):
            return 1 if not is_romanised or frequency else 0
        if not is_romanised:
            is_address = bool(name.kanji) and not {"station", "place"}.isdisjoint(name.kinds)
            return 1 if not is_address or frequency or len(pieces) == 1 else 0
        if _skeleton(romanise("".join(piece.reading for piece in pieces))) == _skeleton(text):
            # Sudachi's own reading is the usual one, and is listed so that the others do not displace it.
            return 30 if frequency and (len(pieces) == 1 or "person" in name.kinds) else 0
        if "person" in name.kinds:
            return 1
        # A name cut into common words would be found in every compound of those words.
        is_distinct = len(pieces) == 1 or (len(pieces) == 2 and any(piece.name for piece in pieces))
        is_plausible = frequency >= 10 and len(spelling) > 1 and is_distinct
        return 1 if is_plausible and "unclass" not in name.kinds else 0

    def _frequency(self, text: str) -> int:
        return self._counts.frequency(text) if " " in text else self._counts.cased[text]

    def _familiarity(self, text: str) -> float:
        is_first_name = any(text in names for names in self._first_names.values())
        return float((1 + self._frequency(text) + 10 * is_first_name) ** 0.7)

    def _kind(self, name: Name, text: str, pieces: list[Piece]) -> str:
        kinds = [_KINDS[kind] for kind in name.kinds if kind in _KINDS]
        if not kinds and any(text in names for names in self._first_names.values()):
            return "given"
        expected = _SUDACHI_KINDS.get(pieces[0].name, "") if len(pieces) == 1 else ""
        return expected if expected in kinds or (expected and not kinds) else next(iter(kinds), "other")

    def _gender(self, name: Name, text: str) -> str:
        """JMnedict calls a name female if any woman has it, so the English lists come first."""
        genders = [gender for gender, names in self._first_names.items() if text in names]
        genders = genders or [_GENDERS[kind] for kind in name.kinds if kind in _GENDERS]
        return genders[0] if len(genders) == 1 else ""


def entries(key: str, renderings: list[Rendering], dictionary: Table) -> Iterator[Entry]:
    """A name that the dictionary gives otherwise is the rarer one: 中国 is China before it is Chugoku."""
    known = {target for source_pos, target, *_ in dictionary.rows(key) if source_pos == "PROPN"}
    weights: Counter[str] = Counter()
    best = {}
    for rendering in sorted(renderings, key=lambda rendering: (rendering.is_expected, rendering.kind != "other")):
        best[rendering.text] = rendering
    total = sum(rendering.weight for rendering in best.values())
    weights.update({text: round(20 * best[text].weight / total) for text in sorted(best)})
    for rank, (text, twentieths) in enumerate(weights.most_common(_MOST_TARGETS)):
        if not rank or twentieths > 1:
            features = {"name": best[text].kind, **({"gender": best[text].gender} if best[text].gender else {})}
            prior = max(1, twentieths) / 20 * (0.1 if known and text not in known else 1)
            yield Entry(key, "PROPN", text, "PROPN", features, prior=prior)


def _keys(spelling: str, pieces: list[Piece]) -> list[str]:
    written = unicodedata.normalize("NFKC", spelling)
    if len(pieces) == 1:
        return [written]
    cut = " ".join(piece.normal for piece in pieces)
    # Where Sudachi cuts a name that it does not know depends on the words around it.
    return [cut, written] if _KATAKANA.fullmatch(spelling) and "・" not in spelling and len(written) < 7 else [cut]


def _skeleton(romanised: str) -> str:
    """What is left of a romanisation when the differences between systems are taken out."""
    letters = (
        re.sub("[^a-z]", "", romanised.lower())
        .replace("dzu", "zu")
        .replace("dzi", "ji")
        .replace("m", "n")
        .replace("cch", "tch")
    )
    return re.sub(r"([aiueo])\1+", r"\1", re.sub("ou+", "o", letters))


def _newspaper_style(romanised: str) -> str:
    shortened = re.sub("(?<=[oO])o|(?<=[ouOU])u(?!e|ra\\b|chi\\b)", "", romanised)
    return shortened.replace("'", "").replace("dzu", "zu").replace("dzi", "ji")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    parser.add_argument("--cache", type=Path, help="a folder in which the builders share their corpus counts")
    arguments = parser.parse_args()
    # Millions of objects are made and none is freed, so collecting would only double the time.
    gc.disable()
    reader = NameReader(english_counts(arguments.data, arguments.cache), arguments.nltk_data)
    dictionary = Table(DICTIONARY)
    found = defaultdict(list)
    for name in read_names():
        for key, rendering in reader.renderings(name):
            found[key].append(rendering)
    rows = (entry.row() for key, renderings in found.items() for entry in entries(key, renderings, dictionary))
    write_table(DATA / "lexicons" / "ja-en" / "names.table", rows)


if __name__ == "__main__":
    main()
