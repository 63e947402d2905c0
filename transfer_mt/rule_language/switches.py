"""The names of rules, and `disable`, which switches off those of earlier files."""

from collections.abc import Sequence
from typing import Any

from lark import Token

from transfer_mt.errors import suggestion
from transfer_mt.rule_language.scope import Scope, text_of
from transfer_mt.rule_language.statements import Block
from transfer_mt.rule_language.syntax import Syntax

SELECT = "select"
KINDS = ("join", "fold", "analyse", SELECT, "rule", "relation", "choose", "place", "phrase", "spell")


class Switches:
    """Statements are known by their identity, since two files may have equal ones."""

    def __init__(self) -> None:
        self._named: list[tuple[Block, int]] = []
        self._off: dict[int, frozenset[str]] = {}
        self._wholly_off: set[int] = set()

    def read(self, scope: Scope, statements: Sequence[Syntax]) -> None:
        """Take in the next file. Its own rules are not switched off, so it may write one anew under the same name."""
        for statement in statements:
            if statement.data == "disable":
                self._disable(scope, statement)
        for statement in statements:
            if statement.data in KINDS:
                meta = statement.meta
                block = Block(str(statement.data), _names(scope, statement), scope.file, meta.line, meta.end_line)
                self._named.append((block, id(statement)))
                scope.rules.blocks.append(block)

    def is_off(self, statement: Syntax) -> bool:
        return id(statement) in self._wholly_off

    def words_off(self, statement: Syntax) -> frozenset[str]:
        return self._off.get(id(statement), frozenset())

    def _disable(self, scope: Scope, statement: Any) -> None:
        first, second = statement.children
        kinds = [scope.known(first, "kind of rule", KINDS, f"it is one of {', '.join(KINDS)}")] if second else KINDS
        token: Token = second or first
        name, offered = text_of(token), [one for one in self._named if one[0].kind in kinds]
        found = [(block, key) for block, key in offered if name in block.names and (second or block.kind != SELECT)]
        if len(found_kinds := sorted({block.kind for block, _ in found})) > 1:
            ways = " or ".join(f"disable {kind} {name}" for kind in found_kinds)
            scope.complain(token, f"several kinds of rule are called '{name}'", f"write {ways}")
        elif not found and kinds[0] in KINDS and name not in scope.unread:
            names = {one for block, _ in offered if second or block.kind != SELECT for one in block.names}
            advice = suggestion(name, names) or "explain shows the name of each rule that fires"
            scope.complain(token, f"no earlier file has a rule called '{name}'", advice)
        for block, key in found:
            scope.rules.disabled.append((block._replace(names=frozenset([name])), scope.origin(statement, "")))
            self._off[key] = self._off.get(key, frozenset()) | {name}
            if token.type != "STRING" or self._off[key] >= block.names:
                self._wholly_off.add(key)


def _names(scope: Scope, statement: Any) -> frozenset[str]:
    """A `select` goes by its words, or if it has none, its parts of speech."""
    if statement.data != SELECT:
        return frozenset([text_of(statement.children[statement.data == "rule"])])
    header = statement.children[0]
    words = [text_of(word) for part in header.find_data("lemmas") for word in part.children]
    words += [word for part in header.find_data("listed") for word in scope.rules.tables.get(part.children[0], ())]
    return frozenset(words or [str(pos) for part in header.find_data("categories") for pos in part.children])
