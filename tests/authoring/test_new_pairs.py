import re
from pathlib import Path

import pytest

from transfer_mt import Translator
from transfer_mt.authoring.examples import run_examples
from transfer_mt.authoring.lint import doubts
from transfer_mt.authoring.scaffold import scaffold
from transfer_mt.errors import TransferError

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("name", ["en-fr", "en-ru"])
def test_the_example_pairs_pass_their_examples(name):
    translator = Translator(EXAMPLES / name)
    results = run_examples(translator)
    assert (results.passed, results.failed, doubts(translator.pipeline.rules)) == (6, [], [])


def test_a_chinese_goal_moves_after_its_verb():
    lines = (EXAMPLES / "zh-en/sentences.conllu").read_text(encoding="utf-8").splitlines()
    assert [line.translation for line in Translator(EXAMPLES / "zh-en").translate_conllu(lines)] == [
        "I went to the store.",
        "She wrote a letter to the teacher.",
        "He runs toward the door.",
        "We do not fly to Beijing.",
        "He works in Beijing.",
    ]


def test_a_new_pair_keeps_the_order_and_the_negation(tmp_path):
    scaffold(tmp_path, "en", "de")
    assert Translator(tmp_path).translate("She can't swim (in winter).") == "She NOT can swim (in winter)."


def test_a_spacy_pipeline_gives_the_common_features(tmp_path, write):
    scaffold(tmp_path, "en", "de", spacy="en_core_web_md")
    write("lexicon.tsv", "dog\tNOUN\tHund\tNOUN\nbark\tVERB\tbellen\tVERB")
    write("forms.tsv", "Hunde\tHund\tNOUN\tnumber=plural\nbellten\tbellen\tVERB\ttense=past")
    assert Translator(tmp_path).translate("The dogs barked. The dog barks!") == "Hunde bellten. Hund bellen!"


def test_a_pipeline_may_be_a_folder_and_have_no_parser(tmp_path, write):
    import spacy

    spacy.blank("de").to_disk(tmp_path / "model")
    scaffold(tmp_path, "de", "nl", spacy=str(tmp_path / "model"))
    write("lexicon.tsv", "Hund\t\thond\tNOUN")
    assert Translator(tmp_path).translate("Der Hund, z.B. Rex.") == "Der hond, z.B. Rex."


def test_a_missing_pipeline_is_named_with_its_remedy(tmp_path):
    scaffold(tmp_path, "de", "nl", spacy="de_none_sm")
    with pytest.raises(TransferError, match="not installed; run python -m spacy download de_none_sm"):
        Translator(tmp_path).translate("Hund")


def test_a_word_list_takes_the_longest_form_and_keeps_other_readings(tmp_path, write):
    scaffold(tmp_path, "xx", "en")
    rows = ["ice ice NOUN", "ice_cream ice_cream NOUN", "saw see VERB", "saw saw NOUN", "北京 北京 PROPN", "a a DET"]
    write("words.tsv", "\n".join(rows).replace(" ", "\t").replace("_", " "))
    write("lexicon.tsv", "ice cream\t\tEis\tNOUN\nsee\t\tsah\tVERB\nsaw\t\tSäge\tNOUN\n北京\t\tPeking\tPROPN")
    write("analysis.rules", "analyse nouns { [as-noun] { previous: DET } => [pos=NOUN, lemma=$it.as-noun] }")
    assert (
        Translator(tmp_path).translate("Ice cream saw a saw, 3.5 nice 在北京.") == "Eis sah a Säge, 3.5 nice 在 Peking."
    )


@pytest.mark.parametrize(
    "table",
    [
        "b\ta\tNOUN\tnumber=plural\nc\ta\tNOUN\tnumber=plural gender=female",
        "\ufeffMy forms\r\nLemma\tPOS\tForm\tFeatures\r\n\r\n a \tnoun\tc\tnumber = plural; gender=female\r\n",
        'form,lemma,pos,features\nb,a,NOUN,number=plural\nc,a,NOUN,"number=plural,gender=female"\n,,,',
        "# A comment, with a comma.\nc;a;NOUN;number=plural;gender=female",
    ],
)
def test_the_form_with_the_most_features_wins_however_the_table_is_saved(tmp_path, write, table):
    scaffold(tmp_path, "xx", "yy")
    write("words.tsv", "xs\tx\tNOUN\tnumber=plural")
    write("lexicon.tsv", "x\tNOUN\ta\tNOUN\tgender=female")
    write("forms.tsv", table)
    assert Translator(tmp_path).translate("xs") == "C"


@pytest.mark.parametrize("name", ["words.tsv", "forms.tsv"])
@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("b\ta\tNOUN\tnumber=plurl", r":2:17: unknown value of number 'plurl'(.|\n)*did you mean plural"),
        ("b\ta\tNOUN\tkase=dative", ":2:10: unknown feature 'kase'"),
        ("b\ta\tNUON", "unknown part of speech 'NUON'"),
        ("b a NOUN", ":2:1: expected the columns form, lemma, pos, features"),
    ],
)
def test_a_mistake_in_a_table_is_placed(tmp_path, write, name, row, message):
    scaffold(tmp_path, "xx", "yy")
    write(name, "a\ta\tNOUN\n" + row)
    with pytest.raises(TransferError, match=message):
        Translator(tmp_path).translate("a")


def test_nothing_is_overwritten(tmp_path, write):
    lexicon = write("lexicon.tsv", "mine")
    with pytest.raises(TransferError, match="would be overwritten"):
        scaffold(tmp_path, "xx", "yy")
    assert (list(tmp_path.iterdir()), lexicon.read_text()) == ([lexicon], "mine")


def test_a_folder_may_have_the_name_of_a_shipped_pair(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scaffold(Path("en-es"), "en", "es", word_list=True)
    assert Translator("./en-es").translate("A dog.") == Translator(Path("en-es")).translate("A dog.") == "A dog."


def test_the_command_takes_the_languages_from_the_folder(run):
    assert run("new-pair", "de-nl")[0] == 0
    assert run("translate", "de-nl", "Der Hund schläft.") == (0, "Der Hund schläft.\n")
    assert "give --source and --target" in run("new-pair", "my-pair")[1]


@pytest.mark.parametrize(("page", "folder"), [("tutorial-rules.md", "cooking"), ("tutorial-new-pair.md", "en-fr")])
def test_a_tutorial_quotes_its_files_as_they_are(page, folder):
    files = {line for path in (EXAMPLES / folder).iterdir() for line in path.read_text(encoding="utf-8").splitlines()}
    text = (EXAMPLES.parent / "docs" / page).read_text(encoding="utf-8")
    quoted = "".join(re.findall(r"^```(?:rules|tsv)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)).splitlines()
    assert quoted
    assert [line for line in quoted if line not in files] == []
