"""A discriminative classifier: learned weights that clues give to a word's senses, and to whole classes of senses."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from transfer_mt.clue_weights import ClueWeights
from transfer_mt.senses.clues import ALWAYS, Clues
from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.text import Sentence, Word
from transfer_mt.table import Table

LEVELS: Final = ("class", "frames", "word")
"""In the order in which they are fitted, each on top of those before."""


class Question(NamedTuple):
    """One decision about a word: its name in the table, each sense's label in it, and the clues that bear on it."""

    name: str
    labels: list[str]
    clues: list[str]


class Classifier:
    def __init__(self, inventory: Inventory, table: Table) -> None:
        self._inventory, self._weights, self._clues = inventory, ClueWeights([table]), Clues(inventory)
        self._labels = lru_cache(maxsize=10_000)(self._labels_of)

    def questions(self, sentence: Sentence, at: int, all_of_them: bool = False) -> list[Question]:
        """One for each of `LEVELS`. One that the table cannot answer has no clues, unless `all_of_them` are wanted."""
        word = sentence[at]
        general = self._clues.general(sentence, at)
        wide = general + self._clues.lexical(sentence, at)
        kinds, frames, senses = self._labels(word.lemma, word.pos)
        own = wide + self._clues.narrow(sentence, at) if all_of_them or self._weights.knows(word.key) else []
        return [
            Question(f"any {word.pos}", kinds, wide if _differ(kinds) else []),
            Question("frames", frames, general if _differ(frames) else []),
            Question(word.key, senses, own),
        ]

    def scores(self, question: Question) -> list[float]:
        name, labels, clues = question
        return self._weights.totals(name, labels, [0.0] * len(labels), clues)

    def biases(self, word: Word) -> list[list[float]]:
        """The scores of each level before any clue is seen."""
        names = f"any {word.pos}", "frames", word.key
        return [
            self.scores(Question(name, labels, [ALWAYS]))
            for name, labels in zip(names, self._labels(word.lemma, word.pos), strict=True)
        ]

    def margins(self, question: Question, sense: int, rival: int) -> Iterator[tuple[str, float]]:
        """How much each clue favours one sense over another."""
        for clue in question.clues:
            weights = self._weights.of(question.name, clue)
            if clue != ALWAYS:
                yield clue, weights.get(question.labels[sense], 0.0) - weights.get(question.labels[rival], 0.0)

    def _labels_of(self, lemma: str, pos: str) -> tuple[list[str], list[str], list[str]]:
        senses = list(self._inventory.senses(lemma, pos))
        described = list(map(self._inventory.describe, senses))
        kinds = [
            " ".join([*one.categories[-1:], *["name"] * any(map(str.istitle, one.synonyms[:1]))]) for one in described
        ]
        return kinds, [one.frames for one in described], senses


def _differ(labels: list[str]) -> bool:
    return any(label != labels[0] for label in labels)
