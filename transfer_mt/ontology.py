"""The hierarchy of senses: WordNet's synsets and lexicographer files, and the links that rule files add."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from transfer_mt.table import Table


class Ontology:
    def __init__(self, path: Path) -> None:
        self._table = Table(path)
        self._added: dict[str, list[str]] = {}
        self._built = lru_cache(maxsize=20_000)(self._look_up)
        self._climbed = lru_cache(maxsize=10_000)(self._climb)

    def __contains__(self, name: str) -> bool:
        return name in self._added or self._table.has_prefix(name + "\t")

    def names(self) -> Iterator[str]:
        yield from (row[0] for row in self._table)
        yield from (name for name in self._added if not self._table.has_prefix(name + "\t"))

    def names_like(self, name: str) -> list[str]:
        """The first sense of the word `name`, or else the few names that are spelled most like it."""
        from rapidfuzz import fuzz, process

        senses = [sense for pos in "nvasr" if (sense := f"{name.lower()}.{pos}.01") in self]
        if senses:
            return senses[:1]
        alike = sorted(other for other in self.names() if other[:2] == name[:2].lower())
        return [found for found, *_ in process.extract(name, alike, scorer=fuzz.ratio)]

    def hypernyms(self, name: str) -> tuple[str, ...]:
        """The classes directly above `name`; none if it is unknown."""
        return (*self._built(name), *self._added[name]) if name in self._added else self._built(name)

    def ancestors(self, name: str) -> frozenset[str]:
        """`name` itself and every class above it."""
        return self._climbed(name)

    def is_under(self, name: str, classes: frozenset[str]) -> bool:
        """Whether any of its ancestors is one of `classes`. Only those of its hypernyms are worked out, which recur."""
        return name in classes or any(not classes.isdisjoint(self._climbed(one)) for one in self.hypernyms(name))

    def add_link(self, name: str, hypernym: str) -> None:
        """Put `name`, which may be new, under `hypernym`."""
        if hypernym not in self.hypernyms(name):
            self._added.setdefault(name, []).append(hypernym)
            self._climbed.cache_clear()

    def _look_up(self, name: str) -> tuple[str, ...]:
        return tuple(hypernym for row in self._table.rows(name) for hypernym in row[0].split())

    def _climb(self, name: str) -> frozenset[str]:
        found, waiting = {name}, [name]
        while waiting:
            new = set(self.hypernyms(waiting.pop())) - found
            found |= new
            waiting.extend(new)
        return frozenset(found)
