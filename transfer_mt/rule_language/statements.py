"""What rule files say, once read and checked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from transfer_mt.rule_language.patterns import Pattern, Reference, Settings, Test, WordClass
from transfer_mt.rule_language.syntax import RuleFile
from transfer_mt.structures import Features, Origin


class Tier(IntEnum):
    """An option of a higher tier removes those that would translate its words otherwise."""

    SCORED = 0
    FIRM = 1
    USER_RULE = 2
    USER_ENTRY = 3


class Alternative[T](NamedTuple):
    """One of the results that a branch offers. `label` is its text, by which learned weights know it."""

    value: T
    weight: float
    label: str


class Example(NamedTuple):
    source: str
    translation: str
    origin: Origin


class Block(NamedTuple):
    """A statement that has a name, such as `rule swim-across`. A `select` has each of its words as one."""

    kind: str
    names: frozenset[str]
    file: RuleFile
    line: int
    last_line: int

    def has(self, origin: Origin) -> bool:
        return origin.file == self.file.name and self.line <= origin.line <= self.last_line


# Analysis


class Change(NamedTuple):
    word: str
    settings: Settings


class Move(NamedTuple):
    word: str
    head: str
    rel: str


class Promote(NamedTuple):
    """`word` takes the place of `replaced`, which becomes its dependent."""

    word: str
    replaced: str
    rel: str


class Drop(NamedTuple):
    word: str
    into: str | None


class Insert(NamedTuple):
    rel: str
    lemma: str
    pos: str
    settings: Settings


class Wrap(NamedTuple):
    """A new word takes the place of the matched one, which becomes its dependent."""

    lemma: str
    pos: str
    rel: str


Action = Change | Move | Promote | Drop | Insert | Wrap


class Rewrite(NamedTuple):
    pattern: Pattern
    actions: tuple[Action, ...]
    origin: Origin


class Run(NamedTuple):
    """A run of adjacent words, and what must or must not come after it."""

    words: tuple[Pattern, ...]
    following: tuple[Pattern, ...]
    wanted: bool


class Join(NamedTuple):
    run: Run
    lemma: str
    settings: Settings
    origin: Origin


class FoldRule(NamedTuple):
    run: Run
    hosts: tuple[Pattern, ...]
    wrap: Wrap | None
    settings: Settings
    origin: Origin


Pass = list[Rewrite] | list[Join] | list[FoldRule]


# Selection and transfer


class Lookup(NamedTuple):
    table: str
    word: str


class Target(NamedTuple):
    """A target word: written out, taken from a table or a feature, or the translation of a source word."""

    word: str | Reference | Lookup
    pos: str
    settings: Settings
    like: str | None
    dependents: tuple[tuple[str, Target], ...]

    @property
    def slot(self) -> str | None:
        """The name of the source word, when this target is whatever that word translates to."""
        return self.word.word if isinstance(self.word, Reference) and not self.word.feature else None

    @property
    def source(self) -> str | None:
        """The name of the source word that this target is made from, in any way."""
        return None if isinstance(self.word, str) else self.word.word

    def parts(self) -> Iterator[Target]:
        yield self
        for _, dependent in self.dependents:
            yield from dependent.parts()


class Selection(NamedTuple):
    pattern: Pattern
    targets: tuple[Alternative[Target], ...]
    tier: Tier
    is_exclusive: bool
    """Whether it replaces the lexicon's entries for the word by itself."""
    origin: Origin


class TransferRule(NamedTuple):
    pattern: Pattern
    exceptions: tuple[Pattern, ...]
    targets: tuple[Alternative[Target], ...]
    dropped: frozenset[str]
    tier: Tier
    origin: Origin


class Role(NamedTuple):
    rel: str
    settings: Settings


class Relation(NamedTuple):
    pattern: Pattern
    roles: tuple[Alternative[Role], ...]
    origin: Origin


# Generation


class Literal(NamedTuple):
    """Words to write. With a part of speech, they inflect."""

    word: str | Reference
    pos: str
    settings: Settings


class Call(NamedTuple):
    phrase: str
    settings: Settings


class Slot(NamedTuple):
    """A field, or one of `SLOTS`."""

    name: str
    settings: Settings


Item = Literal | Call | Slot
HEAD, TAIL, CAPITAL, NOTHING, FAIL, CHILD = SLOTS = ("head", "tail", "capital", "nothing", "fail", "_")


class Branch[T](NamedTuple):
    tests: tuple[Test, ...]
    alternatives: tuple[Alternative[T], ...]
    origin: Origin


class Choice(NamedTuple):
    """A decision list that sets `feature`. An alternative of `None` rejects the word."""

    feature: str
    tests: tuple[Test, ...]
    branches: tuple[Branch[Settings | None], ...]


class Placement(NamedTuple):
    field: str
    items: tuple[Item, ...]


class Place(NamedTuple):
    head_tests: tuple[Test, ...]
    branch: Branch[Placement]


class Field(NamedTuple):
    is_reversed: bool
    is_silent: bool


class Spelling(NamedTuple):
    tests: tuple[Test, ...]
    left: re.Pattern[str]
    right: re.Pattern[str]
    result: tuple[str, ...]
    origin: Origin


@dataclass
class RuleSet:
    """All that a pair's rule files say, in the order of the files."""

    files: list[RuleFile] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    disabled: list[tuple[Block, Origin]] = field(default_factory=list)
    """What is switched off, each with the line that says so."""
    features: dict[str, frozenset[str] | None] = field(default_factory=dict)
    unset: set[str] = field(default_factory=set)
    """The features that a user's file declares and that no rule gives a value."""
    classes: dict[str, WordClass] = field(default_factory=dict)
    tables: dict[str, dict[str, str]] = field(default_factory=dict)
    word_senses: dict[str, list[str]] = field(default_factory=dict)
    examples: list[Example] = field(default_factory=list)
    passes: list[Pass] = field(default_factory=list)
    selections: list[Selection] = field(default_factory=list)
    transfers: list[TransferRule] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    words: dict[tuple[str, str], Features] = field(default_factory=dict)
    forms: dict[tuple[str, str], list[tuple[tuple[Test, ...], str]]] = field(default_factory=dict)
    inflected_by: set[str] = field(default_factory=set)
    fields: dict[str, Field] = field(default_factory=dict)
    controller: str = ""
    exported: tuple[str, ...] = ()
    choices: list[Choice] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    phrases: dict[str, list[Branch[tuple[Item, ...]]]] = field(default_factory=dict)
    spellings: list[Spelling] = field(default_factory=list)
    generation_reads: set[str] = field(default_factory=set)
    """The features that generation rules mention; no other can change what they do."""
