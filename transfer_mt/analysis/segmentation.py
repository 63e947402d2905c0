"""Cut a line into the pieces that the parser sees.

A parser does best on one plain sentence. So quotations and asides are lifted out to be parsed alone, spans that must
not be translated are masked, and analysis grafts both back.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Final

from transfer_mt.analysis.placeholders import COUNTING, SYMBOLS, WHOLE_WORDS
from transfer_mt.analysis.punctuated_terms import PunctuatedTerms
from transfer_mt.errors import TransferError

MASKS: Final = {"protected": "X", "quotation": "X", "counting": "5"}
"""What the parser sees in place of each kind of span."""
LONGEST_SENTENCE: Final = 240
DEEPEST_NESTING: Final = 4
COLUMN_GAP: Final = re.compile(r"[^\S\t]{0,2}\t|\s{3}")
"""White space that lays text out in columns. No sentence crosses it."""

# Compatibility forms are folded only where nothing is lost: NFKC on all text would turn 10² into 102.
_VARIANT: Final = re.compile(
    r"[\uff66-\uff9d][\uff9e\uff9f]?|[\uff01-\uffef\ufb00-\ufb06]|.[\u0300-\u036f\u3099\u309a]{1,8}"
)
_GLYPH_SELECTOR: Final = re.compile(r"[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_OUTSIDE_WORD: Final = re.compile(r"(?<=[^A-Za-z\d.,．，])|(?=[^A-Za-z\d.,．，])")
_SPANS: Final = (
    ("counting", "counting", COUNTING),
    ("protected", "protected", WHOLE_WORDS),
    ("symbols", "symbol", SYMBOLS),
)
"""Each kind's key in the manifest, its name, and what any language has of it. The longest span wins, then the first."""
_GROWTH: Final = 3
"""The most characters that one is folded to. A text too short to need cutting is read in runs, with no stops noted."""
_UNITS: Final = list(pairwise(range(1_000)))
_UNSPOKEN: Final = {"Cc", "Cf", "Cs"}


@dataclass(slots=True)
class Insert:
    """A span that the parser does not see: a `masked` one leaves a placeholder at `position`, others leave nothing."""

    kind: str
    masked: bool
    position: int
    start: int
    end: int
    sentences: list[Segment] = field(default_factory=list)


class Segment:
    """One sentence as the parser gets it, with the span in the user's line of each of its characters."""

    def __init__(self) -> None:
        self.characters: list[str] = []
        self.spans: list[tuple[int, int]] = []
        self.inserts: list[Insert] = []

    @property
    def text(self) -> str:
        return "".join(self.characters)

    @property
    def start(self) -> int:
        return min(start for start, *_ in (*self.spans[:1], *((insert.start,) for insert in self.inserts[:1])))

    def add(self, text: str, start: int, end: int) -> None:
        for character in text:
            self.characters.append(character)
            self.spans.append((start, end))

    def walk(self) -> Iterator[Segment]:
        """This sentence and all that are nested in it."""
        yield self
        for insert in self.inserts:
            for sentence in insert.sentences:
                yield from sentence.walk()


class _Lookout:
    """Tells where an expression matches, for offsets that mostly rise. One search serves all up to its next match."""

    def __init__(self, expression: re.Pattern[str], line: str, end: int) -> None:
        self._expression, self._line, self._limit = expression, line, end
        self._searched, self._start, self._end = 0, -1, 0

    def end(self, at: int) -> int:
        """Of the match that starts at `at`, or else `at`."""
        if not self._searched <= at <= self._start:
            found = self._expression.search(self._line, at, self._limit)
            self._searched = at
            self._start, self._end = found.span() if found else (self._limit, self._limit)
        return self._end if at == self._start else at

    def next_start(self, at: int) -> int:
        self.end(at)
        return self._start


class _Stretch:
    """A line, or what is between a pair of brackets in it."""

    def __init__(self, line: str, end: int, depth: int, segmenter: Segmenter) -> None:
        self.line, self.end, self.depth = line, end, depth
        self.spans = [(_Lookout(expression, line, end), kind) for expression, kind in segmenter.spans]
        self.sentence_end, self.ignored = (
            _Lookout(segmenter.sentence_end, line, end),
            _Lookout(segmenter.ignored, line, end),
        )
        self.unusual = _Lookout(segmenter.unusual, line, end)
        self.gap, self.variant = _Lookout(COLUMN_GAP, line, end), _Lookout(_VARIANT, line, end)

    def plain_end(self, at: int) -> int:
        """How far from `at` the text holds nothing but ordinary characters and single spaces."""
        end = min(self.unusual.next_start(at), self.sentence_end.next_start(at))
        for lookout, _ in self.spans:
            end = min(end, lookout.next_start(at))
        return min(end, min(self.variant.next_start(at), self.ignored.next_start(at)))


