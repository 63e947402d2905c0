import re

import pytest

from transfer_mt.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        status = main(list(map(str, arguments)))
        return status, "".join(capsys.readouterr())

    return command


def test_lookup_shows_entries_rules_senses_and_classes(run, write):
    write("a.tsv", "\n鼻\tproboscis\n")
    status, shown = run("dict", "lookup", "ja-en", "鼻", "-d", "a.tsv")
    assert status == 0
    assert re.search(r"proboscis  a.tsv:2.*trunk.*selection.rules:\d+.*=> nose.*table.*nose.n.01.*organ", shown, re.S)


@pytest.mark.parametrize(
    ("pair", "word", "entry"), [("ja-en", "食べた", "=> eat"), ("en-es", "gave up", "give up VERB")]
)
def test_lookup_takes_any_form(run, pair, word, entry):
    assert entry in run("dict", "lookup", pair, word)[1]


def test_add_refuses_an_entry_that_would_stop_translation(run, tmp_path):
    status, shown = run("dict", "add", "ja-en", "ホゲ", "hoge", "--class", "elefant", "-d", "a.tsv")
    assert (status, "did you mean elephant" in shown, list(tmp_path.iterdir())) == (1, True, [])


def test_check_finds_each_kind_of_fault(run, write):
    write(
        "a.tsv",
        "犬\tdog\n犬\tdog\n猫\tcat\n猫\tpuss\nを\tthe\n鼻（象）\ttrunk\tadj\n口\tmouth; opening\n"
        "起動\tboot\tverb\n起動\tstart\tnoun",
    )
    status, shown = run("dict", "check", "ja-en", "a.tsv")
    assert status == 1
    assert re.findall(r"^a.tsv:(\d): ([a-z ]+):", shown, re.M) == [
        ("1", "duplicate"),
        ("3", "conflict"),
        ("5", "never matches"),
        ("6", "never matches"),
        ("7", "doubtful"),
    ]


def test_check_finds_where_a_translation_departs_from_the_glossary(run, write):
    write("a.tsv", "source\ttarget\tforbidden\ncontrol box\tcaja de mando\tcentralita\nlog in\tiniciar sesión\n")
    pairs = ["The control boxes fail.\tLas cajas de mando fallan.", "She logged in.\tInició sesión."]
    write("done.tsv", "\n".join([*pairs, "Open the control boxes.\tAbre las centralitas."]))
    _, shown = run("dict", "check", "en-es", "a.tsv", "--translation", "done.tsv")
    assert re.findall(r"pair (\d): (\w+)", shown) == [("3", "departs"), ("3", "forbidden")]


def test_suggestions_are_a_dictionary_to_fill_in(run, write, tmp_path):
    write("a.txt", "The zorblax feeds the cooling fan.\nClean the cooling fans and the zorblaxes.\nThe sky is blue.\n")
    before = run("translate", "en-es", "-i", "a.txt")
    assert run("dict", "suggest", "en-es", "a.txt", "-o", "new.tsv")[0] == 0
    text = (tmp_path / "new.tsv").read_text(encoding="utf-8")
    rows = [line.split("\t") for line in text.splitlines()[1:]]
    assert [row[:4] for row in rows] == [["zorblax", "", "unknown", "2"], ["cooling fan", "", "frequent", "2"]]
    assert "ventilador" in rows[1][4]
    assert run("translate", "en-es", "-i", "a.txt", "-d", "new.tsv") == before
    write("new.tsv", text.replace("zorblax\t\t", "zorblax\tchisme\t"))
    assert "los chismes" in run("translate", "en-es", "-i", "a.txt", "-d", "new.tsv")[1]
    assert "it exists" in run("dict", "suggest", "en-es", "a.txt", "-o", "new.tsv")[1]
