"""A document's text as the plain lines that the translator takes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import chain, islice
from pathlib import PurePath
from typing import NamedTuple

from transfer_mt.documents.alignment import Unmarked
from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.flattening import BREAK, Flattened
from transfer_mt.documents.formats import EXTENSIONS, format_of
from transfer_mt.documents.inline import PAUSE, Part, Text, plain, written
from transfer_mt.documents.source import Source
from transfer_mt.errors import TransferError, suggestion

_BATCH_LINES, _BATCH_CHARACTERS = 64, 20_000
_UNREAD = (".doc", ".odt", ".rtf", ".pdf", ".epub", ".ppt", ".pptx", ".xls", ".xlsx", ".ods", ".odp")
_LINE_FORMATS = ("text", "conllu")


class Segment(NamedTuple):
    """One line for the translator. What is kept as a word, such as inline code, is {1}, {2} and so on in it."""

    text: str
    position: str
    """Such as `guide.md:12`. A blank line that only ends a passage, and is not in the document, has none."""
    offset: int = 0
    """In the text that it is taken from."""
    markup: Flattened | None = None
    """In plain text, the tags that were taken out of its line."""
    line: str = ""
    """That line with them."""


_END_OF_PASSAGE = Segment("", "")


@dataclass
class Job:
    """A part, and its segments. Only a pause has none, so the translator's answers pace the writing."""

    part: Part
    texts: list[tuple[Text, Flattened, list[Segment]]]
    segments: list[Segment]


def format_name(source: Source, conventions: Conventions) -> str:
    name = source.format or format_of(source.name) or ("conllu" if conventions.is_parsed else "text")
    if not source.format and (suffix := PurePath(source.name).suffix.lower()) in _UNREAD:
        raise source.error(f"{suffix} files are not read; save it as docx, HTML or plain text")
    if name not in EXTENSIONS:
        advice = suggestion(name, EXTENSIONS) or f"use {', '.join(EXTENSIONS)}"
        raise TransferError(f"unknown format '{name}'; {advice}")
    return name


def read_jobs(source: Source, conventions: Conventions) -> Iterable[Job]:
    """A list, if the format is read whole. Reading starts now, so that a bad file shows before a parser is loaded."""
    name = format_name(source, conventions)
    module, is_lines = import_module(f"transfer_mt.documents.formats.{name}"), name in _LINE_FORMATS
    parts: Iterator[Part] = module.read(source, conventions)
    jobs = (job_of(part, conventions, is_lines) for part in parts)
    return chain(list(islice(jobs, 1)), jobs) if module.STREAMS else list(jobs)


def job_of(part: Part, conventions: Conventions, is_lines: bool) -> Job:
    job = Job(part, [], [])
    for text in part.texts:
        if is_lines or any(map(str.isalnum, plain(text.content))):
            flattened = Flattened(text.content)
            segments = list(_segments(flattened, text.position, conventions, is_lines))
            if is_lines and len(segments) == 1 and (flattened.spans or flattened.kept):
                segments[0] = segments[0]._replace(markup=flattened, line=written(text.content))
            job.texts.append((text, flattened, segments))
            job.segments += segments if part.runs_on else [*segments, _END_OF_PASSAGE]
    job.segments = job.segments or [_END_OF_PASSAGE] * (part is not PAUSE)
    return job


def _segments(source: Flattened, position: str, conventions: Conventions, is_lines: bool) -> Iterator[Segment]:
    start, kind = 0, str if source.spans or source.kept else Unmarked
    for line in source.text.split(BREAK):
        offset, start = start, start + len(line) + len(BREAK)
        for piece in conventions.pieces(line) if is_lines or any(map(str.isalnum, line)) else ():
            yield Segment(kind(piece), position, offset)
            offset += len(piece)


def batches(jobs: Iterable[Job]) -> Iterator[list[Segment]]:
    """An empty one asks for the answers to all before it."""
    batch: list[Segment] = []
    size = 0
    for job in jobs:
        for segment in job.segments:
            if len(batch) >= _BATCH_LINES or size >= _BATCH_CHARACTERS:
                yield batch
                batch, size = [], 0
            batch.append(segment)
            size += len(segment.text)
        if job.part is PAUSE:
            yield from (batch, []) if batch else ([],)
            batch, size = [], 0
    if batch:
        yield batch


def answered[Result](
    jobs: Iterable[Job], answer: Callable[[Iterable[Sequence[str]]], Iterator[Result]]
) -> Iterator[tuple[Job, Iterator[tuple[Segment, Result]]]]:
    """Each job with the answers to its segments, which must be taken before the next job is.

    All go through one call of `answer`, which may read ahead of what it has answered.
    """
    asked: deque[Job] = deque()

    def noted() -> Iterator[Job]:
        for job in jobs:
            if job.segments:
                asked.append(job)
            yield job

    results = answer([segment.text for segment in batch] for batch in batches(noted()))
    for first in results:
        job = asked.popleft()
        pairs = zip(job.segments, chain([first], results), strict=False)
        yield job, (pair for pair in pairs if pair[0] is not _END_OF_PASSAGE)
