import pytest

from transfer_mt.languages.ja.inflection import Inflector
from transfer_mt.languages.ja.numerals import in_myriads


@pytest.fixture(scope="module")
def inflector():
    return Inflector()


def forms(inflector, word, pos):
    """Negative, polite past, te and conditional."""
    wanted = [{"polarity": "negative"}, {"tense": "past", "polite": "yes"}, {"form": "te"}, {"form": "ba"}]
    return " ".join(inflector.inflect(word, pos, {"form": "final", **features}) for features in wanted)


@pytest.mark.parametrize(
    ("verb", "expected"),
    [
        ("書く", "書かない 書きました 書いて 書けば"),
        ("泳ぐ", "泳がない 泳ぎました 泳いで 泳げば"),
        ("買う", "買わない 買いました 買って 買えば"),
        ("待つ", "待たない 待ちました 待って 待てば"),
        ("読む", "読まない 読みました 読んで 読めば"),
        ("行く", "行かない 行きました 行って 行けば"),
        ("着る", "着ない 着ました 着て 着れば"),
        ("切る", "切らない 切りました 切って 切れば"),
        ("しゃべる", "しゃべらない しゃべりました しゃべって しゃべれば"),
        ("家に帰る", "家に帰らない 家に帰りました 家に帰って 家に帰れば"),
        ("ある", "ない ありました あって あれば"),
        ("勉強する", "勉強しない 勉強しました 勉強して 勉強すれば"),
        ("こする", "こすらない こすりました こすって こすれば"),
        ("持ってくる", "持ってこない 持ってきました 持ってきて 持ってくれば"),
        ("来る", "来ない 来ました 来て 来れば"),
        ("出来る", "出来ない 出来ました 出来て 出来れば"),
        ("くださる", "くださらない くださいました くださって くだされば"),
        ("ゾブる", "ゾブらない ゾブりました ゾブって ゾブれば"),
        ("デプロイ", "デプロイしない デプロイしました デプロイして デプロイすれば"),
    ],
)
def test_verbs(inflector, verb, expected):
    assert forms(inflector, verb, "VERB") == expected


@pytest.mark.parametrize(
    ("adjective", "expected"),
    [
        ("高い", "高くない 高かったです 高くて 高ければ"),
        ("いい", "よくない よかったです よくて よければ"),
        ("かわいい", "かわいくない かわいかったです かわいくて かわいければ"),
        ("きれい", "きれいではない きれいでした きれいで きれいなら"),
        ("静かな", "静かではない 静かでした 静かで 静かなら"),
        ("病気の", "病気ではない 病気でした 病気で 病気なら"),
        ("疲れた", "疲れていない 疲れていました 疲れて 疲れていれば"),
    ],
)
def test_adjectives(inflector, adjective, expected):
    assert forms(inflector, adjective, "ADJ") == expected


def test_voice_and_aspect_stack(inflector):
    features = {"voice": "passive", "aspect": "continuing", "polarity": "negative", "tense": "past", "polite": "yes"}
    assert inflector.inflect("使う", "VERB", features) == "使われていませんでした"


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("2 100 50 1000", "25万"),
        ("1.5 1000000000", "15億"),
        ("120 1000000", "1億2000万"),
        ("20 5", "25"),
        ("2 100 5", "205"),
        ("0", "0"),
        ("19 80", "19 80"),
    ],
)
def test_numbers_are_grouped_by_ten_thousands(spoken, written):
    assert in_myriads(spoken) == written


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Sandy Smith", "サンディ・スミス"),
        ("John F. Kennedy", "ジョン・F・ケネディ"),
        ("NASA", "NASA"),
        ("iPhone", "iPhone"),
    ],
)
def test_names_are_written_by_their_sound(inflector, name, written):
    assert inflector.inflect(name, "PROPN", {"script": "katakana"}).replace("ディー", "ディ") == written
