"""What is wanted of each line's translation, as plain data. These run where the trees are, which may be a worker."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from transfer_mt.documents.alignment import Alignment, Unmarked, aligned, line_record

if TYPE_CHECKING:
    from transfer_mt.pipeline import Pipeline
    from transfer_mt.scale.tasks import Digest
    from transfer_mt.translator import LineTranslation

_SCORES = ("score", "band", "reasons")


def with_notices(digest: Digest, pipeline: Pipeline, line: LineTranslation) -> tuple[Any, list[str], list[str]]:
    """The digest, why any sentence failed, and the examples that the memory gave."""
    matches = [str(sentence.matches[0]) for sentence in line.sentences if sentence.matches]
    return digest(pipeline, line), list(line.failures), matches


def alignment(pipeline: Pipeline, line: LineTranslation) -> Alignment:
    return Alignment(line.translation, [], line.failures) if isinstance(line.source, Unmarked) else aligned(line)


def alternatives(pipeline: Pipeline, line: LineTranslation) -> list[tuple[float, Alignment]]:
    return [(score, aligned(_as_best(line, score, text))) for score, text in line.alternatives]


def _as_best(line: LineTranslation, score: float, text: str) -> LineTranslation:
    sentences = [
        replace(
            sentence, derivations=sorted(sentence.derivations, key=lambda one: (one.text not in text, -len(one.text)))
        )
        for sentence in line.sentences
    ]
    return replace(line, sentences=sentences, alternatives=[(score, text)])


def scored_record(pipeline: Pipeline, line: LineTranslation) -> dict[str, Any]:
    """What `translate --json` prints."""
    from transfer_mt.translatability.scoring import score_line

    record, scores = line_record(line), score_line(pipeline, line).record()
    for one, scored in zip([record, *record["sentences"]], [scores, *scores["sentences"]], strict=True):
        one |= {key: scored[key] for key in _SCORES}
    return record


def record_and_alignment(pipeline: Pipeline, line: LineTranslation) -> tuple[dict[str, Any], Alignment]:
    return scored_record(pipeline, line), aligned(line)


def whole(pipeline: Pipeline, line: LineTranslation) -> LineTranslation:
    """No plain data, so it is made in the calling process."""
    return line
