"""Give a document's segments to the translator, and report on its answers as they come."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from transfer_mt.documents import digests
from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.formats import conllu
from transfer_mt.documents.language_check import LanguageCheck
from transfer_mt.documents.report import Report
from transfer_mt.documents.segments import Job, Segment, answered, format_name, job_of, read_jobs
from transfer_mt.documents.source import Source
from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from transfer_mt.scale.tasks import Digest
    from transfer_mt.translator import Translator


class Answer(NamedTuple):
    segment: Segment
    result: Any
    has_failed: bool


class Asking:
    """`digest`, `nbest` and `kept_as` are as `Translator.digest_batches` takes them."""

    def __init__(
        self, translator: Translator, report: Report, digest: Digest, nbest: int | None = 1, kept_as: str = ""
    ) -> None:
        self._translator, self._report, self._nbest, self._kept_as = translator, report, nbest, kept_as
        self._digest, self._is_local = partial(digests.with_notices, digest), digest is digests.whole
        self.conventions = Conventions(translator.pipeline.pair)

    def answers(self, source: Source) -> Iterator[tuple[Job, Iterator[Answer]]]:
        """Each job's answers must be taken before the next job is. Reading starts now."""
        if format_name(source, self.conventions) == "conllu":
            return self._watched(source, self._parsed(source), _progress(source, ()))
        jobs = read_jobs(source, self.conventions)
        return self._watched(source, answered(jobs, self._results), _progress(source, jobs))

    def _results(self, batches: Iterable[Sequence[str]]) -> Iterator[Any]:
        translator, batches = self._translator, self._refreshed(batches)
        if self._is_local:
            return (
                self._digest(translator.pipeline, one) for one in translator.translate_batches(batches, self._nbest)
            )
        return translator.digest_batches(batches, self._digest, self._nbest, self._kept_as)

    def _refreshed(self, batches: Iterable[Sequence[str]]) -> Iterator[Sequence[str]]:
        """A command that has waited on a pipe takes up the edits made to its dictionaries and rules meanwhile."""
        has_waited = False
        for batch in batches:
            try:
                if has_waited and batch:
                    self._translator.refresh()
            except TransferError as error:
                self._report.warn(f"{error}\nThe last good version stays in use.")
            has_waited = not batch
            yield batch

    def _parsed(self, source: Source) -> Iterator[tuple[Job, Iterator[tuple[Segment, Any]]]]:
        rows = conllu.lines(source, self.conventions)
        for number, line in enumerate(self._translator.translate_conllu(rows, source.name or "TEXT", self._nbest), 1):
            job = job_of(conllu.part(line.source, number, source), self.conventions, is_lines=True)
            job.segments[:] = job.texts[0][2][:] = [job.segments[0]._replace(text=line.source)]
            yield job, iter([(job.segments[0], self._digest(self._translator.pipeline, line))])

    def _watched(
        self,
        source: Source,
        results: Iterator[tuple[Job, Iterator[tuple[Segment, Any]]]],
        share: Callable[[Job], float | None],
    ) -> Iterator[tuple[Job, Iterator[Answer]]]:
        check = LanguageCheck(self.conventions, source.name, self._report.warn)
        for job, pairs in results:
            yield job, (self._answer(segment, check, *noticed) for segment, noticed in pairs)
            self._report.advance(source, share(job))
        check.finish()

    def _answer(
        self, segment: Segment, check: LanguageCheck, result: Any, failures: Sequence[str], matches: Sequence[str]
    ) -> Answer:
        check.add(segment.text)
        for failure in failures:
            self._report.fail(f"{segment.position}: left untranslated: {failure}")
        for match in matches:
            self._report.recall(segment.position, match)
        return Answer(segment, result, bool(failures))


def _progress(source: Source, jobs: Iterable[Job]) -> Callable[[Job], float | None]:
    if not isinstance(jobs, list):
        size = source.content.stat().st_size if isinstance(source.content, Path) else 0
        return lambda _: source.read / size if size else None
    done, shares = 0, {}
    for job in jobs:
        shares[id(job)] = done = done + sum(len(segment.text) for segment in job.segments)
    return lambda job: shares[id(job)] / max(done, 1)
