"""After a syntax error, find the branch or statement to leave out, so that the rest of the file is still checked."""

import re
from typing import NamedTuple

_STATEMENTS = (
    "feature|class|link|table|disable|join|fold|analyse|select|firm|rule|relation"
    "|words|forms|inflect|field|agree|choose|place|phrase|spell"
)
_OPENING = re.compile(rf"(?:{_STATEMENTS})[ \t]")
# Only braces and line ends matter. The rest hides some of them: words, comments, and the marks that carry a line on.
_BLANK_LINE = r"(?:[ \t\u3000]*(?:#[^\n]*)?\n)"
_MARKS = re.compile(
    rf'"(?:[^"\\\n]|\\.)*"|#[^\n]*|(?:,|\||=>){_BLANK_LINE}+|\n{_BLANK_LINE}*[ \t]*(?=\||=>)|\n[ \t]*(?=\{{)|[{{}}\n]'
)


class Gap(NamedTuple):
    """The offsets of text that is left out, and of the statement that it is in."""

    statement: int
    start: int
    end: int


def opens_statement(text: str, at: int) -> bool:
    return (not at or text[at - 1] == "\n") and bool(_OPENING.match(text, at))


def gap_around(text: str, error: int) -> Gap:
    """The branch that the offset `error` is in, or failing that, the statement. All before it is well formed."""
    depth = statement = start = 0
    for mark in _MARKS.finditer(text):
        depth += (mark[0] == "{") - (mark[0] == "}")
        if mark[0][-1] == "\n" and mark.end() >= error and depth > 0 and opens_statement(text, mark.end()):
            return Gap(statement, statement, mark.end())
        if mark.end() <= error:
            if (mark[0] == "\n" and depth <= 1) or (mark[0] in "{}" and depth == (mark[0] == "{")):
                start = mark.end()
                statement = statement if depth else start
        elif start > statement:
            if (mark[0] == "\n" and depth == 1) or (
                mark[0] == "}" and not depth and text[start : mark.start()].strip()
            ):
                return Gap(statement, start, mark.start())
        elif mark[0] == "\n" and depth <= 0:
            return Gap(statement, start, mark.end())
    return Gap(statement, statement, len(text))


def blanked(text: str, gap: Gap) -> str:
    """The text without a gap's words, and with all else where it was."""
    return text[: gap.start] + re.sub(r"[^\n]", " ", text[gap.start : gap.end]) + text[gap.end :]
