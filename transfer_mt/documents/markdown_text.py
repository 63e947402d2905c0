"""The text of one Markdown block. What is written back is parsed again, to be sure that it means the same."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

from markdown_it.token import Token

from transfer_mt.analysis.placeholders import PROTECTED
from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.html_tags import Tag, inline_item
from transfer_mt.documents.inline import Closing, Inline, Kept, Opening, Part, Role, Span, Text, paired
from transfer_mt.documents.markdown_parser import EXTENSION, inline_tokens

# What other dialects start a block with: a task's box, an alert, a footnote's label, a definition's colon.
_LEADER = re.compile(r"(?:\[[ xX]\]|\[!\w+\]|\[\^[^\]\s]+\]:|!!! \w+|:(?= ))[ \t]*")
_RISKY = re.compile(
    r"[`]|\\(?![^\W_])|(?<! )\*|\*(?! )|(?<![^\W_])_|_(?![^\W_])|<(?=[A-Za-z/!?])|&(?=#?\w+;)|~~|\](?=[(\[:])"
)
_SPECIAL = re.compile(r"[\\`*_\[\]<&~]|!$")
_BARE_ADDRESS = re.compile(r"https?://|www\.")
_BLOCK_MARK = r"#+(?: |$)|>|[-+*](?: |$)|[-:| ]+$|=+ *$|[* ]+$|[_ ]+$|~~~"
_BLOCK_START = re.compile(rf"(?m)^([ \t]*+)(?:(\d{{1,9}})(?=[.)](?: |$))|(?={_BLOCK_MARK}))")


class _Markup(NamedTuple):
    text: str
    html: str = ""
    """What means the same wherever it stands."""
    alternative: MarkdownText | None = None
    """An image's description, which `text` follows."""


