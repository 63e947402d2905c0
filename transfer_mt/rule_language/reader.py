"""Read rule files into one checked rule set."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from lark import Token, Tree

from transfer_mt.ontology import Ontology
from transfer_mt.rule_language import full_forms, read_analysis, read_generation, read_transfer
from transfer_mt.rule_language.mistakes import RuleError
from transfer_mt.rule_language.patterns import Pattern
from transfer_mt.rule_language.read_patterns import read_pattern
from transfer_mt.rule_language.scope import Scope, text_of
from transfer_mt.rule_language.statements import Example, Field, RuleSet
from transfer_mt.rule_language.switches import Switches
from transfer_mt.rule_language.syntax import Parsed, RuleFile, Syntax
from transfer_mt.structures import Origin

_DECLARING = re.compile(r"^\W*(?!select|rule|firm)\w.*", re.MULTILINE)
_NAME = re.compile(r"[^\s{}|=,\"]+")


def read_rules(files: Sequence[RuleFile], ontology: Ontology | None = None) -> RuleSet:
    """Read `files`, or raise a `RuleError` that lists every mistake. Their `link` statements extend `ontology`."""
    scope, switches = Scope(ontology), Switches()
    scope.rules.files += files
    parsed = [(file, Parsed([], [], []) if _is_table(file) else file.parse()) for file in files]
    for file, (_, mistakes, gaps) in parsed:
        scope.mistakes += mistakes
        for gap in gaps:
            lost = file.text[gap.start : gap.end] if gap.start == gap.statement else ""
            scope.unread.update(_NAME.findall(" ".join(_DECLARING.findall(lost))))
    # Declarations come first, so that a name can be used in any file.
    for scope.file, (statements, _, _) in parsed:
        for statement in statements:
            _read(scope, _DECLARATIONS, statement)
    for scope.file, (statements, _, _) in parsed:
        switches.read(scope, statements)
    for scope.file, (statements, _, gaps) in parsed:
        if _is_table(scope.file):
            full_forms.read_inflection(scope)
        for statement in statements:
            scope.is_whole = not any(statement.meta.start_pos < gap.start < statement.meta.end_pos for gap in gaps)
            scope.disabled_words = switches.words_off(statement)
            if not switches.is_off(statement):
                _read(scope, _RULES, statement)
                scope.rules.examples.extend(() if scope.disabled_words else _examples(scope, statement))
            elif statement.data in ("join", "analyse"):
                scope.rules.passes.append([])  # Or the fold blocks on either side would become one pass.
    if scope.mistakes:
        scope.rules.unset.clear()  # What could not be read may set them.
        order = {file.name: at for at, file in enumerate(files)}
        raise RuleError(sorted(scope.mistakes, key=lambda one: (order[one.file], one.line)), scope.rules)
    return scope.rules


def read_condition(text: str, rules: RuleSet, ontology: Ontology | None, origin: Origin) -> Pattern:
    """Read what stands before the arrow of a `select` branch, such as `nmod isa elephant.n.01` or `[number=plural]`.

    A mistake raises a `RuleError` at the file and line of `origin`.
    """
    return _read_part("condition", RuleFile(origin.file, text.strip(), True, origin.line or 1), Scope(ontology, rules))


def read_lone_pattern(text: str, rules: RuleSet, ontology: Ontology | None, origin: Origin) -> Pattern:
    """As `read_condition`, for what follows `match` in a rule."""
    file = RuleFile(origin.file, text.strip(), True, origin.line or 1)
    return _read_part("lone_pattern", file, Scope(ontology, rules))


def _read_part(start: str, file: RuleFile, scope: Scope) -> Pattern:
    scope.file = file
    pattern: Pattern = _read(scope, {start: read_pattern}, file.parse_as(start))
    if scope.mistakes:
        raise RuleError(scope.mistakes, scope.rules)
    return pattern


def _read(scope: Scope, readers: Mapping[str, Callable[..., Any]], statement: Syntax) -> Any:
    try:
        if reader := readers.get(statement.data):
            return reader(scope, *(part for part in statement.children if not _is_example(part)))
    except RecursionError:
        scope.complain(statement, "this is nested too deeply")
    return None


def _is_table(file: RuleFile) -> bool:
    return file.name.lower().endswith(full_forms.SUFFIXES)


def _is_example(part: object) -> bool:
    return isinstance(part, Tree) and part.data == "example"


def _examples(scope: Scope, statement: Syntax) -> list[Example]:
    parts: list[Any] = [part for part in statement.children if _is_example(part)]
    return [Example(text_of(part.children[0]), text_of(part.children[1]), scope.origin(part, "")) for part in parts]


def _feature(scope: Scope, name: Token, values: Any) -> None:
    """Declaring a feature again adds to its values, so one that may take any value stays so."""
    if scope.file.by_user and name not in scope.rules.features:
        scope.rules.unset.add(str(name))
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
