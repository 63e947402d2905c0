"""Translate documents, from Python."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from transfer_mt.documents.alignment import Alignment, aligned, joined
from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.flattening import Flattened
from transfer_mt.documents.formats import conllu
from transfer_mt.documents.language_check import LanguageCheck
from transfer_mt.documents.projection import projected
from transfer_mt.documents.segments import Job, Segment, answered, format_name, job_of, read_jobs
from transfer_mt.documents.source import Source
from transfer_mt.errors import TransferError
from transfer_mt.files import BOM, is_same_file, replacing_bytes
from transfer_mt.matches import Match

if TYPE_CHECKING:
    from transfer_mt.translator import LineTranslation, Translator

    Answers = Iterator[tuple[Job, Iterator[tuple[Segment, LineTranslation]]]]


@dataclass
class Report:
    """Is told how the work goes. This one keeps the messages; the command line's prints them."""

    failures: list[str] = field(default_factory=list)
    """What was left untranslated, each with its position and the cause."""
    warnings: list[str] = field(default_factory=list)

    def fail(self, message: str) -> None:
        self.failures.append(message)

    def warn(self, message: str) -> None:
        self.warnings.append(message)

    def recall(self, position: str, match: Match) -> None:
        """A sentence was translated with an example from the memory."""

    def advance(self, source: Source, share: float | None) -> None:
        """So much of `source` is done, if its size is known."""


def translate_string(translator: Translator, text: str, format: str = "html", report: Report | None = None) -> str:
    """A document, or a fragment of one, in any format but docx."""
    return "".join(map(str, translate_source(translator, Source(text, format=format), report or Report())))


def translate_file(
    translator: Translator,
    path: str | Path,
    output: str | Path,
    format: str = "",
    encoding: str = "",
    unwrap: bool = False,
) -> Report:
    """`output` is written whole or not at all. Raises `TransferError` if the file is not what its format says."""
    if is_same_file(Path(path), Path(output)):
        raise TransferError(f"{output}: this is the input too, and would be overwritten; name another output file")
    source, report = Source(Path(path), "", format, encoding, unwrap), Report()
    pieces = translate_source(translator, source, report)
    with replacing_bytes(Path(output)) as file:
        write_pieces(pieces, file, source)
    return report


def write_pieces(pieces: Iterable[str | bytes], file: BinaryIO, source: Source | None = None) -> None:
    """As UTF-8, with a byte order mark if `source` has one."""
    for index, piece in enumerate(pieces):
        if isinstance(piece, str):
            is_marked = not index and source is not None and source.has_mark
            piece = (BOM + piece.removeprefix(BOM) if is_marked else piece).encode(errors="replace")
        file.write(piece)


def translate_source(translator: Translator, source: Source, report: Report) -> Iterator[str | bytes]:
    """The translated document, piece by piece."""
    conventions = Conventions(translator.pipeline.pair)
    answers = _checked(translator, source, conventions, report, 1)
    return (_written(job, [(one, aligned(line)) for one, line in lines], conventions, report) for job, lines in answers)


def translate_segments(
    translator: Translator, source: Source, report: Report, nbest: int = 1
) -> Iterator[tuple[Segment, LineTranslation]]:
    """Each segment with the translator's whole account of it."""
    answers = _checked(translator, source, Conventions(translator.pipeline.pair), report, nbest)
    return (pair for _, lines in answers for pair in lines)


def _checked(translator: Translator, source: Source, conventions: Conventions, report: Report, nbest: int) -> Answers:
    def refreshed(batches: Iterable[Sequence[str]]) -> Iterator[Sequence[str]]:
        """A command that waits on a pipe takes up the edits made to its dictionaries and rules meanwhile."""
        for batch in batches:
            try:
                if source.is_live:
                    translator.refresh()
            except TransferError as error:
                report.warn(f"{error}\nThe last good version stays in use.")
            yield batch

    if format_name(source, conventions) == "conllu":
        jobs: Iterable[Job] = ()
        answers = _parsed(translator, source, conventions, nbest)
    else:
        jobs = read_jobs(source, conventions)
        answers = answered(jobs, lambda batches: translator.translate_batches(refreshed(batches), nbest))
    share, check = _progress(source, jobs), LanguageCheck(conventions, source.name, report.warn)

    def watched(lines: Iterator[tuple[Segment, LineTranslation]]) -> Iterator[tuple[Segment, LineTranslation]]:
        for segment, line in lines:
            check.add(segment.text)
            for failure in line.failures:
                report.fail(f"{segment.position}: left untranslated: {failure}")
            for match in (sentence.matches[0] for sentence in line.sentences if sentence.matches):
                report.recall(segment.position, match)
            yield segment, line

    def run() -> Answers:
        for job, lines in answers:
            yield job, watched(lines)
            report.advance(source, share(job))
        check.finish()

    return run()


def _parsed(translator: Translator, source: Source, conventions: Conventions, nbest: int) -> Answers:
    lines = translator.translate_conllu(conllu.lines(source, conventions), source.name or "TEXT", nbest)
    for number, line in enumerate(lines, 1):
        job = job_of(conllu.part(line.source, number, source), conventions, is_lines=True)
        job.segments[:] = job.texts[0][2][:] = [job.segments[0]._replace(text=line.source)]
        yield job, iter([(job.segments[0], line)])


def _progress(source: Source, jobs: Iterable[Job]) -> Callable[[Job], float | None]:
    if not isinstance(jobs, list):
        size = source.content.stat().st_size if isinstance(source.content, Path) else 0
        return lambda _: source.read / size if size else None
    done, shares = 0, {}
    for job in jobs:
        shares[id(job)] = done = done + sum(len(segment.text) for segment in job.segments)
    return lambda job: shares[id(job)] / max(done, 1)


def _written(
    job: Job, answers: list[tuple[Segment, Alignment]], conventions: Conventions, report: Report
) -> str | bytes:
    remaining = iter(answers)
    for text, flattened, segments in job.texts:
        whole = joined(_pieces(flattened, list(islice(remaining, len(segments))), conventions.separator))
        if whole.text != flattened.text:
            text.translation = projected(flattened, whole)
        text.has_failed = bool(whole.failures)
    written = job.part.write()
    for text in job.part.texts:
        for problem in text.problems:
            report.fail(f"{text.position}: left untranslated: {problem}")
    return written


def _pieces(
    source: Flattened, answers: list[tuple[Segment, Alignment]], separator: str
) -> Iterator[tuple[int, Alignment, str]]:
    """The translations, with the breaks and wordless lines between them."""
    starts = [segment.offset for segment, _ in answers] + [len(source.text)]
    yield 0, Alignment("", []), source.text[: starts[0]]
    for (segment, alignment), following in zip(answers, starts[1:], strict=True):
        between = source.text[segment.offset + len(segment.text) : following]
        is_cut = not between and following < len(source.text) and not segment.text[-1].isspace()
        yield segment.offset, alignment, separator if is_cut else between