class MarkdownText:
    """`gaps` are what stands between its lines in the document: a line end, and the marks of the blocks around it."""

    def __init__(
        self,
        content: str,
        raw: str,
        gaps: Sequence[str],
        kind: str,
        environment: dict[str, Any],
        position: str,
        conventions: Conventions,
    ) -> None:
        self._raw, self._gaps, self._kind, self._environment = raw, gaps, kind, environment
        self._position, self._conventions = position, conventions
        self._leader = (
            found[0] if (found := _LEADER.match(content)) and content[found.end() :][:1] not in ("(", "[") else ""
        )
        content = re.sub(r"\n[ \t]+", "\n", content[len(self._leader) :])
        self._texts: list[Text] = []
        self._escaped: set[str] = set()
        self._hard_break = "\\\n" if re.search(r"\\[\r\n]", raw) else "  \n"
        self._tokens = inline_tokens(content, environment)
        self._text = Text(paired(self._items(), position), position)
        self._texts.insert(0, self._text)

    def part(self) -> Part:
        return Part(self._texts, self.written)

    def written(self) -> str:
        if not any(text.is_changed for text in self._texts):
            return self._raw
        wanted = _shape(self._tokens)
        for level in range(3):
            text = self._written(self._text.translation, level)
            if self._kind in ("paragraph", "setext"):
                text = _BLOCK_START.sub(r"\1\2\\", text)
            if _shape(inline_tokens(text, self._environment)) == wanted:
                break
        else:
            self._text.problems.append("its markup would not mean the same around the translation")
            return self._raw
        if self._kind in ("th", "td"):
            text = text.replace("|", "\\|") + " " * text.endswith("\\")
        elif self._kind == "heading":
            text = re.sub(r"(?<= )#+$", r"\\\g<0>", text)
        first, *rest = (self._leader + text).split("\n")
        gaps = chain(self._gaps, repeat("\n"))
        return first + "".join(gap + line for gap, line in zip(gaps, rest, strict=False))

    def _items(self) -> Iterator[Inline | Opening | Closing]:
        tokens = iter(enumerate(self._tokens))
        for index, token in tokens:
            kind, raw = token.type, token.meta.get("raw", "")
            if kind == "text":
                yield from _with_extensions(token.content)
            elif kind == "text_special":
                self._escaped.update(token.content if token.info == "escape" else "")
                yield token.content
            elif kind == "softbreak":
                yield Kept(_Markup("\n"), Role.WRAP if index else Role.BREAK)
            elif kind == "hardbreak":
                yield Kept(_Markup(self._hard_break), Role.BREAK)
            elif kind == "html_inline":
                name = found[1].lower() if (found := re.match(r"</?([A-Za-z][\w-]*)", token.content)) else ""
                tag = Tag(token.content, name, self._position, self._conventions)
                self._texts += tag.attributes.values()
                yield inline_item(tag)
            elif kind == "image":
                label = MarkdownText(
                    token.content, token.content, (), "image", self._environment, self._position, self._conventions
                )
                self._texts += label._texts
                yield Kept(_Markup(token.meta["end"], alternative=label), Role.WORD)
            elif token.markup == "autolink":
                next(tokens), next(tokens)
                yield Kept(_Markup(raw), Role.WORD)
            elif not token.nesting:
                yield Kept(_Markup(raw), Role.NOTE if kind == "note" else Role.WORD)
            elif token.tag == "a":
                yield Opening("[", _Markup("[")) if token.nesting > 0 else Closing("[", _Markup(token.meta["end"]))
            elif token.nesting > 0:
                yield Opening(token.markup, _Markup(token.markup, f"<{token.tag}>"))
            else:
                yield Closing(token.markup, _Markup(token.markup, f"</{token.tag}>"))

    def _written(self, content: Sequence[Inline], level: int) -> str:
        """At level 0 little is escaped, at 1 all that could be markup, and at 2 emphasis is written as HTML."""
        pieces = []
        for item, after in zip(content, [*content[1:], ""], strict=False):
            inner = item.markup if isinstance(item, Kept) else item
            if isinstance(inner, str):
                pieces.append(self._escape(inner, level))
            elif isinstance(inner, Span):
                pieces += [
                    _markup(inner.opening, level),
                    self._written(inner.content, level),
                    _markup(inner.closing, level),
                ]
            else:
                pieces.append(_markup(inner, level))
                # A bare address would take in the letters that follow it.
                if _BARE_ADDRESS.match(pieces[-1]) and isinstance(after, str) and not after[:1].isascii():
                    pieces.append(" ")
        return "".join(pieces)

    def _escape(self, text: str, level: int) -> str:
        pattern = (_SPECIAL if level else _RISKY).pattern + "".join(
            f"|{re.escape(one)}" for one in sorted(self._escaped - {"."})
        )
        return re.sub(pattern, lambda found: "".join(f"\\{one}" for one in found[0]), text)


def _with_extensions(text: str) -> Iterator[Inline]:
    """Addresses and placeholders are written back as they are, with no escapes inside."""
    at = 0
    for found in re.finditer(rf"{EXTENSION.pattern}|(?xa:{PROTECTED.pattern})", text):
        if found["note"] or _SPECIAL.search(found[0]) or _BARE_ADDRESS.match(found[0]):
            stand_in = found[0] if PROTECTED.fullmatch(found[0]) else ""
            yield from (
                text[at : found.start()],
                Kept(_Markup(found[0]), Role.NOTE if found["note"] else Role.WORD, stand_in),
            )
            at = found.end()
    yield text[at:]


def _markup(markup: _Markup | Tag, level: int) -> str:
    if isinstance(markup, Tag):
        return str(markup)
    if markup.alternative:
        return f"![{markup.alternative.written()}{markup.text}"
    return markup.html if level == 2 and markup.html else markup.text


def _shape(tokens: Sequence[Token]) -> list[str]:
    kinds = ("html_inline" if token.tag in ("em", "strong", "s") else token.type for token in tokens)
    return sorted(kind for kind in kinds if kind not in ("text", "text_special", "softbreak"))
