"""Cut running text into stretches that can be translated apart, with the same result as in one run.

A sentence's analysis depends on those before it, and theirs on still earlier ones. So at places that the text alone
decides, the context is made afresh from the last few lines.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from transfer_mt.analysis.analyser import CONTEXT_SENTENCES

_USUAL_STRETCH, _LONGEST_STRETCH = 16, 64


class Step(NamedTuple):
    line: str
    lead_in: tuple[str, ...] | None = None
    """On the first line of a stretch: the lines that make its context."""


def steps(batches: Iterable[Sequence[str]]) -> Iterator[list[Step]]:
    """A line's checksum decides whether a stretch starts with it, so that a new line moves no later cut."""
    before: deque[str] = deque(maxlen=CONTEXT_SENTENCES)
    length = 0
    for lines in batches:
        batch = []
        for line in lines:
            if not line.strip():
                before.clear()
            is_cut = length == _LONGEST_STRETCH or crc32(line.encode(errors="replace")) % _USUAL_STRETCH == 0
            batch.append(Step(line, tuple(before) if is_cut or not before else None))
            length = 1 if batch[-1].lead_in is not None else length + 1
            before.extend([line] if line.strip() else ())
        yield batch


def stretches(batches: Iterable[Sequence[Step]]) -> Iterator[list[Step]]:
    """An empty batch asks for all that has come. It ends the stretch early, and is passed on."""
    stretch: list[Step] = []
    behind: tuple[str, ...] = ()
    for batch in batches:
        for step in batch:
            if stretch and step.lead_in is not None:
                yield stretch
                stretch = []
            stretch.append(step if stretch or step.lead_in is not None else Step(step.line, behind))
        if not batch:
            if stretch:
                behind = (*(stretch[0].lead_in or ()), *(step.line for step in stretch))
                yield stretch
            stretch = []
            yield []
    if stretch:
        yield stretch
