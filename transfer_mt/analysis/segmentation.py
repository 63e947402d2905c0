"""Cut a line into the pieces that the parser sees.

A parser does best on one plain sentence. So quotations and asides are lifted out to be parsed alone, spans that must
not be translated are masked, and analysis grafts both back.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from transfer_mt.analysis.placeholders import COUNTING, SYMBOLS, WHOLE_WORDS
from transfer_mt.analysis.punctuated_terms import PunctuatedTerms
from transfer_mt.errors import TransferError

MASKS = {"protected": "X", "quotation": "X", "counting": "5"}
"""What the parser sees in place of each kind of span."""
LONGEST_SENTENCE = 240
DEEPEST_NESTING = 4
COLUMN_GAP = re.compile(r"[^\S\t]{0,2}\t|\s{3}")
"""White space that lays text out in columns. No sentence crosses it."""

# Compatibility forms are folded only where nothing is lost: NFKC on all text would turn 10² into 102.
_VARIANT = re.compile(r"[\uff66-\uff9d][\uff9e\uff9f]?|[\uff01-\uffef\ufb00-\ufb06]|.[\u0300-\u036f\u3099\u309a]{1,8}")
_GLYPH_SELECTOR = re.compile(r"[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_OUTSIDE_WORD = re.compile(r"(?<=[^A-Za-z\d.,．，])|(?=[^A-Za-z\d.,．，])")
_SPANS = (("counting", "counting", COUNTING), ("protected", "protected", WHOLE_WORDS), ("symbols", "symbol", SYMBOLS))
"""Each kind's key in the manifest, its name, and what any language has of it. The longest span wins, then the first."""
_UNSPOKEN = {"Cc", "Cf", "Cs"}


@dataclass(slots=True)
class Insert:
    """A span that the parser does not see: a `masked` one leaves a placeholder at `position`, others leave nothing."""

    kind: str
    masked: bool
    position: int
    start: int
    end: int
    sentences: list[Segment] = field(default_factory=list)


@dataclass(slots=True)
class Segment:
    """One sentence as the parser gets it, with the span in the user's line of each of its characters."""

    characters: list[str] = field(default_factory=list)
    spans: list[tuple[int, int]] = field(default_factory=list)
    inserts: list[Insert] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.characters)

    @property
    def start(self) -> int:
        return min(start for start, *_ in (*self.spans[:1], *((insert.start,) for insert in self.inserts[:1])))

    def add(self, text: str, start: int, end: int) -> None:
        self.characters.extend(text)
        self.spans.extend([(start, end)] * len(text))

    def walk(self) -> Iterator[Segment]:
        """This sentence and all that are nested in it."""
        yield self
        for insert in self.inserts:
            for sentence in insert.sentences:
                yield from sentence.walk()


class Segmenter:
    """Segments text as the `text` section of a language's manifest describes it."""

    def __init__(self, settings: Mapping[str, Any], terms: PunctuatedTerms | None = None) -> None:
        self._terms = terms or None
        self._sentence_end = _expression(settings, "sentence_end")
        pauses = re.escape(str(settings.get("pauses", "")))
        after_pause = re.compile(rf"(?<=[{pauses}])(?!(?<=\d.)\d)" if pauses else "(?!)")
        self._boundaries = [_expression(settings, "clause_start"), after_pause, re.compile(r"(?<=\s)"), _OUTSIDE_WORD]
        """Where a sentence that is too long may be cut, the best first."""
        self._longest = int(settings.get("longest", LONGEST_SENTENCE))
        self._spans = [
            (expression, kind)
            for name, kind, common in _SPANS
            for expression in (common, *([_expression(settings, name)] if name in settings else []))
        ]
        self._ignored = _expression(settings, "ignored")
        self._names_something = _expression(settings, "bracketed_name")
        self._speech_ends = _expression(settings, "after_whole_quotation")
        self._brackets: dict[str, tuple[str, str]] = {}
        for kind in ("quotation", "aside"):
            pairs = settings.get(kind, [])
            if not isinstance(pairs, list) or not all(isinstance(pair, str) and len(pair) == 2 for pair in pairs):
                raise TransferError(f"'{kind}' under 'text' in the manifest must be a list of pairs, such as [\"()\"]")
            self._brackets |= {pair[0]: (pair[1], kind) for pair in pairs}

    def split(self, line: str) -> list[Segment]:
        return list(self._sentences(line, 0, len(line), 0))

    def _sentences(self, line: str, at: int, end: int, depth: int) -> Iterator[Segment]:
        while at < end:
            segment = Segment()
            at = self._fill(segment, line, at, end, depth)
            if segment.characters or segment.inserts:
                yield segment

    def _fill(self, segment: Segment, line: str, at: int, end: int, depth: int) -> int:
        """Read one sentence into `segment`, and return where the next one starts."""
        stops: list[tuple[int, int, int]] = []
        while at < end:
            if len(segment.characters) + len(segment.inserts) >= self._longest:
                return self._cut(segment, line, [*stops, (at, len(segment.characters), len(segment.inserts))])
            size, character = len(segment.characters), line[at]
            if not character.isspace():
                stops.append((at, size, len(segment.inserts)))
            if character.isspace() and not depth and (size or segment.inserts) and COLUMN_GAP.match(line, at, end):
                break
            if insert := self._insert(line, at, end, size, depth):
                segment.inserts.append(insert)
                at = insert.end
                if insert.masked:
                    segment.add(MASKS[insert.kind], insert.start, insert.end)
                if not size and insert.kind == "quotation" and self._speech_ends.match(line, at, end):
                    break
            elif (stop := self._sentence_end.match(line, at, end)) and stop[0]:
                for index in range(at, stop.end()):
                    segment.add(_folded(line[index]), index, index + 1)
                return stop.end()
            elif character.isspace():
                if size and segment.characters[-1] != " " and not self._ignored.match(line, at, end):
                    segment.add(" ", at, at + 1)
                at += 1
            elif unicodedata.category(character) in _UNSPOKEN or _GLYPH_SELECTOR.match(character):
                at += 1
            else:
                variant = _VARIANT.match(line, at, end)
                after = variant.end() if variant else at + 1
                segment.add(_folded(line[at:after]), at, after)
                at = after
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

    def _insert(self, line: str, at: int, end: int, position: int, depth: int) -> Insert | None:
        if line[at].isspace():
            return None
        found = [(span.end(), kind) for expression, kind in self._spans if (span := expression.match(line, at, end))]
        if self._terms is not None:
            found.append((self._terms.end(line, at, end), "protected"))
        if found and (longest := max(found, key=itemgetter(0)))[0] > at:
            return Insert(longest[1], longest[1] in MASKS, position, at, longest[0])
        if line[at] not in self._brackets or depth >= DEEPEST_NESTING:
            return None
        closer, kind = self._brackets[line[at]]
        close = _closing(line, at, min(end, at + 10 * self._longest), closer)
        if close is None:
            return None
        if self._names_something.match(line, at, end):
            kind = "quotation"
        inside = list(self._sentences(line, at + 1, close, depth + 1))
        return Insert(kind, kind == "quotation", position, at, close + 1, inside)


def _expression(settings: Mapping[str, Any], name: str) -> re.Pattern[str]:
    """One that is left out matches nothing."""
    try:
        return re.compile(str(settings.get(name, "(?!)")), re.VERBOSE)
    except re.error as error:
        raise TransferError(f"'{name}' under 'text' in the manifest is a bad regular expression: {error}") from None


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
