"""Fit the costs of the translatability factors to the real quality of translations."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from sacrebleu.metrics.chrf import CHRF
from scipy.optimize import lsq_linear

from transfer_mt.learn.batches import Batch
from transfer_mt.learn.workers import each_batch
from transfer_mt.lines import Run
from transfer_mt.pair import Pair
from transfer_mt.passages import Step
from transfer_mt.pipeline import Pipeline
from transfer_mt.translatability.findings import Finding, words_of
from transfer_mt.translatability.model import FACTORS, SOURCE_FACTORS, Cost, Model, points_of
from transfer_mt.translatability.scoring import Assessor

_IN_EVERY_SENTENCE = (
    "length",
    "genre",
    "ambiguity",
    "unattested",
    "coverage",
    "unsure-word",
    "unsure-grammar",
    "fluency",
    "small-words",
    "variation",
)
_HIGHEST = 120
"""Where people's translations differ much, one that happens to match would count as several perfect ones."""
_EASY_PERCENTILE = 3
_PRIOR_LINES = 30
"""How many lines the earlier costs count for."""


class Observation(NamedTuple):
    sentences: list[tuple[int, list[Finding]]]
    """Each with its number of words."""
    chrf: float


def learn_translatability(pair: Pair, earlier: Model, batches: Sequence[Batch], jobs: int) -> Model:
    """No other model may have learned from the `batches`."""
    observed = each_batch("Fitting translatability", partial(observe, earlier), pair, batches, jobs)
    return fitted(earlier, [one for some in observed for one in some])


def observe(model: Model, pipeline: Pipeline, batch: Batch) -> list[Observation]:
    assessor, run, chrf, observed = Assessor(pipeline, model), Run(lambda: pipeline, None, 1), CHRF(), []
    for (source, target), parses in zip(batch.pairs(), batch.parses(pipeline), strict=True):
        (line,) = run.batch(pipeline, [Step(source, ())], {source: parses})
        sentences = [(len(words_of(one.tree)), assessor.findings(source, one)) for one in line.sentences]
        if any(size for size, _ in sentences) and not line.failures:
            observed.append(Observation(sentences, chrf.sentence_score(line.translation, [target]).score))
    return observed


def fitted(earlier: Model, observed: Sequence[Observation]) -> Model:
    if not observed:
        return earlier
    losses = [100 - min(earlier.score_for(one.chrf), _HIGHEST) for one in observed]
    source_only = _costs(SOURCE_FACTORS, earlier.source_only, observed, losses)
    return replace(earlier, source_only=source_only, full=_costs(FACTORS, earlier.full, observed, losses))


def _costs(
    least: Mapping[str, float], earlier: Mapping[str, Cost], observed: Sequence[Observation], losses: Sequence[float]
) -> dict[str, Cost]:
    """By least squares, with no cost below its least."""
    names, every = list(least), [one for line in observed for _, findings in line.sentences for one in findings]
    units = dict.fromkeys(names, Cost(1.0))
    for name in units.keys() & _IN_EVERY_SENTENCE:
        amounts = [one.amount for one in every if one.factor == name] or [0.0]
        units[name] = Cost(1.0, float(np.percentile(amounts, _EASY_PERCENTILE)))
    design = np.zeros((len(observed), len(names)))
    for row, line in zip(design, observed, strict=True):
        total = sum(size for size, _ in line.sentences)
        for size, findings in line.sentences:
            for one in (one for one in findings if one.factor in units):
                row[names.index(one.factor)] += points_of(one, units) * size / total
    # A factor that never varies here keeps its earlier cost.
    pull = np.diag(np.sqrt(_PRIOR_LINES) * (design.std(axis=0) + 1e-3))
    before = np.array([earlier.get(name, Cost(0.0)).points for name in names])
    bounds = list(least.values()), np.inf
    found = lsq_linear(np.vstack([design, pull]), np.concatenate([losses, pull @ before]), bounds, "bvls").x
    return {name: units[name]._replace(points=float(points)) for name, points in zip(names, found, strict=True)}
