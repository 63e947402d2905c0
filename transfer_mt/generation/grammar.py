"""Apply generation rules. They see only features, so what they give is worked out once for each set of features."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Final, NamedTuple

from transfer_mt.generation.memo import Changed, Memo
from transfer_mt.generation.morphology import Lexeme, Morphology
from transfer_mt.generation.plans import Head, Planner, Wording, resolved
from transfer_mt.recent import Recent
from transfer_mt.rule_language.patterns import FeatureSource, Reference, filled, holds
from transfer_mt.rule_language.statements import Call, Item, Literal, Place, RuleSet, Slot
from transfer_mt.rule_language.tracing import consulting
from transfer_mt.selection.options import Decision
from transfer_mt.structures import Features

UNPLACED: Final = ""
"""The field of a dependent that no rule places. It follows all else."""
_MOST_TARGETS: Final = 20_000
_MOST_FORMS: Final = 200


class Outcome(NamedTuple):
    """Features settled by `choose` rules, up to the first that has alternatives, and one of those."""

    changes: dict[str, str | None]
    decisions: tuple[Decision, ...]
    resume: int
    """The index of the next rule."""


class Seat(NamedTuple):
    """One way to place a dependent: its field, the words around it, and what is asked of it."""

    field: str
    before: Wording
    after: Wording
    request: dict[str, str | None]


class Target:
    """An entry's target, with those of its features that some rule reads, and the forms that it has been given."""

    def __init__(self, lexeme: Lexeme, features: Features) -> None:
        self.lexeme, self.words, self.tail, self.features = lexeme, lexeme.words, lexeme.tail, features
        self.forms: dict[Head, tuple[str, ...]] = {}


class Grammar:
    def __init__(self, rules: RuleSet, morphology: Morphology) -> None:
        self.rules, self.morphology = rules, morphology
        self.controller, self.exported, self.fields = rules.controller, rules.exported, rules.fields
        self.planner = Planner(rules, morphology)
        self.reads = frozenset(rules.generation_reads | {"pos", "rel", *map(filled, rules.fields)})
        self._targets: Recent[tuple[str, str], Target] = Recent(_MOST_TARGETS)
        self.choices = [Memo(partial(self._choose, start)) for start in range(len(rules.choices))]
        """For each `choose` rule, the outcomes from there on of a word's features; none if the word is refused."""
        self.seats = Memo(self._place)
        """The seats of a dependent, given its head's features and its own."""
        self._places: dict[str | None, list[Place]] = {}
        for place in rules.places:
            for rel in place.branch.tests[0].values or ():
                self._places.setdefault(rel, []).append(place)
        self.place_reads = sorted(set(_reads_of_head(rules)))
        # What a word's own rules read. The rest, such as its preposition, only matters to where its head puts it.
        own = (*_reads_of_phrase(rules, "start", set()), *_reads_of_choices(rules), *rules.inflected_by)
        self.word_reads = frozenset({*self.place_reads, *own, *rules.exported})

    def target(self, text: str, pos: str) -> Target:
        if (known := self._targets.get((text, pos))) is None:
            lexeme = self.morphology.lexeme(text, pos)
            known = self._targets.put((text, pos), Target(lexeme, self.only_read(lexeme.features)))
        return known

    def only_read(self, features: Features) -> Features:
        return {name: value for name, value in features.items() if name in self.reads}

    def written(self, target: Target, head: Head, is_split: bool) -> tuple[str, ...]:
        """The words that it gives at one step of a plan."""
        if (words := target.forms.get(head)) is None:
            if len(target.forms) >= _MOST_FORMS:
                target.forms.clear()
            own = target.tail if head.is_tail else self.morphology.words(target.lexeme, head.features)
            words = target.forms[head] = self._spelled_out(own, head)
        return words + self._spelled_out(target.tail, head) if target.tail and not (head.is_tail or is_split) else words

    def _spelled_out(self, words: tuple[str, ...], head: Head) -> tuple[str, ...]:
        return tuple([part for word in words for part in self.planner.words_for(word, head.features)])

    def _choose(self, start: int, features: FeatureSource) -> list[Outcome]:
        changes: dict[str, str | None] = {}
        decisions: tuple[Decision, ...] = ()
        features = Changed(features, changes)
        for index, (feature, tests, branches) in enumerate(self.rules.choices[start:], start + 1):
            consulting(self.rules.choices[index - 1], features)
            if not holds(tests, features) or features.get(feature) is not None:
                continue
            if (branch := next((branch for branch in branches if holds(branch.tests, features)), None)) is None:
                continue
            outcomes = [
                Outcome(
                    {**changes, **resolved(settings, features, features)},
                    (*decisions, Decision(feature, branch.alternatives, taken, branch.origin)),
                    index,
                )
                for taken, (settings, _, _) in enumerate(branch.alternatives)
                if settings is not None
            ]
            if len(outcomes) != 1:
                return outcomes
            changes.update(outcomes[0].changes)
            decisions = outcomes[0].decisions
        return [Outcome(changes, decisions, len(self.choices))]

    def _place(self, head: FeatureSource, features: FeatureSource) -> list[Seat]:
        consulting(places := self._places.get(features.get("rel"), []), features, head)
        for head_tests, (tests, alternatives, origin) in places:
            if holds(tests, features) and holds(head_tests, head):
                seats = []
                for index, ((field, items), _, _) in enumerate(alternatives):
                    items = tuple(_with_head(item, head) for item in items)
                    at = next(at for at, item in enumerate(items) if isinstance(item, Slot))
                    decided = Wording((), (), (Decision(f"place {origin.name}", alternatives, index, origin),))
                    request = resolved(items[at].settings, features, head)
                    afters = self.planner.wordings(items[at + 1 :], features, origin)
                    seats += [
                        Seat(field, decided.then(before), after, request)
                        for before in self.planner.wordings(items[:at], features, origin)
                        for after in afters
                    ]
                return seats
        return [Seat(UNPLACED, Wording(), Wording(), {})]


def _reads_of_phrase(rules: RuleSet, phrase: str, seen: set[str]) -> Iterator[str]:
    seen.add(phrase)
    for tests, alternatives, _ in rules.phrases.get(phrase, ()):
        items = [item for alternative in alternatives for item in alternative.value]
        yield from (test.name for test in tests)
        yield from (reference.feature for reference in _references(items))
        for item in items:
            if isinstance(item, Call) and item.phrase not in seen:
                yield from _reads_of_phrase(rules, item.phrase, seen)


def _reads_of_head(rules: RuleSet) -> Iterator[str]:
    for head_tests, branch in rules.places:
        items = [item for alternative in branch.alternatives for item in alternative.value.items]
        yield from (test.name for test in head_tests)
        yield from (reference.feature for reference in _references(items) if reference.word)


def _reads_of_choices(rules: RuleSet) -> Iterator[str]:
    for feature, tests, branches in rules.choices:
        yield feature
        yield from (test.name for branch in branches for test in tests + branch.tests)
        settings = (setting for branch in branches for one in branch.alternatives for setting in one.value or ())
        yield from (value.feature for _, value in settings if isinstance(value, Reference))


def _references(items: Iterable[Item]) -> Iterator[Reference]:
    for item in items:
        values = [*(value for _, value in item.settings), item.word if isinstance(item, Literal) else None]
        yield from (value for value in values if isinstance(value, Reference))


def _with_head(item: Item, head: FeatureSource) -> Item:
    """Fill in a word that a `place` rule takes from the head, such as the preposition that it governs."""
    if isinstance(item, Literal) and isinstance(item.word, Reference) and item.word.word:
        return item._replace(word=head.get(item.word.feature) or "")
    return item
