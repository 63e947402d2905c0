"""The statements that generate a target language."""

import re
from collections.abc import Collection
from typing import Any

from lark import Token

from transfer_mt.rule_language.patterns import Settings, Test, filled
from transfer_mt.rule_language.read_patterns import read_reference, read_relations, read_settings, read_test
from transfer_mt.rule_language.read_transfer import alternative
from transfer_mt.rule_language.scope import Scope, text_of
from transfer_mt.rule_language.statements import (
    CHILD,
    SLOTS,
    Branch,
    Call,
    Choice,
    Item,
    Literal,
    Place,
    Placement,
    Slot,
    Spelling,
)


def _tests(scope: Scope, syntax: Any) -> tuple[Test, ...]:
    """Generation sees features, never the tree or a lemma."""
    tests: list[Test] = []
    for part in () if syntax is None or isinstance(syntax, Token) else syntax.children:
        if part.data == "categories":
            tests.append(Test("pos", frozenset(scope.value("pos", token) for token in part.children), True))
        elif part.data == "tests":
            tests.extend(_tests(scope, part))
        elif part.data in ("has", "has_not"):
            names = part.children[0].children
            if part.data == "has" and len(names) > 1:
                scope.complain(part, "'has' takes one name", "write a branch for each")
            known = [*scope.rules.fields, *(scope.rules.features["rel"] or map(str, names))]
            tests.extend(Test(filled(scope.known(name, "field", known)), None, part.data == "has") for name in names)
        elif part.data in ("equal", "unequal", "present", "absent"):
            tests.append(read_test(scope, part))
        else:
            scope.complain(part, "generation rules can only test features", "give these words a feature with 'words'")
    scope.rules.generation_reads.update(test.name for test in tests)
    return tuple(tests)


def read_words(scope: Scope, categories: Any, *branches: Any) -> None:
    parts_of_speech = [scope.value("pos", token) for token in categories.children]
    for branch in branches:
        lemmas, settings = branch.children
        features = {name: value for name, value in read_settings(scope, settings, ()) if isinstance(value, str)}
        for lemma in lemmas.children:
            for pos in parts_of_speech:
                scope.rules.words.setdefault((text_of(lemma), pos), {}).update(features)


def read_forms(scope: Scope, category: Token, *parts: Any) -> None:
    pos = scope.value("pos", category)
    columns = [_tests(scope, part) for part in parts if part.data == "tests"]
    scope.rules.inflected_by.update(test.name for column in columns for test in column)
    for branch in parts[len(columns) :]:
        lemma, *forms = map(text_of, branch.children)
        if len(forms) != len(columns):
            scope.complain(branch, f"expected {len(columns)} forms, one for each condition, and found {len(forms)}")
        for form in zip(columns, forms, strict=False):
            scope.add(scope.rules.forms.setdefault((lemma, pos), []), form)


def read_inflect(scope: Scope, *features: Token) -> None:
    scope.rules.inflected_by.update(map(scope.feature, features))
    scope.rules.generation_reads.update(scope.rules.inflected_by)


def read_agree(scope: Scope, rel: Token, *features: Token) -> None:
    scope.rules.controller = scope.value("rel", rel)
    scope.rules.exported = tuple(map(scope.feature, features))
    scope.rules.generation_reads.update(scope.rules.exported)


def read_choose(scope: Scope, name: Token, header: Any, *branches: Any) -> None:
    feature = scope.feature(name)
    scope.rules.unset.discard(feature)
    scope.rules.generation_reads.add(feature)
    read = tuple(
        Branch(
            _tests(scope, branch.children[0]),
            tuple(alternative(scope, choice, _choice(scope, feature, choice)) for choice in branch.children[1:]),
            scope.origin(branch, feature),
        )
        for branch in branches
    )
    # Choices build on those before them, so a user's goes no earlier than the first for its own feature.
    choices = scope.rules.choices
    rivals = [index for index, choice in enumerate(choices) if choice.feature == feature and scope.file.by_user]
    own = [index for index in rivals if any(one.origin.file == scope.file.name for one in choices[index].branches)]
    at = own[-1] + 1 if own else min(rivals, default=len(choices))
    choices.insert(at, Choice(feature, _tests(scope, header), read))


