import pytest

from transfer_mt.languages.es.inflection import Inflector
from transfer_mt.languages.es.terms import category

INFLECTOR = Inflector()


@pytest.mark.parametrize(
    ("verb", "form", "agreement", "expected"),
    [
        ("hablar", "present", "1s", "hablo"),
        ("pensar", "present", "3p", "piensan"),
        ("pensar", "present", "1p", "pensamos"),
        ("dormir", "preterite", "3s", "durmió"),
        ("pedir", "subjunctive", "1p", "pidamos"),
        ("seguir", "present", "1s", "sigo"),
        ("buscar", "preterite", "1s", "busqué"),
        ("conocer", "subjunctive", "2s", "conozcas"),
        ("construir", "preterite", "3p", "construyeron"),
        ("mantener", "future", "3s", "mantendrá"),
        ("mantener", "imperative", "2s", "mantén"),
        ("traducir", "past-subjunctive", "1p", "tradujéramos"),
        ("ir", "imperfect", "1p", "íbamos"),
        ("cerrar", "imperative", "3s", "cierre"),
    ],
)
def test_verbs_follow_their_patterns(verb, form, agreement, expected):
    assert INFLECTOR.inflect(verb, "VERB", {"form": form, "agreement": agreement}) == expected


@pytest.mark.parametrize(
    ("verb", "expected"), [("zorbificar", "zorbifiqué"), ("hiperproducir", "hiperproduje"), ("tuitear", "tuiteé")]
)
def test_a_new_verb_is_conjugated_by_its_spelling_or_like_the_verb_that_it_ends_in(verb, expected):
    assert INFLECTOR.inflect(verb, "VERB", {"form": "preterite", "agreement": "1s"}) == expected


@pytest.mark.parametrize(
    ("verb", "form", "clitics", "expected"),
    [
        ("dar", "imperative", "1", "da"),
        ("dar", "imperative", "2", "dá"),
        ("sentar", "imperative", "1", "siénta"),
        ("decir", "gerund", "1", "diciéndo"),
        ("comprar", "infinitive", "2", "comprár"),
    ],
)
def test_the_stress_stays_in_place_before_clitics(verb, form, clitics, expected):
    assert INFLECTOR.inflect(verb, "VERB", {"form": form, "agreement": "2s", "enclitics": clitics}) == expected


@pytest.mark.parametrize(
    ("text", "pos", "cell", "expected"),
    [
        ("nación", "NOUN", "fp", "naciones"),
        ("joven", "ADJ", "mp", "jóvenes"),
        ("luz", "NOUN", "fp", "luces"),
        ("crisis", "NOUN", "fp", "crisis"),
        ("francés", "ADJ", "fs", "francesa"),
        ("profesor", "NOUN", "fp", "profesoras"),
        ("derecho humano", "NOUN", "mp", "derechos humanos"),
        ("tarjeta de crédito", "NOUN", "fp", "tarjetas de crédito"),
        ("primer ministro", "NOUN", "mp", "primeros ministros"),
        ("de madera", "ADJ", "fp", "de madera"),
        ("zorbación", "NOUN", "fp", "zorbaciones"),
    ],
)
def test_a_nominal_phrase_agrees_up_to_its_first_preposition(text, pos, cell, expected):
    assert INFLECTOR.inflect(text, pos, {"cell": cell}) == expected


@pytest.mark.parametrize(
    ("noun", "features"),
    [
        ("problema", {"kind": "male"}),
        ("mano", {"kind": "female"}),
        ("agua", {"kind": "female", "stressed-a": "yes"}),
        ("zorbidad", {"kind": "female"}),
        ("muebles", {"kind": "male", "always": "plural"}),
    ],
)
def test_nouns_have_their_gender(noun, features):
    assert INFLECTOR.features(noun, "NOUN") == features


def test_a_verbs_pronoun_and_preposition_become_features():
    assert INFLECTOR.cut("darse cuenta de", "VERB") == (["dar", "cuenta"], 0, {"reflexive": "yes", "preposition": "de"})


@pytest.mark.parametrize(
    ("term", "source", "expected"),
    [("iniciar sesión", "VERB", "VERB"), ("inicio", "VERB", "NOUN"), ("Nube Foo", "NOUN", "PROPN")],
)
def test_a_term_has_its_sources_category_unless_it_is_plainly_another(term, source, expected):
    assert category(INFLECTOR, term, source) == expected
