"""Put a text's markup back around the words that translate its words. Each piece of it comes out once."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict, deque
from collections.abc import Sequence

from transfer_mt.documents.alignment import Alignment
from transfer_mt.documents.flattening import BREAK, Flattened, Placed
from transfer_mt.documents.inline import Inline, Kept, Role, Span
from transfer_mt.documents.placement import place_spans
from transfer_mt.search.links import Link

_TOKEN = re.compile(r"\{\d+\}|[\w']+|\S")


def projected(source: Flattened, translation: Alignment) -> list[Inline]:
    text = translation.text
    if not source.spans and not source.kept:
        return [text]
    links = [link for link in translation.links if link.start < link.end] or _by_position(source.text, text)
    text, fixed = _words_and_breaks(source, text, links)
    links = _with_stand_ins(links, fixed)
    points = _Points(source.text, text, links, [placed for _, placed in fixed])
    kept = [placed for _, placed in fixed] + [one for was in source.kept if (one := points.place(was))]
    kept.sort(key=lambda one: (one.start, one.end))
    waiting = deque(kept)
    content = _assembled(text, 0, len(text), place_spans(source, text, links), waiting)
    return content + [one.item for one in waiting]


def _by_position(source: str, text: str) -> list[Link]:
    """For a translation that has no account of its words."""
    scale = len(source) / max(len(text), 1)
    return [
        Link(*word.span(), ((int(word.start() * scale), max(int(word.end() * scale), int(word.start() * scale) + 1)),))
        for word in _TOKEN.finditer(text)
    ]


def _words_and_breaks(source: Flattened, text: str, links: Sequence[Link]) -> tuple[str, list[tuple[Placed, Placed]]]:
    """Where each was and where it is. A word that the translation has lost is added at its end."""
    by_source: dict[int, list[Link]] = defaultdict(list)
    for link in links:
        for start, _ in () if link.is_implied else link.sources:
            by_source[start].append(link)
    breaks = (found.start() for found in re.finditer(BREAK, text))
    taken = bytearray(len(text))
    found, lost = [], []

    def free(stand_in: str, start: int, end: int) -> tuple[int, int] | None:
        while (start := text.find(stand_in, start, end)) >= 0:
            stop = start + len(stand_in)
            in_number = stand_in.isdigit() and (text[start - 1 : start].isdigit() or text[stop : stop + 1].isdigit())
            if not in_number and not any(taken[start:stop]):
                return start, stop
            start += 1
        return None

    for was in source.kept:
        assert isinstance(was.item, Kept)
        stand_in, own = source.text[was.start : was.end], by_source[was.start]
        if was.item.role is Role.BREAK:
            place = (at := next(breaks), at + 1)
        elif was.item.role is not Role.WORD:
            continue
        else:
            places = [free(stand_in, link.start, link.end) for link in own]
            # A number that stands in for a count may have been spelled out.
            places += [link[:2] for link in own if stand_in.isdigit() and len(link.sources) == 1]
            if not (place := next(filter(None, places), None) or free(stand_in, 0, len(text)) or (0, 0))[1]:
                lost.append(was)
                continue
        taken[place[0] : place[1]] = b"\1" * (place[1] - place[0])
        found.append((was, Placed(was.item, *place)))
    for was in lost:
        text += " _"
        found.append((was, Placed(was.item, len(text) - 1, len(text))))
    return text, found


def _with_stand_ins(links: Sequence[Link], fixed: Sequence[tuple[Placed, Placed]]) -> list[Link]:
    """Make each kept word and break a link of its own, so that no span starts or ends inside one."""
    own = sorted(Link(now.start, now.end, ((was.start, was.end),)) for was, now in fixed)
    ends = [link.end for link in own]
    others = [link for link in links if (at := bisect_right(ends, link.start)) == len(own) or own[at].start >= link.end]
    return sorted([*others, *own])


class _Points:
    """Finds places for what has no words of its own, in the order of the source."""

    def __init__(self, source: str, text: str, links: Sequence[Link], fixed: Sequence[Placed]) -> None:
        self._source, self._text = source, text
        self._first, self._last = len(source) - len(source.lstrip()), len(source.rstrip())
        self._words = sorted((*extent, link) for link in links if not link.is_implied for extent in link.sources)
        # Each line between breaks is measured alone, so that a seam stays on its side of them.
        self._lines = [[-1, *(found.start() for found in re.finditer(BREAK, one)), len(one)] for one in (source, text)]
        inside = {at for one in fixed for at in range(one.start, one.end)}
        spaces = [found.start() for found in re.finditer(r"(?<=\S) (?=\S)", text) if found.start() not in inside]
        self._gaps = [(at, at + 1) for at in spaces]
        if len(spaces) < len(links) // 3:  # The target is written without spaces.
            starts = [one.start for one in links[1:] if text[one.start].isalnum() and not text[one.start - 1].isspace()]
            self._gaps = sorted([*self._gaps, *((at, at) for at in starts)])
        self._reached, self._used = 0, set[tuple[int, int]]()

    def place(self, was: Placed) -> Placed | None:
        assert isinstance(was.item, Kept)
        role, text = was.item.role, self._text
        if role in (Role.WORD, Role.BREAK):
            return None
        if was.start <= self._first or was.start >= self._last:
            at = min(was.start, len(text)) if was.start <= self._first else len(text) - len(self._source) + was.start
            at = min(max(at, 0), len(text))
            return None if role is Role.WRAP else Placed(was.item, at, at)
        if role is Role.NOTE and (beside := self._beside_word(was.start)) is not None:
            return Placed(was.item, beside, beside)
        line = bisect_left(self._lines[0], was.start)
        (before, after), (low, high) = (ends[line - 1 : line + 1] for ends in self._lines)
        due = low + (was.start - before) * (high - low) / (after - before)
        near = bisect_left(self._gaps, (max(due, self._reached), 0))
        gaps = [gap for gap in self._gaps[max(near - 1, 0) : near + 2] if max(low, self._reached) <= gap[0] < high]
        if role is Role.WRAP:
            gaps = [gap for gap in gaps if gap not in self._used]
        if was.start in (before + 1, after) or not gaps:
            at = max(low + 1, self._reached) if was.start == before + 1 else high
            self._reached = self._reached if role is Role.WRAP else at
            return None if role is Role.WRAP else Placed(was.item, at, at)
        gap = min(gaps, key=lambda gap: abs(gap[0] - due))
        self._used.add(gap)
        self._reached = gap[1]
        return Placed(was.item, gap[0] if role is Role.WRAP else gap[1], gap[1])

    def _beside_word(self, at: int) -> int | None:
        index = bisect_left(self._words, (at,))
        if self._source[at - 1].isspace():
            return self._words[index][2].start if index < len(self._words) else None
        return self._words[index - 1][2].end if index else None


def _assembled(text: str, at: int, end: int, spans: Sequence[Placed], kept: deque[Placed]) -> list[Inline]:
    """What has no width at the edge of a span stays outside it."""
    content: list[Inline] = []

    def fill(limit: int, with_edge: bool) -> None:
        nonlocal at
        while kept and kept[0].end <= limit and (with_edge or kept[0].start < limit):
            one = kept.popleft()
            content.extend([text[at : one.start], one.item])
            at = max(at, one.end)
        content.append(text[at:limit])
        at = max(at, limit)

    for span in spans:
        assert isinstance(span.item, Span)
        fill(span.start, True)
        inner = _assembled(text, span.start, span.end, span.inner, kept)
        content.append(Span(span.item.opening, span.item.closing, inner))
        at = max(at, span.end)
    fill(end, False)
    return [item for item in content if item]
