"""Parse a rule file, and say where and why it is wrong."""

from __future__ import annotations

import re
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
_WORD = re.compile(r"\w+")
_LAST_WORD = re.compile(r"([a-z][a-z0-9-]*)\s*$")
_OTHER_QUOTES = "'‘’“”„«「『＂"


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
            # Rules pasted from a web page have no-break spaces.
            syntax = _parser().parse(self.text.replace("\xa0", " ") + "\n", on_error=_end_line_at_brace)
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
        else:
            assert isinstance(error, UnexpectedToken)
            found, expected = error.token.value, set(error.accepts or error.expected)
            if error.token.type == "$END":
                return self.message(
                    self.text.rstrip().count("\n") + 1, 1, 1, "the file ends early", "is a '}' missing?"
                )
        line, column = error.line, error.column
        text = (self.text + "\n").split("\n")[line - 1]
        if found == '"':
            return self.message(line, column, 1, "this quotation mark is never closed")
        if expected == {"LPAR"} and (bare := _LAST_WORD.search(text[: column - 1])):
            # Only a table's name can stand bare among targets, and a forgotten pair of quotes is far likelier.
            return self.message(
                line, bare.start() + 1, len(bare[1]), "a word needs double quotes", f'write "{bare[1]}"'
            )
        if word := _WORD.match(text, column - 1):  # The lexer may have taken just its start, such as the no of noun.
            found = max(found, word[0], key=len)
        if found.strip() and found.strip()[0].isprintable():
            problem = f"did not expect '{found.split()[0]}' here"
        elif found.startswith("\n"):
            problem = "the line ends too early"
        else:
            problem = f"did not expect the invisible character U+{ord(found[0]):04X} here"
        return self.message(line, column, len(found), problem, _advice(found, expected))


def _advice(found: str, expected: set[str]) -> str:
    terminals = {terminal.name: terminal.pattern.value for terminal in _parser().terminals if terminal.name in expected}
    if "STRING" in terminals and found[0] in _OTHER_QUOTES:
        return 'use straight double quotes: "'
    if "CATEGORY" in terminals and found.isascii() and found.isalpha() and found.islower():
        fallback = "a part of speech is in capitals, and a word in double quotes"
    elif "SELECT" in terminals:
        fallback = "expected a statement, such as select or rule"
    else:
        fallback = "expected " + " or ".join(
            sorted(_TERMINALS.get(name) or f"'{terminals[name]}'" for name in terminals)
        )
    return suggestion(found, (text for name, text in terminals.items() if name not in _TERMINALS)) or fallback


def _end_line_at_brace(error: UnexpectedInput) -> bool:
    """Let a block's closing brace end its last line, so that a short block fits on one."""
    if not isinstance(error, UnexpectedToken) or error.token.type != "RBRACE" or "_NL" not in error.accepts:
        return False
    parser = error.interactive_parser
    parser.feed_token(Token.new_borrow_pos("_NL", "", error.token))
    parser.feed_token(error.token)
    return True


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", propagate_positions=True)
