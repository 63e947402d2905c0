"""Counts of English words, word pairs and noun contexts in the text that may be learned from."""

import lzma
import pickle
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from builders.corpora import splits
from transfer_mt.languages.en.inflection import word_lists

_TOKEN = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|[^\w\s]")
_OPENERS = {
    **dict.fromkeys(["a", "an", "another", "every", "each"], "indefinite"),
    **dict.fromkeys(["the", "my", "your", "his", "its", "our", "their"], "definite"),
    **dict.fromkeys(["of", "with", "for", "without", "about", "from", "into", "in", "on", "some", "much"], "bare"),
}
_CLOSERS = {".", ",", "?", "!", ";", "is", "was", "are", "were", "has", "had", "that", "which", "who"}
# Even a count noun is bare in "a kind of dog".
_CLASSIFIERS = {"kind", "kinds", "type", "types", "sort", "sorts", "species", "genus", "form", "variety", "breed"}
# Everyday sentences are the smallest source and the most useful; the Kyoto articles are the largest and narrowest.
_EVERYDAY_WEIGHT = 3
_KYOTO_SENTENCES = 100_000


@dataclass
class EnglishCounts:
    words: Counter[str] = field(default_factory=Counter)
    """In lower case, as are the pairs."""
    pairs: Counter[str] = field(default_factory=Counter)
    cased: Counter[str] = field(default_factory=Counter)
    """As written, where no sentence or quotation starts."""
    phrases: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Words that are a whole noun phrase, by how it opens: indefinite, definite or bare."""

    def after(self, firsts: str, word: str) -> int:
        """How often `word` follows any of the words in `firsts`."""
        return sum(self.pairs[f"{first} {word}"] for first in firsts.split())

    def frequency(self, phrase: str) -> int:
        """The count of a word; for a phrase, that of its rarest pair of words."""
        words = phrase.lower().split()
        if len(words) == 1:
            return self.words[words[0]]
        return min((self.pairs[f"{first} {second}"] for first, second in pairwise(words)), default=0)


def english_counts(data: Path, cache: Path | None = None) -> EnglishCounts:
    """Count, or take the counts that an earlier builder left in the folder `cache`."""
    saved = cache / "english_counts.pickle" if cache else None
    if saved and saved.exists():
        counts: EnglishCounts = pickle.loads(saved.read_bytes())
        return counts
    counts = _count(_sentences(data))
    if saved:
        saved.parent.mkdir(parents=True, exist_ok=True)
        saved.write_bytes(pickle.dumps(counts))
    return counts


def _sentences(data: Path) -> Iterator[str]:
    for path in sorted((data / "mono" / "en").glob("*.xz")):
        with lzma.open(path, "rt", encoding="utf-8") as file:
            yield from file
    for name, split in splits(data).items():
        pairs = split.learn[:_KYOTO_SENTENCES] if name == "kyoto" else split.learn
        yield from [english for _, english in pairs] * (_EVERYDAY_WEIGHT if name == "tatoeba" else 1)


def _count(sentences: Iterator[str]) -> EnglishCounts:
    counts = EnglishCounts()
    closers = _CLOSERS | word_lists()["prepositions"]
    for sentence in sentences:
        written = _TOKEN.findall(sentence)
        words = [word.lower() for word in written]
        counts.words.update(words)
        counts.pairs.update(map(" ".join, pairwise(words)))
        counts.cased.update([word for before, word in pairwise(written) if before not in '.?!:"“'])
        counts.phrases.update(
            [
                (_OPENERS[opener], word)
                for before, opener, word, closer in zip(["", *words], words, written[1:], words[2:], strict=False)
                if opener in _OPENERS and closer in closers and before not in _CLASSIFIERS
            ]
        )
    counts.pairs = Counter({pair: count for pair, count in counts.pairs.items() if count > 1})
    return counts
