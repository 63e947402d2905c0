"""Take the markup out of a text, and remember where it was."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from transfer_mt.analysis.placeholders import PROTECTED
from transfer_mt.documents.conventions import is_unspaced
from transfer_mt.documents.inline import Inline, Kept, Role, Span, leaves, plain

BREAK = "\n"
_CONTEXT = 20
_WHOLE = re.compile(rf"{PROTECTED.pattern} | (?<! [\w.,] ) \d+ (?! [.,]? \w )", PROTECTED.flags)
_LETTERS = re.compile(r"[^\W\d]{2}")
_NUMBERED = re.compile(r"\{(\d+)\}")


@dataclass(slots=True)
class Placed:
    """Markup, with the characters of some plain text that it covers."""

    item: Kept | Span
    start: int
    end: int
    inner: list[Placed] = field(default_factory=list)
    within: tuple[Kept | Span, ...] = ()
    """The spans that were around it in the source."""


class Flattened:
    """`text` has a placeholder for each thing that is kept as a word, and a line feed for each break."""

    def __init__(self, content: Sequence[Inline]) -> None:
        self.kept: list[Placed] = []
        self.spans: list[Placed] = []
        self.edges: list[int] = []
        """Where any markup starts or ends."""
        if len(content) == 1 and isinstance(content[0], str):  # As most lines are.
            self.text = content[0].replace(BREAK, " ")
        else:
            self._flatten(_with_notes(content))

    def _flatten(self, content: Sequence[Inline]) -> None:
        self._pieces: list[str] = []
        self._size = 0
        taken = set(_NUMBERED.findall(plain(content)))
        self._placeholders = (f"{{{number}}}" for number in count(1) if str(number) not in taken)
        self._ahead = [item for item in leaves(content) if item][::-1]
        self._edges: set[int] = set()
        self.spans = self._add(content, ())
        self.edges = sorted(self._edges)
        self.text = "".join(self._pieces)

    def _add(self, content: Sequence[Inline], within: tuple[Kept | Span, ...]) -> list[Placed]:
        spans = []
        for item in filter(None, content):
            start, known = self._size, len(self.kept)
            if isinstance(item, Span):
                inner = self._add(item.content, (*within, item))
                self._edges |= {start, self._size}
                if self._size > start:
                    spans.append(Placed(item, start, self._size, inner))
                else:  # An anchor or an icon has no words to follow.
                    self.kept[known:] = [Placed(Kept(item, Role.NOTE), start, start, within=within)]
                continue
            self._ahead.pop()
            if text := item.replace(BREAK, " ") if isinstance(item, str) else self._stand_in(item):
                self._pieces.append(text)
                self._size += len(text)
            if isinstance(item, Kept):
                self._edges |= {start, self._size}
                self.kept.append(Placed(item, start, self._size, within=within))
        return spans

    def _stand_in(self, item: Kept) -> str:
        before = self._pieces[-1][-1:] if self._pieces else ""
        after = self._ahead[-1][:_CONTEXT] if self._ahead and isinstance(self._ahead[-1], str) else ""
        if item.role is Role.WORD:
            # Its neighbours may hide it: "%d" is no placeholder in "%dogs", nor "1" a number in "1st".
            found = _WHOLE.match(before + item.stand_in + after, len(before))
            return item.stand_in if found and found[0] == item.stand_in else next(self._placeholders)
        if item.role is Role.WRAP:
            return "" if is_unspaced(before, after) else " "
        return BREAK if item.role is Role.BREAK else ""


def _with_notes(content: Sequence[Inline]) -> list[Inline]:
    """A footnote's number, an exponent or an ordinal's ending is no part of the word before it; the 2 of H₂O is."""
    marked: list[Inline] = []
    texts = [item if isinstance(item, str) else "" for item in content]
    for item, before, after in zip(content, ["", *texts], [*texts[1:], ""], strict=False):
        if isinstance(item, Span):
            is_mark = item.is_raised and (before[-1:].isdigit() or not _LETTERS.search(plain(item.content)))
            is_note = is_mark and not (after[:1].isascii() and after[:1].isalnum())
            item = Kept(item, Role.NOTE) if is_note else replace(item, content=_with_notes(item.content))
        marked.append(item)
    return marked
