"""The Python interface on the shipped Japanese-English pair. Only the rules' examples depend on the weights."""

import re

import pytest

from transfer_mt import TransferError, Translator

JAPANESE = re.compile(r"[\u3001-\u30ff\u3400-\u9fff\uff66-\uff9f\U00020000-\U0002ffff]")
PASSAGES = [
    "花子は駅へ行った。",
    "そこで切符を買った。電車は来なかった。",
    "",
    "「明日は雨ですか」と彼は聞いた。",
    "東京（日本の首都）には約1400万人が住んでいる。",
    "そこで切符を買った。",
]


@pytest.fixture(scope="module")
def translator():
    return Translator("ja-en")


def test_line_ends_and_blank_lines_are_kept(translator):
    translation = translator.translate("犬だ。\r\n\r\n猫だ。\n")
    assert re.fullmatch(r"[^\r\n]*dog[^\r\n]*\r\n\r\n[^\r\n]*cat[^\r\n]*\n", translation)


@pytest.mark.parametrize("size", [1, 2, 4])
def test_the_batch_size_changes_nothing(translator, size):
    def results(batches):
        return [line.alternatives for line in translator.translate_batches(batches, nbest=3)]

    assert results(PASSAGES[at : at + size] for at in range(0, len(PASSAGES), size)) == results([PASSAGES])


def test_what_was_translated_before_changes_nothing(translator):
    forwards = translator.translate_each(PASSAGES)
    assert Translator("ja-en").translate_each(reversed(PASSAGES)) == forwards[::-1]


def test_no_context_crosses_a_blank_line(translator):
    first, second = PASSAGES[0], PASSAGES[-1]
    assert translator.translate(f"{first}\n\n{second}").split("\n\n") == list(
        map(translator.translate, [first, second])
    )


def test_the_best_of_several_is_the_translation(translator):
    best = [line.translation for line in translator.translate_lines(PASSAGES, nbest=5)]
    assert best == translator.translate("\n".join(PASSAGES)).split("\n")


@pytest.mark.parametrize(
    ("entry", "text", "expected"),
    [
        ("鼻\tproboscis", "象の鼻は長い。", "probosc"),
        ("雨\tdrizzle", "雨が降っている。", "drizzl"),
        ("制御装置\tcontrol box", "三台の制御装置を買った。", "control boxes"),
        ("起動\tboot up\tverb", "彼は昨日パソコンを起動した。", "booted"),
        ("起動する\tboot up", "彼は昨日パソコンを起動した。", "booted"),
        ("食べる\tdevour", "彼は昨日魚を食べた。", "devoured"),
        ("子供\tyoungster", "二人の子どもが来た。", "youngsters"),
        ("ｱｲﾌｫﾝ\tiPhone\tname", "アイフォンは高い。", "iPhone"),
        ("Wi-Fi\twireless LAN", "Wi-Fiを使う。", "wireless LAN"),
    ],
)
def test_a_users_term_is_obeyed_and_inflected(write, entry, text, expected):
    translation = Translator("ja-en", dictionaries=[write("terms.tsv", entry)]).translate(text)
    assert expected in translation or expected.capitalize() in translation


@pytest.mark.parametrize(
    "span", ["https://example.com/a_b?c=1&d=2", "taro@example.co.jp", "{user_name}", "%s", "v1.2.3", "👩‍💻", "(^_^)"]
)
@pytest.mark.parametrize("frame", ["{}", "{}を見てください。", "彼は「{}です」と書いた。"])
def test_a_protected_span_comes_out_unchanged(translator, frame, span):
    assert translator.translate(frame.format(span)).count(span) == 1


@pytest.mark.parametrize("text", ["", " ", "\u3000\t", "\u200b", "\ud800"], ids=ascii)
def test_nothing_translates_to_nothing(translator, text):
    assert translator.translate(text) == (text if text.isspace() else "")


@pytest.mark.parametrize(
    "text",
    [
        "犬\ud800が\udfff来た。",
        "犬\0が\x1b来\u2028た。",
        "「犬が来た。",
        "犬が）」来た（『",
        "「（犬」）が来た。",
        "「」（）犬",
        "「" * 30 + "犬" + "」" * 30,
        "。、！？犬…・ー〜",
        "🐕犬🐕が🐕来た🐕",
        "犬がヌポゲラッチョを髙橋に見せた。",
        "ｲﾇが来た。",
        "犬と𠮷田と𠮷が来た。",
        "犬 собака 개 كلب",
        "犬を" + "9" * 100 + "匹見た。",
        "犬" + "の友達" * 100,
        "犬が走って、" * 60,
        "犬だ。" * 100,
        "犬" + "あ" * 1_000,
    ],
    ids=lambda text: ascii(text[:8]),
)
def test_odd_input_gives_one_line_with_no_japanese_left(translator, text):
    translation = translator.translate(text)
    assert "dog" in translation.lower()
    assert len(translation.splitlines()) == 1
    assert not JAPANESE.search(translation)


def test_a_line_beyond_the_tokenisers_limit_is_translated_whole(translator):
    translation = translator.translate("犬" + "\u3000" * 20_000 + "と猫。")
    assert "dog" in translation.lower()
    assert "cat" in translation.lower()


def test_explain_has_the_translation_of_each_sentence(translator):
    explanation = translator.explain("犬が来た。\n\n猫が来た。")
    assert f"犬が来た。\n{translator.translate('犬が来た。')}" in explanation
    assert f"猫が来た。\n{translator.translate('猫が来た。')}" in explanation


@pytest.mark.parametrize(
    "arguments", [{"pair": "gone"}, {"dictionaries": "gone.tsv"}, {"rules": ["gone.rules"]}, {"mode": "gone"}]
)
def test_a_mistake_shows_before_any_text_is_given(arguments):
    with pytest.raises(TransferError, match="gone"):
        Translator(**{"pair": "ja-en", **arguments})


@pytest.mark.parametrize(
    ("stage", "left"), [("decoder.decode", "猫が来た。"), ("analyser.parse", "犬が来た。猫が来た。")]
)
def test_a_sentence_that_fails_passes_through_with_the_cause(monkeypatch, stage, left):
    translator = Translator("ja-en")
    owner, name = stage.split(".")
    usual = getattr(getattr(translator.pipeline, owner), name)

    def failing(given, *rest):
        if "猫" in str(given):
            raise ValueError("no cats")
        return usual(given, *rest)

    monkeypatch.setattr(getattr(translator.pipeline, owner), name, failing)
    first, second = translator.translate_lines(["犬が来た。猫が来た。", "鳥が来た。"])
    assert "".join(re.findall(r"[^ -~]", first.translation)) == left
    assert (first.failures, second.failures) == (("ValueError: no cats",), ())
    assert "bird" in second.translation


def test_the_white_space_around_a_line_is_kept(translator):
    assert translator.translate("\t 犬だ。 ") == f"\t {translator.translate('犬だ。')} "


def test_a_selection_rule_sees_the_earlier_sentences_of_every_line_in_a_batch(write):
    rules = write("own.rules", 'select "dog" NOUN {\n  earlier: "cat" => "can"\n}\n')
    lines = Translator("en-es", rules=[rules]).translate("A cat came.\nThe dog slept.\nIt rained.\nIt snowed.\nA dog.")
    assert re.findall(r"\b(?:can|perro)\b", lines) == ["can", "perro"]
