"""A program's message: its format directives, tags, line breaks and access key."""

import html
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from transfer_mt.analysis.placeholders import COUNTING, PLACEHOLDER, PROTECTED
from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.html_tags import Tag, inline_item
from transfer_mt.documents.inline import Closing, Inline, Kept, Opening, Role, Span, Text, paired, plain
from transfer_mt.documents.labels import take_key, with_key

# gettext's names for the kinds of format string.
_UNNUMBERED_PRINTF = {"python", "lua"}
_PRINTF = {"c", "objc", "awk", "perl", "php", "ruby", "tcl", "javascript", "java-printf", *_UNNUMBERED_PRINTF}
_BRACED = {"python-brace", "csharp", "c++", "rust"}
_WIDTH = r"(?:\d{1,9}|\*(?:\d+\$)?)?"
_DIRECTIVE = rf"%(?:\d+\$|\([^()]*\))?[-+ #0'I]*{_WIDTH}(?:\.{_WIDTH})?(?:<\w+>|[hlLqjzt]{{0,2}}[A-Za-z@%])"
_UNNAMED = re.compile(r"%(?!\d+\$|\(|[%m]$)|\{[:!}]")
_LONE_TAGS = {"br", "hr", "img", "p", "li"}
_COUNT_NAME = re.compile(r"(?i)count|num|total")
_CONTEXT = 40


@cache
def _finder(is_printf: bool, is_braced: bool) -> re.Pattern[str]:
    directive = (_DIRECTIVE if is_printf else "(?!)") + r"|\{\{|\}\}" * is_braced
    return re.compile(
        r"(?P<break>(?:(?<![ \t])[ \t]+)?[\n\r\f\v\u2028\u2029]\s*)|</?(?P<tag>[A-Za-z][\w:-]*)(?:\s[^<>]*)?/?>"
        rf"|(?P<directive>{directive})|(?xa:{PROTECTED.pattern})"
    )


@dataclass
class _Markup:
    """A placeholder, or a tag that may hold some."""

    text: str
    numbers: list[tuple[re.Match[str], int]]

    def __str__(self) -> str:
        return self.text

    def number(self) -> None:
        for found, number in reversed(self.numbers):
            self.text = self.text[: found.start()] + _numbered(found[0], number) + self.text[found.end() :]


