from types import SimpleNamespace

import pytest

from transfer_mt.generation.spelling import Word
from transfer_mt.search.links import sentence_links
from transfer_mt.structures import Node

LINE = "red car"


@pytest.mark.parametrize(
    ("words", "alone", "expected"),
    [
        (["coches", "rojos"], ["rojo", "coche"], [("coches", "car"), ("rojos", "red")]),
        (["autos", "rojos"], ["rojo", "coche"], [("autos", "car"), ("rojos", "red")]),
        (["赤い車"], ["赤い", "自動車"], [("赤い", "red"), ("車", "car")]),
        (["赤車"], ["赤い", "車"], [("赤", "red"), ("車", "car")]),
        (["cocherón"], ["rojo", "coche"], [("cocherón", "red car")]),
    ],
)
def test_the_words_of_a_phrase_go_to_the_words_that_they_translate(words, alone, expected):
    nodes = Node("red", "red", "ADJ", start=0, end=3), Node("car", "car", "NOUN", start=4, end=7)
    options = {node: [SimpleNamespace(text=text, covers=(node,))] for node, text in zip(nodes, alone, strict=True)}
    text = " ".join(words)
    placed = [Word(word, nodes, (), start=text.index(word), end=text.index(word) + len(word)) for word in words]
    sentence = SimpleNamespace(derivations=[SimpleNamespace(words=placed)], options=options)
    links = [part for link in sentence_links(LINE, sentence) for part in link.parts or [link]]
    found = [(text[link.start : link.end], " ".join(LINE[start:end] for start, end in link.sources)) for link in links]
    assert found == expected
