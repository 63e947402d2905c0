"""A memory with the shipped pairs. Each stored translation has wording that the rules would never choose."""

import json

import pytest

from transfer_mt import Translator
from transfer_mt.cli import main
from transfer_mt.documents.translation import translate_string

SPANISH = """\
The red car is in the garage.	El auto rojo se halla en la cochera.
Press the button 3 times to reset the printer.	Para restablecer la impresora, oprima 3 veces el botón.
Remove the cover before you begin.	Antes de arrancar, retire usted la tapa.
Tom broke the window yesterday.	Ayer Tom hizo añicos la ventana.
Tom is very sad about the news today.	Hoy Tom está destrozado por la noticia.
Hello there. How are you?	¡Buenas! ¿Qué onda?
Cut a strip of 3 inches from the roll.	Recorte del rollo una tira de 3 pulgadas (7,6 cm).
I never drink coffee in the evening.	Por la tarde no pruebo el café nunca.
Give the letter to Tom when you can.	A Tom, en cuanto puedas, entrégale la carta, que Tom la espera.
Yesterday they finally found the key to the shed.	Ayer por fin dieron con la llave del cobertizo.
"""
ENGLISH = """\
ボタンを3回押してください。	Kindly tap the button 3 times.
私は昨日りんごを食べた。	Yesterday I devoured an apple.
"""


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("memory")
    (folder / "es.tsv").write_text(SPANISH, encoding="utf-8")
    (folder / "en.tsv").write_text(ENGLISH, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def spanish(files):
    return Translator("en-es", memory=files / "es.tsv")


def outcome(translator, text):
    line = next(translator.translate_lines([text]))
    return line.translation, [match.use for sentence in line.sentences for match in sentence.matches[:1]]


@pytest.mark.parametrize(
    ("text", "translation"),
    [
        (" The red  car is in the garage .", " El auto rojo se halla en la cochera."),
        ("Hello there.  How are you?", "¡Buenas! ¿Qué onda?"),
        (
            "Tom broke the window yesterday. Hello there. How are you?",
            "Ayer Tom hizo añicos la ventana. ¡Buenas! ¿Qué onda?",
        ),
    ],
)
def test_a_stored_translation_is_reused_for_a_line_a_sentence_or_a_run_of_them(spanish, text, translation):
    found, uses = outcome(spanish, text)
    assert (found, set(uses)) == (translation, {"exact"})


@pytest.mark.parametrize(
    ("text", "translation"),
    [
        ("Press the button 15 times to reset the printer.", "Para restablecer la impresora, oprima 15 veces el botón."),
        ("John broke the window yesterday.", "Ayer John hizo añicos la ventana."),
        ("The blue car is in the garage.", "El auto azul se halla en la cochera."),
        ("The car is in the garage.", "El auto se halla en la cochera."),
        ("The red car is in the garage", "El auto rojo se halla en la cochera"),
        ("Remove the filter before you begin.", "Antes de arrancar, retire usted el filtro."),
        ("Remove the filters before you begin.", "Antes de arrancar, retire usted los filtros."),
        ("Remove the black cover before you begin.", "Antes de arrancar, retire usted la tapa negra."),
        ("Yesterday they finally found the key to the house.", "Ayer por fin dieron con la llave de la casa."),
    ],
)
def test_what_differs_is_translated_and_inflected_into_the_example(spanish, text, translation):
    assert outcome(spanish, text) == (translation, ["repaired"])


@pytest.mark.parametrize(
    ("text", "wanted", "stale"),
    [
        ("The red car is not in the garage.", " no ", "auto rojo se"),
        ("I always drink coffee in the evening.", "iempre", " no "),
        ("Cut a strip of 5 inches from the roll.", "5", "7,6"),
        ("Give the letter to John when you can.", "John", "Tom"),
        ("Mary is very sad about the news today.", "Mary", "destrozado"),
        ("The red cars are in the garage.", "rojos", "se halla "),
    ],
)
def test_a_changed_negation_number_name_or_agreement_is_not_carried_over(spanish, text, wanted, stale):
    translation, uses = outcome(spanish, text)
    assert wanted in translation and stale not in translation and uses == ["guided"]


@pytest.mark.parametrize("word", ["auto", "coche"])
def test_an_example_that_cannot_be_repaired_still_chooses_among_the_rules_words(write, word):
    translator = Translator("en-es", memory=write("cars.tsv", f"I sold the car today.\tHoy vendí el {word}."))
    translation, uses = outcome(translator, "I did not sell the car today.")
    assert word in translation and uses == ["guided"]


def test_an_example_is_not_followed_against_the_others(write):
    rows = ["Tom bought a red book.\tTom se agenció un libro rojo."]
    text = "John bought a red book."
    assert "agenció" in Translator("en-es", memory=write("one.tsv", rows[0])).translate(text)
    rows += [f"Tom bought a {thing}.\tTom compró un {word}." for thing, word in [("dog", "perro"), ("cat", "gato")]]
    assert "compró" in Translator("en-es", memory=write("three.tsv", "\n".join(rows))).translate(text)


def test_japanese_is_matched_without_spaces(files):
    english = Translator("ja-en", memory=files / "en.tsv")
    assert outcome(english, "ボタンを5回押してください。") == ("Kindly tap the button 5 times.", ["repaired"])
    assert outcome(english, "私は昨日バナナを食べた。") == ("Yesterday I devoured a banana.", ["repaired"])


def test_only_an_exact_match_comes_before_the_dictionary(files, write):
    terms = write("terms.tsv", "source\ttarget\tforbidden\nprinter\ttrazadora\t\ngarage\t\tcochera\nfilter\tcriba\t\n")
    translator = Translator("en-es", [terms], memory=files / "es.tsv")
    assert "impresora" in translator.translate("Press the button 3 times to reset the printer.")
    assert "trazadora" in translator.translate("Press the button 4 times to reset the printer.")
    assert "cochera" not in translator.translate("The blue car is in the garage.")
    assert translator.translate("Remove the filters before you begin.").endswith("retire usted las cribas.")


@pytest.mark.parametrize(
    ("html", "translation"),
    [
        ("The <b>red</b> car is in the <i>garage</i>.", "El auto <b>rojo</b> se halla en la <i>cochera</i>."),
        ("Tom <b>broke</b> the window <i>yesterday</i>.", "<i>Ayer</i> Tom <b>hizo añicos</b> la ventana."),
        ("Remove the <b>filter</b> before you begin.", "Antes de arrancar, retire usted el <b>filtro</b>."),
        ("<b>Hello there. How are you?</b>", "<b>¡Buenas! ¿Qué onda?</b>"),
    ],
)
def test_inline_markup_follows_its_words_into_a_stored_translation(spanish, html, translation):
    assert translate_string(spanish, html) == translation


def test_the_rules_own_translations_are_the_alternatives(spanish):
    first, *others = next(spanish.translate_lines(["Tom broke the window yesterday."], 3)).alternatives
    assert first[1] == "Ayer Tom hizo añicos la ventana." and "rompió" in others[0][1]


def test_the_command_says_which_example_it_used_and_writes_tmx(files, capsys, tmp_path):
    command = ["translate", "en-es", "John broke the window yesterday.", "--memory", str(files / "es.tsv")]
    assert main([*command, "--json"]) == 0
    out, err = capsys.readouterr()
    (match,) = json.loads(out)["sentences"][0]["memory"]
    assert (match["source"], match["match"], match["use"]) == ("Tom broke the window yesterday.", 83, "repaired")
    assert "83% match with" in err and "es.tsv:4 (repaired)" in err

    assert main([*command, "-o", str(written := tmp_path / "out.tmx")]) == 0
    assert "es.tsv:4" in written.read_text(encoding="utf-8")
    assert outcome(Translator("en-es", memory=written), command[2]) == ("Ayer John hizo añicos la ventana.", ["exact"])
