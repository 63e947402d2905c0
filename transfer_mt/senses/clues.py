"""The facts about a word's surroundings that supervised methods count and weigh, each in a few readable words."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.text import CONTENT, Sentence, Word

ALWAYS: Final = "always"
_COMPLEMENTS: Final = frozenset({"obj", "iobj", "ccomp", "xcomp", "pred"})
_NOT_ARGUMENTS: Final = frozenset({"conj", "appos", "dep", "advcl", "parataxis"})
_BAG_REACH: Final = 25


def bag(sentence: Sentence, at: int) -> list[str]:
    words = sentence[max(at - _BAG_REACH, 0) : at] + sentence[at + 1 : at + _BAG_REACH + 1]
    return list(dict.fromkeys(f"near {word.lemma.lower()}" for word in words if word.pos != "PUNCT"))


def collocations(sentence: Sentence, at: int) -> list[str]:
    """The word on each side, and each pair of words beside or around the target."""
    far_left, left, right, far_right = (
        sentence[place].lemma.lower() if 0 <= place < len(sentence) else "|"
        for place in (at - 2, at - 1, at + 1, at + 2)
    )
    return [f"{left} _", f"_ {right}", f"{far_left} {left} _", f"_ {right} {far_right}", f"{left} _ {right}"]


def dependencies(word: Word) -> list[str]:
    above = [f"{word.link} of {word.head.lemma.lower()}"] if word.head else []
    return above + [f"has {child.link} {child.lemma.lower()}" for child in word.children]


def arguments(word: Word) -> Iterator[Word]:
    """The nouns that a predicate selects for."""
    return (
        child for child in word.children if child.pos == "NOUN" and child.senses and child.link not in _NOT_ARGUMENTS
    )


class Clues:
    """The classifier's clues. A neighbour is taken in the sense that is likeliest for it out of context."""

    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._kinds = lru_cache(maxsize=20_000)(self._kinds_of)

    def general(self, sentence: Sentence, at: int) -> list[str]:
        """Those that say something of a whole class of senses: forms, frames, and the neighbours' classes."""
        word = sentence[at]
        clues = [ALWAYS, f"form {word.form}", f"as {word.link}"]
        clues.append(f"after a {sentence[at - 1].form}" if at else "first")
        clues.append(f"before a {sentence[at + 1].form}" if at + 1 < len(sentence) else "last")
        if at and word.text[:1].isupper():
            clues.append("capital")
        if word.head:
            clues.append(f"{word.link} of a {self._kinds(word.head.lemma, word.head.pos)[0]}")
        for child in word.children:
            clues += (f"has {child.link}", f"has {child.link} a {self._kinds(child.lemma, child.pos)[0]}")
        if word.pos == "VERB":
            clues.append(" ".join(["takes", *sorted({child.link for child in word.children} & _COMPLEMENTS)]))
        return list(dict.fromkeys(clues))

    def lexical(self, sentence: Sentence, at: int) -> list[str]:
        """Those that name a neighbouring word."""
        return list(dict.fromkeys(collocations(sentence, at)[:2] + dependencies(sentence[at])))

    def narrow(self, sentence: Sentence, at: int) -> list[str]:
        """Those that only say something of this one word: pairs of words, and its arguments' senses and hypernyms."""
        found = [
            f"has {one.link} a {kind}"
            for one in arguments(sentence[at])
            for kind in self._kinds(one.lemma, one.pos)[1:]
        ]
        return list(dict.fromkeys(collocations(sentence, at)[2:] + found))

    def _kinds_of(self, lemma: str, pos: str) -> tuple[str, ...]:
        """A word's broad category, then its likeliest sense and that sense's hypernym."""
        senses = self._inventory.senses(lemma, pos) if pos in CONTENT and pos != "PROPN" else {}
        if not senses:
            return (lemma.lower() if pos == "PRON" else pos,)
        sense = max(senses, key=senses.__getitem__)
        return (
            *(self._inventory.describe(sense).categories[-1:] or (pos,)),
            sense,
            *self._inventory.hypernyms(sense)[:1],
        )
