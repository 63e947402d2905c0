"""How close translations are to their references, by sacreBLEU."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from sacrebleu.metrics.bleu import BLEU


@dataclass(frozen=True)
class Evaluation:
    bleu: float
    chrf: float
    length_ratio: float
    bleu_signature: str
    chrf_signature: str


def bleu_for(language: str, references: Sequence[Sequence[str]] | None = None) -> BLEU:
    """With the tokeniser that sacreBLEU has for the language, such as MeCab for Japanese."""
    from sacrebleu.metrics.bleu import BLEU

    try:
        return BLEU(trg_lang=language, references=references)
    except RuntimeError as error:
        raise TransferError(f"BLEU needs a tokeniser for '{language}': pip install 'sacrebleu[{language}]'") from error


def evaluate(translations: Sequence[str], references: Sequence[str], language: str = "") -> Evaluation:
    """Score a set of translations into `language`. The length is counted in BLEU's tokens."""
    from sacrebleu.metrics.chrf import CHRF

    if len(translations) != len(references):
        raise TransferError(f"there are {len(translations)} translations for {len(references)} references")
    if not references:
        raise TransferError("there are no sentences to evaluate")
    bleu, chrf = bleu_for(language), CHRF()
    words = bleu.corpus_score(translations, [references])
    characters = chrf.corpus_score(translations, [references])
    return Evaluation(words.score, characters.score, words.ratio, str(bleu.get_signature()), str(chrf.get_signature()))
