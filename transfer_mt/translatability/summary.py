"""A whole document's scores in brief, gathered as they come."""

import heapq
from collections import Counter
from typing import Any

from transfer_mt.translatability.scoring import BANDS, SentenceScore, band_of

_LISTED = 10
_UNKNOWN = ("unknown-word", "misspelling")


class Summary:
    def __init__(self) -> None:
        self.sentences = self.words = 0
        self.tenths = [0] * 10
        """How many sentences score from 0 to 10, from 10 to 20, and so on."""
        self.worst: list[tuple[str, SentenceScore]] = []
        self._total = 0.0
        self._bands, self._counts = Counter[str](), Counter[str]()
        self._costs: dict[str, float] = {}

    def add(self, position: str, sentence: SentenceScore) -> None:
        if not sentence.size:
            return
        self.sentences += 1
        self.words += sentence.size
        self._total += sentence.score * sentence.size
        self._bands[band_of(sentence.score)] += sentence.size
        self.tenths[min(int(sentence.score / 10), 9)] += 1
        self.worst = heapq.nsmallest(_LISTED, [*self.worst, (position, sentence)], key=lambda one: one[1].score)
        for reason in sentence.reasons:
            for word in reason.words if reason.factor in _UNKNOWN else ():
                self._counts[word] += 1
                self._costs[word] = self._costs.get(word, 0.0) - reason.points * sentence.size

    @property
    def score(self) -> float:
        return self._total / self.words if self.words else 100.0

    def shares(self) -> dict[str, float]:
        """Of the words in each band."""
        return {band: self._bands[band] / max(self.words, 1) for band in BANDS}

    def unknown_words(self) -> list[tuple[str, int, float]]:
        """Those that cost most, each with its count and what it takes off the document's score."""
        costliest = heapq.nlargest(_LISTED, self._costs, key=self._costs.__getitem__)
        return [(word, self._counts[word], self._costs[word] / self.words) for word in costliest]

    def record(self) -> dict[str, Any]:
        return {
            "score": round(self.score, 1),
            "sentences": self.sentences,
            "words": self.words,
            "distribution": self.tenths,
            "bands": {band: round(share, 3) for band, share in self.shares().items()},
            "worst": [{"position": position} | one.record() for position, one in self.worst],
            "unknown": [
                {"word": word, "count": count, "points": round(cost, 2)} for word, count, cost in self.unknown_words()
            ],
        }
