"""Find the connected pieces of a tree that the lexicon has as phrases."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from transfer_mt.lexicon.entry import SLOT
from transfer_mt.structures import INFLECTED, SENTENCE, Fold, Node

LARGEST_PHRASE = 6
_MOST_BETWEEN = 3
CITED = "cited-with"
"""The feature that gives the function word a dictionary would show, where the text has another."""
_OPEN_RELATIONS = ("obj", "obl")


class Phrase(NamedTuple):
    key: str
    """The lemmas of its words and their function words, in the order of the text."""
    head: Node
    words: tuple[Node, ...]
    folds: tuple[Fold, ...]
    """Those of the head's function words that are part of the phrase."""


def lemmas_of(folds: Sequence[Fold]) -> list[str]:
    return [word.lemma for fold in folds for word in fold.words if word.pos != "PUNCT"]


def trailing_folds(word: Node) -> list[Fold]:
    return [fold for fold in word.folds if fold.words[0].start >= word.start] if word.folds else []


def open_object(word: Node) -> Node | None:
    """What a phrase leaves open if it ends in this word: the object of an adposition."""
    return next((child for child in word.children if child.rel == "obj"), None) if word.pos == "ADP" else None


def key_of(words: Sequence[Node], head: Node) -> str:
    """The key under which `find_phrases` finds these words, which are in the order of the text."""
    parts: list[str] = []
    for word in words:
        parts += [*(_leading(word) if parts else ()), word.lemma if word is head else _fixed(word)]
        parts += () if word is head is words[-1] else _cited(word)
    return " ".join(parts + [SLOT] * (len(words) > 1 and open_object(words[-1]) not in (None, *words)))


def _fixed(word: Node) -> str:
    return word.features.get(INFLECTED, word.lemma)


def _leading(word: Node) -> list[str]:
    """The folded words just before this one that belong to it or to a later word, such as an article."""
    if word.previous is None or word.start - word.previous.end <= 1:
        return []
    hosts = (host for host in (word, *islice(word.ancestors(), 2)) if host.start >= word.start)
    found = (one for host in hosts for one in host.function_words() if word.previous.end <= one.start < word.start)
    return [one.lemma for one in sorted(found, key=lambda one: one.start) if one.pos != "PUNCT"]


def is_parted(phrase: Phrase) -> bool:
    """Whether punctuation or a long dependent stands among its words, which translating them as one would misplace."""
    head, words = phrase.head, phrase.words
    if any(child.pos == "PUNCT" for word in words if word is not head for child in word.children):
        return True
    between = [one for one in head.children if one not in words and words[0].start < one.start < words[-1].start]
    after_head = (word for one in between if one.start > head.start for word in one.walk())
    return any(one.pos == "PUNCT" for one in between) or sum(1 for _ in after_head) > _MOST_BETWEEN


def slot_key(dependent: Node, markers: Collection[str]) -> str:
    """The key of a word's head with the word left open, if a function word relates the two."""
    folds, head = dependent.folds[:1], dependent.head
    if (
        head is None
        or dependent.rel not in _OPEN_RELATIONS
        or "predicate" in dependent.features
        or "voice" in head.features
    ):
        return ""
    is_marked = folds and not folds[0].features.keys().isdisjoint(markers)
    return (
        " ".join([SLOT, dependent.features.get(CITED) or " ".join(lemmas_of(folds)), head.lemma]) if is_marked else ""
    )


def _cited(word: Node) -> list[str]:
    return [word.features[CITED]] if CITED in word.features else lemmas_of(trailing_folds(word))


def find_phrases(tree: Node, begins_phrase: Callable[[str], bool]) -> Iterator[Phrase]:
    """Each connected set of words that could be a key, growing from the left while some key begins so."""
    for first in tree.walk():
        if first.pos != SENTENCE and (begins_phrase(first.lemma) or begins_phrase(_fixed(first))):
            yield from _grow((), "", first, begins_phrase, None)


def _grow(
    before: tuple[Node, ...], key: str, word: Node, begins_phrase: Callable[[str], bool], head: Node | None
) -> Iterator[Phrase]:
    """Only a phrase's head is keyed by its lemma, so an inflected word that has been keyed so must be the `head`."""
    if INFLECTED in word.features:
        yield from (
            one for one in _keyed(before, key + _fixed(word), word, begins_phrase, head) if one.head is not word
        )
        if head is not None:
            return
        head = word
    yield from _keyed(before, key + word.lemma, word, begins_phrase, head)


def _keyed(
    before: tuple[Node, ...], bare: str, word: Node, begins_phrase: Callable[[str], bool], head: Node | None
) -> Iterator[Phrase]:
    goes_on = begins_phrase(bare)
    if not (before or goes_on):
        return
    words, folds = (*before, word), trailing_folds(word)
    tops = [node for node in words if node.head not in words]
    whole = " ".join([bare, *lemmas_of(folds)])
    if len(tops) == 1 and before and head in (None, tops[0]):
        is_open = open_object(word) not in (None, *words)
        yield Phrase(f"{bare} {SLOT}" if is_open else bare if tops[0] is word else whole, tops[0], words, ())
    if not goes_on:
        return
    if tops == [word]:
        for count, fold in enumerate(folds, 1):
            if lemmas_of([fold]):
                yield Phrase(" ".join([bare, *lemmas_of(folds[:count])]), word, words, tuple(folds[:count]))
    if len(words) == LARGEST_PHRASE:
        return
    cited = word.features.get(CITED)
    for beginning in dict.fromkeys((whole, f"{bare} {cited}" if cited else whole)):
        if begins_phrase(beginning):
            for following in _neighbours(words, tops):
                yield from _grow(words, " ".join([beginning, *_leading(following), ""]), following, begins_phrase, head)


def _neighbours(words: tuple[Node, ...], tops: list[Node]) -> list[Node]:
    """The later words that could come next in a connected phrase."""
    last, head = words[-1], tops[-1].head
    near = [child for word in words for child in word.children]
    if head is not None and head.pos != SENTENCE:
        near += [head, *head.children, *([last.next] if last.next else [])]
    return [node for node in dict.fromkeys(near) if (node.start, node.end) > (last.start, last.end)]
