"""Every method, on the shipped models."""

import sys
from math import isfinite

import pytest

from transfer_mt import Disambiguator, TransferError
from transfer_mt.senses.catalogue import METHODS

TEXTS = {"en": "He sat on the bank of the river. The band played.", "ja": "彼は川の土手に座った。バンドが演奏した。"}
SEEDS = {"en": "The river bank=bank%1:17:01:: floods .", "ja": "バンド=band.n.02 が 歌う 。"}
ODD = '...\n\nbank\n\nthe of and\n\n😀 \u200b\n\n(bank) "river" http://example.org/a {0}\n\n犬\tdog'
TRAINED = [name for name, recipe in METHODS.items() if "train" in recipe.reads]


def made(language, method, corpus):
    try:
        return Disambiguator(language, method, train=corpus(SEEDS[language]) if method == "bootstrap" else None)
    except TransferError as error:
        if method == "contextual":
            pytest.skip(str(error))
        raise


@pytest.mark.parametrize(
    ("language", "method"), [(one, name) for one in TEXTS for name in METHODS if (one, name) != ("ja", "contextual")]
)
def test_each_method_ranks_all_the_senses_of_each_word(corpus, language, method):
    engine = made(language, method, corpus)
    words = engine.disambiguate(TEXTS[language])
    assert {word.lemma for word in words} >= ({"bank", "band"} if language == "en" else {"土手", "バンド"})
    for word in words + engine.disambiguate(ODD):
        scores, senses = [one.score for one in word.senses], engine.inventory.senses(word.lemma, word.pos)
        assert scores == sorted(scores, reverse=True) and all(map(isfinite, scores))
        assert {one.sense for one in word.senses} == set(senses) or (method == "clustering" and not senses)
        assert not METHODS[method].gives_probabilities or sum(scores) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("method", ["default", "contextual"])
@pytest.mark.parametrize(
    ("text", "sense"),
    [
        ("He sat on the bank of the river.", "bank.n.01"),
        ("The bank raised its interest on loans.", "depository_financial_institution.n.01"),
    ],
)
def test_the_best_methods_follow_the_context(corpus, method, text, sense):
    (word,) = (word for word in made("en", method, corpus).disambiguate(text) if word.lemma == "bank")
    assert word.senses[0].sense == sense
    assert word.senses[0].evidence


@pytest.mark.parametrize("method", TRAINED)
def test_a_method_learns_the_users_senses_from_the_users_corpus(bank_file, corpus, method):
    train = corpus(*["We fished from the muddy bank=shore ."] * 6, *["My bank=finance charges fees ."] * 5)
    engine = Disambiguator("en", method, inventory=bank_file, train=train)
    found = [
        engine.disambiguate(text)[0].senses[0].sense
        for text in ("We fished from the muddy bank.", "My bank charges fees.")
    ]
    # One looks at no context, and the other has no tagged verb to learn from.
    blind = {"most-frequent": ["shore", "shore"], "selectional-preference": ["finance", "finance"]}
    assert found == blind.get(method, ["shore", "finance"])


@pytest.mark.parametrize("module", ["huggingface_hub", "onnxruntime", "tokenizers"])
def test_without_its_extra_the_contextual_method_says_how_to_install_it(monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(TransferError, match=r"install transfer-mt with \[contextual\]"):
        Disambiguator("en", "contextual")


def test_a_folder_without_the_encoder_is_refused_with_the_files_that_it_needs(tmp_path):
    pytest.importorskip("onnxruntime")
    with pytest.raises(TransferError, match=r"tokenizer\.json and onnx/model_quantized\.onnx"):
        Disambiguator("en", "contextual", encoder=tmp_path)
