import pytest

from transfer_mt import Disambiguator, TransferError


def test_senses_are_numbered_and_their_order_is_their_prior(inventory):
    # 1, 1/2 and 1/3, over their sum of 11/6
    expected = {"bank#1": 6 / 11, "bank#2": 3 / 11, "bank#3": 2 / 11}
    assert inventory("Bank: [a firm, a shore]\nbank: a row").senses("bank", "NOUN") == pytest.approx(expected)


@pytest.mark.parametrize(
    ("pos", "expected"), [("NOUN", ["firm", "any"]), ("PROPN", ["firm", "any"]), ("VERB", ["tilt", "any"]), ("DET", [])]
)
def test_a_sense_with_a_part_of_speech_is_only_for_it(inventory, pos, expected):
    senses = inventory("bank: [{name: firm, pos: noun}, {name: tilt, pos: Verb}, {name: any}]")
    assert list(senses.senses("bank", pos)) == expected


def test_what_yaml_would_take_for_a_boolean_is_a_word(inventory):
    assert inventory("no: yes").definition("no#1") == "yes"


def test_a_definition_of_several_lines_becomes_one(inventory):
    assert inventory("bank: |\n  a firm\n  with\tmoney\n").definition("bank#1") == "a firm with money"


@pytest.mark.parametrize("spelling", ["pine cone", "pine_cone", "Pine  Cone"])
def test_a_word_may_be_several(write, spelling):
    engine = Disambiguator("en", inventory=write("own.yaml", f"{spelling}: a fruit"))
    assert [(word.text, word.lemma) for word in engine.disambiguate("I found two pine cones.")] == [
        ("pine cones", "pine cone")
    ]


def test_japanese_definitions_are_compared_with_japanese_text(write):
    path = write("own.yaml", "バンド:\n  - 音楽を演奏する集団\n  - 腰に締める帯\n")
    (word,) = Disambiguator("ja", inventory=path).disambiguate("バンドを締めた。")
    assert word.senses[0] == ("バンド#2", 1, ("締める",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "senses.yaml: expected words"),
        ("{}", "senses.yaml: expected words"),
        ("- bank", "senses.yaml: expected words"),
        ("bank: [a firm", "not valid YAML"),
        ("pine: a tree\nbank:", ":2: 'bank' has no senses"),
        ("bank: []", ":1: 'bank' has no senses"),
        ("bank:\n  - defintion: a firm", ":2: unknown key 'defintion'; did you mean definition?"),
        ("bank:\n  - money: where it is kept", "quote a definition that has a colon in it"),
        ("bank:\n  name: firm\n  name: shore", ":3: 'name' is given twice"),
        ("bank:\n  - name: [firm, shore]", ":2: expected some text"),
        ("bank:\n  - pos: thing", ":2: unknown part of speech 'thing'"),
        ("bank:\n  - pos: interjection", ":2: unknown part of speech 'interjection'"),
        pytest.param("bank: " + "a" * 5_001, "5,001 characters, and the limit is 5,000", id="too long"),
    ],
)
def test_a_mistake_is_shown_with_its_line(inventory, text, message):
    with pytest.raises(TransferError) as raised:
        inventory(text)
    assert message in str(raised.value)
