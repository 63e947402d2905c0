"""Constructions through the whole shipped pair. Each pattern leaves open what the models may choose."""

import re

import pytest

from transfer_mt import TransferError, Translator


@pytest.fixture(scope="module")
def translator():
    return Translator("en-es")


@pytest.mark.parametrize(
    ("source", "pattern"),
    [
        ("The red chairs are small.", r"^Las sillas rojas son (pequeñas|chicas)\.$"),
        ("The girls who arrived yesterday are tired.", r"que llegaron ayer están cansadas"),
        ("I bought a house and sold it.", r"y la vendí"),
        ("Neither of the girls is tall.", r"^Ninguna de las (chicas|niñas) es alta"),
        ("We consider these questions important.", r"importantes"),
        ("It is a good book.", r"un buen libro"),
        ("The water is cold.", r"^El agua está fría\.$"),
        ("Give it to me.", r"^Dámel[oa]\.$"),
        ("Don't give it to him.", r"^No se l[oa] des\.$"),
        ("If I had money, I would buy a house.", r"tuviera dinero.* compraría"),
        ("I want them to leave.", r"(?i)quiero que (ellos )?(se vayan|salgan)"),
        ("My brother likes dogs.", r"^A mi hermano le gustan los perros\.$"),
        ("We saw the teacher.", r"(?i)vimos (al|a la) (profesor|maestr)"),
        ("I saw nothing.", r"(?i)no vi nada"),
        ("It is a company with no debts.", r"sin deudas"),
        ("No children came.", r"^Ningún niño"),
        ("There are two problems.", r"^Hay dos problemas\.$"),
        ("By the way, where is the station?", r", ¿dónde está la estación\?$"),
        ("How many windows does the new house have?", r"^¿Cuántas ventanas tiene "),
        ("How many children does your sister have?", r"^¿Cuántos \w+ tiene "),
        ("Fathers and sons", r"(?i)padres e hijos|padres y los hijos"),
        ("It opened on March 5, 2010.", r"el 5 de marzo de 2010"),
        ("It costs $1,500.50.", r"1\.500,50 dólares"),
        ("Five million people live there.", r"(?i)cinco millones de personas"),
        ("We use version 3.11.", r"3\.11"),
        ("The man whose house I bought is here.", r"cuya casa"),
        ("Close Window", r"^Cerrar (la )?ventana$"),
        ("THE DOG IS BLACK", r"^EL PERRO ES NEGRO$"),
        ("They did not zorb it.", r"(?i)no l[oa] zorbe"),
        ("We saw a flock of crows.", r"bandada de cuervos"),
    ],
)
def test_constructions(translator, source, pattern):
    assert re.search(pattern, translator.translate(source))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"address": "tu", "region": "latin-america"}, ["Cierra", "tu computadora"]),
        ({"address": "usted", "region": "spain"}, ["Cierre", "su ordenador"]),
    ],
)
def test_the_user_chooses_the_address_and_the_region(settings, words):
    translation = Translator("en-es", settings=settings).translate("Close the door of your computer.")
    assert all(word in translation for word in words)


def test_an_unknown_setting_names_those_that_there_are():
    with pytest.raises(TransferError, match=r"address=tu\|usted"):
        Translator("en-es", settings={"address": "vos"})


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Control boxes are red.", "cajas de mando son rojas"),
        ("We closed the points of sale.", "los puntos de cobro"),
        ("She logged in yesterday.", "nició sesión"),
    ],
)
def test_a_users_term_matches_in_any_form_and_is_inflected(write, source, expected):
    terms = write("terms.tsv", "control box\tcaja de mando\npoint of sale\tpunto de cobro\nlog in\tiniciar sesión\n")
    assert expected in Translator("en-es", [terms]).translate(source)


def test_spaces_part_the_words_of_a_term(write):
    assert "acaso" not in Translator("en-es", [write("terms.tsv", "maybe\tacaso\n")]).translate("It may be true.")


@pytest.mark.parametrize(
    ("pair", "source", "pattern"),
    [
        ("en-es", "The white houses are small.", r"^Las casas blancas son (pequeñas|chicas)\.$"),
        ("en-es", "We have not closed the door.", r"(?i)no (hemos cerrado|cerramos) la puerta"),
        ("en-es", "The woman who works here is a nurse.", r"^La mujer que trabaja (aquí|acá) es (una )?enfermera"),
        ("en-es", "They don't want Ana to go.", r"(?i)no quieren que Ana (se )?vaya"),
        ("en-es", "We think that the prices of houses are high.", r"que los precios de (las )?casas (son|están) altos"),
        ("en-es", "She left without calling us.", r"sin llamarnos"),
        ("en-es", "She has already seen it.", r"ya lo (ha visto|vio)"),
        ("en-es", "It opened on 4 May 1998.", r"el 4 de mayo de 1998"),
        ("ja-en", "彼は本を読んだ。", r"^He read (a|the) book\.$"),
    ],
)
def test_the_direct_mode_needs_no_parser(monkeypatch, pair, source, pattern):
    monkeypatch.setattr(f"transfer_mt.languages.{pair[:2]}.parser.Parser.parse", None)
    assert re.search(pattern, Translator(pair, mode="direct").translate(source))
