"""Find the connected pieces of a tree that the lexicon has as phrases."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from transfer_mt.lexicon.entry import SLOT
from transfer_mt.structures import SENTENCE, Fold, Node

LARGEST_PHRASE = 6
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


def key_of(words: Sequence[Node], head: Node) -> str:
    """The key under which `find_phrases` finds these words, which are in the order of the text."""
    return " ".join(
        lemma for word in words for lemma in (word.lemma, *(() if word is head is words[-1] else _cited(word)))
    )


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
    return [word.features[CITED]] if CITED in word.features else lemmas_of(word.folds)


def find_phrases(tree: Node, begins_phrase: Callable[[str], bool]) -> Iterator[Phrase]:
    """Each connected set of words that could be a key, growing from the left while some key begins so."""
    for first in tree.walk():
        if first.pos != SENTENCE:
            yield from _grow((), "", first, begins_phrase)


def _grow(before: tuple[Node, ...], key: str, word: Node, begins_phrase: Callable[[str], bool]) -> Iterator[Phrase]:
    words, bare = (*before, word), key + word.lemma
    tops = [node for node in words if node.head not in words]
    whole = " ".join([bare, *lemmas_of(word.folds)])
    if len(tops) == 1 and before:
        yield Phrase(bare if tops[0] is word else whole, tops[0], words, ())
    if not begins_phrase(bare):
        return
    if tops == [word]:
        for count, fold in enumerate(word.folds, 1):
            if lemmas_of([fold]):
                yield Phrase(" ".join([bare, *lemmas_of(word.folds[:count])]), word, words, tuple(word.folds[:count]))
    if len(words) == LARGEST_PHRASE:
        return
    cited = word.features.get(CITED)
    for beginning in dict.fromkeys((whole, f"{bare} {cited}" if cited else whole)):
        if begins_phrase(beginning):
            for following in _neighbours(words, tops):
                yield from _grow(words, beginning + " ", following, begins_phrase)


def _neighbours(words: tuple[Node, ...], tops: list[Node]) -> list[Node]:
    """The later words that could come next in a connected phrase."""
    last, head = words[-1], tops[-1].head
    near = [child for word in words for child in word.children]
    if head is not None and head.pos != SENTENCE:
        near += [head, *head.children, *([last.next] if last.next else [])]
    return [node for node in dict.fromkeys(near) if (node.start, node.end) > (last.start, last.end)]
