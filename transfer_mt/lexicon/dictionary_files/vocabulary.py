"""The names of columns, values and languages, however they were typed. They are listed in `glossaries.yaml`."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import yaml

from transfer_mt.paths import DATA

_BETWEEN_WORDS = re.compile(r"[\s\u200b\ufeff_:.,/()\[\]#*-]+")


@cache
def _file() -> dict[str, Any]:
    return dict(yaml.load((DATA / "lexicons" / "glossaries.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader))


@lru_cache(maxsize=1_000)
def keyword(cell: str) -> str:
    return _BETWEEN_WORDS.sub(" ", unicodedata.normalize("NFKC", cell).lower()).strip()


@cache
def meanings(section: str, name: str = "") -> Mapping[str, str]:
    """Each way to write a column's name, a language, or a value of the named column, with what it stands for."""
    listed = _file()[section][name] if name else _file()[section]
    return {way: meaning for meaning, ways in listed.items() for way in ways.split(", ")}


def built_in_domains() -> list[str]:
    return str(_file()["domains"]).split(", ")


def form_aliases(language: str) -> Mapping[str, str]:
    return dict(_file()["forms"].get(language, {}))


def domain_name(text: str) -> str:
    return keyword(text).replace(" ", "-")


def is_title(cell: str) -> bool:
    return any(word in keyword(cell) for word in _file()["titles"].split(", "))


def heading_of(cell: str, codes: Sequence[str]) -> tuple[str, str]:
    """What a column holds and in which language, as in "pos:en" or "English (US)". Either may be empty."""
    columns, words = meanings("columns"), keyword(cell).split()
    names = {**meanings("languages"), **{code: code for code in (*_file()["languages"], *codes)}}
    at = next((at for at, word in enumerate(words) if word in names), None)
    if " ".join(words) in columns or at is None:
        if words[:1] in (["src"], ["tgt"]) and " ".join(words[1:]) in columns:  # As UTX writes them.
            return columns[" ".join(words[1:])], codes[words[0] == "tgt"]
        return columns.get(" ".join(words), ""), ""
    before, after = " ".join(words[:at]), " ".join(words[at + 1 :])
    if column := columns.get(before) or columns.get(after):
        return column, names[words[at]]
    is_region = not before and (len(after) <= 4 or "(" in unicodedata.normalize("NFKC", cell))
    return ("source", names[words[at]]) if is_region else ("", "")


def is_backwards(entries: Sequence[tuple[str, ...]], source: str, target: str) -> bool:
    """Whether the script of one of the two languages is mostly in the other's column."""
    for side, language in enumerate((source, target)):
        if letters := _file()["letters"].get(language):
            found = re.compile(letters).search
            own, other = (sum(bool(found(entry[at])) for entry in entries[:1_000]) for at in (side, 1 - side))
            return other > own
    return False
