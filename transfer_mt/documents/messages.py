"""A program's message: its format directives, tags, line breaks and access key."""

from __future__ import annotations

import html
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from transfer_mt.analysis.placeholders import COUNTING, PLACEHOLDER, PROTECTED
from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.html_tags import Tag, inline_item, is_element
from transfer_mt.documents.inline import Closing, Inline, Kept, Opening, Role, Text, leaves, paired, written
from transfer_mt.documents.labels import take_key, with_key

_WIDTH = r"(?:\d+|\*(?:\d+\$)?)?"
_DIRECTIVE = rf"%(?:\d+\$|\([^()]*\))?[-+ #0'I]*{_WIDTH}(?:\.{_WIDTH})?(?:<\w+>|[hlLqjzt]{{0,2}}[A-Za-z@%])"
_NUMBERED_PRINTF = {"c", "objc", "awk", "perl", "php", "ruby", "tcl", "javascript", "java-printf", "gcc-internal"}
_UNNUMBERED_PRINTF = {"python", "lua"}
_BRACED = {"python-brace", "csharp", "c++", "rust"}
_UNNAMED = re.compile(r"%(?!\d+\$|\(|[%m]$)|\{[:!}]")
_TAG = r"</?(?P<tag>[A-Za-z][\w:-]*)(?:\s[^<>]*)?/?>"
_LINE_BREAK = r"(?P<break>[ \t]*[\n\r\f\v\u2028\u2029]\s*)"
_COUNT_NAME = re.compile(r"(?i)count|num|total|\bn\b|^%L?n$")


class _Argument(NamedTuple):
    """A placeholder, which the program may fill by its place among the others."""

    text: str
    number: int = 0

    def __str__(self) -> str:
        return self.text

    def numbered(self) -> str:
        if self.text.startswith("{"):
            return f"{{{self.number - 1}{self.text[1:]}"
        first, *rest = self.text[1:].split("*")
        stars = "".join(f"*{self.number - len(rest) + at}${after}" for at, after in enumerate(rest))
        return f"%{self.number}${first}{stars}"


class Message:
    """`formats` are gettext's names for the syntax of its placeholders.

    With a `count`, the placeholder of the count is translated as that number, so that its noun and verb agree.
    """

    def __init__(
        self,
        string: str,
        position: str,
        conventions: Conventions,
        formats: Collection[str] = (),
        count: str = "",
        other: str = "",
    ) -> None:
        self._conventions, self._formats = conventions, set(formats)
        self._is_printf = not self._formats.isdisjoint(_NUMBERED_PRINTF | _UNNUMBERED_PRINTF)
        self._has_markup = False
        content = paired(self._items(string, position), position)
        self._key = take_key(content, conventions)
        self._arguments = [
            one for one in leaves(content) if isinstance(one, Kept) and isinstance(one.markup, _Argument)
        ]
        if count and (counter := self._counter(string, other)):
            counter.stand_in = count
        self._string, self.text = string, Text(content, position)

    def translation(self) -> str | None:
        """None if there is none that the program could use."""
        if self.text.has_failed:
            return None
        if not self.text.is_changed:
            return self._string
        unnamed = [one for one in self._arguments if one.markup.number]
        if unnamed != [one for one in leaves(self.text.translation) if one in unnamed]:
            if not self._formats.isdisjoint(_UNNUMBERED_PRINTF):
                self.text.problems.append("its placeholders would change places; give them names in the program")
                return None
            for one in unnamed:
                one.markup = one.markup.numbered()
        return written(with_key(self.text.translation, self._key, self._conventions), self._escaped)

    def _items(self, string: str, position: str) -> Iterator[Inline | Opening | Closing]:
        placeholder = _DIRECTIVE if self._is_printf else "(?!)"
        doubled = r"|\{\{|\}\}" if self._formats & _BRACED else ""
        pattern = rf"{_LINE_BREAK}|{_TAG}|(?P<argument>{placeholder}{doubled})|(?P<other>(?xa:{PROTECTED.pattern}))"
        at = arguments = 0
        for found in re.finditer(pattern, string):
            before, text = string[at : found.start()], found[0]
            item: Inline | Opening | Closing
            if found["break"]:
                around = string[max(found.start() - 40, 0) : found.start()], string[found.end() : found.end() + 40]
                is_wrap = text in ("\n", " \n") and self._conventions.runs_on(*around)
                item = Kept(text, Role.WRAP if is_wrap else Role.BREAK)
            elif name := found["tag"]:
                item = self._tag(text, name, string, position)
            elif found["argument"] or PLACEHOLDER.fullmatch(text):
                is_unnamed = _UNNAMED.match(text) and (self._is_printf or text[0] == "{" or text[-1] in "sdfiu@")
                arguments += 1 + text.count("*") if is_unnamed else 0
                stand_in = text if PLACEHOLDER.fullmatch(text) else ""
                item = Kept(_Argument(text, arguments if is_unnamed else 0), Role.WORD, stand_in)
            elif "%" in text or "{" in text or text[0] == "&":
                item = Kept(text, Role.WORD, "" if "%" in text and not self._is_printf else text)
            else:
                continue
            yield from (before, item)
            at = found.end()
        yield string[at:]

    def _tag(self, text: str, name: str, string: str, position: str) -> Kept | Opening | Closing:
        """What has no end tag and is not HTML is a word, as in `--output <file>`."""
        if not is_element(name.lower()) and not (f"</{name}>" in string and f"<{name}" in string):
            return Kept(text, Role.WORD)
        self._has_markup = True
        item = inline_item(Tag(text, name.lower(), position, self._conventions))
        return Kept(text, item.role) if isinstance(item, Kept) else item._replace(markup=text)

    def _counter(self, string: str, other: str) -> Kept | None:
        """The likeliest placeholder of the count: a number, just before the words that the plural changes."""
        same = next((at for at, pair in enumerate(zip(string, other, strict=False)) if pair[0] != pair[1]), len(string))
        ranks, at = {}, 0
        for one in self._arguments:
            at = string.find(text := one.markup.text, at) + 1
            is_number = bool(COUNTING.fullmatch(text) or _COUNT_NAME.search(text))
            is_counting = at <= same and len(string[at:same].split()) <= 3 and string[at + len(text) - 1 :][:1] == " "
            if text != "%%" and (is_number or is_counting):
                ranks[one] = is_number, at <= same, -abs(same - at)
        return max(ranks, key=ranks.__getitem__, default=None)

    def _escaped(self, text: str) -> str:
        if self._is_printf:
            text = text.replace("%", "%%")
        if self._formats & _BRACED:
            text = text.replace("{", "{{").replace("}", "}}")
        if self._has_markup:
            text = html.escape(text, quote=False) if self._key is None else text.replace("<", "&lt;")
        return text
