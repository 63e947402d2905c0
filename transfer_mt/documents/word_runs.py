"""A Word paragraph's runs as running text, and back."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import groupby
from typing import NamedTuple

from lxml import etree

from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.inline import Closing, Inline, Kept, Opening, Role, Span, paired
from transfer_mt.documents.xml_trees import XML_SPACE, Element, local_name, sibling_tag, xml_text

_CODE_STYLE = re.compile(r"(?i)code|verbatim|preformatted|source ?text|macro ?text")
_CONTAINERS = ("hyperlink", "ins", "moveTo", "smartTag", "customXml", "sdt", "sdtContent", "dir", "bdo")
_PROPERTIES = ("pPr", "sdtPr", "sdtEndPr", "smartTagPr", "customXmlPr")
_UNSEEN = ("lang", "noProof")
"""Properties by which Word parts runs that look alike."""
_CHARACTERS = {"noBreakHyphen": "-", "softHyphen": "\u00ad"}
_HINTS = ("proofErr", "lastRenderedPageBreak", "rPr")
"""What Word works out anew."""
_WORDS = ("sym", "object", "oMath", "fldSimple", "pgNum")
_NOTES = ("footnoteReference", "endnoteReference", "commentReference", "del", "moveFrom")


class _Piece(NamedTuple):
    """Text or an element, with the run that holds it, if one does."""

    value: str | Element
    run: Element | None


def is_code(properties: Element | None) -> bool:
    styles = () if properties is None else (one for one in properties if local_name(one) in ("pStyle", "rStyle"))
    return any(_CODE_STYLE.search(style.get(sibling_tag(style, "val"), "")) for style in styles)


class Paragraph:
    """The look that most of its text has is taken for granted, and each other look is a span."""

    def __init__(self, element: Element, position: str, conventions: Conventions) -> None:
        self._element, self._position, self._conventions = element, position, conventions
        self._usual: dict[Element, Element | None] = {}
        self.content = self._content(element)

    def rewrite(self, content: Sequence[Inline]) -> None:
        self._refill(self._element, content)

    def _content(self, parent: Element) -> list[Inline]:
        pieces = list(_pieces(parent))
        sizes: Counter[object] = Counter()
        looks = [_look(piece.run) if isinstance(piece.value, str) else None for piece in pieces]
        for piece, look in zip(pieces, looks, strict=True):
            if look is not None and not is_code(_properties(piece.run)):
                # A plain look is the usual one even where a link or a bold phrase is longer than the rest.
                sizes[look] += len(piece.value) * (1 if look else 10)
        usual = sizes.most_common(1)[0][0] if sizes else None
        self._usual[parent] = next((one.run for one, look in zip(pieces, looks, strict=True) if look == usual), None)
        items: list[Inline | Opening | Closing] = []
        for look, group in groupby(zip(looks, pieces, strict=True), lambda pair: pair[0]):
            alike = [piece for _, piece in group]
            if look is None:
                items += [self._item(piece) for piece in alike]
            elif is_code(_properties(alike[0].run)):
                items.append(Kept(_Piece("".join(one.value for one in alike), alike[0].run), Role.WORD))
            else:
                text = "".join(piece.value for piece in alike)
                items.append(
                    text if look == usual else Span(_Piece("", alike[0].run), None, [text], _is_raised(alike[0].run))
                )
        return _with_fields(paired(self._with_wraps(items), self._position))

    def _item(self, piece: _Piece) -> Inline | Opening | Closing:
        element: Element = piece.value
        name = local_name(element)
        if name in _CONTAINERS:
            return Span(piece, None, self._content(element))
        if name == "fldChar" and (kind := element.get(sibling_tag(element, "fldCharType"))) != "separate":
            return Opening("field", piece) if kind == "begin" else Closing("field", piece)
        if name in ("tab", "ptab", "br", "cr", "oMathPara"):
            return Kept(piece, Role.BREAK)
        if name in _WORDS or (name == "drawing" and any(local_name(one) == "inline" for one in element)):
            return Kept(piece, Role.WORD)
        return Kept(piece, Role.NOTE if name in _NOTES else Role.SEAM)

    def _with_wraps(self, items: list[Inline | Opening | Closing]) -> Iterator[Inline | Opening | Closing]:
        for before, item, after in zip(["", *items], items, [*items[1:], ""], strict=False):
            is_break = isinstance(item, Kept) and item.role is Role.BREAK and local_name(item.markup.value) == "br"
            if is_break and isinstance(item, Kept) and isinstance(before, str) and isinstance(after, str):
                is_wrap = not item.markup.value.attrib and self._conventions.runs_on(before, after)
                item.role = Role.WRAP if is_wrap else Role.BREAK
            yield item

    def _refill(self, parent: Element, content: Sequence[Inline]) -> None:
        for child in [child for child in parent if local_name(child) not in _PROPERTIES]:
            parent.remove(child)
        self._fill(parent, content, self._usual[parent])

    def _fill(self, parent: Element, content: Sequence[Inline], run: Element | None) -> None:
        for item in content:
            inner = item.markup if isinstance(item, Kept) else item
            if not isinstance(inner, Span):
                _append(parent, _Piece(inner, run) if isinstance(inner, str) else inner)
            elif inner.closing is not None:
                for piece in inner.opening if isinstance(inner.opening, list) else [inner.opening]:
                    _append(parent, piece)
                self._fill(parent, inner.content, run)
                _append(parent, inner.closing)
            elif isinstance(inner.opening.value, str):
                self._fill(parent, inner.content, inner.opening.run)
            else:
                parent.append(inner.opening.value)
                self._refill(inner.opening.value, inner.content)


def _pieces(parent: Element) -> Iterator[_Piece]:
    for child in parent:
        if local_name(child) == "r" and child.tag == sibling_tag(parent, "r"):
            for inner in child:
                if (name := local_name(inner)) == "t" or name in _CHARACTERS:
                    yield _Piece(_CHARACTERS.get(name, inner.text or ""), child)
                elif name not in _HINTS:
                    yield _Piece(inner, child)
        elif local_name(child) not in (*_PROPERTIES, *_HINTS):
            yield _Piece(child, None)


def _properties(run: Element | None) -> Element | None:
    return None if run is None else run.find(sibling_tag(run, "rPr"))


def _is_raised(run: Element | None) -> bool:
    return run is not None and any(
        local_name(one) == "vertAlign" and "baseline" not in one.values() for one in run.iter()
    )


def _look(run: Element | None) -> tuple[object, ...]:
    properties = _properties(run)
    found = (
        [] if properties is None else [one for one in properties.iterdescendants() if local_name(one) not in _UNSEEN]
    )
    looks = [(one.tag, *sorted(pair for pair in one.items() if not pair[0].endswith("}hint"))) for one in found]
    return tuple(look for look, one in zip(looks, found, strict=True) if len(look) > 1 or local_name(one) != "rFonts")


def _with_fields(content: list[Inline]) -> list[Inline]:
    """A link's field shows text to translate. What any other field shows, Word computes: it is kept as a word."""
    for at, item in enumerate(content):
        if isinstance(item, Span) and item.closing is not None:
            kept = [one.markup for one in item.content if isinstance(one, Kept) and isinstance(one.markup, _Piece)]
            code = [
                one
                for one in kept
                if not isinstance(one.value, str) and local_name(one.value) in ("instrText", "fldChar")
            ]
            instruction = "".join(one.value.text or "" for one in code).split()[:1]  # type: ignore[union-attr]
            if instruction in (["HYPERLINK"], ["TOC"]):
                shown = [one for one in item.content if not (isinstance(one, Kept) and one.markup in code)]
                content[at] = Span([item.opening, *code], item.closing, _with_fields(shown))
            else:
                is_hidden = instruction in (["XE"], ["TC"], ["TA"])
                content[at] = Kept(item, Role.NOTE if is_hidden else Role.WORD)
    return content


def _append(parent: Element, piece: _Piece) -> None:
    if piece.run is not None or isinstance(piece.value, str):
        attributes = {} if piece.run is None else piece.run.attrib
        parent = etree.SubElement(parent, sibling_tag(parent, "r"), attributes)
        if (properties := _properties(piece.run)) is not None:
            parent.append(deepcopy(properties))
    if isinstance(piece.value, str):
        etree.SubElement(parent, sibling_tag(parent, "t"), {XML_SPACE: "preserve"}).text = xml_text(piece.value)
    else:
        parent.append(piece.value)
