"""Minimum error rate training (Och 2003): the feature weights under which the best translations rank first."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from transfer_mt.errors import TransferError
from transfer_mt.evaluation import bleu_for

Array = NDArray[np.float64]

_LENGTH_TOLERANCE = 0.05
_LENGTH_PENALTY = 50.0  # Points for each unit of length ratio beyond the tolerance.
# Distances are between weight vectors scaled to an L1 norm of one.
_PULL = 5.0  # Points for each unit of squared distance from the starting weights.
_LEAST_KEPT = 0.7
_REACH = 0.5  # The longest step along a line.
_MARGIN = 0.02  # How far a step goes into a wide interval: the lists say nothing for going further.
_LEAST_GAIN = 0.002
_RESTARTS = 2
_RANDOM_DIRECTIONS = 8
_SWEEPS = 4


@dataclass(frozen=True)
class Candidate:
    text: str
    features: Mapping[str, float]


@dataclass(frozen=True)
class TuningSet:
    references: Sequence[str]
    share: float = 1.0
    language: str = ""


Decoder = Callable[[Mapping[str, float]], Sequence[Sequence[Sequence[Candidate]]]]


def tune(
    weights: Mapping[str, float], sets: Sequence[TuningSet], decode: Decoder, rounds: int, steady: Collection[str] = ()
) -> dict[str, float]:
    """The weights that decoded best, among the starting ones and those of up to `rounds` rounds.

    `decode` gives each sentence of each set its candidates, best first, where a higher weighted sum is better.
    It is called at most `rounds` + 1 times, always with weights of the starting L1 norm.
    Features that `weights` does not name are ignored. Those in `steady` keep most of their weight.
    """
    names = sorted(weights)
    scale = sum(abs(weights[name]) for name in names)
    if not scale:
        raise TransferError("tuning needs a starting weight that is not zero")
    if not sets or not all(each.references and each.share > 0 for each in sets):
        raise TransferError("tuning needs sets that each have sentences and a share above zero")
    pools = [_Pool(each, each.share / sum(other.share for other in sets), names) for each in sets]
    random = np.random.default_rng(0)
    point = np.array([weights[name] for name in names]) / scale
    anchor = _Anchor(point, np.where([name in steady for name in names], point * _LEAST_KEPT, -np.inf))
    current = best = dict(weights)
    best_score = -np.inf
    with tqdm(total=rounds + 1, desc="Tuning", unit="round", disable=None) as progress:
        for remaining in range(rounds, -1, -1):
            score = sum(pool.merge(lists) for pool, lists in zip(pools, decode(current), strict=True))
            if score > best_score:
                best, best_score = current, score
            progress.set_postfix(score=f"{score:.2f}", best=f"{best_score:.2f}", refresh=False)
            progress.update()
            if not remaining:
                break
            previous, point = point, _optimise([pool.table() for pool in pools], point, anchor, random)
            if np.allclose(point, previous):
                break
            current = {name: float(point[names.index(name)] * scale) for name in weights}
    return best


def _quality(totals: Array) -> Array:
    """(BLEU + chrF) / 2 less the length penalty, for each row of sacreBLEU's summed statistics."""
    ratio = np.maximum(totals[:, 0], 1e-9) / np.maximum(totals[:, 1], 1)
    matches, ngrams = totals[:, 2:6], totals[:, 6:10]
    smoothed = np.where(matches > 0, matches, 0.5 ** np.cumsum(matches == 0, axis=1))
    bleu = np.exp(np.log(smoothed / np.maximum(ngrams, 1)).mean(axis=1) + np.minimum(1 - 1 / ratio, 0))
    bleu *= (ngrams[:, -1] > 0) & (matches[:, 0] > 0)

    produced, wanted, shared = totals[:, 10::3], totals[:, 11::3], totals[:, 12::3]
    orders = np.maximum(((produced > 0) & (wanted > 0)).sum(axis=1), 1)
    precision = (shared / np.maximum(produced, 1)).sum(axis=1) / orders
    recall = (shared / np.maximum(wanted, 1)).sum(axis=1) / orders
    chrf = 5 * precision * recall / np.maximum(4 * precision + recall, 1e-12)
    quality: Array = 50 * (bleu + chrf) - _LENGTH_PENALTY * np.maximum(np.abs(ratio - 1) - _LENGTH_TOLERANCE, 0)
    return quality


