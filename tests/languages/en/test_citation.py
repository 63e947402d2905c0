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
        ("They [procured] it", "VERB", {}, ("procure", "VERB")),
        ("Read the [tome]", "NOUN", {}, ("tome", "NOUN")),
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


@pytest.mark.parametrize(
    ("text", "pos", "is_usable"),
    [
        ("save face", "VERB", True),
        ("medicine that was prescribed", "NOUN", True),
        ("price soared upwards", "VERB", False),
        ("speech was excellent", "ADJ", False),
        ("many small company", "NOUN", False),
    ],
)
def test_a_phrase_may_not_hold_a_clause_or_a_number_of_its_own(text, pos, is_usable):
    assert Citer(Inflector()).is_well_formed(text, pos) == is_usable
