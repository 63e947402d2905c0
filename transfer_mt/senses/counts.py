"""How often each sense occurs with each clue in a tagged corpus. A row is a word, a clue, a sense and a count."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from transfer_mt.senses.clues import ALWAYS, arguments, bag, collocations, dependencies
from transfer_mt.senses.inventory import Inventory, ancestors
from transfer_mt.senses.text import Text, Word
from transfer_mt.table import Table

ANY = "any"
"""In place of a word, a sense or a class: all of them together."""


class Counts:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.of = lru_cache(maxsize=100_000)(self._look_up)

    def _look_up(self, key: str, clue: str) -> dict[str, int]:
        return {sense: int(count) for _, sense, count in self._table.rows(f"{key}\t{clue}")}


def argument_clue(link: str, kind: str) -> str:
    return f"{link} isa {kind}"


def classes(inventory: Inventory, sense: str) -> list[str]:
    return [*ancestors(inventory, sense), *inventory.describe(sense).categories]


def count_rows(texts: Iterable[Text], inventory: Inventory, least: int = 1) -> Iterator[list[str]]:
    """Clues that are seen less often than `least` with a sense are left out."""
    counts: Counter[tuple[str, str, str]] = Counter()
    for sentence in (sentence for text in texts for sentence in text):
        for at, word in enumerate(sentence):
            if (sense := likeliest_tag(word)) is None:
                continue
            if len(word.senses) > 1:
                clues = {ALWAYS, *bag(sentence, at), *collocations(sentence, at), *dependencies(word)}
                counts.update((word.key, clue, sense) for clue in clues)
            for argument in arguments(word) if word.pos == "VERB" else ():
                for kind in (ANY, *classes(inventory, own)) if (own := likeliest_tag(argument)) else ():
                    clue = argument_clue(argument.link, kind)
                    counts.update([(word.key, clue, sense), (ANY, clue, ANY)])
    return ([*row, str(count)] for row, count in counts.items() if count >= least or row[1] == ALWAYS)


def likeliest_tag(word: Word) -> str | None:
    return max(sorted(word.tags), key=word.senses.__getitem__, default=None)
