import pytest

from transfer_mt.errors import TransferError
from transfer_mt.evaluation import evaluate


def test_a_perfect_translation_scores_100_with_its_signatures():
    result = evaluate(["The owl is asleep."], ["The owl is asleep."])
    assert (result.bleu, result.chrf, result.length_ratio) == pytest.approx((100, 100, 1))
    assert "tok:13a" in result.bleu_signature
    assert "nc:6" in result.chrf_signature


def test_length_is_counted_in_the_tokens_of_the_tokeniser():
    assert evaluate(["象の鼻"], ["象の鼻は長い"], "char").length_ratio == 0.5


@pytest.mark.parametrize("arguments", [([], []), (["a"], ["a", "b"]), (["a"], ["a"], "14b")])
def test_what_cannot_be_scored_is_an_error(arguments):
    with pytest.raises(TransferError):
        evaluate(*arguments)
