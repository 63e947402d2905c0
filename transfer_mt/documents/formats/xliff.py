"""XLIFF 1.2 and 2. Each source that has no translation gets one, marked for review."""

import re
from collections.abc import Iterator, Sequence

from lxml import etree

from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.inline import Inline, Part
from transfer_mt.documents.messages import Message
from transfer_mt.documents.source import LINE_END, Source
from transfer_mt.documents.xliff_codes import content_of, fill
from transfer_mt.documents.xml_trees import XML_SPACE, Element, local_name, parse_xml, sibling_tag
from transfer_mt.memory.unit import is_language

STREAMS = False
_DECLARATION = re.compile(r"\s*(<\?xml\s[^>]*\?>\s*)?")
_ENCODING = re.compile(r"""(encoding\s*=\s*["'])(?!(?i:utf-8))[\w.-]+""")
_FOR_REVIEW = {
    "trans-unit": {"state": "needs-review-translation", "state-qualifier": "mt-suggestion"},
    "segment": {"state": "translated", "subState": "transfer-mt:needs-review"},
}
_UNTOUCHED = ("new", "needs-translation", "initial")


def read(source: Source, conventions: Conventions) -> Iterator[Part]:
    text = source.text(conventions.encodings, may_declare=True)
    declaration = next(_DECLARATION.finditer(text))[1] or ""
    root = parse_xml(text.lstrip().encode(errors="replace"), source.name or "TEXT", "utf-8")
    if local_name(root) != "xliff":
        raise source.error(f"not XLIFF: its root is <{local_name(root)}>")
    if root.get("version", "1").startswith("1"):
        for file in root.iter(sibling_tag(root, "file")):
            _set_languages(file, "source-language", "target-language", source, conventions)
    else:
        _set_languages(root, "srcLang", "trgLang", source, conventions)
    for unit in root.iter(sibling_tag(root, "trans-unit"), sibling_tag(root, "segment")):
        if _inherited(unit, "translate") != "no" and (part := _part(unit, source, conventions)):
            yield part

    def write() -> str:
        line_end = found[0] if (found := LINE_END.search(text)) else "\n"
        body = etree.tostring(root.getroottree(), encoding="unicode").replace("\n", line_end)
        return _ENCODING.sub(r"\1UTF-8", declaration) + str(body) + text[len(text.rstrip()) :]

    yield Part((), write)


def _set_languages(element: Element, origin: str, target: str, source: Source, conventions: Conventions) -> None:
    """A template may name its source language as its target too."""
    language = element.get(target, "")
    if not is_language(language, conventions.target):
        if language and language != element.get(origin):
            message = f"it is to be translated into '{language}', not '{conventions.target}'; choose another pair"
            raise source.error(message, element.sourceline)
        element.set(target, conventions.target)


def _inherited(element: Element, attribute: str) -> str:
    return next((str(one.get(attribute)) for one in (element, *element.iterancestors()) if attribute in one.attrib), "")


def _part(unit: Element, source: Source, conventions: Conventions) -> Part | None:
    original, segmented, target = (unit.find(sibling_tag(unit, name)) for name in ("source", "seg-source", "target"))
    if original is None:
        raise source.error(f"this <{local_name(unit)}> has no <source>", unit.sourceline)
    original = original if segmented is None else segmented
    if unit.get("approved") == "yes" or not (target is None or _is_untranslated(target, original, unit)):
        return None
    position = source.at(original.sourceline)
    content = content_of(original, position, _inherited(original, XML_SPACE) == "preserve")
    message = Message(content, position, conventions)

    def write() -> str:
        if (len(original) or (original.text or "").strip()) and (translation := message.translation()):
            _set_target(unit, original, target, translation)
        return ""

    return Part([message.text], write, runs_on=local_name(unit) == "segment" and unit.getnext() is not None)


def _is_untranslated(target: Element, original: Element, unit: Element) -> bool:
    """It is empty, or a copy of the source that is marked as waiting."""
    text, wanted = ("".join(one.itertext()).strip() for one in (target, original))
    state = target.get("state") or unit.get("state") or ("initial" if local_name(unit) == "segment" else "")
    is_empty = not text and all(local_name(one) in ("", "mrk") for one in target.iterdescendants())
    return (is_empty and state not in ("final", "signed-off")) or (text == wanted and state in _UNTOUCHED)


def _set_target(unit: Element, original: Element, target: Element | None, content: Sequence[Inline]) -> None:
    if target is None:
        target = etree.SubElement(unit, sibling_tag(unit, "target"))
        before = original.getprevious()
        indent = (unit.text if before is None else before.tail) or ""
        original.addnext(target)
        target.tail, original.tail = original.tail or target.tail, indent if indent.isspace() else None
        if XML_SPACE in original.attrib:
            target.set(XML_SPACE, original.get(XML_SPACE))
    target.text = None
    del target[:]
    fill(target, content)
    (target if local_name(unit) == "trans-unit" else unit).attrib.update(_FOR_REVIEW[local_name(unit)])
