import pytest

from transfer_mt.languages.en.citation import Citer
from transfer_mt.languages.en.inflection import Inflector
from transfer_mt.structures import Node


@pytest.mark.parametrize(
    ("reference", "pos", "features", "cited"),
    [
        ("He [gave up] smoking", "VERB", {}, ("give up", "VERB")),
        ("She [lost her temper] again", "VERB", {}, ("lose one's temper", "VERB")),
        ("It was [written] in ink", "VERB", {"voice": "passive"}, ("write", "VERB")),
        ("[Wolves] howl", "NOUN", {}, ("wolf", "NOUN")),
        ("We saw [the high schools]", "NOUN", {}, ("high school", "NOUN")),
        ("Ask [TANAKA] now", "PROPN", {"name": "surname"}, ("Tanaka", "PROPN")),
        ("He ran [quickly]", "ADJ", {}, ("quick", "ADJ")),
        ("It is [bigger]", "ADJ", {}, ("big", "ADJ")),
        ("I do not [like] it", "ADJ", {}, None),
        ("It will [remain]", "VERB", {"polarity": "negative"}, None),
        ("They [told him]", "VERB", {}, ("tell", "VERB")),
    ],
)
def test_a_stretch_of_a_reference_is_cited_as_a_dictionary_would(reference, pos, features, cited):
    before, inside, after = (part.split() for part in reference.replace("]", "[").split("["))
    node = Node("", "", pos, features=features)
    assert Citer(Inflector()).cite([*before, *inside, *after], len(before), len(before + inside), node) == cited
