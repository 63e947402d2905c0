"""The values that pass between the stages: parser tokens and source trees."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

Features = dict[str, str]

SENTENCE: Final = "SENTENCE"
"""The part of speech of the node at the top of each sentence, which stands for no word."""
GENRE: Final = "genre"
"""The feature of a sentence that picks its weights. Without it, the first set is used."""

CASING: Final = "casing"
"""The feature of a word, and then of its sentence, that is written all in capitals."""
INFLECTED: Final = "inflected"
"""The feature that gives a word's form, for phrases in which it is fixed: the "hands" of "shake hands"."""
UNSIEVED: Final = -1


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


class Node:
    """A word of the source tree. `start` and `end` are offsets in the user's line; an implied word has no width."""

    def __init__(
        self,
        text: str,
        lemma: str,
        pos: str,
        rel: str = "root",
        start: int = 0,
        end: int = 0,
        features: Features | None = None,
        reading: str = "",
        parts: tuple[Token, ...] = (),
    ) -> None:
        self.text, self.lemma, self.pos, self.rel, self.start, self.end = text, lemma, pos, rel, start, end
        self.features: Features = {} if features is None else features
        self.reading, self.parts = reading, parts
        self.head: Node | None = None
        self.children: list[Node] = []
        self.previous: Node | None = None
        self.next: Node | None = None
        """The neighbours in the text, among the words that have not been folded."""
        self.earlier: tuple[Node, ...] = ()
        """On a sentence, while it is translated: the sentences before it in the passage, nearest first."""
        self.folds: list[Fold] = []
        self.senses: tuple[tuple[str, float], ...] = ()
        """Each with its probability here, the likeliest first."""
        self.first_sense = ""
        """The likeliest in any context. Learned weights go by its classes, which are steadier than the best one's."""
        self.usual_senses: dict[str, float] | None = None
        """Their probabilities out of context, if the context has been weighed."""
        self.sense_evidence: Iterable[str] = ()
        self.fired: tuple[Origin, ...] = ()
        """The analysis rules that changed this word."""
        self.sieved = UNSIEVED
        """Where analysis keeps the patterns that may match this word as it now is."""
        self.term: Term | None = None
        self.forbidden: tuple[str, ...] = ()
        """The translations that a user's dictionary rules out, in lower case."""

    def __repr__(self) -> str:
        return f"<{self.rel} {self.text or self.lemma} {self.pos} {self.children}>"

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
            at = len(head.children)
            while at and self.is_before(head.children[at - 1]):
                at -= 1
            head.children.insert(at, self)

    def is_before(self, other: Node) -> bool:
        return self.start < other.start or (self.start == other.start and self.end < other.end)

    def walk(self) -> list[Node]:
        """This word and all below it, each head before its children."""
        found, stack = [], [self]
        while stack:
            node = stack.pop()
            found.append(node)
            for child in reversed(node.children):
                stack.append(child)
        return found

    def ancestors(self) -> list[Node]:
        found, node = [], self.head
        while node is not None:
            found.append(node)
            node = node.head
        return found

    def follow(self, earlier: Sequence[Node]) -> None:
        """Give a sentence those before it. They lose theirs, or each would keep its whole passage alive."""
        self.earlier = tuple(earlier)[::-1]
        for before in earlier:
            before.earlier = ()

    def release(self) -> None:
        """Undo the links up and along a tree that is done with, so that it is freed without the collector."""
        for node in self.walk():
            node.head = node.previous = node.next = None
            for fold in node.folds:
                for word in fold.words:
                    word.previous = word.next = None

    def function_words(self) -> list[Node]:
        return [word for fold in self.folds for word in fold.words]
