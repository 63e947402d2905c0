"""HTML. The parser says where each tag and text is, and the translations are spliced into the original."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from transfer_mt.documents.conventions import Conventions, is_unspaced
from transfer_mt.documents.html_tags import BLOCKS, CODE, INLINE, VOID, Tag, inline_item, tokens
from transfer_mt.documents.inline import (
    DEEPEST_NESTING,
    Closing,
    Inline,
    Kept,
    Opening,
    Part,
    Role,
    Span,
    Text,
    paired,
    plain,
    verbatim,
    written,
)
from transfer_mt.documents.source import Source
from transfer_mt.files import BOM

STREAMS = False
_SPACE = " \t\r\n\f"
_SPACES = re.compile(f"[{_SPACE}]+")
_XML_ENCODING = re.compile(r"""^(<\?xml[^>]{0,100}?encoding\s*=\s*["'])(?!(?i:utf-8))[\w.-]+""")
_ENDED_BY = {"li": {"li"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"}, "option": {"option", "optgroup"}, "tr": {"tr"}}
_ENDED_BY |= {"td": {"td", "th", "tr"}, "th": {"td", "th", "tr"}, "head": {"body"}, "rt": {"rt", "rp"}}
_ENDED_BY["p"] = {*BLOCKS, "pre"}


def read(source: Source, conventions: Conventions) -> Iterator[Part]:
    text = _XML_ENCODING.sub(r"\1UTF-8", source.text(conventions.encodings, may_declare=True))
    found = list(tokens(text, source, conventions))
    tags = [token for token, _ in found if isinstance(token, Tag)]
    is_page = any(tag.name in ("html", "head", "body") for tag in tags)
    if is_page and not isinstance(source.content, str) and not any(tag.declares_encoding for tag in tags):
        yield verbatim("" if text.startswith("<?xml") else BOM)  # Or browsers may take it for Windows-1252.
    yield from parts(found, Elements(source), source, conventions)


def parts(
    found: Sequence[tuple[Tag | str, int]], elements: Elements, source: Source, conventions: Conventions
) -> Iterator[Part]:
    """Runs of text and inline tags, and all that is between them."""
    run: list[tuple[Tag | str, bool]] = []
    start = 1
    for token, line in found:
        was_skipped = elements.is_skipped
        if isinstance(token, Tag):
            elements.enter(token, line)
            if elements.is_skipped and token.name != "textarea":
                token.attributes.clear()
        is_inline = isinstance(token, str) or not token.name or token.name in INLINE
        if is_inline and (run or not (was_skipped and elements.is_skipped)):
            start = start if run else line
            run.append((token, was_skipped))
            continue
        if run:
            yield _run(run, source.at(start), conventions)
            run = []
        yield Part(list(token.attributes.values()) if isinstance(token, Tag) else (), token.__str__)
    if run:
        yield _run(run, source.at(start), conventions)


class Elements:
    """The open elements, each with whether its content is left alone."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._open: list[tuple[str, bool]] = []
        self._names: Counter[str] = Counter()
        self._in_code = 0

    @property
    def is_skipped(self) -> bool:
        return bool(self._open) and self._open[-1][1]

    def enter(self, tag: Tag, line: int) -> None:
        if tag.is_end:
            while self._names[tag.name] and self._pop() != tag.name:
                pass
            return
        while self._ends_innermost(tag.name):
            self._pop()
        if tag.name and tag.name not in VOID and not tag.is_empty:
            is_skipped = self.is_skipped if tag.is_translated is None or self._in_code else not tag.is_translated
            if tag.name in INLINE and is_skipped == self.is_skipped and self._names[tag.name] >= DEEPEST_NESTING:
                return  # Old pages leave thousands of <font> unclosed.
            self._open.append((tag.name, is_skipped))
            self._names[tag.name] += 1
            self._in_code += tag.name in ("script", "style")
            if len(self._open) > 10 * DEEPEST_NESTING:
                raise self._source.error(f"the elements are nested more than {10 * DEEPEST_NESTING} deep", line)

    def _ends_innermost(self, name: str) -> bool:
        block = next((one for one, _ in reversed(self._open) if one not in INLINE or one in _ENDED_BY), "")
        return name in _ENDED_BY.get(block, ())

    def _pop(self) -> str:
        name, _ = self._open.pop()
        self._names[name] -= 1
        self._in_code -= name in ("script", "style")
        return name


def _run(run: Sequence[tuple[Tag | str, bool]], position: str, conventions: Conventions) -> Part:
    raw = [token for token, _ in run]
    tags = [token for token in raw if isinstance(token, Tag)]
    before = after = ""
    if isinstance(raw[0], str):
        before = raw[0][: len(raw[0]) - len(raw[0].lstrip(_SPACE))]
    if isinstance(raw[-1], str) and (len(raw) > 1 or before != raw[0]):
        after = raw[-1][len(raw[-1].rstrip(_SPACE)) :]
    items = list(_items(run, conventions))
    if isinstance(items[0], str):
        items[0] = items[0].lstrip(" ")
    if isinstance(items[-1], str):
        items[-1] = items[-1].rstrip(" ")
    text = Text(_apart(paired(items, position)), position)

    def write() -> str:
        if not text.is_changed:
            return "".join(map(str, raw))
        return before + written(text.translation, partial(html.escape, quote=False)) + after

    return Part([text, *(one for tag in tags for one in tag.attributes.values())], write)


def _items(run: Sequence[tuple[Tag | str, bool]], conventions: Conventions) -> Iterator[Inline | Opening | Closing]:
    texts = [html.unescape(token) if isinstance(token, str) else "" for token, _ in run]
    last = ""
    for index, (token, is_skipped) in enumerate(run):
        if isinstance(token, str) and is_skipped:
            yield Kept(token, Role.WORD if token.strip() else Role.SEAM)
        elif isinstance(token, str):
            text = _SPACES.sub(_collapsed, texts[index])
            yield text.lstrip(" ") if last.endswith(" ") else text
            last = text
        elif token.name == "br" and conventions.runs_on(last.rstrip(), "".join(texts[index : index + 4]).lstrip()):
            yield from ("" if last.endswith(" ") or is_unspaced(last, "") else " ", Kept(token, Role.SEAM))
            last = " "
        else:
            yield inline_item(token)
            last = "" if token.name in CODE or token.name in VOID else last


def _collapsed(space: re.Match[str]) -> str:
    before, after = space.string[space.start() - 1 : space.start()], space.string[space.end() : space.end() + 1]
    return "" if "\n" in space[0] and before.strip() and after.strip() and is_unspaced(before, after) else " "


def _apart(content: list[Inline]) -> list[Inline]:
    """Links with no words between them are a menu, not a sentence."""
    if (
        len(spans := [item for item in content if isinstance(item, Span)]) == 1
        and plain(content).strip() == plain(spans).strip()
    ):
        spans[0].content = _apart(spans[0].content)
    if sum(map(_is_link, spans)) < 2 or any(c.isalpha() for item in content if isinstance(item, str) for c in item):
        return content
    apart: list[Inline] = []
    for item in content:
        apart += [Kept("", Role.BREAK), item, Kept("", Role.BREAK)] if isinstance(item, Span) else [item]
    return apart


def _is_link(item: Inline) -> bool:
    return isinstance(item, Span) and (item.opening.name == "a" or any(map(_is_link, item.content)))
