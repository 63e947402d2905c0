"""TMX 1.4, the format in which CAT tools exchange memories."""

import re
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import version
from pathlib import Path

from lxml import etree

from transfer_mt.errors import TransferError
from transfer_mt.memory.formats.elements import segment_text, stream
from transfer_mt.memory.unit import Languages, Unit, is_language
from transfer_mt.paths import shown
from transfer_mt.structures import Origin

_TOOL = "transfer-mt"
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def read(path: Path, languages: Languages) -> Iterator[Unit]:
    name, first_line, found = shown(path), None, False
    tags: set[str] = set()
    for unit in stream(path, "tu"):
        first_line = first_line or unit.sourceline
        variants = [(tuv.get(_XML_LANG) or tuv.get("lang", ""), tuv.find("{*}seg")) for tuv in unit.iterfind("{*}tuv")]
        tags.update(tag for tag, _ in variants if tag)
        source, target = (
            next((segment for tag, segment in variants if is_language(tag, language)), None)
            for language in (languages.source, languages.target)
        )
        if source is not None and target is not None:
            found = True
            yield Unit(segment_text(source), segment_text(target), Origin(name, unit.sourceline))
    if not found:
        raise TransferError(
            f"{name}:{first_line or 1}: no translation unit has both {languages.source} and {languages.target}; "
            f"languages in the file: {', '.join(sorted(tags)) or 'none'}"
        )


def written(units: Iterable[tuple[str, str, Mapping[str, str]]], languages: Languages) -> Iterator[str]:
    """The lines of a TMX file, from each unit's source, target and properties."""
    header = {
        "creationtool": _TOOL,
        "creationtoolversion": version(_TOOL),
        "segtype": "sentence",
        "o-tmf": _TOOL,
        "adminlang": "en",
        "srclang": languages.source,
        "datatype": "plaintext",
    }
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield f'<tmx version="1.4">{etree.tostring(etree.Element("header", header), encoding="unicode")}<body>'
    for source, target, properties in units:
        # CAT tools know machine translation by this author, and do not offer it as a translator's own work.
        unit = etree.Element("tu", creationid="MT!")
        for name, value in properties.items():
            etree.SubElement(unit, "prop", type=f"x-{name}").text = _NOT_XML.sub(" ", value)
        for language, text in ((languages.source, source), (languages.target, target)):
            etree.SubElement(etree.SubElement(unit, "tuv", {_XML_LANG: language}), "seg").text = _NOT_XML.sub(" ", text)
        yield etree.tostring(unit, encoding="unicode")
    yield "</body></tmx>"
