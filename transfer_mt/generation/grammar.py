"""Apply generation rules. They see only features, so what they give is worked out once for each set of features."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from transfer_mt.generation.morphology import Morphology
from transfer_mt.rule_language.patterns import Reference, Settings, holds, updated
from transfer_mt.rule_language.read_generation import filled
from transfer_mt.rule_language.statements import (
    CAPITAL,
    FAIL,
    NOTHING,
    Call,
    Item,
    Literal,
    RuleSet,
    Slot,
)
from transfer_mt.selection.options import Decision
from transfer_mt.structures import Features, Origin

State = frozenset[tuple[str, str]]
"""The features of one word that generation rules can see."""

CAPITAL_MARK = "\0"
"""Among words: start the next with a capital."""
UNPLACED = ""
"""The field of a dependent that no rule places. It follows all else."""


class Wording(NamedTuple):
    """Words that the grammar adds, each with its rule, and the decisions that led to them."""

    words: tuple[tuple[str, Origin], ...] = ()
    decisions: tuple[Decision, ...] = ()

    def then(self, other: Wording) -> Wording:
        return Wording(self.words + other.words, self.decisions + other.decisions)


class Position(NamedTuple):
    """A field, the head or its tail, with the features in force there."""

    name: str
    features: Features


Step = Position | tuple[Wording, ...]
Plan = tuple[Step, ...]
"""One order of a word's fields and function words. Wordings in one step are alternatives."""


class Seat(NamedTuple):
    """One way to place a dependent: its field, the words around it, and what is asked of it."""

    field: str
    before: Wording
    after: Wording
    request: dict[str, str | None]


class Grammar:
    def __init__(self, rules: RuleSet, morphology: Morphology) -> None:
        self.rules, self.morphology = rules, morphology
        self.reads = frozenset(rules.generation_reads | {"pos", "rel", *map(filled, rules.fields)})
        self.choose = lru_cache(maxsize=20_000)(self._choose)
        self.plans = lru_cache(maxsize=10_000)(self._plans)
        self._seats = lru_cache(maxsize=30_000)(self._place)
        self._expansions = lru_cache(maxsize=30_000)(self._expand_phrase)
        self._phrase_reads: dict[str, frozenset[str]] = {}
        self._place_reads = frozenset(_reads_of_head(rules))
        # What a word's own rules read. The rest, such as its preposition, only matters to where its head puts it.
        self.word_reads = frozenset(
            {*self._place_reads, *self._reads_of("start"), *_reads_of_choices(rules), *rules.exported}
        )
        self.seen_by_place_rules = lru_cache(maxsize=20_000)(self._seen_by_place_rules)

    def state(self, features: Mapping[str, str]) -> State:
        reads = self.reads
        return frozenset([item for item in features.items() if item[0] in reads])

    def seats(self, head: State, dependent: State) -> list[Seat]:
        return self._seats(self.seen_by_place_rules(head), dependent)

    def words_for(self, word: str, features: Features) -> tuple[str, ...]:
        """An entry's word as it is written: a phrase of the same name, such as one's, stands in for it."""
        if (name := f'"{word}"') not in self.rules.phrases:
            return (word,)
        paths = self._call(name, features)
        steps = paths[0] if paths else ()
        return tuple(text for step in steps if not isinstance(step, Position) for text, _ in step[0].words)

    def _seen_by_place_rules(self, head: State) -> State:
        return frozenset(item for item in head if item[0] in self._place_reads)

    def _choose(self, state: State) -> list[tuple[State, tuple[Decision, ...]]]:
        """Each way to settle the features that are still open."""
        settled: list[tuple[Features, tuple[Decision, ...]]] = [(dict(state), ())]
        for feature, tests, branches in self.rules.choices:
            before, settled = settled, []
            for features, decisions in before:
                applies = feature not in features and holds(tests, features)
                branch = (
                    next((branch for branch in branches if holds(branch.tests, features)), None) if applies else None
                )
                if branch is None:
                    settled.append((features, decisions))
                    continue
                for index, (settings, _, _) in enumerate(branch.alternatives):
                    if settings is not None:
                        decision = Decision(feature, branch.alternatives, index, branch.origin)
                        settled.append((_changed(features, settings), (*decisions, decision)))
        return [(frozenset(features.items()), decisions) for features, decisions in settled]

    def _place(self, head_state: State, state: State) -> list[Seat]:
        head, features = dict(head_state), dict(state)
        for head_tests, (tests, alternatives, origin) in self.rules.places:
            if holds(tests, features) and holds(head_tests, head):
                seats = []
                for index, ((field, items), _, _) in enumerate(alternatives):
                    items = tuple(_with_head(item, head) for item in items)
                    at = next(at for at, item in enumerate(items) if isinstance(item, Slot))
                    decided = Wording((), (Decision("place", alternatives, index, origin),))
                    request = _resolved(items[at].settings, features, head)
                    seats += [
                        Seat(field, decided.then(before), after, request)
                        for before in self._wordings(items[:at], features, origin)
                        for after in self._wordings(items[at + 1 :], features, origin)
                    ]
                return seats
        return [Seat(UNPLACED, Wording(), Wording(), {})]

    def _wordings(self, items: Sequence[Item], features: Features, origin: Origin) -> list[Wording]:
        return [wording for path in self._expand(items, features, origin) for wording in _as_wordings(path) or ()]

    def _plans(self, state: State) -> list[Plan]:
        return [_merged(path) for path in self._call("start", dict(state))]

    def _call(self, phrase: str, features: Features) -> list[Plan]:
        reads = self._reads_of(phrase)
        return self._expansions(phrase, frozenset([item for item in features.items() if item[0] in reads]))

    def _expand_phrase(self, phrase: str, state: State) -> list[Plan]:
        features = dict(state)
        branch = next((branch for branch in self.rules.phrases.get(phrase, ()) if holds(branch.tests, features)), None)
        if branch is None:
            return [()]
        # Alternatives that differ only in their words share one step; the others are plans of their own.
        wordings: list[Wording] = []
        plans: list[Plan] = []
        for index, (items, weight, _) in enumerate(branch.alternatives):
            is_decision = len(branch.alternatives) > 1 or weight
            decided = Wording((), (Decision(phrase, branch.alternatives, index, branch.origin),) if is_decision else ())
            for path in self._expand(items, features, branch.origin):
                if (plain := _as_wordings(path)) is None:
                    plans.append(((decided,), *path) if is_decision else path)
                else:
                    wordings += [decided.then(wording) for wording in plain]
        return [(tuple(wordings),), *plans] if wordings else plans

    def _expand(self, items: Sequence[Item], features: Features, origin: Origin) -> list[Plan]:
        paths: list[Plan] = [()]
        for item in items:
            here = _changed(features, item.settings) if item.settings else features
            endings = self._call(item.phrase, here) if isinstance(item, Call) else self._item(item, here, origin)
            paths = [path + ending for path in paths for ending in endings]
        return paths

    def _item(self, item: Literal | Slot, features: Features, origin: Origin) -> list[Plan]:
        if isinstance(item, Literal):
            text = features.get(item.word.feature, "") if isinstance(item.word, Reference) else item.word
            words = self._inflected(text, item.pos, features) if item.pos and text else text.split()
            return [((Wording(tuple((word, origin) for word in words)),),)]
        if item.name in (FAIL, NOTHING):
            return [] if item.name == FAIL else [()]
        if item.name == CAPITAL:
            return [((Wording(((CAPITAL_MARK, origin),)),),)]
        if item.name in self.rules.fields:
            return [(Position(item.name, {}),)] if filled(item.name) in features else [()]
        return [(Position(item.name, features),)]

    def _inflected(self, text: str, pos: str, features: Features) -> list[str]:
        lexeme = self.morphology.lexeme(text, pos)
        return [
            *lexeme.before,
            *self.morphology.inflect(lexeme.head, pos, features).split(),
            *lexeme.after,
            *lexeme.tail,
        ]

    def _reads_of(self, phrase: str) -> frozenset[str]:
        """The features that can change what a phrase gives."""
        if phrase not in self._phrase_reads:
            reads: set[str] = set()
            for tests, alternatives, _ in self.rules.phrases.get(phrase, ()):
                reads.update(test.name for test in tests)
                for alternative in alternatives:
                    reads.update(self._reads_of_items(alternative.value))
            self._phrase_reads[phrase] = frozenset(reads)
        return self._phrase_reads[phrase]

    def _reads_of_items(self, items: Iterable[Item]) -> Iterator[str]:
        for item in items:
            yield from (value.feature for _, value in item.settings if isinstance(value, Reference))
            if isinstance(item, Call):
                yield from self._reads_of(item.phrase)
            elif isinstance(item, Slot):
                yield from [filled(item.name)] if item.name in self.rules.fields else self.rules.inflected_by
            else:
                yield from [item.word.feature] if isinstance(item.word, Reference) else ()
                yield from self.rules.inflected_by if item.pos else ()


