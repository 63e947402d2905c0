"""XLIFF's inline elements, of both versions."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy

from lxml import etree

from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.inline import Closing, Inline, Kept, Opening, Role, Span, paired
from transfer_mt.documents.xml_trees import Element, local_name, xml_text

_CONTAINERS = ("g", "pc", "mrk")
_STARTS, _ENDS = ("bx", "bpt", "sc", "sm"), ("ex", "ept", "ec", "em")
_LINE_BREAK = re.compile(r"([ \t]*\n\s*)")
_HTML_TAG = re.compile(r"(</?[A-Za-z][\w:-]*(?:\s[^<>]*)?/?>)")


def content_of(element: Element, position: str, conventions: Conventions, is_preserved: bool) -> list[Inline]:
    def items() -> Iterator[Inline | Opening | Closing]:
        yield from _text(element.text or "", conventions, is_preserved)
        for child in element:
            yield from _code(child, position, conventions, is_preserved)
            yield from _text(child.tail or "", conventions, is_preserved)

    return paired(items(), position)


def _text(text: str, conventions: Conventions, is_preserved: bool) -> Iterator[Inline | Opening | Closing]:
    pieces = _LINE_BREAK.split(text)
    for at, piece in enumerate(pieces):
        if at % 2:
            before, after = pieces[at - 1], pieces[at + 1]
            is_wrap = piece.count("\n") == 1 and conventions.runs_on(before, after)
            is_layout = not is_preserved and before and after and piece.count("\n") == 1 and piece[-1] != "\n"
            yield Kept(piece, Role.WRAP if is_wrap or is_layout else Role.BREAK)
            continue
        # Strings of web applications have their HTML as text.
        for index, one in enumerate(_HTML_TAG.split(piece)):
            name = re.split(r"[\s/>]", one.lstrip("</"), maxsplit=1)[0] if index % 2 else ""
            if not name:
                yield one
            elif f"</{name}>" in text:
                yield Closing(name, one) if one.startswith("</") else Opening(name, one)
            else:
                yield Kept(one, Role.BREAK if name == "br" else Role.WORD)


def _code(
    element: Element, position: str, conventions: Conventions, is_preserved: bool
) -> Iterator[Inline | Opening | Closing]:
    name = local_name(element)
    is_protected = element.get("translate") == "no" or element.get("mtype") == "protected"
    if name in _CONTAINERS and not is_protected:
        span = Span(element, None, content_of(element, position, conventions, is_preserved))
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


def _append(parent: Element, item: Element | str) -> None:
    last = next(parent.iterchildren(reversed=True), None)
    if not isinstance(item, str):
        parent.append(copy := deepcopy(item))
        copy.tail = None
    elif last is None:
        parent.text = (parent.text or "") + xml_text(item)
    else:
        last.tail = (last.tail or "") + xml_text(item)