@dataclass(frozen=True)
class _Table:
    """A set's candidates, each list padded with copies of its first, which can never overtake it."""

    share: float
    features: Array  # feature, sentence, candidate
    statistics: NDArray[np.int32]  # sentence, candidate, statistic

    def scores(self, weights: Array) -> Array:
        used = np.flatnonzero(weights)
        if len(used) == 1:
            return np.asarray(self.features[used[0]] * weights[used[0]])
        return np.asarray(np.einsum("f,fsc->sc", weights, self.features))

    def totals(self, chosen: NDArray[np.intp]) -> Array:
        return np.asarray(self.statistics[np.arange(len(chosen)), chosen].sum(axis=0, keepdims=True), dtype=np.float64)

    def along(self, scores: Array, slopes: Array) -> tuple[Array, Array]:
        """The steps at which a sentence's first candidate changes, and the change in the objective at each.

        The first entry is the objective at the far left. All sentences walk their upper envelopes together.
        """
        chosen = (scores - _REACH * slopes).argmax(axis=1)
        steps, changes = [np.array([-np.inf])], [self.totals(chosen)]
        sentences = np.arange(len(chosen))
        while len(sentences):
            rows = np.arange(len(sentences))
            rise = slopes - slopes[rows, chosen, None]
            crossings = (scores[rows, chosen, None] - scores) / np.maximum(rise, 1e-9)
            crossings[rise <= 1e-9] = np.inf
            following = crossings.argmin(axis=1)
            step = crossings[rows, following]
            going = step < _REACH
            sentences, left, chosen = sentences[going], chosen[going], following[going]
            steps.append(step[going])
            changes.append((self.statistics[sentences, chosen] - self.statistics[sentences, left]).astype(np.float64))
            scores, slopes = scores[going], slopes[going]
        positions = np.concatenate(steps)
        order = positions.argsort(kind="stable")
        values = self.share * _quality(np.concatenate(changes)[order].cumsum(axis=0))
        return positions[order], np.diff(values, prepend=0)


class _Pool:
    """Every candidate that the rounds have given for one set, with its BLEU and chrF statistics."""

    def __init__(self, tuning_set: TuningSet, share: float, names: Sequence[str]) -> None:
        from sacrebleu.metrics.chrf import CHRF

        references = [tuning_set.references]
        self._metrics: tuple[Any, Any]
        self._metrics = bleu_for(tuning_set.language, references), CHRF(references=references)
        self._share, self._names = share, names
        self._statistics: list[dict[str, NDArray[np.int32]]] = [{} for _ in tuning_set.references]
        self._candidates: list[dict[tuple[str, bytes], None]] = [{} for _ in tuning_set.references]

    def merge(self, lists: Sequence[Sequence[Candidate]]) -> float:
        """Add a round's n-best lists, and give this set's part of the objective for their first candidates."""
        firsts = []
        for sentence, (known, candidates) in enumerate(zip(self._candidates, lists, strict=True)):
            candidates = candidates or [Candidate("", {})]
            for candidate in candidates:
                values = np.array([candidate.features.get(name, 0) for name in self._names], dtype=np.float64)
                known[candidate.text, values.round(6).tobytes()] = None
            firsts.append(self._measure(sentence, candidates[0].text))
        return self._share * float(_quality(np.sum(firsts, axis=0, keepdims=True, dtype=np.float64))[0])

    def table(self) -> _Table:
        width = max(map(len, self._candidates))
        features = np.empty((len(self._names), len(self._candidates), width))
        statistics = []
        for sentence, known in enumerate(self._candidates):
            padded = [*known, *[next(iter(known))] * (width - len(known))]
            features[:, sentence] = np.frombuffer(b"".join(values for _, values in padded)).reshape(width, -1).T
            statistics.append(np.array([self._measure(sentence, text) for text, _ in padded]))
        return _Table(self._share, features, np.array(statistics))

    def _measure(self, sentence: int, text: str) -> NDArray[np.int32]:
        cache = self._statistics[sentence]
        if text not in cache:
            # sacreBLEU has no public way to one segment's statistics; a test compares the result with its scores.
            parts = [
                metric._compute_segment_statistics(metric._preprocess_segment(text), metric._ref_cache[sentence])
                for metric in self._metrics
            ]
            cache[text] = np.concatenate(parts, dtype=np.int32)
        return cache[text]


