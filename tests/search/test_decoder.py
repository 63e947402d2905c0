import pytest

from transfer_mt import TransferError, Translator
from transfer_mt.selection.options import weighted

TEXTS = ["象の鼻は長い。", "雨が降ったので、私たちは駅までバスで行った。", "「もう帰ります」と田中さんは言いました。"]


@pytest.fixture(scope="module", params=["semantic", "syntactic", "statistical"])
def translator(request):
    return Translator("ja-en", mode=request.param)


@pytest.mark.parametrize("text", TEXTS)
def test_a_score_is_the_weighted_sum_of_the_parts_that_explain_shows(translator, text):
    (line,) = translator.translate_lines([text], nbest=5)
    derivations = line.sentences[0].derivations
    assert [one.score for one in derivations] == sorted((one.score for one in derivations), reverse=True)
    for one in derivations:
        assert one.score == pytest.approx(weighted(one.scores, one.scorer.weights), abs=0.01)


def test_every_mode_keeps_numbers_and_protected_spans(translator):
    translation = translator.translate("https://example.org/a を125回開いた。")
    assert "https://example.org/a" in translation
    assert "125" in translation


def test_the_statistical_mode_obeys_a_dictionary_and_uses_no_rule(write):
    translator = Translator("ja-en", [write("terms.tsv", "犬\thound")], mode="statistical")
    assert "hound" in translator.translate("私は犬が好きです。").lower()
    assert ".rules" not in translator.explain("私は犬が好きです。")


def test_the_statistical_mode_refuses_rules_that_it_would_ignore(write):
    with pytest.raises(TransferError, match="uses no rules"):
        Translator("ja-en", rules=[write("own.rules", "")], mode="statistical")
