"""The translations in the English-Spanish and Spanish-English dictionaries, each with how much it counts for."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from builders.corpora import read_rows

_POS = {"n": "NOUN", "v": "VERB", "adj": "ADJ", "adv": "ADV", "pn": "PROPN", "prop": "PROPN"}
_POS |= {"prep": "ADP", "preposition": "ADP", "interj": "INTJ", "interjection": "INTJ"}
_POS |= dict.fromkeys(("m", "f", "mf", "mp", "fp"), "NOUN") | dict.fromkeys(
    ("vt", "vi", "vr", "vp", "vtr", "vit"), "VERB"
)
_MARKED = re.compile(r"\b(obsolete|archaic|dated|rare|slang|vulgar|dialect\w*|colloquial|informal|poetic|offensive)\b")
_PERSONAL_NAME = re.compile(
    r"given name|surname|name\b|apostle|biblical|prophet|book of|gospel|mytholog", re.IGNORECASE
)
_PLACEHOLDER = re.compile(r"\b(one's|oneself|someone|somebody|something|algo|alguien|uno)\b")
_HEADWORD = re.compile(r"[A-Za-z][A-Za-z.]*(?:[ -][A-Za-z]+){0,4}")


class Gloss(NamedTuple):
    english: str
    pos: str
    spanish: str
    weight: float
    definition: str = ""


def glosses(data: Path) -> Iterator[Gloss]:
    """A person's name is never translated, and neither is a phrase with a gap in it."""
    for english, kind, spanish, weight, definition in _rows(data / "dictionaries"):
        pos = _POS.get(kind)
        has_gap = " " in english and _PLACEHOLDER.search(f"{english} {spanish}")
        if (
            pos
            and _HEADWORD.fullmatch(english)
            and not has_gap
            and not (pos == "PROPN" and (not definition or _PERSONAL_NAME.search(definition)))
        ):
            is_common = pos != "PROPN" and not english.isupper()
            if pos == "VERB" and kind in ("vr", "vp") and not spanish.split()[0].endswith("se"):
                spanish = re.sub(r"^\S+", r"\g<0>se", spanish)
            yield Gloss(english.lower() if is_common else english, pos, spanish.strip(), weight, definition)


def _rows(folder: Path) -> Iterator[tuple[str, str, str, float, str]]:
    for english, kind, spanish, _, labels, definition in read_rows(folder / "wiktionary.en-es.tsv.xz"):
        is_marked = _MARKED.search(f"{labels} {definition}") or (
            labels[:1].isupper() and not re.search("Spain|Latin", labels)
        )
        yield english, kind, spanish, 0.2 if is_marked else 1.0, definition
    for english, kind, spanish, _, definition in read_rows(folder / "wikdict.en-es.tsv.xz"):
        yield english, kind, spanish, 0.15 if _MARKED.search(definition) else 0.5, definition
    for spanish, kind, definition, labels in read_rows(folder / "wiktionary.es-en.tsv.xz"):
        for rank, part in enumerate(re.split("[,;]", re.sub(r"\([^()]*\)", "", definition))[:3], 1):
            english = re.sub(r"^(to|an?|the) ", "", part.strip(), flags=re.IGNORECASE)
            if len(english.split()) <= 2:
                yield english, kind, spanish, (0.2 if labels or _MARKED.search(definition) else 0.9) / rank, ""
