"""HTML's tags as they were written, with the attributes that people read. Markdown has them too."""

import html
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import accumulate

from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.inline import Closing, Kept, Opening, Role, Text, plain
from transfer_mt.documents.source import Source
from transfer_mt.memory.unit import is_language


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


VOID = _names("area base br col embed hr img input link meta param source track wbr")
CODE = _names("code kbd samp tt var math svg rt rp")
"""Inline elements whose content is not prose."""
INLINE = CODE | _names(
    "a abbr acronym b bdi bdo big br cite data del dfn em font i img input ins mark nobr q ruby s small span strike"
    " strong sub sup time u wbr"
)
BLOCKS = _names(
    "address article aside blockquote dd details div dl dt fieldset figure footer form h1 h2 h3 h4 h5 h6 header hr li"
    " main nav ol p section table td th tr ul"
)
_UNTRANSLATED = CODE | _names("script style pre textarea xmp listing plaintext")
_READ = _names("alt title placeholder aria-label aria-description aria-placeholder summary abbr label")
_DESCRIPTIONS = _names("description keywords og:title og:description twitter:title twitter:description")
_ATTRIBUTE = re.compile(r"""([^\s/>"'=]+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s>]*))?""")
_CHARSET = re.compile(r"(?i)(?<=charset=)[\w.:-]+")


class Tag:
    """A tag, or with no name, a comment or a declaration. `str` gives it with its attributes translated."""

    def __init__(self, raw: str, name: str, position: str, conventions: Conventions) -> None:
        self._raw, self.name = raw, name
        self.is_end, self.is_empty = raw.startswith("</"), raw.endswith("/>")
        found = _ATTRIBUTE.finditer(raw, len(name) + 1) if name and not self.is_end else ()
        places = {one[1].lower(): one for one in reversed(list(found)) if one[2]}
        values = {key: html.unescape(one[2][1:-1] if one[2][0] in "\"'" else one[2]) for key, one in places.items()}
        self.is_translated = _is_translated(name, values, conventions)
        """None, if it is as its parent is."""
        self.declares_encoding = name == "meta" and "charset" in raw.lower()
        is_read = self.is_translated is not False or name == "textarea"
        self.attributes = {
            places[key].span(2): Text([" ".join(values[key].split())], position)
            for key in (_read_attributes(name, values) if is_read else ())
        }
        self._changes = {places[key].span(2): new for key, new in _declarations(name, values, conventions)}
        if self.is_translated is False:
            self._changes.clear()

    def __str__(self) -> str:
        raw = self._raw
        changes = self._changes | {at: plain(one.translation) for at, one in self.attributes.items() if one.is_changed}
        for (start, end), value in sorted(changes.items(), reverse=True):
            quote = "'" if raw[start] == "'" else '"'
            value = html.escape(value, quote=False).replace(quote, html.escape(quote))
            raw = f"{raw[:start]}{quote}{value}{quote}{raw[end:]}"
        return raw


def _is_translated(name: str, values: dict[str, str], conventions: Conventions) -> bool | None:
    wish, language = values.get("translate", "").lower(), values.get("lang")
    if wish == "no" or "notranslate" in values.get("class", "").split():
        return False
    if wish == "yes" and name not in ("script", "style"):
        return True
    # A page's own language is often a template's default, but that of a passage is meant.
    is_foreign = language and name not in ("html", "body") and not is_language(language, conventions.source)
    return False if name in _UNTRANSLATED or (is_foreign and name in INLINE | {"blockquote"}) else None


def _read_attributes(name: str, values: dict[str, str]) -> list[str]:
    keys = [key for key in values if key in _READ and name != "link"]
    if name == "input" and values.get("type", "").lower() in ("button", "submit", "reset"):
        keys.append("value")
    if name == "meta" and values.get("name", values.get("property", "")).lower() in _DESCRIPTIONS:
        keys.append("content")
    return [key for key in reversed(keys) if key in values]


def _declarations(name: str, values: dict[str, str], conventions: Conventions) -> Iterator[tuple[str, str]]:
    """Those that would be untrue of the translation."""
    for key, value in values.items():
        new = value
        if key in ("lang", "xml:lang") and (name == "html" or is_language(value, conventions.source)):
            new = conventions.target
        elif name == "meta" and key == "charset":
            new = "utf-8"
        elif name == "meta" and key == "content" and values.get("http-equiv", "").lower() == "content-type":
            new = _CHARSET.sub("utf-8", value)
        if new.lower() != value.lower():
            yield key, new


def inline_item(tag: Tag) -> Kept | Opening | Closing:
    if tag.name in BLOCKS or tag.name == "br":
        return Kept(tag, Role.BREAK)
    if not tag.name or tag.name == "wbr":
        return Kept(tag, Role.NOTE)
    if tag.name in VOID or tag.is_empty:
        return Kept(tag, Role.WORD if tag.name in VOID | CODE else Role.NOTE)
    return Closing(tag.name, tag) if tag.is_end else Opening(tag.name, tag, tag.is_translated is False)


class _Scanner(HTMLParser):
    """Notes where each thing starts, and its name: none for text, and "" for what is neither text nor a tag."""

    def __init__(self) -> None:
        super().__init__()
        self.starts: list[tuple[int, int, str | None]] = []

    def handle_starttag(self, tag: str, attrs: object = None) -> None:
        self.starts.append((*self.getpos(), tag))

    handle_startendtag = handle_endtag = handle_starttag

    def handle_data(self, data: str) -> None:
        if not self.starts or self.starts[-1][2] is not None:
            self.starts.append((*self.getpos(), None))

    def handle_comment(self, data: str) -> None:
        self.starts.append((*self.getpos(), ""))

    handle_decl = handle_pi = unknown_decl = handle_comment  # type: ignore[assignment]

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """As browsers do; some versions of the parser raise an AssertionError on a section that they do not know."""
        is_known = self.rawdata.startswith("<![CDATA[", i)
        return super().parse_marked_section(i, report) if is_known else self.parse_bogus_comment(i)  # type: ignore[arg-type]


def tokens(text: str, source: Source, conventions: Conventions, first_line: int = 1) -> Iterator[tuple[Tag | str, int]]:
    """Each with its line. Together they are the text, to the letter."""
    scanner = _Scanner()
    scanner.feed(text)
    # What is left is a tag or comment that never ends, or the last text. Closing the parser could take quadratic time.
    if scanner.rawdata:
        is_markup = scanner.rawdata.startswith("<") and len(scanner.rawdata) > 1
        (scanner.handle_comment if is_markup else scanner.handle_data)("")
    lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    offsets = [0, *(lines[line - 1] + column for line, column, _ in scanner.starts[1:]), len(text)]
    if scanner.starts and scanner.starts[0][:2] != (1, 0):
        offsets[0] = scanner.starts[0][1]
        yield Tag(text[: offsets[0]], "", "", conventions), first_line
    for (line, _, name), start, end in zip(scanner.starts, offsets, offsets[1:], strict=False):
        line += first_line - 1
        yield text[start:end] if name is None else Tag(text[start:end], name, source.at(line), conventions), line
    if text and not scanner.starts:
        yield Tag(text, "", "", conventions), first_line
