"""Score a line's sentences, each with its reasons."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, proxy

from transfer_mt.lines import LineTranslation
from transfer_mt.matches import EXACT
from transfer_mt.pipeline import Pipeline
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.search.untranslated import FAILED
from transfer_mt.translatability.findings import Finding, Span, words_of
from transfer_mt.translatability.model import HUMAN, LANGUAGES, Cost, Model, points_of, read_model
from transfer_mt.translatability.source import SourceFactors
from transfer_mt.translatability.translation import translation_findings, variable_letters

BANDS = {"good": HUMAN, "check": 40, "rewrite": 0}
"""Each with its lowest score."""


class Reason(NamedTuple):
    factor: str
    points: float
    """Negative."""
    words: list[str]
    spans: list[Span]
    advice: str


class SentenceScore(NamedTuple):
    source: str
    start: int
    size: int
    """In words."""
    score: float
    reasons: list[Reason]
    """The costliest first."""
    translation: str | None

    def record(self) -> dict[str, Any]:
        own = {"source": self.source} | ({} if self.translation is None else {"translation": self.translation})
        return own | _record(self.score, self.reasons) | {"start": self.start, "size": self.size}


class LineScore(NamedTuple):
    source: str
    sentences: list[SentenceScore]

    @property
    def score(self) -> float:
        """The mean of its sentences', by their words."""
        size = sum(one.size for one in self.sentences)
        return sum(one.score * one.size for one in self.sentences) / size if size else 100.0

    def record(self) -> dict[str, Any]:
        size = sum(one.size for one in self.sentences)
        reasons = [why._replace(points=why.points * one.size / size) for one in self.sentences for why in one.reasons]
        whole = _record(self.score, sorted(reasons, key=lambda reason: reason.points))
        return {"source": self.source} | whole | {"sentences": [one.record() for one in self.sentences]}


def band_of(score: float) -> str:
    return next(name for name, lowest in BANDS.items() if round(score, 1) >= lowest)


def _record(score: float, reasons: Iterable[Reason]) -> dict[str, Any]:
    listed = [reason._asdict() | {"points": round(reason.points, 2)} for reason in reasons]
    return {"score": round(score, 1), "band": band_of(score), "reasons": listed}


class Assessor:
    def __init__(self, pipeline: Pipeline, model: Model) -> None:
        self.model, self.source = model, SourceFactors(pipeline, model.source_models)
        self._variation = variable_letters(pipeline.pair.target)
        self._distance = Finding(
            LANGUAGES, 1.0, [], "this is the distance between the two languages; `learn` lessens it"
        )

    def findings(self, line: str, sentence: SentenceTranslation, source_only: bool = False) -> list[Finding]:
        found = list(self.source.findings(line, sentence.tree))
        return found and [
            self._distance,
            *found,
            *(() if source_only else translation_findings(sentence, self._variation)),
        ]

    def sentence(self, line: str, sentence: SentenceTranslation, source_only: bool) -> SentenceScore:
        tree, best = sentence.tree, sentence.derivations[0]
        if not source_only and any(FAILED in word.origins for word in best.words):
            reasons = [Reason("failure", -100.0, [], [], "it could not be translated: translate it by hand")]
        elif sentence.matches and sentence.matches[0].use == EXACT:
            reasons = []
        else:
            costs = self.model.source_only if source_only else self.model.full
            reasons = _reasons(line, self.findings(line, sentence, source_only), costs)
        score, text = max(100 + sum(one.points for one in reasons), 0.0), None if source_only else best.text
        return SentenceScore(line[tree.start : tree.end], tree.start, len(words_of(tree)), score, reasons, text)


def _reasons(line: str, findings: Sequence[Finding], costs: Mapping[str, Cost]) -> list[Reason]:
    reasons = []
    for finding in findings:
        if points := points_of(finding, costs):
            words = [line[start:end] for start, end in finding.spans]
            named = ", ".join(f"“{word}”" for word in dict.fromkeys(words)) or "the sentence"
            reasons.append(
                Reason(finding.factor, -points, words, list(finding.spans), finding.advice.replace("{}", named))
            )
    return sorted(reasons, key=lambda reason: reason.points)


_assessors: WeakKeyDictionary[Pipeline, Assessor] = WeakKeyDictionary()


def assessor_of(pipeline: Pipeline) -> Assessor:
    if pipeline not in _assessors:
        _assessors[pipeline] = Assessor(proxy(pipeline), read_model(pipeline.pair.translatability))
    return _assessors[pipeline]


def score_line(pipeline: Pipeline, line: LineTranslation, source_only: bool = False) -> LineScore:
    assessor = assessor_of(pipeline)
    return LineScore(line.source, [assessor.sentence(line.source, one, source_only) for one in line.sentences])


def score_source(pipeline: Pipeline, line: LineTranslation) -> LineScore:
    return score_line(pipeline, line, source_only=True)


def scored_translation(pipeline: Pipeline, line: LineTranslation) -> tuple[str, LineScore]:
    return line.translation, score_line(pipeline, line)
