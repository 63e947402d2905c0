"""The hierarchy of senses: WordNet's synsets and lexicographer files, and the links that rule files add."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from transfer_mt.recent import Recent
from transfer_mt.table import Table


class Ontology:
    def __init__(self, path: Path) -> None:
        self._table = Table(path)
        self._added: dict[str, list[str]] = {}
        self._built = lru_cache(maxsize=20_000)(self._look_up)
        self._climbed = lru_cache(maxsize=4_000)(self._climb)
        self._watched: set[str] = set()
        self._forget_watched()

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

    def watch(self, classes: frozenset[str]) -> None:
        """Make these some of the classes that `watched_above` knows."""
        if not classes <= self._watched:
            self._watched |= classes
            self._forget_watched()

    def watched_above(self, name: str) -> tuple[str, ...]:
        """The few of its ancestors that some rule names. Only those of its hypernyms are worked out, which recur."""
        if (found := self._above.get(name)) is None:
            own = self._watched & {name}
            for one in self.hypernyms(name):
                own |= self._watched & self._climbed(one)
            found = self._above.put(name, self._alike.setdefault(frozenset(own), tuple(own)))
        return found

    def add_link(self, name: str, hypernym: str) -> None:
        """Put `name`, which may be new, under `hypernym`."""
        if hypernym not in self.hypernyms(name):
            self._added.setdefault(name, []).append(hypernym)
            self._climbed.cache_clear()
            self._forget_watched()

    def _forget_watched(self) -> None:
        self._above: Recent[str, tuple[str, ...]] = Recent(80_000)
        self._alike: dict[frozenset[str], tuple[str, ...]] = {}

    def _look_up(self, name: str) -> tuple[str, ...]:
        return tuple(hypernym for row in self._table.rows(name) for hypernym in row[0].split())

    def _climb(self, name: str) -> frozenset[str]:
        found, waiting = {name}, [name]
        while waiting:
            new = set(self.hypernyms(waiting.pop())) - found
            found |= new
            waiting.extend(new)
        return frozenset(found)
