"""How close translations are to their references, by sacreBLEU."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from transfer_mt.errors import TransferError


@dataclass(frozen=True)
class Evaluation:
    bleu: float
    chrf: float
    length_ratio: float
    bleu_signature: str
    chrf_signature: str


def evaluate(translations: Sequence[str], references: Sequence[str], tokeniser: str = "13a") -> Evaluation:
    """Score a set of translations. `tokeniser` is sacreBLEU's name for the one that BLEU and the length count with."""
    from sacrebleu.metrics.bleu import BLEU
    from sacrebleu.metrics.chrf import CHRF

    if len(translations) != len(references):
        raise TransferError(f"there are {len(translations)} translations for {len(references)} references")
    if not references:
        raise TransferError("there are no sentences to evaluate")
    if tokeniser not in BLEU.TOKENIZERS:
        raise TransferError(f"unknown BLEU tokeniser {tokeniser!r}; choose from {', '.join(BLEU.TOKENIZERS)}")
    bleu, chrf = BLEU(tokenize=tokeniser), CHRF()
    words = bleu.corpus_score(translations, [references])
    characters = chrf.corpus_score(translations, [references])
    return Evaluation(words.score, characters.score, words.ratio, str(bleu.get_signature()), str(chrf.get_signature()))
