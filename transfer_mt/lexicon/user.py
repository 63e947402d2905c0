"""User dictionaries: terms that override everything else."""

from __future__ import annotations

import csv
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import yaml

from transfer_mt.errors import TransferError, suggestion
from transfer_mt.files import read_lines, read_text
from transfer_mt.lexicon.entry import Entry
from transfer_mt.paths import shown
from transfer_mt.structures import Origin

_COLUMNS = ("source", "target", "pos")
_PARTS_OF_SPEECH = {
    **dict.fromkeys(("noun", "n"), "NOUN"),
    **dict.fromkeys(("name", "propn", "proper noun"), "PROPN"),
    **dict.fromkeys(("verb", "v"), "VERB"),
    **dict.fromkeys(("adjective", "adj"), "ADJ"),
    **dict.fromkeys(("adverb", "adv"), "ADV"),
    **dict.fromkeys(("interjection", "intj"), "INTJ"),
}


@lru_cache(maxsize=10_000)
def spelling_key(text: str) -> str:
    """What is left of a term when width and spacing are set aside."""
    return "".join(unicodedata.normalize("NFKC", text).split())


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
        source, target, pos = (_tidy(cells.get(column, "")) for column in _COLUMNS)
        if not source or not target:
            raise TransferError(
                f"{place}: an entry needs a source and a target, and this has only '{source or target}'"
            )
        if pos and pos.lower() not in _PARTS_OF_SPEECH:
            advice = (
                suggestion(pos.lower(), _PARTS_OF_SPEECH) or "use noun, name, verb, adjective, adverb or interjection"
            )
            raise TransferError(f"{place}: unknown part of speech '{pos}'; {advice}")
        yield Entry(source, "", target, _PARTS_OF_SPEECH.get(pos.lower(), ""), origin=Origin(shown(path), line))


def _tidy(cell: str) -> str:
    return " ".join("".join(c for c in cell if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf")).split())


def _tsv_rows(path: Path, encodings: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    columns: Sequence[str] = _COLUMNS
    for number, line in enumerate(read_lines(path, encodings), 1):
        if not line.strip() or line.lstrip().startswith("# ") or (line.startswith("#") and "\t" not in line):
            continue
        try:
            cells = [cell.strip() for cell in next(csv.reader([line], delimiter="\t", strict=True))]
        except csv.Error:  # Typed quotation marks, and not a spreadsheet's quoting.
            cells = [cell.strip() for cell in line.split("\t")]
        names = [cell.lower() for cell in cells]
        if {"source", "target"} <= set(names):
            columns = names
        elif len(cells) == 1:
            raise TransferError(f"{shown(path)}:{number}: no tab between the source and the target in '{line.strip()}'")
        elif any(cells[len(columns) :]):
            raise TransferError(f"{shown(path)}:{number}: too many columns; they are {', '.join(columns)}")
        elif any(cells):
            yield number, dict(zip(columns, cells, strict=False))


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
    cells = {_scalar(path, key): _scalar(path, value) for key, value in node.value}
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