class Message:
    """`formats` name the syntax of its placeholders, where that is known."""

    def __init__(
        self, content: Sequence[Inline], position: str, conventions: Conventions, formats: Collection[str] = ()
    ) -> None:
        self._content, self._position, self._conventions, self._formats = content, position, conventions, set(formats)
        self._is_printf, self._is_braced = bool(self._formats & _PRINTF), bool(self._formats & _BRACED)
        self._string = plain(content)
        self._paired_tags = set(re.findall(r"</([\w:-]+)>", self._string)) | _LONE_TAGS
        self._has_tags = False
        self._arguments: list[Kept] = []
        self._last_number = 0
        refined = self._refined(content)
        self._key = take_key(refined, conventions)
        self.text = Text(refined, position)

    def count_as(self, count: int, other_form: str) -> None:
        """Translate the placeholder of the count as this number, so that its noun and verb agree.

        It is likeliest to be a number, and to stand just before the first word that differs in `other_form`.
        """
        string, ranks, at = self._string, {}, 0
        same = next((at for at, pair in enumerate(zip(string, other_form, strict=False)) if pair[0] != pair[1]), 0)
        for one in self._arguments:
            at = string.find(one.stand_in, at) + len(one.stand_in)
            is_number = bool(COUNTING.fullmatch(one.stand_in) or _COUNT_NAME.search(one.stand_in))
            is_counting = at <= same and string[at : at + 1] == " " and len(string[at:same].split()) <= 3
            if one.stand_in != "%%" and (is_number or is_counting):
                ranks[one] = is_number, at <= same, -abs(same - at)
        if ranks:
            max(ranks, key=ranks.__getitem__).stand_in = str(count)

    def translation(self) -> Sequence[Inline] | None:
        """None if there is none that the program could use."""
        if self.text.has_failed:
            return None
        if not self.text.is_changed:
            return self._content
        markup = list(_markup_of(self.text.translation))
        if any(first > second for first, second in pairwise(number for one in markup for _, number in one.numbers)):
            if self._formats & _UNNUMBERED_PRINTF:
                self.text.problems.append("its placeholders would change places; give them names in the program")
                return None
            for one in markup:
                one.number()
        return with_key(self._escaped(self.text.translation), self._key, self._conventions)

    def _refined(self, content: Sequence[Inline]) -> list[Inline]:
        items: list[Inline | Opening | Closing] = []
        for item in content:
            if isinstance(item, Span):
                items.append(Span(item.opening, item.closing, self._refined(item.content)))
            else:
                items += self._items(item) if isinstance(item, str) else [item]
        return paired(items, self._position)

    def _items(self, string: str) -> Iterator[Inline | Opening | Closing]:
        at = 0
        for found in _finder(self._is_printf, self._is_braced).finditer(string):
            text, (start, end) = found[0], found.span()
            item: Inline | Opening | Closing
            if found["break"]:
                around = string[max(start - _CONTEXT, 0) : start], string[end : end + _CONTEXT]
                is_wrap = text in ("\n", " \n") and self._conventions.runs_on(*around)
                item = Kept(text, Role.WRAP if is_wrap else Role.BREAK)
            elif found["tag"]:
                item = self._tag(text, found["tag"])
            elif found["directive"] or PLACEHOLDER.fullmatch(text):
                self._arguments.append(item := Kept(_Markup(text, self._take_numbers(text)), Role.WORD, text))
            elif not set(text).isdisjoint("%{&"):
                item = Kept(text, Role.WORD, text)
            else:
                continue
            yield from (string[at:start], item)
            at = end
        yield string[at:]

    def _tag(self, text: str, name: str) -> Kept | Opening | Closing:
        """What has no end tag and is not HTML is a word, as in `--output <file>`."""
        markup = _Markup(text, self._take_numbers(text))
        if name not in self._paired_tags:
            return Kept(markup, Role.WORD)
        self._has_tags = True
        item = inline_item(Tag(text, name.lower(), self._position, self._conventions))
        return Kept(markup, item.role) if isinstance(item, Kept) else item._replace(markup=markup)

    def _take_numbers(self, text: str) -> list[tuple[re.Match[str], int]]:
        """The placeholders in `text` that the program fills by their order, each with its place in that order."""
        numbers = []
        for found in re.finditer(_DIRECTIVE if self._is_printf else PLACEHOLDER, text):
            is_argument = self._is_printf or found[0].removesuffix("%%").endswith(tuple("sdfiu@}"))
            if is_argument and _UNNAMED.match(found[0]):
                self._last_number += 1 + found[0].count("*")
                numbers.append((found, self._last_number))
        return numbers

    def _escaped(self, content: Sequence[Inline]) -> list[Inline]:
        """A dictionary's words must not become directives or tags."""
        escaped: list[Inline] = []
        for item in content:
            if isinstance(item, Span):
                item = Span(item.opening, item.closing, self._escaped(item.content))
            elif isinstance(item, str):
                item = item.replace("%", "%%") if self._is_printf else item
                item = item.replace("{", "{{").replace("}", "}}") if self._is_braced else item
                item = html.escape(item, quote=False) if self._has_tags else item
            escaped.append(item)
        return escaped


def _markup_of(content: Sequence[object]) -> Iterator[_Markup]:
    for item in content:
        inner = item.markup if isinstance(item, Kept) else item
        if isinstance(inner, Span):
            yield from _markup_of([inner.opening, *inner.content, inner.closing])
        elif isinstance(inner, _Markup):
            yield inner


def _numbered(directive: str, number: int) -> str:
    """The arguments of any stars come just before its own."""
    if directive.startswith("{"):
        return f"{{{number - 1}{directive[1:]}"
    first, *rest = directive[1:].split("*")
    return f"%{number}${first}" + "".join(f"*{number - len(rest) + at}${after}" for at, after in enumerate(rest))
