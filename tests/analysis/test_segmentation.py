import pytest

from transfer_mt.analysis.segmentation import DEEPEST_NESTING, LONGEST_SENTENCE, Segmenter
from transfer_mt.errors import TransferError
from transfer_mt.pair import load_pair


@pytest.fixture(scope="module")
def split():
    return Segmenter(load_pair("ja-en").text).split


@pytest.mark.parametrize(
    ("line", "texts"),
    [
        ("", []),
        (" \u3000\t", []),
        ("雨だ。本当？！ 行こう", ["雨だ。", "本当?!", "行こう"]),
        ("3.5キロだ．次だ．", ["3.5キロだ.", "次だ."]),
        ("彼は「雨だ。寒い。」と言った。", ["彼はXと言った。", "雨だ。", "寒い。"]),
        ("「雨？」「雪だ。」", ["X", "雨?", "X", "雪だ。"]),
        ("東京（首都）へ行く。", ["東京へ行く。", "首都"]),
        ("「彼は「雨」と言う」と聞く", ["Xと聞く", "彼はXと言う", "雨"]),
        ("彼は「雨だ。寒い", ["彼は「雨だ。", "寒い"]),
        ("ｶﾞｲﾄﾞとか\u3099と１２", ["ガイドとがと12"]),
        ("10²と①", ["10²と①"]),
        ("犬\u200bが\0来\ud800た", ["犬が来た"]),
        ("葛\U000e0100飾", ["葛飾"]),
    ],
)
def test_what_the_parser_sees(split, line, texts):
    assert [inner.text for sentence in split(line) for inner in sentence.walk()] == texts


@pytest.mark.parametrize(
    ("span", "kind"),
    [
        ("https://example.com/a?b=1", "protected"),
        ("taro@example.co.jp", "protected"),
        ("{name}", "protected"),
        ("%s", "protected"),
        ("/usr/local/bin", "protected"),
        ("👩‍💻", "symbol"),
        ("(^_^)", "symbol"),
    ],
)
def test_spans_are_lifted_out_whole(split, span, kind):
    line = f"これは{span}です。"
    (sentence,) = split(line)
    assert [(line[insert.start : insert.end], insert.kind) for insert in sentence.inserts] == [(span, kind)]
    assert sentence.text == ("これはXです。" if kind == "protected" else "これはです。")


def test_each_character_knows_its_place_in_the_line(split):
    line = "雨。ｶﾞ\u200bス「あ」だ"
    assert [line[start:end] for start, end in split(line)[1].spans] == ["ｶﾞ", "ス", "「あ」", "だ"]


@pytest.mark.parametrize("piece", ["あ", "犬が走り、", "（", "」", "7"])
def test_an_endless_sentence_is_cut_and_nothing_is_lost(split, piece):
    texts = [sentence.text for sentence in split(piece * 1_000)]
    assert max(map(len, texts)) <= LONGEST_SENTENCE
    assert sum(map(len, texts)) == len(piece) * 1_000


def test_a_long_sentence_is_cut_at_a_pause(split):
    assert {sentence.text[-1] for sentence in split("大きな犬が走り、" * 100)} == {"、"}


@pytest.mark.parametrize("word", ["1,234,567.89", "Elephant"])
def test_a_long_sentence_is_not_cut_inside_a_number_or_a_name(split, word):
    for length in range(LONGEST_SENTENCE // 2, LONGEST_SENTENCE):
        assert any(word in sentence.text for sentence in split("あ" * length + word + "あ" * 20))


def test_a_long_sentence_is_cut_between_clauses_rather_than_at_a_later_pause(split):
    assert split("犬" * 100 + "は走ったが、" + "猫、" * 100)[0].text.endswith("走ったが、")


def test_no_run_of_accents_passes_the_tokenisers_limit(split):
    assert max(len(sentence.text) for sentence in split("e" + "\u0301" * 30_000)) < 2 * LONGEST_SENTENCE


def test_nesting_has_a_limit(split):
    (sentence,) = split("「" * 20 + "雨" + "」" * 20)
    texts = [inner.text for inner in sentence.walk()]
    assert len(texts) == DEEPEST_NESTING + 1
    assert "雨" in texts[-1]


@pytest.mark.parametrize("settings", [{}, {"sentence_end": "!*", "protected": "x*", "symbols": ""}])
def test_settings_that_match_nothing_leave_the_line_whole(settings):
    assert [sentence.text for sentence in Segmenter(settings).split("a. (b)")] == ["a. (b)"]


@pytest.mark.parametrize(("name", "value"), [("sentence_end", "[."), ("aside", "()"), ("quotation", ["'"])])
def test_a_wrong_setting_is_named(name, value):
    with pytest.raises(TransferError, match=name):
        Segmenter({name: value})
