"""markdown-it, made to say what each inline token was written as."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

DEEPEST_BLOCKS = 100
_Rule = Callable[[StateInline, bool], bool]
EXTENSION = re.compile(
    r"(?P<note>\[\^[^\]\s]{1,99}\]| ?\{[#:.][^{}\n]{1,200}\}$|(?<!\w):[a-z][\w+-]{1,40}:)"
    r"|\[\[[^\[\]\n]{1,200}\]\]|(?<![\w$])\$\$?(?![\s\d{(])[^$\n]{1,500}(?<!\s)\$\$?(?!\w)"
)
"""What other dialects add: a footnote's mark, an id, an emoji's name, a wiki link, mathematics."""


@cache
def parser() -> MarkdownIt:
    """One that leaves the blocks' text unparsed until it is asked, and notes on each inline token what it came from."""
    markdown = MarkdownIt("commonmark", {"maxNesting": DEEPEST_BLOCKS}).enable(["table", "strikethrough"])
    markdown.disable(["inline", "text_join"])
    markdown.validateLink = lambda url: True  # type: ignore[method-assign]
    ruler = markdown.inline.ruler
    ruler.before("link", "extension", _extension)
    for name, rule in zip(ruler.get_active_rules(), ruler.getRules(""), strict=True):
        if name in ("backticks", "link", "image", "autolink"):
            ruler.at(name, _noting(rule, name))
    return markdown


def _extension(state: StateInline, silent: bool) -> bool:
    found = EXTENSION.match(state.src, state.pos, state.posMax)
    if silent or not found or state.src.startswith("(", found.end()):
        return False
    state.push("note" if found["note"] else "code_inline", "", 0).meta["raw"] = found[0]
    state.pos = found.end()
    return True


def _noting(rule: _Rule, name: str) -> _Rule:
    def noted(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens) + bool(state.pending)
        if (found := rule(state, silent)) and not silent and len(state.tokens) > count:
            token = state.tokens[count]
            token.meta["raw"] = state.src[start : state.pos]
            if name in ("link", "image"):
                label = start + (name == "image")
                end = state.md.helpers.parseLinkLabel(state, label)
                target = state.src[end + 1 : state.pos]
                # A link that is named by its own text has to be given that name once the text is translated.
                state.tokens[-1].meta["end"] = (
                    f"][{state.src[label + 1 : end]}]" if target in ("", "[]") else f"]{target}"
                )
        return found

    return noted


def inline_tokens(text: str, environment: dict[str, Any]) -> list[Token]:
    return parser().inline.parse(text, parser(), environment, [])
