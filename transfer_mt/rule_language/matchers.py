"""Write a pattern out as a Python function, which tests a word several times as fast as reading the pattern would.

Nothing that a rule file says becomes code: its words and names reach the function only as constants.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from types import CodeType
from typing import TYPE_CHECKING, Any

from transfer_mt.structures import Node

if TYPE_CHECKING:
    from transfer_mt.rule_language.patterns import Pattern

Bindings = dict[str, Node]
Matcher = Callable[[Node, Bindings], bool]

IT = "it"
"""The name of the word that a whole pattern matched."""
ATTRIBUTES = ("lemma", "text", "pos", "rel", "side")

_ONE_WORD_AXES = ("head", "next", "previous")


def matcher(pattern: Pattern, axes: Mapping[str, Callable[[Node], Iterable[Node]]]) -> Matcher:
    writer = _Writer(axes)
    name = writer.function(pattern, writer.conditions(pattern, "node"))
    exec(_compiled("\n".join(writer.lines)), writer.constants)
    function: Matcher = writer.constants[name]
    return function


@lru_cache(maxsize=2_000)
def _compiled(source: str) -> CodeType:
    """Patterns that differ only in their constants share their code."""
    return compile(source, "<pattern>", "exec")


def _bind(found: Bindings, name: str, node: Node) -> bool:
    """A name stands for one word, and a word has one name."""
    if found.setdefault(name, node) is not node:
        return False
    return not [other for other, word in found.items() if word is node and other != IT and other != name]


def _has_names(pattern: Pattern) -> bool:
    return bool(pattern.name) or any(_has_names(link.pattern) for link in pattern.links)


class _Writer:
    def __init__(self, axes: Mapping[str, Callable[[Node], Iterable[Node]]]) -> None:
        self._axes = axes
        self.lines: list[str] = []
        self.constants: dict[str, Any] = {"bind": _bind}

    def function(self, pattern: Pattern, conditions: Iterable[str] = ()) -> str:
        """Write one for some conditions and the pattern's name and links, and return what it is called."""
        body = [f"if not ({condition}): return False" for condition in conditions]
        binds = _has_names(pattern)
        body.append("found = bindings.copy()" if binds else "found = bindings")
        if pattern.name:
            body.append(f"if not bind(found, {self._constant(pattern.name)}, node): return False")
        for axis, inner, wanted in pattern.links:
            tests = list(self.conditions(inner, "other"))
            if inner.name or inner.links:
                tests.append(f"{self.function(inner)}(other, found)")
            body += self._link(axis, " and ".join(tests) or "True", wanted)
        body += ["bindings.update(found)"] * binds
        name = f"accepts_{len(self.lines)}"
        self.lines += [f"def {name}(node, bindings):", *(f"    {line}" for line in body), "    return True"]
        return name

    def conditions(self, pattern: Pattern, word: str) -> Iterator[str]:
        """Expressions for what the pattern asks of the word itself, the cheapest first."""
        constant = self._constant
        if pattern.categories is not None:
            yield f"{word}.pos in {constant(pattern.categories)}"
        if pattern.relations is not None:
            yield f"{word}.rel in {constant(pattern.relations)}"
        if pattern.lemmas is not None:
            lemmas = constant(pattern.lemmas)
            spellings = f"{word}.lemma", f"{word}.text", self._value(word, "spelling")
            yield "(" + " or ".join(f"{one} in {lemmas}" for one in spellings) + ")"
        for name, values, wanted in (*pattern.tests, *pattern.attribute_tests):
            test = "is not None" if values is None else f"in {constant(values)}"
            yield f"{'' if wanted else 'not '}{self._value(word, name)} {test}"
        for name, expression, wanted in pattern.shapes:
            yield f"{'' if wanted else 'not '}{constant(expression.fullmatch)}({self._value(word, name)} or '')"
        for word_class, wanted in pattern.classes:
            yield f"{word} {'in' if wanted else 'not in'} {constant(word_class)}"

    def _link(self, axis: str, test: str, wanted: bool) -> list[str]:
        if axis in _ONE_WORD_AXES:
            return [f"other = node.{axis}", f"if {'not ' * wanted}(other is not None and {test}): return False"]
        others = "node.children" if axis == "child" else f"{self._constant(self._axes[axis])}(node)"
        ending = [f"    if {test}: break", "else: return False"] if wanted else [f"    if {test}: return False"]
        return [f"for other in {others}:", *ending]

    def _value(self, word: str, name: str) -> str:
        return f"{word}.{name}" if name in ATTRIBUTES else f"{word}.features.get({self._constant(name)})"

    def _constant(self, value: object) -> str:
        self.constants[name := f"constant_{len(self.constants)}"] = value
        return name