def _choice(scope: Scope, feature: str, syntax: Any) -> Settings | None:
    value, settings, _ = syntax.children
    if isinstance(value, Token) and value.type == "FAIL":
        return None
    chosen = scope.value(feature, value) if isinstance(value, Token) else read_reference(scope, value, None)
    return ((feature, chosen), *read_settings(scope, settings, None))


def read_place(scope: Scope, name: Token, header: Any, *branches: Any) -> None:
    heads = _tests(scope, header)
    for branch in branches:
        relations, child, head, *placements = branch.children
        named = read_relations(scope, relations) or scope.rules.features["rel"]
        tests = (Test("rel", named, True), *_tests(scope, child))
        alternatives = []
        for syntax in placements:
            items = _items(scope, syntax.children[1], [CHILD])
            if sum(isinstance(item, Slot) for item in items) != 1:
                scope.complain(syntax, "write '_' once, for the dependent itself")
            field = scope.known(syntax.children[0], "field", scope.rules.fields, "declare it with 'field'")
            alternatives.append(alternative(scope, syntax, Placement(field, items)))
        read = Branch(tests, tuple(alternatives), scope.origin(branch, str(name)))
        scope.add(scope.rules.places, Place(heads + _tests(scope, head), read))


def read_phrase(scope: Scope, name: Token, *branches: Any) -> None:
    slots = [*scope.rules.fields, *(slot for slot in SLOTS if slot != CHILD)]
    read = [
        Branch(
            _tests(scope, branch.children[0]),
            tuple(alternative(scope, way, _items(scope, way.children[0], slots)) for way in branch.children[1:]),
            scope.origin(branch, text_of(name)),
        )
        for branch in branches
    ]
    # A later file's branches are tried first, so that a user can override a shipped phrase.
    scope.rules.phrases[name][:0] = read
    if _reaches(scope, name, name, set()):
        scope.complain(name, f"the phrase '{text_of(name)}' uses itself, so it would never end")


def _reaches(scope: Scope, start: str, goal: str, seen: set[str]) -> bool:
    branches = scope.rules.phrases.get(start, ())
    items = (item for branch in branches for way in branch.alternatives for item in way.value)
    called = {item.phrase for item in items if isinstance(item, Call)} - seen
    seen |= called
    return goal in called or any(_reaches(scope, phrase, goal, seen) for phrase in called)


def _items(scope: Scope, syntax: Any, slots: Collection[str]) -> tuple[Item, ...]:
    items: list[Item] = []
    for part in syntax.children:
        first, settings = part.children[0], read_settings(scope, part.children[-1], None)
        if part.data == "literal":
            word = text_of(first) if isinstance(first, Token) else read_reference(scope, first, None)
            items.append(Literal(word, scope.value("pos", part.children[1]) if part.children[1] else "", settings))
        elif part.data == "call":
            items.append(Call(scope.known(first, "phrase", scope.rules.phrases), settings))
        elif part.data == "slot":
            items.append(Slot(scope.known(first, "field", slots, "put a word in double quotes"), settings))
        elif CHILD in slots:
            items.append(Slot(CHILD, settings))
        else:
            scope.complain(part, "'_' stands for the dependent in a 'place' rule", "name a field here")
    return tuple(items)


def read_spell(scope: Scope, name: Token, header: Any, *branches: Any) -> None:
    tests = _tests(scope, header)
    for branch in branches:
        left, right, *result = branch.children
        expressions = scope.expression(left), scope.expression(right)
        for template, expression in zip(result, expressions, strict=True):
            try:
                expression.sub(text_of(template) if template else "", "")
            except (re.error, IndexError) as error:
                scope.complain(template, f"bad replacement: {error}")
        words = tuple(text_of(word) for word in result if word)
        scope.add(scope.rules.spellings, Spelling(tests, *expressions, words, scope.origin(branch, str(name))))
