"""Every method by its name, and what each is made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from transfer_mt.errors import TransferError
from transfer_mt.senses.classifier import Classifier
from transfer_mt.senses.counts import Counts, count_rows
from transfer_mt.senses.encoder import Encoder
from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.methods import discourse, frequency, hierarchy, supervised
from transfer_mt.senses.methods.bootstrap import Bootstrap
from transfer_mt.senses.methods.clustering import Clustering
from transfer_mt.senses.methods.combined import Combined
from transfer_mt.senses.methods.contextual import Contextual
from transfer_mt.senses.methods.embedding import Embedding
from transfer_mt.senses.methods.graph import RandomWalk
from transfer_mt.senses.methods.lesk import Lesk
from transfer_mt.senses.methods.preferences import selectional
from transfer_mt.senses.text import Method, Text
from transfer_mt.table import Table

BITEXT = "bitext"
"""The one method that is not in `METHODS`, since it reads a translation too."""


@dataclass
class Resources:
    inventory: Inventory
    model: Path | None
    """The shipped model's folder, unless the inventory is the user's."""
    fit_classifier: Callable[[Sequence[Text], Inventory], list[tuple[str, ...]]]
    tagged: Sequence[Text] = ()
    untagged: Sequence[Text] = ()
    encoder: Path | None = None

    @cached_property
    def counts(self) -> Counts:
        return Counts(Table(count_rows(self.tagged, self.inventory) if self.tagged else self._shipped("counts.table")))

    @cached_property
    def classifier(self) -> Classifier:
        rows = self.fit_classifier(self.tagged, self.inventory) if self.tagged else self._shipped("classifier.table")
        return Classifier(self.inventory, Table(rows))

    def default(self) -> Method:
        if self.tagged:
            return partial(supervised.discriminative, self.classifier)
        return Combined(self.inventory, self.model) if self.model else Lesk(self.inventory).extended_simplified

    def contextual(self) -> Method:
        if not self.model or not (self.model / "encoded.npz").is_file():
            raise TransferError("the contextual method is only for English with WordNet's senses")
        return Contextual(Combined(self.inventory, self.model), self.model, Encoder(self.encoder))

    def seeded(self) -> Method:
        if not self.tagged:
            raise TransferError("bootstrapping needs a few tagged examples of each sense: give them with --train")
        return Bootstrap(self.inventory, [*self.tagged, *self.untagged])

    def _shipped(self, name: str) -> Path:
        if self.model is None:
            raise TransferError("this method needs a corpus that is tagged with your senses: give one with --train")
        return self.model / name


class Recipe(NamedTuple):
    make: Callable[[Resources], Method]
    reads: tuple[str, ...] = ()
    """The user's resources that it makes use of."""
    gives_probabilities: bool = False


_TRAINED = ("train",)
METHODS = {
    "default": Recipe(Resources.default, _TRAINED, True),
    "contextual": Recipe(Resources.contextual, ("encoder",), True),
    "first-sense": Recipe(lambda _: frequency.first_sense),
    "most-frequent": Recipe(lambda given: partial(frequency.most_frequent, given.counts), _TRAINED),
    "lesk": Recipe(lambda given: Lesk(given.inventory).original),
    "simplified-lesk": Recipe(lambda given: Lesk(given.inventory).simplified),
    "extended-lesk": Recipe(lambda given: Lesk(given.inventory).extended),
    "extended-simplified-lesk": Recipe(lambda given: Lesk(given.inventory).extended_simplified),
    "walker": Recipe(lambda given: partial(hierarchy.walker, given.inventory)),
    "conceptual-density": Recipe(lambda given: hierarchy.Density(given.inventory)),
    "path": Recipe(lambda given: hierarchy.Paths(given.inventory)),
    "weighted-path": Recipe(lambda given: hierarchy.Paths(given.inventory, by_depth=True)),
    "selectional-preference": Recipe(lambda given: partial(selectional, given.inventory, given.counts), _TRAINED),
    "pagerank": Recipe(lambda given: RandomWalk(given.inventory)),
    "embedding": Recipe(lambda given: Embedding(given.inventory)),
    "bag-of-words": Recipe(lambda given: partial(supervised.bag_of_words, given.counts), _TRAINED),
    "naive-bayes": Recipe(lambda given: partial(supervised.naive_bayes, given.counts), _TRAINED, True),
    "discriminative": Recipe(lambda given: partial(supervised.discriminative, given.classifier), _TRAINED, True),
    "per-discourse": Recipe(lambda given: partial(discourse.per_discourse, given.default()), _TRAINED, True),
    "per-collocation": Recipe(lambda given: partial(discourse.per_collocation, given.counts), _TRAINED),
    "bootstrap": Recipe(Resources.seeded, ("train", "untagged")),
    "synonyms": Recipe(lambda given: Bootstrap(given.inventory, given.untagged, from_synonyms=True), ("untagged",)),
    "clustering": Recipe(lambda given: Clustering(given.inventory, given.untagged), ("untagged",)),
}
