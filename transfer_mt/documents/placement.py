"""Choose the stretch of a translation that each span of markup goes around."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from transfer_mt.documents.flattening import Flattened, Placed
from transfer_mt.search.links import Link

_STRANGER = -0.5
"""What it costs to take in a word from outside the span, where one of its own gains 1."""
_PUNCTUATION, _NESTED = 0.4, 10.0
"""The weights of a mark, and of a word that an inner span needs."""


def place_spans(source: Flattened, text: str, links: Sequence[Link]) -> list[Placed]:
    """Spans nest as they did, and those side by side do not overlap."""
    return _Placer(source.text, text, links).inside(source.spans, (0, len(source.text)), 0, len(links), (0, len(text)))


class _Placer:
    def __init__(self, source: str, text: str, links: Sequence[Link]) -> None:
        self._source, self._text, self._links = source, text, links

    def inside(
        self, spans: Sequence[Placed], was: tuple[int, int], low: int, high: int, now: tuple[int, int]
    ) -> list[Placed]:
        """Place `spans` among the links from `low` to `high`. Their parent covered `was`, and covers `now`."""
        if not spans:
            return []
        shares = {index: self._shares(self._links[index], spans) for index in range(low, high)}
        members: dict[int, list[int]] = defaultdict(list)
        owners: dict[int, int] = {}
        for index, share in shares.items():
            for which in share:
                members[which].append(index)
            if share and not self._links[index].is_implied:
                owners[index] = max(share, key=share.__getitem__)
        filled = [which for which, span in enumerate(spans) if self._source[span.start : span.end].strip()]
        ranges: dict[int, range] = {}
        taken: set[int] = set()
        if len(filled) == 1 and self._is_all(spans[filled[0]], was):
            ranges[filled[0]] = range(low, high)
        for which in [which for which in filled if which not in ranges]:
            own = members[which]
            gains = {
                index: self._gain(index, shares[index].get(which, 0.0), spans[which])
                for index in (range(own[0], own[-1] + 1) if own else ())
                if index not in taken and owners.get(index, which) == which
            }
            if best := _best_run(gains, set(own)):
                ranges[which] = best
                taken.update(best)
        placed, cursor = [], low
        for which, span in enumerate(spans):
            if which not in ranges:
                # Its words are gone, as a subject that the verb's ending gives: it takes the word in their place.
                is_free = which in filled and cursor < high and cursor not in taken and cursor not in owners
                ranges[which] = range(cursor, cursor + is_free)
                taken.update(ranges[which])
            placed.append(self._placed(span, ranges[which], high, now))
            cursor = ranges[which].stop
        return sorted(placed, key=lambda one: (one.start, one.end))

    def _placed(self, span: Placed, words: range, high: int, limits: tuple[int, int]) -> Placed:
        if words:
            start, end = self._links[words.start].start, self._links[words.stop - 1].end
        else:
            start = end = self._links[words.start].start if words.start < high else limits[1]
        inner = self.inside(span.inner, (span.start, span.end), words.start, words.stop, (start, end))
        return Placed(span.item, start, end, inner)

    def _is_all(self, span: Placed, was: tuple[int, int]) -> bool:
        return not (self._source[was[0] : span.start] + self._source[span.end : was[1]]).strip(" \t")

    def _shares(self, link: Link, spans: Sequence[Placed]) -> dict[int, float]:
        """How much of a word's source is in each span."""
        shares: dict[int, float] = defaultdict(float)
        size = sum(end - start for start, end in link.sources)
        for start, end in link.sources:
            which = bisect_right(spans, start, key=lambda span: span.end)
            while which < len(spans) and spans[which].start < end:
                if (overlap := min(end, spans[which].end) - max(start, spans[which].start)) > 0:
                    shares[which] += overlap / size
                which += 1
        return shares

    def _gain(self, index: int, share: float, span: Placed) -> float:
        link = self._links[index]
        if link.is_implied:
            return 0.0
        if share and self._shares(link, span.inner):
            return _NESTED
        weight = 1.0 if any(map(str.isalnum, self._text[link.start : link.end])) else _PUNCTUATION
        return weight * (share + _STRANGER * (1 - share))


def _best_run(gains: dict[int, float], own: set[int]) -> range | None:
    """The consecutive words whose gains have the greatest sum, starting and ending with words of the span's own."""
    best, best_sum, start, total = None, float("-inf"), None, 0.0
    for index, gain in gains.items():
        if start is None or index - 1 not in gains or total <= 0:
            start, total = index if index in own else None, 0.0
        total += gain
        if start is not None and index in own and total > best_sum:
            best, best_sum = range(start, index + 1), total
    return best
