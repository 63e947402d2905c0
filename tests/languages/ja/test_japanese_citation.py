import pytest

from transfer_mt.languages.ja.citation import Citer
from transfer_mt.languages.ja.inflection import Inflector
from transfer_mt.structures import Node


@pytest.fixture(scope="module")
def citer():
    return Citer(Inflector())


@pytest.mark.parametrize(
    ("text", "source", "features", "cited"),
    [
        ("食べませんでした", "VERB root", {"polarity": "negative"}, ("食べる", "VERB")),
        ("勉強しています", "VERB root", {}, ("勉強する", "VERB")),
        ("勉強しています", "NOUN obj", {}, ("勉強", "NOUN")),
        ("読めます", "VERB root", {"modal": "can"}, ("読む", "VERB")),
        ("驚かせた", "VERB root", {}, ("驚かせる", "VERB")),
        ("静かでした", "ADJ root", {}, ("静かな", "ADJ")),
        ("疲れている", "ADJ root", {}, ("疲れた", "ADJ")),
        ("知られていない", "ADJ amod", {}, ("知られていない", "ADJ")),
        ("静かに歩く", "ADV advmod", {}, ("静かに", "ADV")),
        ("禁止されている", "VERB root", {"polarity": "negative"}, None),
        ("食べなかった", "VERB root", {}, None),
    ],
)
def test_the_first_word_is_cited(citer, text, source, features, cited):
    node = Node("word", "word", *source.split(), features=features)
    assert citer.cite(citer.words(text), 0, 1, node) == cited
