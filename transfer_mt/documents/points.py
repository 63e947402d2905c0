"""Find places in a translation for the markup that has no words of its own."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from transfer_mt.documents.flattening import BREAK, Placed
from transfer_mt.documents.inline import Kept, Role, Span
from transfer_mt.search.links import Link


class Points:
    """Ask in the order of the source: seams and wraps keep that order."""

    def __init__(self, source: str, text: str, links: Sequence[Link], fixed: Sequence[Placed]) -> None:
        self._source, self._text = source, text
        self._words = sorted((*extent, link) for link in links if not link.is_implied for extent in link.sources)
        # Each line between breaks is measured alone, so that nothing crosses one.
        self._source_lines, self._lines = _lines(source), _lines(text)
        self._gaps = _gaps(text, links, fixed)
        self._reached = 0
        self._wrapped: set[tuple[int, int]] = set()

    def place(self, was: Placed) -> Placed | None:
        """Nowhere, for a wrap that has no room."""
        assert isinstance(was.item, Kept)
        line = bisect_left(self._source_lines, was.start, key=lambda line: line[3])
        (start, first, last, end), (low, low_word, high_word, high) = self._source_lines[line], self._lines[line]
        is_inner = first < was.start < last
        is_raised = isinstance(was.item.markup, Span) and was.item.markup.is_raised and was.start > first
        if (is_inner or is_raised) and was.item.role is Role.NOTE and (at := self._beside_word(was.start)) is not None:
            return Placed(was.item, at, at)
        due = low_word + (was.start - first) * (high_word - low_word) / max(last - first, 1)
        near = bisect_left(self._gaps, (max(due, self._reached), 0))
        gaps = [gap for gap in self._gaps[max(near - 1, 0) : near + 2] if max(low, self._reached) <= gap[0] < high]
        if was.item.role is Role.WRAP:
            gaps = [gap for gap in gaps if gap not in self._wrapped]
        if is_inner and gaps:
            gap = min(gaps, key=lambda gap: abs(gap[0] - due))
            self._reached = gap[0]
            self._wrapped.add(gap)
            return Placed(was.item, gap[0] if was.item.role is Role.WRAP else gap[1], gap[1])
        if was.item.role is Role.WRAP:
            return None
        at = min(low + was.start - start, low_word) if was.start <= first else max(high - end + was.start, high_word)
        self._reached = at = max(at, self._reached)
        return Placed(was.item, at, at)

    def _beside_word(self, at: int) -> int | None:
        index = bisect_left(self._words, (at,))
        if self._source[at - 1].isspace():
            return self._words[index][2].start if index < len(self._words) else None
        return self._words[index - 1][2].end if index else None


def _lines(text: str) -> list[tuple[int, int, int, int]]:
    """Where each line starts, its words start, they end, and it ends."""
    lines, at = [], 0
    for line in text.split(BREAK):
        first = at + len(line) - len(line.lstrip())
        lines.append((at, first, max(at + len(line.rstrip()), first), at + len(line)))
        at += len(line) + 1
    return lines


def _gaps(text: str, links: Sequence[Link], fixed: Sequence[Placed]) -> list[tuple[int, int]]:
    """The spaces between words, or in a text that has few, the starts of phrases."""
    inside = {at for one in fixed for at in range(one.start, one.end)}
    gaps = [found.span() for found in re.finditer(r"(?<=\S) (?=\S)", text) if found.start() not in inside]
    if len(gaps) < len(links) // 3:
        words = [link for link in links[1:] if not link.is_implied and text[link.start].isalnum()]
        gaps += [(link.start, link.start) for link in words if not text[link.start - 1].isspace()]
    return sorted(gaps)
