import pytest

from transfer_mt.errors import TransferError
from transfer_mt.evaluation import evaluate


def test_a_perfect_translation_scores_100_with_its_signatures():
    result = evaluate(["The owl is asleep."], ["The owl is asleep."])
    assert (result.bleu, result.chrf, result.length_ratio) == pytest.approx((100, 100, 1))
    assert "tok:13a" in result.bleu_signature
    assert "nc:6" in result.chrf_signature


def test_japanese_is_counted_in_words():
    result = evaluate(["象の鼻"], ["象の鼻は長い"], "ja")
    assert result.length_ratio == 3 / 5
    assert "tok:ja-mecab" in result.bleu_signature


@pytest.mark.parametrize("arguments", [([], []), (["a"], ["a", "b"])])
def test_what_cannot_be_scored_is_an_error(arguments):
    with pytest.raises(TransferError):
        evaluate(*arguments)
