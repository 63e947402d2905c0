"""What is certain of conditions, whatever the sentence: that one covers another, or that none can hold.

`Pattern.implies` ranks rules that have both matched one word, and may assume as much. These assume nothing.
"""

from collections.abc import Iterable, Sequence

from transfer_mt.rule_language.patterns import ATTRIBUTES, Link, Pattern, Test, WordClass, holds

_WIDER_AXES = {("below", "child"), ("above", "head"), ("sibling", "left"), ("sibling", "right"), ("later", "next")}
_ANY_OTHER = "\0"


def tests_cover(wide: Sequence[Test], narrow: Sequence[Test]) -> bool:
    """Whether `wide` holds wherever `narrow` does."""
    return all(_conflict(test.name, [*narrow, test._replace(wanted=not test.wanted)]) for test in wide)


def tests_clash(tests: Sequence[Test]) -> str:
    """Why they cannot all hold, or nothing."""
    clashes = (f"no value of {test.name} meets all its tests" for test in tests if _conflict(test.name, tests))
    return next(clashes, "")


def covers(wide: Pattern, narrow: Pattern) -> bool:
    return (
        (wide.lemmas is None or (narrow.lemmas is not None and narrow.lemmas <= wide.lemmas))
        and tests_cover(_tests(wide), _tests(narrow))
        and set(wide.shapes) <= set(narrow.shapes)
        and all(_class_follows(kind, wanted, narrow) for kind, wanted in wide.classes)
        and all(any(_link_covers(link, other) for other in narrow.links) for link in wide.links)
        # Two names never stand for one word, which is a further condition.
        and (sum(part is not wide for part in wide.named()) < 2 or wide.links == narrow.links)
    )


def clash(pattern: Pattern) -> str:
    """Why no word can match, or nothing."""
    if pattern.lemmas is not None and not pattern.lemmas:
        return "its list of words is empty"
    if any(not wanted and _class_follows(kind, True, pattern) for kind, wanted in pattern.classes):
        return "it asks for a class and rules it out"
    asked = [link for link in pattern.links if link.wanted]
    for link in pattern.links:
        is_free = not link.wanted and not any(link.pattern.named())
        if is_free and any(_link_covers(link._replace(wanted=True), other) for other in asked):
            return "it asks for a related word and rules it out"
    inner = (clash(link.pattern) for link in asked)
    return tests_clash(_tests(pattern)) or next(filter(None, inner), "")


def _link_covers(wide: Link, narrow: Link) -> bool:
    if wide.wanted != narrow.wanted:
        return False
    wide, narrow = (wide, narrow) if wide.wanted else (narrow, wide)
    is_along = wide.axis == narrow.axis or (wide.axis, narrow.axis) in _WIDER_AXES
    return is_along and covers(wide.pattern, narrow.pattern)


def _conflict(name: str, tests: Iterable[Test]) -> bool:
    own = [test for test in tests if test.name == name]
    # A value that is copied from another feature may be one that was never declared.
    values: set[str | None] = {_ANY_OTHER, *(value for test in own for value in test.values or ())}
    values |= set() if name in ATTRIBUTES else {None}
    return not any(holds(tuple(own), {name: value}) for value in values)


def _tests(pattern: Pattern) -> list[Test]:
    listed = (("pos", pattern.categories), ("rel", pattern.relations))
    return [*pattern.tests, *pattern.attribute_tests, *(Test(*one, True) for one in listed if one[1] is not None)]


def _class_follows(kind: WordClass, wanted: bool, pattern: Pattern) -> bool:
    if not wanted:
        return any(_is_inside(kind, other) for other, sign in pattern.classes if not sign)
    is_listed = pattern.lemmas is not None and pattern.lemmas <= kind.lemmas
    return is_listed or any(_is_inside(other, kind) for other, sign in pattern.classes if sign)


def _is_inside(inner: WordClass, outer: WordClass) -> bool:
    return inner.lemmas <= outer.lemmas and (not inner.synsets or inner.is_within(outer))
