"""What `phrase` rules make of a word: the orders of its head, its fields and its function words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby
from typing import Final, NamedTuple

from transfer_mt.generation.memo import Changed, Memo
from transfer_mt.generation.morphology import Morphology
from transfer_mt.rule_language.patterns import FeatureSource, Reference, Settings, filled, holds
from transfer_mt.rule_language.statements import CAPITAL, FAIL, HEAD, NOTHING, TAIL, Call, Item, Literal, RuleSet, Slot
from transfer_mt.rule_language.tracing import consulting
from transfer_mt.selection.options import Decision
from transfer_mt.structures import Features, Origin

CAPITAL_MARK: Final = "\0"
"""Among words: start the next with a capital."""


class Wording:
    """Words that the grammar adds, each with its rule, and the decisions that led to them."""

    def __init__(
        self, words: tuple[str, ...] = (), origins: tuple[Origin, ...] = (), decisions: tuple[Decision, ...] = ()
    ) -> None:
        self.words, self.origins, self.decisions = words, origins, decisions

    def then(self, other: Wording) -> Wording:
        return Wording(self.words + other.words, self.origins + other.origins, self.decisions + other.decisions)


@dataclass(slots=True, eq=False)
class Head:
    """The word itself, or with `is_tail` the rest of its phrase, and the features that inflect it there."""

    is_tail: bool
    features: Features


Step = str | Head | tuple[Wording, ...]
"""A field, the head, or words. The wordings of one step are alternatives."""
Path = tuple[Step, ...]


class Plan(NamedTuple):
    steps: Path
    decisions: tuple[Decision, ...]
    """Those that add no words of their own."""
    is_split: bool
    """Whether the head's tail has a step of its own."""


class _Paths:
    """Paths through every field that a phrase names. Leaving fields out of account lets many words share them."""

    def __init__(self, paths: list[Path]) -> None:
        self.paths = paths
        self.plans: dict[tuple[str, ...], list[Plan]] = {}
        """For the fields that a word has filled."""


