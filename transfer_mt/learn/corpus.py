"""A user's parallel corpus, read as a stream of sentence pairs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from lxml import etree

from transfer_mt.errors import TransferError
from transfer_mt.files import read_lines, reporting
from transfer_mt.paths import shown

Pair = tuple[str, str]

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_NATIVE_CODE = {"bpt", "ept", "it", "ph", "ut"}  # These TMX elements hold the original file's markup, not its text.
_QUOTED_CELL = re.compile(r'"[^"]*(?:""[^"]*)*"')


def read_corpus(
    paths: Sequence[Path], source_language: str, target_language: str, encodings: Sequence[str] = ()
) -> Iterator[Pair]:
    """The pairs of one TSV file, one TMX file or two line-aligned files, without those that have a blank side."""
    if len(paths) == 2:
        pairs = _aligned(paths[0], paths[1], encodings)
    elif len(paths) != 1:
        raise TransferError(f"a corpus is one TSV file, one TMX file or two line-aligned files, not {len(paths)} files")
    elif paths[0].suffix.lower() in (".tmx", ".xml"):
        pairs = _tmx(paths[0], source_language, target_language)
    else:
        pairs = _tsv(paths[0], source_language, target_language, encodings)
    return ((source.strip(), target.strip()) for source, target in pairs if source.strip() and target.strip())


def _is_language(tag: str, language: str) -> bool:
    return f"{tag.strip().lower().replace('_', '-')}-".startswith(f"{language.lower().replace('_', '-')}-")


def _tsv(path: Path, source_language: str, target_language: str, encodings: Sequence[str]) -> Iterator[Pair]:
    """Source, then target, unless a first row of two language codes says otherwise."""
    swapped = False
    for number, line in enumerate(read_lines(path, encodings), 1):
        if not line.strip():
            continue
        cells = line.split("\t")
        if len(cells) < 2 or any(cell.strip() for cell in cells[2:]):
            raise TransferError(
                f"{shown(path)}:{number}: expected two columns with a tab between them, found {len(cells)}"
            )
        source, target = _unquoted(cells[:2])
        if number == 1 and _is_language(source, source_language) and _is_language(target, target_language):
            continue
        if number == 1 and (source.strip().lower(), target.strip().lower()) == ("source", "target"):
            continue
        if number == 1 and _is_language(target, source_language) and _is_language(source, target_language):
            swapped = True
            continue
        yield (target, source) if swapped else (source, target)


def _unquoted(cells: Sequence[str]) -> list[str]:
    """Undo a spreadsheet's quoting, which differs from a quotation by doubling quotes or by being on every cell."""
    everywhere = all(map(_QUOTED_CELL.fullmatch, cells))
    return [
        cell[1:-1].replace('""', '"') if (everywhere or '""' in cell) and _QUOTED_CELL.fullmatch(cell) else cell
        for cell in cells
    ]


def _aligned(source_path: Path, target_path: Path, encodings: Sequence[str]) -> Iterator[Pair]:
    lines = zip_longest(read_lines(source_path, encodings), read_lines(target_path, encodings))
    for number, (source, target) in enumerate(lines, 1):
        if source is not None and target is not None:
            yield source, target
        elif (source or target or "").strip():
            longer, shorter = (source_path, target_path) if target is None else (target_path, source_path)
            raise TransferError(
                f"{shown(longer)}:{number}: {shown(shorter)} ends before this line; the files must match line for line"
            )


def _tmx(path: Path, source_language: str, target_language: str) -> Iterator[Pair]:
    tags: set[str] = set()
    first_line, found = None, False
    for unit in _units(path):
        first_line = first_line or unit.sourceline
        variants = [(tuv.get(_XML_LANG) or tuv.get("lang", ""), tuv.find("{*}seg")) for tuv in unit.iterfind("{*}tuv")]
        tags.update(tag for tag, _ in variants if tag)
        source, target = (
            next((segment for tag, segment in variants if _is_language(tag, language)), None)
            for language in (source_language, target_language)
        )
        if source is not None and target is not None:
            found = True
            yield re.sub(r"[ \t\r\n]+", " ", _text(source)), re.sub(r"[ \t\r\n]+", " ", _text(target))
    if not found:
        raise TransferError(
            f"{shown(path)}:{first_line or 1}: no translation unit has both {source_language} and {target_language}; "
            f"languages in the file: {', '.join(sorted(tags)) or 'none'}"
        )


def _units(path: Path) -> Iterator[etree._Element]:
    with reporting(path, "read"), path.open("rb") as file:
        try:
            for _, unit in etree.iterparse(file, tag="{*}tu", resolve_entities=False, no_network=True, load_dtd=False):
                yield unit
                unit.clear()
                while unit.getprevious() is not None and unit.getparent() is not None:
                    del unit.getparent()[0]
        except etree.XMLSyntaxError as error:
            cause = error.msg.replace("\n", "")
            raise TransferError(f"{shown(path)}:{error.lineno or 1}: not well-formed XML: {cause}") from error


def _text(element: etree._Element) -> str:
    parts = [element.text or ""]
    for child in element:
        if isinstance(child.tag, str) and etree.QName(child).localname not in _NATIVE_CODE:
            parts.append(_text(child))
        parts.append(child.tail or "")
    return "".join(parts)
