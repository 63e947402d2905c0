"""Translate documents, from Python."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from transfer_mt.documents import digests
from transfer_mt.documents.alignment import Alignment, Unmarked, joined
from transfer_mt.documents.answers import Answer, Asking
from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.flattening import Flattened
from transfer_mt.documents.projection import projected
from transfer_mt.documents.report import Report
from transfer_mt.documents.segments import Job, Segment
from transfer_mt.documents.source import Source
from transfer_mt.errors import TransferError
from transfer_mt.files import BOM, is_same_file, replacing_bytes

if TYPE_CHECKING:
    from transfer_mt.scale.tasks import Digest
    from transfer_mt.translator import LineTranslation, Translator

__all__ = [
    "Report",
    "digest_segments",
    "translate_file",
    "translate_segments",
    "translate_source",
    "translate_string",
    "write_pieces",
]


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
    asking = Asking(translator, report, digests.alignment, kept_as="alignment")
    return (_written(job, list(answers), asking.conventions, report) for job, answers in asking.answers(source))


def digest_segments(
    translator: Translator, source: Source, report: Report, digest: Digest, nbest: int | None = 1
) -> Iterator[tuple[Segment, Any]]:
    """Each segment with what `digest` makes of its translation."""
    jobs = Asking(translator, report, digest, nbest).answers(source)
    return ((one.segment, one.result) for _, answers in jobs for one in answers)


def translate_segments(
    translator: Translator, source: Source, report: Report, nbest: int = 1
) -> Iterator[tuple[Segment, LineTranslation]]:
    """Each segment with the translator's whole account of it, made in this process."""
    return digest_segments(translator, source, report, digests.whole, nbest)


def _written(job: Job, answers: list[Answer], conventions: Conventions, report: Report) -> str | bytes:
    remaining = iter(answers)
    for text, flattened, segments in job.texts:
        own = list(islice(remaining, len(segments)))
        if len(own) == 1 and isinstance(line := own[0].segment.text, Unmarked) and line == flattened.text:
            whole = Alignment(own[0].result[0], [])
        else:
            whole = joined(_pieces(flattened, own, conventions.separator))
        if whole.text != flattened.text:
            text.translation = projected(flattened, whole)
        text.has_failed = any(one.has_failed for one in own)
    written = job.part.write()
    for text in job.part.texts:
        for problem in text.problems:
            report.fail(f"{text.position}: left untranslated: {problem}")
    return written


def _pieces(source: Flattened, answers: list[Answer], separator: str) -> Iterator[tuple[int, Alignment, str]]:
    """The translations, with the breaks and wordless lines between them. Without markup, no links are needed."""
    starts = [one.segment.offset for one in answers] + [len(source.text)]
    yield 0, Alignment("", []), source.text[: starts[0]]
    for (segment, result, _), following in zip(answers, starts[1:], strict=True):
        between = source.text[segment.offset + len(segment.text) : following]
        is_cut = not between and following < len(source.text) and not segment.text[-1].isspace()
        alignment = Alignment.revived(result) if source.spans or source.kept else Alignment(result[0], [])
        yield segment.offset, alignment, separator if is_cut else between
