"""Give each content word a distribution over WordNet senses."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from transfer_mt.structures import Node
from transfer_mt.table import Table

Senses = tuple[tuple[str, float], ...]


class SensePriors:
    """The distribution that a word has out of context. A rule file's `link` replaces the table's."""

    def __init__(self, table: Table | None, linked: Mapping[str, Sequence[str]]) -> None:
        self._table, self._linked = table, linked
        self._priors = lru_cache(maxsize=50_000)(self._look_up)

    def tag(self, words: Sequence[Node]) -> None:
        for word in words:
            spelling = word.features.get("spelling")
            word.senses = self._priors(word.lemma, word.pos) or (self._priors(spelling, word.pos) if spelling else ())

    def _look_up(self, lemma: str, pos: str) -> Senses:
        if lemma in self._linked:
            return tuple((sense, 1.0) for sense in self._linked[lemma])
        rows = self._table.rows(lemma) if self._table else []
        wanted = "NOUN" if pos == "PROPN" else pos
        senses = [(sense, float(probability)) for category, sense, probability in rows if category == wanted]
        return tuple(sorted(senses, key=lambda sense: -sense[1]))
