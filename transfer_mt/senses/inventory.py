"""A sense inventory: which senses a word has, and what is known of each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any, Final, Protocol

from transfer_mt.ontology import Ontology
from transfer_mt.paths import DATA
from transfer_mt.senses.text import Word
from transfer_mt.table import Table

_SIGNATURES: Final = DATA / "models" / "signatures.table"


@dataclass(frozen=True)
class Description:
    synonyms: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    """Its places in a thesaurus."""
    defining: str = ""
    shown: str = ""
    frames: str = ""
    """The complements that a verb can take."""

    @cached_property
    def definition(self) -> frozenset[str]:
        """The lemmas of the content words in its definition. Translation reads few, so the sets are made late."""
        return frozenset(self.defining.split())

    @cached_property
    def examples(self) -> frozenset[str]:
        return frozenset(self.shown.split())


class Inventory(Protocol):
    def senses(self, lemma: str, pos: str) -> Mapping[str, float]:
        """In the dictionary's order, each with its probability out of context."""

    def key(self, word: Word, sense: str) -> str:
        """What a corpus calls this sense of this word."""

    def describe(self, sense: str) -> Description: ...

    def definition(self, sense: str) -> str:
        """As it is written, if that is at hand."""

    def hypernyms(self, sense: str) -> Sequence[str]: ...

    def hyponyms(self, sense: str) -> Sequence[str]: ...

    def defining_words(self, word: Word) -> Sequence[str]:
        """What stands for a word in the language of the definitions."""

    def defining_senses(self, lemma: str) -> Sequence[str]:
        """The senses of a word of the definitions."""


def ancestors(inventory: Inventory, sense: str) -> dict[str, int]:
    """The sense and all above it, nearest first, each with the number of links up to it."""
    found, waiting = {sense: 0}, [sense]
    for lower in waiting:
        for upper in inventory.hypernyms(lower):
            if upper not in found:
                found[upper] = found[lower] + 1
                waiting.append(upper)
    return found


class WordNet:
    """One language's words in WordNet 3.0. A rule file's `link` replaces a word's senses.

    A row of `words` is a lemma, its part of speech, a sense and its probability. English rows go on with the sense's
    rank, the end of its key, and a mark if the word has a capital in that sense.
    """

    def __init__(self, words: Path | None, ontology: Ontology | None, linked: Mapping[str, Sequence[str]] = {}) -> None:
        self._words, self.ontology, self._linked = Table(words) if words else None, ontology, linked
        self.senses = lru_cache(maxsize=15_000)(self._look_up)
        self.describe = lru_cache(maxsize=15_000)(self._describe)
        self.hypernyms = lru_cache(maxsize=15_000)(self._hypernyms)

    def key(self, word: Word, sense: str) -> str:
        ending = next((row[4] for row in self._rows(word.lemma, word.pos) if row[1] == sense and len(row) > 4), "")
        if not ending:
            return sense
        return f"{word.lemma.lower().replace(' ', '_')}%{ending}{'::' * (ending.count(':') == 2)}"

    def definition(self, sense: str) -> str:
        return str(self._reader.synset(sense).definition()) if self._reader and self.describe(sense).synonyms else ""

    def hyponyms(self, sense: str) -> Sequence[str]:
        return self._below.get(sense, ())

    def defining_words(self, word: Word) -> Sequence[str]:
        if word.lemma.isascii():
            return word.lemma.lower().split()
        return [
            part for sense in list(word.senses)[:2] for one in self.describe(sense).synonyms[:2] for part in one.split()
        ]

    def defining_senses(self, lemma: str) -> Sequence[str]:
        return [row[1] for row in sorted(self._english.rows(lemma), key=lambda row: int(row[3]))]

    def _rows(self, lemma: str, pos: str) -> list[list[str]]:
        rows = self._words.rows(lemma) if self._words else []
        if not rows and self._words and lemma != lemma.lower():
            rows = self._words.rows(lemma.lower())
        if pos == "PROPN":
            return [row for row in rows if row[0] == "NOUN" and row[-1]]
        return [row for row in rows if row[0] == pos]

    def _look_up(self, lemma: str, pos: str) -> Mapping[str, float]:
        if lemma in self._linked:
            return dict.fromkeys(self._linked[lemma], 1.0)
        rows = sorted(self._rows(lemma, pos), key=lambda row: int(row[3]) if len(row) > 3 else -float(row[2]))
        total = sum(float(row[2]) for row in rows)
        return {row[1]: float(row[2]) / total for row in rows}

    def _describe(self, sense: str) -> Description:
        for words, topics, definition, examples, frames in self._signatures.rows(sense):
            synonyms = tuple(word.replace("_", " ") for word in words.split())
            files = self.ontology.hypernyms(sense)[-1:] if self.ontology else ()
            return Description(synonyms, (*topics.split(), *files), definition, examples, frames)
        return Description()

    def _hypernyms(self, sense: str) -> Sequence[str]:
        """Without the lexicographer file, which the ontology lists among them and which has no number."""
        return [name for name in self.ontology.hypernyms(sense) if name[-1].isdigit()] if self.ontology else []

    @cached_property
    def _below(self) -> dict[str, list[str]]:
        below: dict[str, list[str]] = {}
        for name in sorted(self.ontology.names()) if self.ontology else ():
            for above in self._hypernyms(name):
                below.setdefault(above, []).append(name)
        return below

    @cached_property
    def _reader(self) -> Any:
        """NLTK's WordNet, if it is installed."""
        try:
            reader = import_module("nltk.corpus").wordnet
            return reader if reader.get_version() == "3.0" else None
        except ImportError, LookupError, OSError, ValueError:
            return None

    @cached_property
    def _signatures(self) -> Table:
        return Table(_SIGNATURES)

    @cached_property
    def _english(self) -> Table:
        return Table(DATA / "lexicons" / "en" / "senses.table")
