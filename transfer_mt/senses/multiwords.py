"""Find the inventory's expressions of several words, such as "pine cone" and "give up"."""

from collections.abc import Iterator

from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.text import Sentence, Word

_LONGEST = 4
_PARTICLE = "RP"


def join_multiwords(sentence: Sentence, inventory: Inventory) -> dict[Word, list[Word]]:
    """The head of each takes the expression's lemma and senses, and its other words become mere context."""
    found: dict[Word, list[Word]] = {}
    for at in reversed(range(len(sentence))):
        head = sentence[at]
        for words in _candidates(sentence, at) if head.is_target else ():
            lemma = " ".join(word.lemma if word is head else word.text.lower() for word in words)
            if senses := inventory.senses(lemma, head.pos):
                head.lemma, head.senses, found[head] = lemma, senses, words
                for word in words:
                    word.is_target = word is head
                break
    return found


def _candidates(sentence: Sentence, at: int) -> Iterator[list[Word]]:
    head = sentence[at]
    if head.pos == "VERB":
        yield from ([head, child] for child in head.children if child.form == _PARTICLE)
    for start in range(max(at - _LONGEST + 1, 0), at) if head.pos in ("NOUN", "PROPN") else ():
        words = sentence[start : at + 1]
        if all(word.head in words and word.link in ("compound", "amod") for word in words[:-1]):
            yield words
