"""What every method reads and gives: words in sentences, and their senses in order of merit."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

CONTENT: Final = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})
_MOST_REASONS: Final = 4
_LEAST_REASON: Final = 0.05


@dataclass(slots=True, eq=False)
class Word:
    text: str
    lemma: str
    pos: str
    senses: Mapping[str, float] = field(default_factory=dict)
    """Those that it can have, in the dictionary's order, each with its probability out of context."""
    is_target: bool = True
    """Whether its sense is wanted. Other words are only context."""
    link: str = ""
    """What ties it to its head: an adposition or particle, or else a relation."""
    form: str = ""
    """The parser's finer tag."""
    head: Word | None = field(default=None, repr=False)
    children: list[Word] = field(default_factory=list, repr=False)
    tags: frozenset[str] = frozenset()
    """In a tagged corpus, the senses that are right."""
    name: str = ""
    """In a corpus, its identifier."""

    @property
    def key(self) -> str:
        """What the uses of one word have in common."""
        return f"{self.lemma} {self.pos}"


Sentence = list[Word]
Text = Sequence[Sentence]
"""Sentences that are context for one another."""


class Scored(NamedTuple):
    sense: str
    score: float
    evidence: Iterable[str] = ()


Choices = dict[Word, list[Scored]]
"""Each target's senses, best first."""
Method = Callable[[Text], Choices]


def targets(sentence: Sentence) -> Iterator[tuple[int, Word]]:
    return ((at, word) for at, word in enumerate(sentence) if word.is_target and word.senses)


def each_target(text: Text) -> Iterator[tuple[int, int, Word]]:
    """Each with the number of its sentence and its place there."""
    return ((number, at, word) for number, sentence in enumerate(text) for at, word in targets(sentence))


def strongest(reasons: Mapping[str, float]) -> list[str]:
    """The few reasons that speak most for a sense, as evidence to show."""
    best = sorted(reasons.items(), key=lambda reason: -reason[1])[:_MOST_REASONS]
    return [f"{reason} {size:+.2f}" for reason, size in best if size >= _LEAST_REASON]


def ranked(scores: Sequence[Scored]) -> list[Scored]:
    """Ties keep their order, which is the dictionary's."""
    return sorted(scores, key=lambda scored: -scored.score)


def nearby(text: Text, number: int, at: int, sentences: int = 0) -> list[tuple[int, Word]]:
    """The other words of a sentence and of its neighbours, each with its distance in words, nearest first."""
    before = [word for sentence in text[max(number - sentences, 0) : number] for word in sentence]
    words = [*before, *(word for sentence in text[number : number + sentences + 1] for word in sentence)]
    at += len(before)
    return sorted(((abs(place - at), word) for place, word in enumerate(words) if place != at), key=lambda one: one[0])


def attach(words: Sequence[Word], heads: Sequence[Word | None]) -> None:
    """Build the tree. An adposition that heads its object becomes that object's link to the word above."""
    above = dict(zip(words, heads, strict=True))
    links = {word: head.lemma for word, head in above.items() if head and head.pos == "ADP" and word.link == "obj"}
    for word, head in above.items():
        if head is not None and word in links:
            word.link, head = links[word], above[head]
        word.head = head
        if head is not None and word.pos not in ("PUNCT", "ADP"):
            head.children.append(word)
