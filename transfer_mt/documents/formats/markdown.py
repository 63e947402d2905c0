"""Markdown: CommonMark with tables. The parser finds each block's text, and its translation is spliced in there."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any

from markdown_it.token import Token

from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.formats import html
from transfer_mt.documents.html_tags import Tag, tokens
from transfer_mt.documents.inline import Part, verbatim
from transfer_mt.documents.markdown_parser import DEEPEST_BLOCKS, parser
from transfer_mt.documents.markdown_text import MarkdownText
from transfer_mt.documents.source import LINE, Source

STREAMS = False
_SETTING = re.compile(r"""\s*(?:[\w"'.-]+ ?[:=]|#|\[)""")
_NOT_PROSE = re.compile(r"\$\$|:::|\[TOC\]$|\[\[_TOC_\]\]$")


def read(source: Source, conventions: Conventions) -> Iterator[Part]:
    text = source.text(conventions.encodings).replace("\0", "\ufffd")
    lines = LINE.findall(text)
    skipped = _front_matter(lines)
    environment: dict[str, Any] = {}
    blocks = parser().parse("\n" * skipped + "".join(lines[skipped:]), environment)
    starts = [0, *accumulate(map(len, lines))]
    at, elements = 0, html.Elements(source)
    for index, token in enumerate(blocks):
        if token.level >= DEEPEST_BLOCKS - 2:
            raise source.error(
                f"lists and quotations are nested more than {DEEPEST_BLOCKS // 2 - 1} deep", (token.map or [0])[0] + 1
            )
        if token.map is None or not token.content.strip():
            continue
        first, last = token.map
        if token.type == "html_block" and not lines[first].lstrip().startswith(">"):
            yield verbatim(text[at : starts[first]])
            at = starts[last]
            found = _html(text[starts[first] : at], first + 1, source, conventions)
            yield from html.parts(found, elements, source, conventions)
        elif token.type == "inline" and not elements.is_skipped and not _NOT_PROSE.match(token.content):
            opening = blocks[index - 1]
            kind = "setext" if opening.markup in ("=", "-") else opening.type.removesuffix("_open")
            if places := _places(token, kind, text, starts, at):
                yield verbatim(text[at : places[0][0]])
                gaps = [text[before[1] : after[0]] for before, after in pairwise(places)]
                raw, at = text[places[0][0] : places[-1][1]], places[-1][1]
                yield MarkdownText(
                    token.content, raw, gaps, kind, environment, source.at(first + 1), conventions
                ).part()
    yield verbatim(text[at:])


def _front_matter(lines: Sequence[str]) -> int:
    """How many lines of YAML or TOML open the document."""
    fence = lines[0].rstrip() if lines else ""
    if fence not in ("---", "+++") or not _SETTING.match("".join(lines[1:3])):
        return 0
    return next((at + 1 for at, line in enumerate(lines) if at and line.rstrip() in (fence, "...")), 0)


def _html(block: str, line: int, source: Source, conventions: Conventions) -> list[tuple[Tag | str, int]]:
    found = list(tokens(block, source, conventions, line))
    # A tag has to stay alone on its line to start a block, so an empty one that no sentence crosses is put after it.
    second = next((at for at, (token, _) in enumerate(found) if at and isinstance(token, str) and "\n" in token), 0)
    if second and not str(found[second][0]).partition("\n")[0].strip():
        found.insert(second, (Tag("", "hr", "", conventions), line))
    return found


def _places(token: Token, kind: str, text: str, starts: Sequence[int], at: int) -> list[tuple[int, int]]:
    """Where each line of a block's text is in the document, after the marks of the lists and quotations around it."""
    places = []
    for number, line in enumerate(token.content.split("\n"), (token.map or [0])[0]):
        line, start, end = line.lstrip(" \t"), max(starts[number], at), starts[number + 1]
        if kind in ("th", "td"):
            start = text.find(line := line.replace("|", "\\|"), start, end)
        else:
            start = text.rfind(line, start, end)
        if start < 0:
            return []
        places.append((start, start + len(line)))
    return places
