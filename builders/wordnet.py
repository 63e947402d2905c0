"""WordNet 3.0 and the Japanese WordNet, read from the files in NLTK's data folder.

NLTK's own reader takes ten times as long, and refuses the folder as conda installs it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

FILES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
_POS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}
_SENSE_KEY_POS = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}


class Pointer(NamedTuple):
    """A link between synsets, or, when `source` and `target` count from 1, between two of their words."""

    symbol: str
    address: tuple[str, str]
    source: int
    target: int


@dataclass(eq=False)
class Synset:
    pos: str
    letter: str
    lexicographer_file: str
    words: list[str]
    pointers: list[Pointer]
    frames: list[tuple[int, int]]
    """The number of each sentence frame, and of the word that takes it; 0 is every word."""
    definition: str
    examples: list[str]
    name: str = ""
    keys: dict[str, str] = field(default_factory=dict)
    """The sense key of each word, in lower case."""
    counts: dict[str, int] = field(default_factory=dict)
    """How often SemCor has each word, in lower case, in this sense."""

    @property
    def is_instance(self) -> bool:
        return any(pointer.symbol == "@i" for pointer in self.pointers)


class WordNet:
    def __init__(self, nltk_data: Path) -> None:
        self._corpora = nltk_data / "corpora"
        files = [line.split()[1] for line in self._lines("lexnames")]
        self._at = {
            (pos, line[:8]): _synset(line, files) for pos, name in FILES.items() for line in self._lines(f"data.{name}")
        }
        self.index: dict[tuple[str, str], list[Synset]] = {}
        for pos, name in FILES.items():
            for line in self._lines(f"index.{name}"):
                fields = line.split()
                self._add_word(fields[0], pos, [self._at[pos, offset] for offset in fields[-int(fields[2]) :]])
        for line in self._lines("index.sense"):
            key, offset, _, count = line.split()
            word, _, rest = key.partition("%")
            synset, word = self._at[_SENSE_KEY_POS[rest[0]], offset], word.replace("_", " ")
            synset.counts[word], synset.keys[word] = int(count), key
        self.named = {synset.name: synset for synset in self._at.values()}

    def _add_word(self, entry: str, pos: str, synsets: list[Synset]) -> None:
        word = entry.replace("_", " ")
        self.index[word, pos] = synsets
        satellites = 0
        for number, synset in enumerate(synsets, 1):
            satellites += synset.letter == "s"
            if synset.words[0].lower() == word:
                # NLTK numbers a word's satellite senses apart from its other senses.
                synset.name = f"{entry}.{synset.letter}.{satellites if synset.letter == 's' else number:02}"

    def synsets(self, word: str, pos: str) -> list[Synset]:
        """The senses of a word or phrase, commonest first."""
        return self.index.get((word.lower(), pos), [])

    def shares(self, word: str, pos: str) -> dict[Synset, float]:
        """How likely each sense is. One that is written in another case (turkey, Turkey) hardly counts."""
        weights = {
            synset: (synset.counts.get(word.lower(), 0) + 1 / rank) * (1 if word in synset.words else 0.02)
            for rank, synset in enumerate(self.synsets(word, pos), 1)
        }
        total = sum(weights.values())
        return {synset: weight / total for synset, weight in weights.items()}

    def count(self, word: str, pos: str) -> int:
        return sum(synset.counts.get(word.lower(), 0) for synset in self.synsets(word, pos))

    def linked(self, synset: Synset, *symbols: str) -> list[Synset]:
        return [self._at[pointer.address] for pointer in synset.pointers if pointer.symbol in symbols]

    def hypernyms(self, synset: Synset) -> list[Synset]:
        """A satellite adjective's head counts as its hypernym."""
        return self.linked(synset, "&") if synset.letter == "s" else self.linked(synset, "@", "@i")

    def relatives(self, word: str, synset: Synset, *symbols: str) -> Iterator[tuple[str, Synset]]:
        """The words that this sense of `word` is linked to, each with its own sense."""
        for pointer in synset.pointers:
            if pointer.symbol in symbols and pointer.source and synset.words[pointer.source - 1].lower() == word:
                other = self._at[pointer.address]
                yield other.words[pointer.target - 1], other

    def exceptions(self, pos: str) -> dict[str, list[str]]:
        """The irregular forms of each lemma."""
        forms = defaultdict(list)
        for form, *lemmas in map(str.split, self._lines(f"{FILES[pos]}.exc")):
            for lemma in lemmas:
                forms[lemma].append(form)
        return dict(forms)

    def at(self, address: str) -> Synset | None:
        """The synset at an address such as 02503517-n."""
        return self._at.get((_POS[address[-1]], address[:8]))

    def japanese(self) -> dict[str, list[Synset]]:
        """The senses of each lemma of the Japanese WordNet, in no useful order."""
        senses = defaultdict(list)
        with (self._corpora / "omw-1.4" / "jpn" / "wn-data-jpn.tab").open(encoding="utf-8") as file:
            for address, kind, *values in (line.rstrip("\n").split("\t") for line in file):
                if kind.endswith("lemma") and (synset := self.at(address)):
                    senses[values[0].partition("+")[0]].append(synset)
        return dict(senses)

    def _lines(self, name: str) -> Iterator[str]:
        with (self._corpora / "wordnet" / name).open(encoding="utf-8") as file:
            yield from (line for line in file if not line.startswith(" "))


def _synset(line: str, files: list[str]) -> Synset:
    head, _, gloss = line.partition("|")
    _, file, letter, size, *fields = head.split()
    start = 2 * int(size, 16) + 1
    end = start + 4 * int(fields[start - 1])
    words = [word.partition("(")[0].replace("_", " ") for word in fields[: start - 1 : 2]]
    pointers = [
        Pointer(symbol, (_POS[pos], offset), int(ends[:2], 16), int(ends[2:], 16))
        for symbol, offset, pos, ends in (fields[at : at + 4] for at in range(start, end, 4))
    ]
    frames = [(int(fields[at + 1]), int(fields[at + 2], 16)) for at in range(end + 1, len(fields), 3)]
    definition, examples = gloss.partition('"')[0].strip(" ;:\n"), re.findall(r'"([^"]+)"', gloss)
    return Synset(_POS[letter], letter, files[int(file)], words, pointers, frames, definition, examples)
