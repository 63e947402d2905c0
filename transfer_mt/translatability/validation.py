"""How well scores predicted the real quality, and whether one set of translations is really better than another."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sacrebleu.metrics.chrf import CHRF
from sacrebleu.significance import PairedTest, Result
from scipy.stats import spearmanr

from transfer_mt.evaluation import bleu_for
from transfer_mt.translatability.scoring import LineScore


@dataclass(frozen=True)
class Prediction:
    spearman: float | None
    """With each line's chrF. There is none unless both vary."""
    length_alone: float | None
    tenths: list[tuple[float, float]]
    """The mean score and chrF of each tenth of the lines, from the lowest scores up."""


def prediction(lines: Sequence[LineScore], translations: Sequence[str], references: Sequence[str]) -> Prediction:
    chrf = CHRF()
    real = np.array(
        [chrf.sentence_score(one, [other]).score for one, other in zip(translations, references, strict=True)]
    )
    scores, shortness = np.array([one.score for one in lines]), np.array([-len(one.source) for one in lines])
    spearman, length_alone = (
        float(spearmanr(guess, real)[0]) if np.ptp(guess) and np.ptp(real) and len(real) > 2 else None
        for guess in (scores, shortness)
    )
    tenths = np.array_split(np.argsort(scores, kind="stable"), 10) if len(lines) >= 10 else []
    return Prediction(spearman, length_alone, [(float(scores[at].mean()), float(real[at].mean())) for at in tenths])


def compare(
    translations: Sequence[str], others: Sequence[str], references: Sequence[str], language: str
) -> dict[str, dict[str, float]]:
    """By sacreBLEU's paired bootstrap: for BLEU and chrF, both scores and the chance of such a gap by luck."""
    metrics = {"BLEU": bleu_for(language), "chrF": CHRF()}
    _, results = PairedTest([("other", others), ("own", translations)], metrics, [references], "bs")()
    pairs = [[one for one in column if isinstance(one, Result)] for column in list(results.values())[1:]]
    # sacreBLEU's test gives its smallest p to two systems that are the same.
    return {
        name: {
            "score": own.score,
            "other": other.score,
            "p": 1.0 if own.score == other.score else float(own.p_value or 0),
        }
        for name, (other, own) in zip(metrics, pairs, strict=True)
    }