def _reads_of_head(rules: RuleSet) -> Iterator[str]:
    for head_tests, branch in rules.places:
        yield from (test.name for test in head_tests)
        items = [item for alternative in branch.alternatives for item in alternative.value.items]
        values = [value for item in items for _, value in item.settings]
        values += [item.word for item in items if isinstance(item, Literal)]
        yield from (value.feature for value in values if isinstance(value, Reference) and value.word)


def _reads_of_choices(rules: RuleSet) -> Iterator[str]:
    for feature, tests, branches in rules.choices:
        yield feature
        yield from (test.name for branch in branches for test in tests + branch.tests)
        settings = (setting for branch in branches for one in branch.alternatives for setting in one.value or ())
        yield from (value.feature for _, value in settings if isinstance(value, Reference))


def _with_head(item: Item, head: Features) -> Item:
    """Fill in a word that a `place` rule takes from the head, such as the preposition that it governs."""
    if isinstance(item, Literal) and isinstance(item.word, Reference) and item.word.word:
        return item._replace(word=head.get(item.word.feature, ""))
    return item


def _resolved(settings: Settings, own: Features, head: Features) -> dict[str, str | None]:
    return {
        name: (head if value.word else own).get(value.feature) if isinstance(value, Reference) else value
        for name, value in settings
    }


def _changed(features: Features, settings: Settings) -> Features:
    return updated(features, _resolved(settings, features, features))


def _as_wordings(path: Iterable[Step]) -> list[Wording] | None:
    """Every string of a path that is all words; nothing if it has a field or the head."""
    wordings = [Wording()]
    for step in path:
        if isinstance(step, Position):
            return None
        wordings = [first.then(second) for first in wordings for second in step]
    return wordings


def _merged(path: Plan) -> Plan:
    """Join neighbouring steps of words, so that the search has fewer to take."""
    steps: list[Step] = []
    for is_position, run in groupby(path, lambda step: isinstance(step, Position)):
        if is_position:
            steps.extend(run)
        elif (wordings := _as_wordings(run) or []) != [Wording()]:
            steps.append(tuple(wordings))
    return tuple(steps)
