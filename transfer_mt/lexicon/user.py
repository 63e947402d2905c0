"""User dictionaries: terms that override everything else."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import yaml

from transfer_mt.errors import TransferError, suggestion
from transfer_mt.files import read_lines, read_text
from transfer_mt.lexicon.entry import Entry
from transfer_mt.paths import shown
from transfer_mt.structures import Origin

_COLUMNS = ("source", "target", "pos")
_IDLE_SPACE = re.compile("(?<![A-Za-zÀ-ž]) | (?![A-Za-zÀ-ž])")
_MOST_LINES_IN_A_ROW = 30
_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling of some words and emoji."""
PARTS_OF_SPEECH = {
    **dict.fromkeys(("noun", "n"), "NOUN"),
    **dict.fromkeys(("name", "propn", "proper noun"), "PROPN"),
    **dict.fromkeys(("verb", "v"), "VERB"),
    **dict.fromkeys(("adjective", "adj"), "ADJ"),
    **dict.fromkeys(("adverb", "adv"), "ADV"),
    **dict.fromkeys(("interjection", "intj"), "INTJ"),
}


@lru_cache(maxsize=10_000)
def spelling_key(text: str) -> str:
    """What is left of a term when width is set aside, and all spaces but those between Latin letters."""
    return _IDLE_SPACE.sub("", " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split()))


class UserDictionary:
    """Terms by their spelling. A later entry replaces an earlier one for the same source and part of speech."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._entries: dict[str, dict[str, Entry]] = {}
        self._variants: dict[str, str] = {}
        self._beginnings: set[str] = set()
        self.longest = 0
        for entry in entries:
            key = spelling_key(entry.source)
            if not entry.pos:
                self._entries.pop(key, None)
            self._entries.setdefault(key, {})[entry.pos] = entry
            self._note(key)

    def __bool__(self) -> bool:
        return bool(self._entries)

    def add_variants(self, standard_form: Callable[[str], str]) -> None:
        """Let each term match its other spellings, which share its standard form."""
        for key in self._entries:
            variant = spelling_key(standard_form(key))
            self._variants[variant] = key
            self._note(variant)

    def find(self, spelling: str) -> str | None:
        """The key of the term that is written so."""
        return spelling if spelling in self._entries else self._variants.get(spelling)

    def may_continue(self, spelling: str) -> bool:
        return spelling in self._beginnings

    def entry(self, key: str, pos: str) -> Entry:
        """The entry for the part of speech that the term has in its sentence, or else the latest."""
        entries = self._entries[key]
        return entries.get(pos) or entries.get("") or [*entries.values()][-1]

    def _note(self, key: str) -> None:
        self._beginnings.update(key[:length] for length in range(1, len(key)))
        self.longest = max(self.longest, len(key))


def read_dictionary(path: Path, encodings: Sequence[str] = ()) -> Iterator[Entry]:
    """The entries of a YAML file, or of a tab-separated one."""
    rows = _yaml_rows if path.suffix.lower() in (".yaml", ".yml") else _tsv_rows
    for line, cells in rows(path, encodings):
        place = f"{shown(path)}:{line}"
        source, target = _tidy(cells.get("source", "")), _tidy(cells.get("target", ""), _JOINERS)
        pos = _keyword(cells.get("pos", ""))
        if not source or not target:
            raise TransferError(
                f"{place}: an entry needs a source and a target, and this has only '{source or target}'"
            )
        if pos and pos not in PARTS_OF_SPEECH:
            advice = suggestion(pos, PARTS_OF_SPEECH) or "use noun, name, verb, adjective, adverb or interjection"
            raise TransferError(f"{place}: unknown part of speech '{pos}'; {advice}")
        yield Entry(source, "", target, PARTS_OF_SPEECH.get(pos, ""), origin=Origin(shown(path), line))


def _tidy(cell: str, keep: str = "") -> str:
    visible = (c for c in cell if c.isspace() or c in keep or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(visible).split())


def _keyword(cell: str) -> str:
    """A column's name or a part of speech, however it was typed."""
    word = _tidy(unicodedata.normalize("NFKC", cell)).lower().removesuffix(".")
    return "pos" if word in ("part of speech", "part-of-speech", "part_of_speech") else word


def _tsv_rows(path: Path, encodings: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    columns: Sequence[str] = _COLUMNS
    records = list(_records(list(read_lines(path, encodings))))
    # Rows of one cell above a header are its title.
    first = next((index for index, (_, cells) in enumerate(records) if sum(map(bool, cells)) > 1), 0)
    for number, cells in records[first if records and _is_header(records[first][1]) else 0 :]:
        if _is_header(cells):
            columns = list(map(_keyword, cells))
        elif len(cells) == 1:
            advice = "; save the file as tab-separated text" if "," in cells[0] or ";" in cells[0] else ""
            raise TransferError(
                f"{shown(path)}:{number}: no tab between the source and the target in '{_tidy(cells[0])}'{advice}"
            )
        elif any(cells[len(columns) :]):
            raise TransferError(
                f"{shown(path)}:{number}: too many columns; they are {', '.join(columns)}, "
                "unless a first row names them and others"
            )
        else:
            yield number, dict(zip(columns, cells, strict=False))


def _is_header(cells: Sequence[str]) -> bool:
    return {"source", "target"} <= {cell.lower() for cell in cells}


def _records(lines: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """The rows that are neither blank nor comments, each with its first line."""
    at = 0
    while at < len(lines):
        line = lines[at]
        is_comment = line.lstrip().startswith("# ") or (line.startswith("#") and "\t" not in line)
        cells, length = ([], 1) if is_comment else _record(lines[at : at + _MOST_LINES_IN_A_ROW])
        if any(cells := [cell.strip() for cell in cells]):
            yield at + 1, cells
        at += length


def _record(lines: Sequence[str]) -> tuple[list[str], int]:
    """The cells of the row that starts `lines`, and how many lines it takes."""
    reader = csv.reader((line + "\n" for line in lines), delimiter="\t", strict=True)
    with suppress(csv.Error):
        cells = next(reader)
        # A cell that would swallow a whole row starts with a typed quotation mark, and not a spreadsheet's quoting.
        if not any("\t" in cell and "\n" in cell for cell in cells):
            return cells, reader.line_num
    return lines[0].split("\t"), 1


def _yaml_rows(path: Path, encodings: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    # Composed and not loaded, so that lines are known and a target such as "no" or "1.10" stays text.
    try:
        document = yaml.compose(read_text(path, encodings), yaml.SafeLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{shown(path)}:{mark.line + 1}" if mark else shown(path)
        raise TransferError(f"{place}: not valid YAML: {getattr(error, 'problem', error)}") from None
    if isinstance(document, yaml.MappingNode):
        for source, value in document.value:
            details = _cells(path, value) if isinstance(value, yaml.MappingNode) else {"target": _scalar(path, value)}
            yield source.start_mark.line + 1, {"source": _scalar(path, source), **details}
    elif document is not None:
        for item in document.value if isinstance(document, yaml.SequenceNode) else [document]:
            yield item.start_mark.line + 1, _cells(path, item)


def _cells(path: Path, node: yaml.Node) -> dict[str, str]:
    place = f"{shown(path)}:{node.start_mark.line + 1}"
    if not isinstance(node, yaml.MappingNode):
        raise TransferError(f"{place}: expected 'source: target', or an entry with the keys {', '.join(_COLUMNS)}")
    cells = {_keyword(_scalar(path, key)): _scalar(path, value) for key, value in node.value}
    for key in cells:
        if key not in _COLUMNS:
            raise TransferError(
                f"{place}: unknown key '{key}'; {suggestion(key, _COLUMNS) or 'use ' + ', '.join(_COLUMNS)}"
            )
    return cells


def _scalar(path: Path, node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise TransferError(f"{shown(path)}:{node.start_mark.line + 1}: expected one word or phrase here")
    return str(node.value)
