"""Parse a rule file, and say where and why it is wrong."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from transfer_mt.errors import TransferError, suggestion

Syntax = Tree[Token]

_TERMINALS = {
    "NAME": "a lower-case name",
    "CATEGORY": "a part of speech",
    "VARIABLE": "a $name",
    "VALUE": "a value",
    "STRING": "a word in double quotes",
    "WEIGHT": "a weight such as @-1",
    "_COMMA": "','",
    "_OR": "'|'",
    "_ARROW": "'=>'",
    "_NL": "the end of the line",
}


class RuleError(TransferError):
    """One or more mistakes in rule files."""


@dataclass(frozen=True)
class RuleFile:
    name: str
    text: str
    by_user: bool = False

    def parse(self) -> list[Syntax]:
        """The file's statements."""
        try:
            syntax = _parser().parse(self.text + "\n", on_error=_end_line_at_brace)
        except UnexpectedInput as error:
            raise RuleError(self._syntax_message(error)) from None
        return [part for part in syntax.children if isinstance(part, Tree)]

    def message(self, line: int, column: int, length: int, problem: str, advice: str = "") -> str:
        lines = self.text.split("\n")
        text = lines[min(line, len(lines)) - 1].replace("\t", " ")
        indent, marked = _width(text[: column - 1]), _width(text[column - 1 : column - 1 + length])
        return f"{self.name}:{line}:{column}: {problem}\n{text}\n{' ' * indent}{'^' * max(marked, 1)} {advice}".rstrip()

    def _syntax_message(self, error: UnexpectedInput) -> str:
        if isinstance(error, UnexpectedCharacters):
            found, expected = error.char, set(error.allowed or ())
            if found == '"':
                return self.message(error.line, error.column, 1, "this quotation mark is never closed")
        else:
            assert isinstance(error, UnexpectedToken)
            found, expected = error.token.value, set(error.accepts or error.expected)
            if error.token.type == "$END":
                return self.message(
                    self.text.rstrip().count("\n") + 1, 1, 1, "the file ends early", "is a '}' missing?"
                )
        keywords = {terminal.name: terminal.pattern.value for terminal in _parser().terminals}
        wanted = sorted(_TERMINALS.get(name) or f"'{keywords[name]}'" for name in expected if name in keywords)
        advice = suggestion(found, (keywords[name] for name in expected if name in keywords))
        problem = f"did not expect '{found.strip()}' here" if found.strip() else "the line ends too early"
        return self.message(error.line, error.column, len(found), problem, advice or f"expected {' or '.join(wanted)}")


def _end_line_at_brace(error: UnexpectedInput) -> bool:
    """Let a block's closing brace end its last line, so that a short block fits on one."""
    if not isinstance(error, UnexpectedToken) or error.token.type != "RBRACE":
        return False
    parser = error.interactive_parser
    if "_NL" not in parser.accepts():
        return False
    parser.feed_token(Token.new_borrow_pos("_NL", "", error.token))
    parser.feed_token(error.token)
    return True


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", propagate_positions=True)