class Planner:
    def __init__(self, rules: RuleSet, morphology: Morphology) -> None:
        self._rules, self._morphology = rules, morphology
        self._inflected_by = sorted(rules.inflected_by)
        self._phrases = {name: Memo(partial(self._expand_phrase, name)) for name in {*rules.phrases, "start"}}
        self._start = self._phrases["start"]
        self._heads = lru_cache(maxsize=10_000)(lambda is_tail, features: Head(is_tail, dict(features)))
        self._alike: dict[tuple[object, ...], tuple[Wording, ...]] = {}

    def plans(self, features: Features, fields: tuple[str, ...]) -> list[Plan]:
        """The ways to write a word whose dependents are in `fields`."""
        paths = self._start.of(features | _filled(fields) if fields else features)
        if (plans := paths.plans.get(fields)) is None:
            plans = paths.plans[fields] = [self._plan(path, fields) for path in paths.paths]
        return plans

    def wordings(self, items: Sequence[Item], features: FeatureSource, origin: Origin) -> list[Wording]:
        return [wording for path in self._expand(items, features, origin) for wording in _as_wordings(path) or ()]

    def words_for(self, word: str, features: Features) -> tuple[str, ...]:
        """An entry's word as it is written: a phrase of the same name, such as one's, stands in for it."""
        if (phrase := self._phrases.get(f'"{word}"')) is None:
            return (word,)
        steps = next(iter(phrase.of(features).paths), ())
        return tuple(text for step in steps if isinstance(step, tuple) for text in step[0].words)

    def _plan(self, path: Path, fields: tuple[str, ...]) -> Plan:
        """Whatever a path leaves out comes last, so that a gap in the grammar loses nothing."""
        tails = {step.is_tail for step in path if isinstance(step, Head)}
        waiting, kept = dict.fromkeys(fields, True), []
        for step in path if False in tails else (*path, self._heads(False, ())):
            if not isinstance(step, str) or waiting.pop(step, False):
                kept.append(step)
        steps: list[Step] = []
        decisions: tuple[Decision, ...] = ()
        # Neighbouring words make one step, so that the search has fewer to take.
        for is_words, run in groupby((*kept, *waiting), lambda step: isinstance(step, tuple)):
            if not is_words:
                steps.extend(run)
            elif len(wordings := _as_wordings(run) or []) == 1 and not wordings[0].words:
                decisions += wordings[0].decisions
            else:
                steps.append(self._shared(wordings))
        return Plan(tuple(steps), decisions, True in tails)

    def _shared(self, wordings: Sequence[Wording]) -> tuple[Wording, ...]:
        """One object for equal steps, by which the search knows that two plans begin or end alike."""
        if len(self._alike) > 8_000:
            self._alike.clear()
        key = tuple(
            (one.words, one.origins, *((id(d.alternatives), d.taken) for d in one.decisions)) for one in wordings
        )
        return self._alike.setdefault(key, tuple(wordings))

    def _expand_phrase(self, phrase: str, features: FeatureSource) -> _Paths:
        consulting(branches := self._rules.phrases.get(phrase, []), features)
        branch = next((branch for branch in branches if holds(branch.tests, features)), None)
        if branch is None:
            return _Paths([()])
        # Alternatives that differ only in their words share one step; the others are paths of their own.
        wordings: list[Wording] = []
        paths: list[Path] = []
        for index, (items, weight, _) in enumerate(branch.alternatives):
            is_decision = len(branch.alternatives) > 1 or weight
            decided = Wording(
                (), (), (Decision(phrase, branch.alternatives, index, branch.origin),) * bool(is_decision)
            )
            for path in self._expand(items, features, branch.origin):
                if (plain := _as_wordings(path)) is None:
                    paths.append(((decided,), *path) if is_decision else path)
                else:
                    wordings += [decided.then(wording) for wording in plain]
        return _Paths([(tuple(wordings),), *paths] if wordings else paths)

    def _expand(self, items: Sequence[Item], features: FeatureSource, origin: Origin) -> list[Path]:
        paths: list[Path] = [()]
        for item in items:
            here = Changed(features, resolved(item.settings, features, features)) if item.settings else features
            endings = (
                self._phrases[item.phrase].of(here).paths if isinstance(item, Call) else self._item(item, here, origin)
            )
            paths = [path + ending for path in paths for ending in endings]
        return paths

    def _item(self, item: Literal | Slot, features: FeatureSource, origin: Origin) -> list[Path]:
        if isinstance(item, Literal):
            text = features.get(item.word.feature) or "" if isinstance(item.word, Reference) else item.word
            if item.pos and text:
                lexeme = self._morphology.lexeme(text, item.pos)
                words = (*self._morphology.words(lexeme, self._inflection(features)), *lexeme.tail)
            else:
                words = tuple(text.split())
            return [((Wording(words, (origin,) * len(words)),),)] if words else [()]
        if item.name in (FAIL, NOTHING):
            return [] if item.name == FAIL else [()]
        if item.name == CAPITAL:
            return [((Wording((CAPITAL_MARK,), (origin,)),),)]
        if item.name in (HEAD, TAIL):
            return [(self._heads(item.name == TAIL, tuple(self._inflection(features).items())),)]
        return [(item.name,)]

    def _inflection(self, features: FeatureSource) -> Features:
        return {name: value for name in self._inflected_by if (value := features.get(name)) is not None}


@lru_cache(maxsize=5_000)
def _filled(fields: tuple[str, ...]) -> Features:
    return dict.fromkeys(map(filled, fields), "yes")


def resolved(settings: Settings, own: FeatureSource, head: FeatureSource) -> dict[str, str | None]:
    return {
        name: (head if value.word else own).get(value.feature) if isinstance(value, Reference) else value
        for name, value in settings
    }


def _as_wordings(path: Iterable[Step]) -> list[Wording] | None:
    """Every string of a path that is all words; nothing if it has a field or the head."""
    wordings = None
    for step in path:
        if not isinstance(step, tuple):
            return None
        wordings = [first.then(second) for first in wordings for second in step] if wordings else list(step)
    return wordings or [Wording()]
