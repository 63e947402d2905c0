"""Constructions through the whole shipped pair. Each pattern leaves open what the models may choose."""

import json
import re

import pytest

from transfer_mt import Translator
from transfer_mt.cli import main


@pytest.fixture(scope="module")
def polite():
    return Translator("en-ja")


@pytest.fixture(scope="module")
def plain():
    return Translator("en-ja", settings={"style": "plain"})


@pytest.mark.parametrize(
    ("source", "pattern"),
    [
        ("Tom bought a book in the library.", r"^トムは図書館で本を買いました。$"),
        ("This is the letter that Mary wrote.", r"メアリーが書いた手紙です。$"),
        ("Tom gave Mary a flower.", r"メアリーに花を"),
        ("Who broke the window?", r"^誰が窓を.*か[。？]$"),
        ("Tom married a teacher.", r"と結婚し"),
        ("Tom has a sister.", r"(妹|姉)が(います|いる)"),
        ("Tom likes cats.", r"猫が好きです"),
        ("Tom doesn't want to go.", r"行きた(くありません|がっていません|いと思いません)"),
        ("Tom has to work.", r"なければ(なり|いけ)ません"),
        ("Tom saw nothing.", r"何も見\w*ませんでした"),
        ("Tom doesn't like fish.", r"好きではありません"),
        ("No dogs are allowed.", r"許.*ません"),
        ("Neither Tom nor Mary came.", r"^トムもメアリーも来ませんでした"),
        ("Tom wants tea, not coffee.", r"コーヒーではなく"),
        ("Nobody came.", r"^誰も来ませんでした"),
        ("Tom has never been to Paris.", r"行ったことがありません"),
        ("If it rains, Tom will stay.", r"^雨が降(れば|ったら|るなら|ると)"),
        ("Tom opened the door and went out.", r"^トムは(ドア|戸)を開け"),
        ('"I am tired," Tom said.', r"^「.*疲れ.*」とトムは"),
        ("We saw a swarm of bees.", r"の群れ"),
        ("He washed his hands.", r"^(彼は)?手を洗いました"),
        ("Tom bought three books and two dogs.", r"3冊の本.*2匹の犬"),
        ("It costs $2.5 million.", r"250万ドル"),
        ("It opened on March 5, 2010.", r"2010年3月5日"),
        ("Tom met Zorbina Blarkston.", r"[ァ-ー]+・[ァ-ー]+[にと]"),
        ("Send {name} to https://example.com/a now.", r"^(?=.*\{name\}).*https://example\.com/a[^\x00-\x7f]"),
        ("Don't open the door.", r"開けないでください。$"),
        ("Let's go.", r"行きましょう"),
    ],
)
def test_constructions(polite, source, pattern):
    assert re.search(pattern, polite.translate(source))


@pytest.mark.parametrize(
    ("source", "polite_end", "plain_end"),
    [
        ("Tom went to school.", "行きました。", "行った。"),
        ("It is a dog.", "犬です。", "犬だ。"),
        ("The book was not expensive.", "ありませんでした。", "なかった。"),
    ],
)
def test_style_sets_the_end_of_the_sentence(polite, plain, source, polite_end, plain_end):
    assert polite.translate(source).endswith(polite_end)
    assert plain.translate(source).endswith(plain_end)


def test_the_rules_examples(polite):
    examples = polite.pipeline.rules.examples
    assert polite.translate_each(one.source for one in examples) == [one.translation for one in examples]


def test_terms_conjugate_from_two_columns(write):
    terms = "search\tググる\ndeploy\tデプロイ\nugly\tダサい\nrobust\tロバスト\neditor\tVisual Studio\n"
    translator = Translator("en-ja", dictionaries=[write("terms.tsv", terms)])
    for source, pattern in {
        "Tom didn't search the site.": "ググ(りません|っていません)でした",
        "Tom deployed the editor.": "Visual Studioをデプロイし",
        "The hat was ugly.": "ダサかったです",
        "It is a robust design.": "ロバストな",
    }.items():
        assert re.search(pattern, translator.translate(source))


def test_evaluate_counts_japanese_words(write, capsys):
    main(["evaluate", "en-ja", str(write("set.tsv", "Tom is a dog.\tトムは犬です。\n")), "--json"])
    scores = json.loads(capsys.readouterr().out)
    assert "ja-mecab" in scores["bleu_signature"]
    assert scores["bleu"] == pytest.approx(100)