def _unit(points: Array) -> Array:
    return np.asarray(points / np.maximum(np.abs(points).sum(axis=-1, keepdims=True), 1e-12))


class _Anchor(NamedTuple):
    """Where the weights started, and the least that each may become."""

    origin: Array
    floors: Array

    def cost(self, points: Array) -> Array:
        pull = _PULL * ((_unit(points) - self.origin) ** 2).sum(axis=-1)
        return np.where((_unit(points) >= self.floors).all(axis=-1), pull, np.inf)


def _optimise(tables: Sequence[_Table], point: Array, anchor: _Anchor, random: np.random.Generator) -> Array:
    restarts = [_unit(point * random.lognormal(0, 0.5, len(point))) for _ in range(_RESTARTS)]
    best, best_value = _climb(tables, point, anchor, random)
    for start in restarts:
        found, value = _climb(tables, start, anchor, random)
        if value > best_value + _LEAST_GAIN:
            best, best_value = found, value
    return best


def _climb(tables: Sequence[_Table], point: Array, anchor: _Anchor, random: np.random.Generator) -> tuple[Array, float]:
    def measured(weights: Array) -> tuple[list[Array], float]:
        scores = [table.scores(weights) for table in tables]
        parts = (t.share * _quality(t.totals(s.argmax(axis=1)))[0] for t, s in zip(tables, scores, strict=True))
        return scores, float(sum(parts) - anchor.cost(weights))

    # A feature that never tells two candidates apart has no evidence, so no direction moves it.
    varies = np.any([np.ptp(table.features, axis=2).any(axis=1) for table in tables], axis=0)
    scores, value = measured(point)
    for _ in range(_SWEEPS):
        before = value
        oblique = _unit(random.normal(size=(_RANDOM_DIRECTIONS, len(point))) * varies)
        for direction in random.permutation(np.vstack([np.eye(len(point))[varies], oblique])):
            moved, promised = _line_search(tables, scores, point, direction, anchor)
            if promised > value + _LEAST_GAIN:
                moved_scores, reached = measured(moved)
                if reached > value:
                    point, scores, value = moved, moved_scores, reached
        if value < before + 10 * _LEAST_GAIN:
            break
    return point, value


def _line_search(
    tables: Sequence[_Table], scores: Sequence[Array], point: Array, direction: Array, anchor: _Anchor
) -> tuple[Array, float]:
    """The best point on a line, and its objective. The objective is constant between the steps that change a choice."""
    lines = [table.along(each, table.scores(direction)) for table, each in zip(tables, scores, strict=True)]
    steps, changes = (np.concatenate(parts) for parts in zip(*lines, strict=True))
    order = steps.argsort(kind="stable")
    low = np.maximum(steps[order], -_REACH)
    high = np.append(low[1:], _REACH)
    margin = np.minimum((high - low) / 2, _MARGIN)
    points = point + np.clip(0, low + margin, high - margin)[:, None] * direction
    values = np.where(high - low > 1e-7, changes[order].cumsum() - anchor.cost(points), -np.inf)
    best = values.argmax()
    return _unit(points[best]), float(values[best])
