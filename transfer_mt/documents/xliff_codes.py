"""XLIFF's inline elements, of both versions."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from lxml import etree

from transfer_mt.documents.inline import Closing, Inline, Kept, Opening, Role, Span, paired
from transfer_mt.documents.xml_trees import Element, local_name, xml_text

_CONTAINERS = ("g", "pc", "mrk")
_STARTS, _ENDS = ("bx", "bpt", "sc", "sm"), ("ex", "ept", "ec", "em")
_INDENTED_LINE = re.compile(r"(?<=\S)[ \t]*\n[ \t]+(?=\S)")


def content_of(element: Element, position: str, is_preserved: bool) -> list[Inline]:
    """Unless white space is preserved, a line break before an indent is only the layout of the XML."""
    items: list[Inline | Opening | Closing] = [element.text or ""]
    for child in element:
        items += [*_code(child, position, is_preserved), child.tail or ""]
    if not is_preserved:
        items = [_INDENTED_LINE.sub(" ", item) if isinstance(item, str) else item for item in items]
    return paired(items, position)


def _code(element: Element, position: str, is_preserved: bool) -> Iterator[Inline | Opening | Closing]:
    name = local_name(element)
    is_protected = element.get("translate") == "no" or element.get("mtype") == "protected"
    if name in _CONTAINERS and not is_protected:
        span = Span(element, None, content_of(element, position, is_preserved))
        yield from (Kept("", Role.BREAK), span, Kept("", Role.BREAK)) if element.get("mtype") == "seg" else (span,)
    elif name in _STARTS:
        yield Opening(element.get("rid") or element.get("id"), element, is_protected)
    elif name in _ENDS:
        yield Closing(element.get("rid") or element.get("startRef") or element.get("id"), element)
    elif element.get("ctype") == "lb" or element.get("subType") == "xlf:lb":
        yield Kept(element, Role.BREAK)
    else:
        is_word = name not in ("it", "cp") and (name or element.tag is etree.Entity)
        yield Kept(element, Role.WORD if is_word else Role.SEAM)


def fill(parent: Element, content: Sequence[Inline]) -> None:
    for item in content:
        inner = item.markup if isinstance(item, Kept) else item
        if not isinstance(inner, Span):
            _append(parent, inner)
        elif inner.closing is None:
            fill(etree.SubElement(parent, inner.opening.tag, inner.opening.attrib), inner.content)
        else:
            _append(parent, inner.opening)
            fill(parent, inner.content)
            _append(parent, inner.closing)


def _append(parent: Element, item: Any) -> None:
    last = next(parent.iterchildren(reversed=True), None)
    if etree.iselement(item):
        parent.append(copy := deepcopy(item))
        copy.tail = None
    elif last is None:
        parent.text = (parent.text or "") + xml_text(str(item))
    else:
        last.tail = (last.tail or "") + xml_text(str(item))
