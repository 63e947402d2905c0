"""A sentence under analysis: its tree, and the edits that keep the tree and the word order consistent."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from transfer_mt.structures import INFLECTED, SENTENCE, Features, Fold, Node, Origin

TERM: Final = "term"
"""The feature of a word that a user dictionary translates. No rule may fold, join or drop such a word."""
SPAN: Final = "span"
"""The feature of a node that stands for a span which the parser did not see."""


class Sentence:
    """`top` stands for the whole sentence. `words` are the unfolded words, without those of nested sentences."""

    def __init__(self, start: int, end: int) -> None:
        self.top = Node("", "", SENTENCE, "sentence", start, end)
        self.words: list[Node] = []

    def nodes(self) -> Iterator[Node]:
        """The words in order and then `top`, leaving out any that are folded on the way."""
        yield from (word for word in tuple(self.words) if word.head is not None)
        yield self.top

    def add(self, word: Node, after: Node | None) -> None:
        """Put a word into the order of the text; with nothing to come `after`, first."""
        word.previous, word.next = after, after.next if after else next(iter(self.words), None)
        self.words.insert(self.words.index(after) + 1 if after else 0, word)
        self._link(word.previous, word)
        self._link(word, word.next)

    def fold(self, words: Sequence[Node], host: Node, features: Features) -> None:
        """Make `words` function words of `host`."""
        for word in words:
            self._absorb(word, host)
        host.folds.append(Fold(tuple(words), features))

    def join(self, words: Sequence[Node]) -> Node:
        """Make adjacent words one, which stands where the highest of them stood."""
        joined = min(reversed(words), key=lambda word: sum(1 for _ in word.ancestors()))
        for word in words:
            if word is not joined:
                self._absorb(word, joined)
        before = "".join(word.text + " " * (word.end < after.start) for word, after in pairwise(words))
        text, reading = before + words[-1].text, "".join(word.reading for word in words)
        joined.lemma = before + words[-1].lemma
        joined.text, joined.reading, joined.parts = text, reading, ()
        joined.start, joined.end, joined.pos = words[0].start, words[-1].end, words[-1].pos
        joined.features = {
            name: value for name, value in words[-1].features.items() if name not in ("spelling", INFLECTED)
        }
        joined.attach(joined.head, joined.rel)
        return joined

    def split(self, word: Node, pieces: Sequence[Node]) -> None:
        """Replace a word by its pieces, as a compound that the last of them heads."""
        previous: Node = word
        for piece in pieces:
            self.add(piece, previous)
            previous = piece
        pieces[-1].attach(word.head, word.rel)
        for piece in pieces[:-1]:
            piece.attach(pieces[-1], "compound")
        self._absorb(word, pieces[-1])

    def promote(self, word: Node, replaced: Node, rel: str) -> None:
        word.attach(replaced.head, replaced.rel)
        replaced.attach(word, rel)

    def _absorb(self, word: Node, host: Node) -> None:
        if word in host.ancestors():
            host.attach(word.head, word.rel)
        for child in tuple(word.children):
            child.attach(host, child.rel)
        word.attach(None, word.rel)
        self.words.remove(word)
        self._link(word.previous, word.next)

    @staticmethod
    def _link(first: Node | None, second: Node | None) -> None:
        if first is not None:
            first.next = second
        if second is not None:
            second.previous = first


def change(node: Node, changes: dict[str, str | None], origin: Origin) -> None:
    for name, value in changes.items():
        if name in ("lemma", "text", "pos", "rel"):
            setattr(node, name, value or getattr(node, name))
            if name == "lemma":
                node.features.pop("spelling", None)
                node.features.pop(INFLECTED, None)
        elif value is None:
            node.features.pop(name, None)
        else:
            node.features[name] = value
    node.fired += (origin,)
