import pytest

from transfer_mt.languages.es.citation import Citer
from transfer_mt.languages.es.inflection import Inflector
from transfer_mt.lm import Tokeniser
from transfer_mt.paths import DATA
from transfer_mt.structures import Node

CITER = Citer(Inflector())


@pytest.mark.parametrize(
    ("reference", "pos", "features", "expected"),
    [
        ("los [derechos humanos]", "NOUN", {"number": "plural"}, ("derecho humano", "NOUN")),
        ("unas casas [blancas]", "ADJ", {}, ("blanco", "ADJ")),
        ("una mesa de [madera]", "ADJ", {}, ("de madera", "ADJ")),
        ("ayer se [levantó]", "VERB", {}, ("levantarse", "VERB")),
        ("se [vendieron] casas", "VERB", {"voice": "passive"}, ("vender", "VERB")),
        ("me [gustaría]", "VERB", {}, ("gustar", "VERB")),
        ("[después] de cenar", "ADP", {}, ("después de", "ADP")),
        ("no [vino]", "VERB", {}, None),
        ("[mi casa grande]", "ADV", {}, None),
    ],
)
def test_a_stretch_of_the_reference_is_cited_as_a_dictionary_would(reference, pos, features, expected):
    words = reference.split()
    start, last = (next(at for at, word in enumerate(words) if mark in word) for mark in "[]")
    plain = [word.strip("[]") for word in words]
    assert CITER.cite(plain, start, last + 1, Node("x", "x", pos, features=features), (), False) == expected


@pytest.mark.parametrize("phrase", ["estar cansado", "ser un profesor"])
def test_a_verb_phrase_may_not_freeze_what_must_agree_with_the_subject(phrase):
    assert not CITER.is_well_formed(phrase, "VERB")


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Dámelo", "dá me lo"),
        ("quiero hacerlo", "quiero hacer lo"),
        ("al lado del río", "a el lado de el río"),
        ("la parte fuerte rápidamente", "la parte fuerte rápidamente"),
    ],
)
def test_the_language_models_see_clitics_and_contractions_apart(text, tokens):
    assert Tokeniser(DATA / "rules" / "es" / "tokens.yaml")(text) == tokens.split()