class Segmenter:
    """Segments text as the `text` section of a language's manifest describes it."""

    def __init__(self, settings: Mapping[str, Any], terms: PunctuatedTerms | None = None) -> None:
        self._terms = terms or None
        self.sentence_end = _expression(settings, "sentence_end")
        pauses = re.escape(str(settings.get("pauses", "")))
        after_pause = re.compile(rf"(?<=[{pauses}])(?!(?<=\d.)\d)" if pauses else "(?!)")
        self._boundaries = [_expression(settings, "clause_start"), after_pause, re.compile(r"(?<=\s)"), _OUTSIDE_WORD]
        """Where a sentence that is too long may be cut, the best first."""
        self._longest = int(settings.get("longest", LONGEST_SENTENCE))
        self.spans = [
            (expression, kind)
            for name, kind, common in _SPANS
            for expression in (common, *([_expression(settings, name)] if name in settings else []))
        ]
        self.ignored = _expression(settings, "ignored")
        self._names_something = _expression(settings, "bracketed_name")
        self._speech_ends = _expression(settings, "after_whole_quotation")
        self._brackets: dict[str, tuple[str, str]] = {}
        for kind in ("quotation", "aside"):
            pairs = settings.get(kind, [])
            if not isinstance(pairs, list) or not all(isinstance(pair, str) and len(pair) == 2 for pair in pairs):
                raise TransferError(f"'{kind}' under 'text' in the manifest must be a list of pairs, such as [\"()\"]")
            self._brackets |= {pair[0]: (pair[1], kind) for pair in pairs}

        openers = "".join(map(re.escape, self._brackets))
        self.unusual = re.compile(rf"[^\w !-~。、] | [ ] \s {f'| [{openers}]' * bool(openers)}", re.VERBOSE)

    def split(self, line: str) -> list[Segment]:
        return self._sentences(_Stretch(line, len(line), 0, self), 0)

    def _sentences(self, stretch: _Stretch, at: int) -> list[Segment]:
        segments = []
        while at < stretch.end:
            segment = Segment()
            at = self._fill(segment, stretch, at)
            if segment.characters or segment.inserts:
                segments.append(segment)
        return segments

    def _fill(self, segment: Segment, stretch: _Stretch, at: int) -> int:
        """Read one sentence into `segment`, and return where the next one starts."""
        line = stretch.line
        stops: list[tuple[int, int, int]] = []
        is_short = self._terms is None and _GROWTH * (stretch.end - at) < self._longest
        while at < stretch.end:
            size, character = len(segment.characters), line[at]
            if is_short and character != " " and (stop := stretch.plain_end(at)) > at:
                segment.characters.extend(line[at:stop])
                segment.spans.extend(_UNITS[at:stop] if stop <= len(_UNITS) else pairwise(range(at, stop + 1)))
                at = stop
                continue
            if size + len(segment.inserts) >= self._longest:
                return self._cut(segment, line, [*stops, (at, size, len(segment.inserts))])
            if not (is_space := character.isspace()):
                stops.append((at, size, len(segment.inserts)))
            elif not stretch.depth and (size or segment.inserts) and stretch.gap.end(at) > at:
                break
            if not is_space and (insert := self._insert(stretch, at, size)):
                segment.inserts.append(insert)
                at = insert.end
                if insert.masked:
                    segment.add(MASKS[insert.kind], insert.start, insert.end)
                if not size and insert.kind == "quotation" and self._speech_ends.match(line, at, stretch.end):
                    break
            elif (stop := stretch.sentence_end.end(at)) > at:
                for index in range(at, stop):
                    segment.add(_folded(line[index]), index, index + 1)
                return stop
            elif is_space:
                if size and segment.characters[-1] != " " and stretch.ignored.end(at) == at:
                    segment.add(" ", at, at + 1)
                at += 1
            elif _is_unspoken(character):
                at += 1
            else:
                after = stretch.variant.end(at)
                segment.add(_folded(line[at:after]) if after > at else character, at, max(after, at + 1))
                at = max(after, at + 1)
        if segment.characters[-1:] == [" "] and not (
            segment.inserts and segment.inserts[-1].position == len(segment.spans)
        ):
            del segment.characters[-1], segment.spans[-1]
        return at

    def _cut(self, segment: Segment, line: str, stops: list[tuple[int, int, int]]) -> int:
        """Go back to the last boundary of the best kind. Each stop is an offset, and the segment's sizes there."""
        late = stops[len(stops) // 3 + 1 :][::-1]
        found = (stop for boundary in self._boundaries for stop in late if boundary.match(line, stop[0]))
        at, size, inserts = next(found, stops[-1])
        del segment.characters[size:], segment.spans[size:], segment.inserts[inserts:]
        return at

    def _insert(self, stretch: _Stretch, at: int, position: int) -> Insert | None:
        line, end, longest, kind = stretch.line, stretch.end, at, ""
        for lookout, name in stretch.spans:
            if (found := lookout.end(at)) > longest:
                longest, kind = found, name
        if self._terms is not None and (found := self._terms.end(line, at, end)) > longest:
            longest, kind = found, "protected"
        if kind:
            return Insert(kind, kind in MASKS, position, at, longest)
        if line[at] not in self._brackets or stretch.depth >= DEEPEST_NESTING:
            return None
        closer, kind = self._brackets[line[at]]
        close = _closing(line, at, min(end, at + 10 * self._longest), closer)
        if close is None:
            return None
        if self._names_something.match(line, at, end):
            kind = "quotation"
        inside = self._sentences(_Stretch(line, close, stretch.depth + 1, self), at + 1)
        return Insert(kind, kind == "quotation", position, at, close + 1, inside)


def _expression(settings: Mapping[str, Any], name: str) -> re.Pattern[str]:
    """One that is left out matches nothing."""
    try:
        return re.compile(str(settings.get(name, "(?!)")), re.VERBOSE)
    except re.error as error:
        raise TransferError(f"'{name}' under 'text' in the manifest is a bad regular expression: {error}") from None


def _is_unspoken(character: str) -> bool:
    if character.isalnum():
        return False
    return unicodedata.category(character) in _UNSPOKEN or bool(_GLYPH_SELECTOR.match(character))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text) if _VARIANT.match(text) else text


def _closing(line: str, opening: int, end: int, closer: str) -> int | None:
    """Where the bracket at `opening` closes, if it does."""
    inner = close = opening
    while (close := line.find(closer, close + 1, end)) >= 0:
        inner = line.find(line[opening], inner + 1, close)
        if inner < 0:
            return close
    return None
