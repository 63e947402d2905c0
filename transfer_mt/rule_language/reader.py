"""Read rule files into one checked rule set."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from lark import Token, Tree

from transfer_mt.ontology import Ontology
from transfer_mt.rule_language import read_analysis, read_generation, read_transfer
from transfer_mt.rule_language.scope import Scope, text_of
from transfer_mt.rule_language.statements import Example, Field, RuleSet
from transfer_mt.rule_language.syntax import RuleError, RuleFile, Syntax


def read_rules(files: Sequence[RuleFile], ontology: Ontology | None = None) -> RuleSet:
    """Read `files`, or raise a `RuleError` that lists every mistake. Their `link` statements extend `ontology`."""
    scope = Scope(ontology)
    parsed = _parse_all(files)
    # Declarations come first, so that a name can be used in any file.
    for readers in (_DECLARATIONS, _RULES):
        for file, statements in parsed:
            scope.file = file
            for statement in statements:
                if reader := readers.get(statement.data):
                    reader(scope, *(part for part in statement.children if not _is_example(part)))
                if readers is _RULES:
                    scope.rules.examples.extend(_examples(scope, statement))
    if scope.mistakes:
        raise RuleError("\n".join(dict.fromkeys(scope.mistakes)))
    return scope.rules


def _parse_all(files: Sequence[RuleFile]) -> list[tuple[RuleFile, list[Syntax]]]:
    """Names are not checked until every file parses, since one that does not may declare them."""
    parsed, mistakes = [], []
    for file in files:
        try:
            parsed.append((file, file.parse()))
        except RuleError as error:
            mistakes.append(str(error))
    if mistakes:
        raise RuleError("\n".join(mistakes))
    return parsed


def _is_example(part: object) -> bool:
    return isinstance(part, Tree) and part.data == "example"


def _examples(scope: Scope, statement: Syntax) -> list[Example]:
    parts: list[Any] = [part for part in statement.children if _is_example(part)]
    return [Example(text_of(part.children[0]), text_of(part.children[1]), scope.origin(part, "")) for part in parts]


def _feature(scope: Scope, name: Token, values: Any) -> None:
    """Declaring a feature again adds to its values, so one that may take any value stays so."""
    before = scope.rules.features.get(name, frozenset())
    if before is None and name not in ("pos", "rel"):
        return
    before = before or frozenset()
    scope.rules.features[str(name)] = values and before | frozenset(map(text_of, values.children))


def _word_class(scope: Scope, name: Token, members: Any) -> None:
    if name in scope.classes:
        members = Tree("values", [name, *members.children])
    scope.classes[str(name)] = scope.word_class(members.children)


def _link(scope: Scope, narrower: Token, wider: Token) -> None:
    if narrower.type == "STRING":
        scope.rules.word_senses.setdefault(text_of(narrower), []).append(scope.synset(wider))
    elif scope.synset(wider) and scope.ontology is not None:
        scope.ontology.add_link(str(narrower), str(wider))


def _table(scope: Scope, name: Token, *cells: Token) -> None:
    words = list(map(text_of, cells))
    scope.rules.tables.setdefault(str(name), {}).update(zip(words[::2], words[1::2], strict=True))


def _field(scope: Scope, *declared: Any) -> None:
    for name, manner in (part.children for part in declared):
        scope.rules.fields[str(name)] = Field(manner == "reversed", manner == "silent")


def _phrase_name(scope: Scope, name: Token, *_: Any) -> None:
    scope.rules.phrases[str(name)] = []


_DECLARATIONS: dict[str, Callable[..., None]] = {
    "feature": _feature,
    "word_class": _word_class,
    "link": _link,
    "table": _table,
    "field": _field,
    "phrase": _phrase_name,
}
_RULES: dict[str, Callable[..., None]] = {
    "join": read_analysis.read_join,
    "fold": read_analysis.read_fold,
    "analyse": read_analysis.read_analyse,
    "select": read_transfer.read_select,
    "rule": read_transfer.read_rule,
    "relation": read_transfer.read_relation,
    "words": read_generation.read_words,
    "forms": read_generation.read_forms,
    "inflect": read_generation.read_inflect,
    "agree": read_generation.read_agree,
    "choose": read_generation.read_choose,
    "place": read_generation.read_place,
    "phrase": read_generation.read_phrase,
    "spell": read_generation.read_spell,
}
