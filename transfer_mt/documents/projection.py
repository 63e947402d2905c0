"""Put a text's markup back around the words that translate its words. Each piece of it comes out once."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from transfer_mt.documents.alignment import Alignment
from transfer_mt.documents.flattening import BREAK, Flattened, Placed
from transfer_mt.documents.inline import Inline, Kept, Role, Span
from transfer_mt.documents.placement import place_spans
from transfer_mt.documents.points import Points
from transfer_mt.search.links import Link

_TOKEN = re.compile(r"\{\d+\}|[\w']+|\S")


def projected(source: Flattened, translation: Alignment) -> list[Inline]:
    text = translation.text
    if not source.spans and not source.kept:
        return [text]
    links = [part for link in translation.links for part in link.parts or [link] if part.start < part.end]
    links = links or _by_position(source.text, text)
    links = [piece for link in links for piece in _parted(link, source, text)]
    fixed, lost = _words_and_breaks(source, text, links)
    if lost:
        text, links = _with_lost(source, text, links, lost)
        fixed, _ = _words_and_breaks(source, text, links)
    links = _with_stand_ins(links, fixed)
    places = {was.item: now for was, now in fixed}
    points = Points(source.text, text, links, list(places.values()))
    kept = [
        replace(now, within=was.within) for was in source.kept if (now := places.get(was.item) or points.place(was))
    ]
    kept.sort(key=lambda one: (one.start, one.end))
    whole = Placed(Span(None, None, []), 0, len(text), place_spans(source, text, links))
    return _assembled(text, whole, waiting := deque(kept)) + [one.item for one in waiting]


def _by_position(source: str, text: str) -> list[Link]:
    """For a translation that has no account of its words."""
    scale = len(source) / max(len(text), 1)
    return [
        Link(*word.span(), ((int(word.start() * scale), max(int(word.end() * scale), int(word.start() * scale) + 1)),))
        for word in _TOKEN.finditer(text)
    ]


def _parted(link: Link, source: Flattened, text: str) -> list[Link]:
    """What was copied, as a name or a sentence that failed is, can take its markup at the very same places."""
    start, end = link.sources[0] if len(link.sources) == 1 else (0, 0)
    edges = source.edges[bisect_right(source.edges, start) : bisect_left(source.edges, end)]
    if not edges or source.text[start:end] != text[link.start : link.end]:
        return [link]
    shift = link.start - start
    return [Link(first + shift, last + shift, ((first, last),)) for first, last in pairwise([start, *edges, end])]


def _words_and_breaks(
    source: Flattened, text: str, links: Sequence[Link]
) -> tuple[list[tuple[Placed, Placed]], list[Placed]]:
    """Where each was and where it is, and the words that the translation lacks."""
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
    return found, lost


def _with_lost(source: Flattened, text: str, links: list[Link], lost: Sequence[Placed]) -> tuple[str, list[Link]]:
    """Add each at the end of its line. A stored translation or a user's rule may have left it out."""
    for was in lost:
        lines = text.split(BREAK)[: source.text.count(BREAK, 0, was.start) + 1]
        at, added = len(BREAK.join([*lines[:-1], lines[-1].rstrip()])), f" {source.text[was.start : was.end]}"
        text, size = text[:at] + added + text[at:], len(added)
        moved = [one._replace(start=one.start + size, end=one.end + size) if one.start >= at else one for one in links]
        links = sorted([*moved, Link(at + 1, at + size, ((was.start, was.end),))])
    return text, links


def _with_stand_ins(links: Sequence[Link], fixed: Sequence[tuple[Placed, Placed]]) -> list[Link]:
    """Make each kept word and break a link of its own, so that no span starts or ends inside one."""
    own = sorted(Link(now.start, now.end, ((was.start, was.end),)) for was, now in fixed)
    ends = [link.end for link in own]
    others = [link for link in links if (at := bisect_right(ends, link.start)) == len(own) or own[at].start >= link.end]
    return sorted([*others, *own])


def _assembled(text: str, parent: Placed, kept: deque[Placed]) -> list[Inline]:
    """What has no width, and falls on the edge of a span, is inside it only if it was."""
    content: list[Inline] = []
    at = parent.start
    for span in [*parent.inner, None]:
        limit = span.start if span else parent.end
        while kept and kept[0].end <= limit:
            one = kept[0]
            if one.start == limit and (span.item in one.within if span else parent.item not in one.within):
                break
            content += [text[at : one.start], kept.popleft().item]
            at = max(at, one.end)
        content.append(text[at:limit])
        if span and isinstance(span.item, Span):
            content.append(Span(span.item.opening, span.item.closing, _assembled(text, span, kept)))
            at = max(at, span.end)
    return [item for item in content if item]
