"""Sense embeddings: the cosine between the mean word vector of a definition and that of the sentence."""

from functools import lru_cache

from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.text import CONTENT, Choices, Scored, Text, each_target, nearby, ranked, strongest
from transfer_mt.senses.vectors import Array, Vectors, unit


class Embedding:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory, self.vectors = inventory, Vectors(inventory)
        self.sense = lru_cache(maxsize=20_000)(self._sense)

    def __call__(self, text: Text) -> Choices:
        choices = {}
        for number, at, word in each_target(text):
            others = (other for _, other in nearby(text, number, at) if other.pos in CONTENT)
            context = {f"“{other.text}”": self.vectors.word(other)[0] for other in others if other.lemma != word.lemma}
            mean = unit(sum(context.values(), self.vectors.zero))
            choices[word] = ranked(
                [
                    Scored(
                        sense, float(own @ mean), strongest({name: float(own @ one) for name, one in context.items()})
                    )
                    for sense in word.senses
                    for own in [self.sense(sense)]
                ]
            )
        return choices

    def _sense(self, sense: str) -> Array:
        described = self._inventory.describe(sense)
        return self.vectors.mean(sorted(described.definition | described.examples))
