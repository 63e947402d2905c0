from functools import partial

import pytest

from transfer_mt import Disambiguator, TransferError
from transfer_mt.senses.methods.bilingual import Coarse, from_translation
from transfer_mt.senses.text import Scored, Word

PARTY = Word("party", "party", "NOUN", {"political": 0.5, "guests": 0.3, "occasion": 0.2})
ROWS = [("党", "NOUN", "political", "1"), ("宴", "NOUN", "guests", "0.5"), ("宴", "NOUN", "occasion", "0.5")]


def test_only_the_senses_that_both_words_have_are_kept(scores):
    method = partial(from_translation, translation=[[Word("宴", "宴", "NOUN", {"guests": 0.25, "occasion": 0.75})]])
    # 0.2 × 0.75 against 0.3 × 0.25
    assert scores(method, [[PARTY]], "party") == [("occasion", 2 / 3), ("guests", 1 / 3), ("political", 0)]


@pytest.mark.parametrize(
    ("language", "other", "line", "lemma", "sense"),
    [
        ("en", "ja", "The party won.\t党が勝った。", "party", "party.n.01"),
        ("en", "ja", "I saw the bank.\t土手を見た。", "bank", "bank.n.01"),
        ("en", "ja", "I saw the bank.\t銀行を見た。", "bank", "depository_financial_institution.n.01"),
        ("ja", "en", "バンドを見た。\tI saw a belt.", "バンド", "belt.n.02"),
    ],
)
def test_a_translation_shows_the_sense(language, other, line, lemma, sense):
    words = Disambiguator(language, "bitext", translation=other).disambiguate(line)
    assert [word.senses[0].sense for word in words if word.lemma == lemma] == [sense]


def test_a_line_without_its_translation_is_named():
    with pytest.raises(TransferError, match="line 2: expected a text, a tab"):
        Disambiguator("en", "bitext", translation="ja").disambiguate("A dog.\t犬。\nA cat.")


@pytest.mark.parametrize(
    ("add_up", "expected"),
    [(True, [("occasion", 0.6), ("political", 0.4)]), (False, [("political", 0.4), ("occasion", 0.35)])],
)
def test_senses_that_translate_alike_are_merged_under_the_best(add_up, expected):
    senses = [Scored("political", 0.4), Scored("occasion", 0.35), Scored("guests", 0.25)]
    assert [(one.sense, pytest.approx(one.score)) for one in Coarse(ROWS).merged(PARTY, senses, add_up)] == expected


def test_coarse_senses_are_fewer_and_still_add_up_to_one():
    fine, coarse = (Disambiguator("en", coarse=other).disambiguate("She has money.")[-1] for other in ("", "ja"))
    assert len(coarse.senses) < len(fine.senses)
    assert sum(one.score for one in coarse.senses) == pytest.approx(1)
