"""The values that pass between the stages: parser tokens and source trees."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

Features = dict[str, str]

SENTENCE = "SENTENCE"
"""The part of speech of the node at the top of each sentence, which stands for no word."""
GENRE = "genre"
"""The feature of a sentence that picks its weights. Without it, the first set is used."""

CASING = "casing"
"""The feature of a word, and then of its sentence, that is written all in capitals."""
INFLECTED = "inflected"
"""The feature that gives a word's form, for phrases in which it is fixed: the "hands" of "shake hands"."""


class Origin(NamedTuple):
    """The rule or entry behind a decision. Built tables have no lines."""

    file: str
    line: int = 0
    name: str = ""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place} {self.name}".strip()


class Term(NamedTuple):
    """An entry of a user's dictionary. One with no target only forbids."""

    source: str
    target: str
    origin: Origin
    pos: str = ""
    domain: str = ""
    word_class: str = ""
    is_kept: bool = False
    """Whether the source is copied as it stands."""
    condition: str = ""
    features: tuple[tuple[str, str], ...] = ()
    forms: tuple[tuple[str, str], ...] = ()
    forbidden: tuple[str, ...] = ()
    is_admitted: bool = False
    """Whether it is only tolerated, so that any other entry of its file comes first."""


class Token(NamedTuple):
    """One word as a parser adapter reports it. `head` is an index in the sentence; the root is its own head."""

    text: str
    lemma: str
    pos: str
    head: int
    rel: str
    start: int = 0
    features: tuple[tuple[str, str], ...] = ()
    reading: str = ""
    parts: tuple[Token, ...] = ()
    """The words of a compound, for when no dictionary has the whole."""


class Fold(NamedTuple):
    """Function words that analysis folded into a word, and the features that stand for them."""

    words: tuple[Node, ...]
    features: Features


@dataclass(slots=True, eq=False)
class Node:
    """A word of the source tree. `start` and `end` are offsets in the user's line; an implied word has no width."""

    text: str
    lemma: str
    pos: str
    rel: str = "root"
    start: int = 0
    end: int = 0
    features: Features = field(default_factory=dict)
    reading: str = ""
    parts: tuple[Token, ...] = ()
    head: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list)
    previous: Node | None = field(default=None, repr=False)
    next: Node | None = field(default=None, repr=False)
    """The neighbours in the text, among the words that have not been folded."""
    earlier: tuple[Node, ...] = field(default=(), repr=False)
    """On a sentence, while it is translated: the sentences before it in the passage, nearest first."""
    folds: list[Fold] = field(default_factory=list, repr=False)
    senses: tuple[tuple[str, float], ...] = ()
    """Each with its probability here, the likeliest first."""
    first_sense: str = ""
    """The likeliest in any context. Learned weights go by its classes, which are steadier than those of the best."""
    usual_senses: Mapping[str, float] | None = field(default=None, repr=False)
    """Their probabilities out of context, if the context has been weighed."""
    sense_evidence: Iterable[str] = field(default=(), repr=False)
    fired: list[Origin] = field(default_factory=list, repr=False)
    """The analysis rules that changed this word."""
    term: Term | None = field(default=None, repr=False)
    forbidden: tuple[str, ...] = field(default=(), repr=False)
    """The translations that a user's dictionary rules out, in lower case."""

    @property
    def side(self) -> str:
        """Of its head, in the text."""
        return "before" if self.head is not None and self.start < self.head.start else "after"

    def attach(self, head: Node | None, rel: str) -> None:
        """Move this word, with all below it, under `head`, keeping the children in the order of the text."""
        if self.head is not None:
            self.head.children.remove(self)
        self.head, self.rel = head, rel
        if head is not None:
            head.children.append(self)
            head.children.sort(key=lambda child: (child.start, child.end))

    def walk(self) -> Iterator[Node]:
        """This word and all below it, each head before its children."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))

    def ancestors(self) -> Iterator[Node]:
        node = self.head
        while node is not None:
            yield node
            node = node.head

    def function_words(self) -> list[Node]:
        return [word for fold in self.folds for word in fold.words]
