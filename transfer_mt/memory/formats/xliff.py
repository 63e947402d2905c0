"""The finished translations of an XLIFF 1.2 or 2 file."""

from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from transfer_mt.errors import TransferError
from transfer_mt.memory.formats.elements import segment_text, stream
from transfer_mt.memory.unit import Languages, Unit
from transfer_mt.paths import shown
from transfer_mt.structures import Origin

_UNFINISHED = ("new", "needs-", "initial")


def read(path: Path, languages: Languages) -> Iterator[Unit]:
    name, is_xliff = shown(path), False
    for unit in stream(path, "trans-unit", "segment", "xliff"):
        is_xliff = True
        source, target = unit.find("{*}source"), unit.find("{*}target")
        if source is None or target is None or target.get("state", unit.get("state", "")).startswith(_UNFINISHED):
            continue
        origin = Origin(name, unit.sourceline)
        is_reversed = _is_reversed(unit, languages, origin)
        for sides in _segments(unit, target) or [(source, target)]:
            first, second = map(segment_text, sides)
            yield Unit(second, first, origin) if is_reversed else Unit(first, second, origin)
    if not is_xliff:
        raise TransferError(f"{name}: not an XLIFF file")


def _segments(unit: etree._Element, target: etree._Element) -> list[tuple[etree._Element, etree._Element]]:
    """XLIFF 1.2 marks the sentences of a unit on both sides, and pairs them by `mid`."""
    translated = {mark.get("mid"): mark for mark in target.iterfind(".//{*}mrk[@mtype='seg']")}
    marks = unit.iterfind("{*}seg-source//{*}mrk[@mtype='seg']")
    return [(mark, translated[mark.get("mid")]) for mark in marks if mark.get("mid") in translated]


def _is_reversed(unit: etree._Element, languages: Languages, origin: Origin) -> bool:
    stated = {name: value for above in unit.iterancestors() for name, value in above.items()}
    source = stated.get("source-language") or stated.get("srcLang") or languages.source
    target = stated.get("target-language") or stated.get("trgLang") or languages.target
    if (is_reversed := languages.is_reversed(source, target)) is None:
        raise TransferError(
            f"{origin}: this translates {source} to {target}, not {languages.source} to {languages.target}"
        )
    return is_reversed
