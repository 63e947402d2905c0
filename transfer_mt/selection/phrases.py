"""Find the connected pieces of a tree that the lexicon has as phrases."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import Final, NamedTuple

from transfer_mt.lexicon.entry import SLOT
from transfer_mt.lexicon.system import GOES_ON, IS_WHOLE, Lexicon
from transfer_mt.structures import INFLECTED, SENTENCE, Fold, Node

LARGEST_PHRASE: Final = 6
_MOST_BETWEEN: Final = 3
CITED: Final = "cited-with"
"""The feature that gives the function word a dictionary would show, where the text has another."""
_OPEN_RELATIONS: Final = ("obj", "obl")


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
    return " ".join(parts + [SLOT] * (len(words) > 1 and _is_open(words)))


def _is_open(words: Sequence[Node]) -> bool:
    left = open_object(words[-1])
    return left is not None and left not in words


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


def find_phrases(tree: Node, lexicon: Lexicon) -> list[Phrase]:
    """The connected sets of words that the lexicon has, grown from the left while some key begins so."""
    finder = _Finder(lexicon)
    for first in tree.walk():
        if first.pos != SENTENCE:
            finder.grow([], "", first, None, None)
    return finder.found


class _Finder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.found: list[Phrase] = []

    def grow(self, before: list[Node], key: str, word: Node, head: Node | None, barred: list[Node] | None) -> None:
        """Only a phrase's head is keyed by its lemma. So an inflected word that is keyed so must be the `head`, and
        one that is keyed by its form is `barred` from that.
        """
        if INFLECTED in word.features:
            self._keyed(before, key + _fixed(word), word, head, [*(barred or ()), word])
            if head is not None:
                return
            head = word
        self._keyed(before, key + word.lemma, word, head, barred)

    def _keyed(self, before: list[Node], bare: str, word: Node, head: Node | None, barred: list[Node] | None) -> None:
        use = self._lexicon.use_of(bare)
        if not (goes_on := use & GOES_ON) and not (before and use):
            return
        words, folds = [*before, word], trailing_folds(word)
        tops = [node for node in words if not _is_among(node.head, words)]
        whole = " ".join([bare, *lemmas_of(folds)]) if folds else bare
        is_joined = len(tops) == 1 and not (barred and _is_among(tops[0], barred))
        if is_joined and before and (head is None or head is tops[0]):
            self._offer(f"{bare} {SLOT}" if _is_open(words) else bare if tops[0] is word else whole, tops[0], words, [])
        if not goes_on:
            return
        for count, fold in enumerate(folds if is_joined and tops[0] is word else [], 1):
            if lemmas_of([fold]):
                self._offer(" ".join([bare, *lemmas_of(folds[:count])]), word, words, folds[:count])
        if len(words) == LARGEST_PHRASE:
            return
        cited = word.features.get(CITED)
        for beginning in [whole, f"{bare} {cited}"] if cited and f"{bare} {cited}" != whole else [whole]:
            if beginning == bare or self._lexicon.use_of(beginning) & GOES_ON:
                for following in _neighbours(words, tops):
                    self.grow(words, " ".join([beginning, *_leading(following), ""]), following, head, barred)

    def _offer(self, key: str, head: Node, words: list[Node], folds: list[Fold]) -> None:
        if self._lexicon.use_of(key) & IS_WHOLE:
            self.found.append(Phrase(key, head, tuple(words), tuple(folds)))


def _is_among(node: Node | None, words: list[Node]) -> bool:
    return any(node is word for word in words)


def _neighbours(words: list[Node], tops: list[Node]) -> list[Node]:
    """The later words that could come next in a connected phrase."""
    last, head = words[-1], tops[-1].head
    near = [child for word in words for child in word.children]
    if head is not None and head.pos != SENTENCE:
        near = [*near, head, *head.children, *([last.next] if last.next else [])]
    later: list[Node] = []
    for node in near:
        if last.is_before(node) and not _is_among(node, later):
            later.append(node)
    return later
