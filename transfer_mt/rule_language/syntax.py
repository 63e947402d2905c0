"""Parse a rule file, and say where and why it is wrong."""

import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from transfer_mt.errors import suggestion
from transfer_mt.paths import DATA
from transfer_mt.rule_language import parse_cache
from transfer_mt.rule_language.mistakes import Mistake, RuleError
from transfer_mt.rule_language.recovery import Gap, blanked, gap_around, opens_statement

Syntax = Tree[Token]

MOST_SYNTAX_ERRORS = 50
"""In one file. It is parsed again after each."""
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
_ENDS_EARLY = "the file ends early"
_WORD = re.compile(r"\w+")
_LAST_WORD = re.compile(r"([a-z][a-z0-9-]*)\s*$")
_OTHER_QUOTES = "'‘’“”„«「『＂"


class Parsed(NamedTuple):
    """The statements that are well formed, and what had to be left out."""

    statements: list[Syntax]
    mistakes: list[Mistake]
    gaps: list[Gap]


@dataclass(frozen=True)
class RuleFile:
    name: str
    text: str
    by_user: bool = False
    first_line: int = 1
    """Where the text starts, if it is only a part of its file."""

    @property
    def is_shipped(self) -> bool:
        path = DATA / self.name
        return not self.by_user and path.is_relative_to(DATA / "rules") and path.is_file()

    def parse(self) -> Parsed:
        """Remembered by the file's name and text, so nothing may change the result."""
        return _parsed(self)

    def parse_as(self, start: str) -> Syntax:
        """The text as a lone `condition` or `lone_pattern`."""
        try:
            return _parser().parse(self._source(), start)
        except UnexpectedInput as error:
            mistake = self._syntax_mistake(error)
            if mistake.problem == _ENDS_EARLY:
                mistake = mistake._replace(column=len(mistake.text) + 1, problem="this ends too early")
            raise RuleError([mistake]) from None

    def mistake(self, line: int, column: int, length: int, problem: str, advice: str = "") -> Mistake:
        text = self._lines[min(line, len(self._lines)) - 1]
        return Mistake(self.name, line + self.first_line - 1, column, length, problem, advice, text)

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def _source(self) -> str:
        return self.text.replace("\xa0", " ") + "\n"  # Rules pasted from a web page have no-break spaces.

    def _parse(self) -> Parsed:
        text, parsed = self._source(), Parsed([], [], [])
        while len(parsed.gaps) < MOST_SYNTAX_ERRORS:
            try:
                syntax = _parser().parse(text, "start", on_error=_end_line_at_brace)
            except UnexpectedInput as error:
                is_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
                gap = gap_around(text, len(text) if is_end else error.pos_in_stream or 0)
                # A branch that lacks a brace takes its block's with it, which is not another mistake.
                if not (parsed.gaps and gap.start == parsed.gaps[-1].statement):
                    parsed.mistakes.append(self._syntax_mistake(error))
                parsed.gaps.append(gap)
                text = blanked(text, gap)
            else:
                return parsed._replace(statements=[part for part in syntax.children if isinstance(part, Tree)])
        last = parsed.mistakes[-1]
        parsed.mistakes.append(
            last._replace(problem="too many mistakes to read further", advice="is this a rule file?")
        )
        return parsed._replace(gaps=[Gap(0, 0, len(text))])

    def _syntax_mistake(self, error: UnexpectedInput) -> Mistake:
        if isinstance(error, UnexpectedCharacters):
            found, expected = error.char, set(error.allowed or ())
        else:
            assert isinstance(error, UnexpectedToken)
            found, expected = error.token.value, set(error.accepts or error.expected)
            if error.token.type == "$END":
                advice = "is a '}' missing?" if self.text.count("{") > self.text.count("}") else ""
                return self.mistake(self.text.rstrip().count("\n") + 1, 1, 1, _ENDS_EARLY, advice)
        line, column = error.line, error.column
        text = self._lines[min(line, len(self._lines)) - 1]
        if found == '"':
            return self.mistake(line, column, 1, "this quotation mark is never closed")
        if "SELECT" not in expected and opens_statement(text, 0):
            before = "\n".join(self._lines[: line - 1])
            if gap_around(before + "\n" + text + "\n", len(before) + 1).end == len(before) + 1:
                return self.mistake(line, 1, len(text.split()[0]), "the block above is not closed", "is a '}' missing?")
        if found == "{" and not text[: column - 1].strip():
            return self.mistake(
                line, column, 1, "a line that starts with '{' carries on the one above", "write _ first"
            )
        if expected == {"LPAR"} and (bare := _LAST_WORD.search(text[: column - 1])):
            # Only a table's name can stand bare among targets, and a forgotten pair of quotes is far likelier.
            advice = f'write "{bare[1]}"'
            return self.mistake(line, bare.start() + 1, len(bare[1]), "a word needs double quotes", advice)
        if word := _WORD.match(text, column - 1):  # The lexer may have taken just its start, such as the no of noun.
            found = max(found, word[0], key=len)
        if found.strip() and found.strip()[0].isprintable():
            problem = f"did not expect '{found.split()[0]}' here"
        elif found.startswith("\n"):
            problem = "the line ends too early"
        else:
            problem = f"did not expect the invisible character U+{ord(found[0]):04X} here"
        return self.mistake(line, column, len(found), problem, _advice(found, expected))


@lru_cache(maxsize=256)
def _parsed(file: RuleFile) -> Parsed:
    path = DATA / file.name
    if not file.is_shipped:
        return file._parse()  # What users write is not stored.
    if (statements := parse_cache.load(path, file.text)) is not None:
        return Parsed(statements, [], [])
    parsed = file._parse()
    if not parsed.mistakes:
        parse_cache.store(path, file.text, parsed.statements)
    return parsed


def forget_parses() -> None:
    """For a process that will seldom read rules again."""
    _parsed.cache_clear()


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


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", start=["start", "condition", "lone_pattern"], propagate_positions=True)
