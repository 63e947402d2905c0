"""Say which condition of a pattern a word fails."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from transfer_mt.explanation.trees import name_of
from transfer_mt.rule_language.patterns import AXES, FeatureSource, Link, Pattern, Test, holds, value_of
from transfer_mt.structures import Node

_MOST_LISTED = 5
_LEMMA_WORTH = 10
"""The word that a rule names is the one that its author means, whatever else it fails."""


class Miss(NamedTuple):
    closeness: int
    reason: str


def nearest(misses: Iterable[Miss]) -> Miss | None:
    return max(misses, key=lambda miss: miss.closeness, default=None)


def miss(pattern: Pattern, word: Node) -> Miss | None:
    """The first condition that fails, and how many hold; nothing if the word matches."""
    if pattern.match(word):
        return None
    closeness, reasons = 0, []
    for part, wanted, found in _conditions(pattern, word):
        if part.match(word):
            closeness += _LEMMA_WORTH if part.lemmas else 1
        else:
            reasons.append(f"{name_of(word)} {found}, and the rule asks for {wanted}")
    for link in pattern.links:
        failure = _link_miss(link, word)
        closeness += failure.closeness if failure else 2
        reasons += [failure.reason] if failure else []
    return Miss(closeness, reasons[0] if reasons else f"at {name_of(word)}, two of its names would stand for one word")


def tests_miss(tests: Sequence[Test], features: FeatureSource, name: str) -> Miss | None:
    failed = [test for test in tests if not holds((test,), features)]
    if not failed:
        return None
    found = _has(failed[0].name, features.get(failed[0].name))
    return Miss(len(tests) - len(failed), f"{name} {found}, and the rule asks for {_test(failed[0])}")


def listed(values: Iterable[str], quote: str = "") -> str:
    ordered = sorted(values)
    return "|".join(quote + value + quote for value in ordered[:_MOST_LISTED]) + "|..." * (len(ordered) > _MOST_LISTED)


def _conditions(pattern: Pattern, word: Node) -> Iterator[tuple[Pattern, str, str]]:
    """Each as a pattern of its own, with how it is written and what the word has instead."""
    if pattern.lemmas is not None:
        yield Pattern(lemmas=pattern.lemmas), listed(pattern.lemmas, '"'), f'has the lemma "{word.lemma}"'
    if pattern.categories is not None:
        yield Pattern(categories=pattern.categories), listed(pattern.categories), f"is {word.pos}"
    if pattern.relations is not None:
        yield Pattern(relations=pattern.relations), listed(pattern.relations), f"is {word.rel}"
    for test in pattern.tests:
        yield Pattern(tests=(test,)), _test(test), _has(test.name, value_of(word, test.name))
    for test in pattern.attribute_tests:
        yield Pattern(attribute_tests=(test,)), _test(test), _has(test.name, value_of(word, test.name))
    for shape in pattern.shapes:
        written = f'[{shape.name}{"~" if shape.wanted else "!~"}"{shape.expression.pattern}"]'
        yield Pattern(shapes=(shape,)), written, _has(shape.name, value_of(word, shape.name))
    for kind, wanted in pattern.classes:
        senses = ", ".join(f"{sense} {share:.0%}" for sense, share in word.senses[:3]) or "none"
        found = f"has {kind.share(word):.0%} of its senses in the class (likeliest: {senses})"
        is_by_list = not kind.synsets or word.lemma in kind.lemmas
        found = f"is {'not ' * wanted}listed in the class" if is_by_list else found if word.senses else "has no senses"
        yield Pattern(classes=((kind, wanted),)), f"[{'!' * (not wanted)}isa {kind.name}]", found


def _link_miss(link: Link, word: Node) -> Miss | None:
    if Pattern(links=(link,)).match(word):
        return None
    relations = link.pattern.relations if link.axis == "child" else None
    kind = (
        listed(relations) if relations else {"child": "dependent", "head": "head"}.get(link.axis, f"{link.axis} word")
    )
    others = [other for other in AXES[link.axis](word) if not relations or other.rel in relations]
    if not link.wanted:
        unwanted = next(other for other in others if link.pattern.match(other))
        return Miss(1, f"{name_of(word)} has the {kind} {name_of(unwanted)}, which the rule rules out")
    if closest := nearest(filter(None, (miss(link.pattern, other) for other in others))):
        return Miss(1, f"{name_of(word)} has no fitting {kind}: {closest.reason}")
    alike = replace(link.pattern, relations=None)
    is_telling = relations and (alike.lemmas or alike.classes or alike.tests)
    instead = next((child for child in word.children if is_telling and alike.match(child)), None)
    return Miss(0, f"{name_of(word)} has no {kind}" + (f"; {name_of(instead)} is its {instead.rel}" if instead else ""))


def _has(name: str, value: str | None) -> str:
    if name.startswith("has "):
        return name if value else name.replace("has ", "has no ")
    return f"has no {name}" if value is None else f"is {value}" if name in ("pos", "rel") else f"has {name}={value}"


def _test(test: Test) -> str:
    if test.values is None:
        return f"[{'!' * (not test.wanted)}{test.name}]"
    return f"[{test.name}{'=' if test.wanted else '!='}{listed(test.values)}]"
