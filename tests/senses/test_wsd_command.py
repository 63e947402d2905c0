"""`transfer-mt wsd`, and what its manual shows."""

import json
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from transfer_mt import Disambiguator
from transfer_mt.cli import main
from transfer_mt.senses.catalogue import BITEXT, METHODS

MANUAL = (Path(__file__).parents[2] / "docs" / "senses.md").read_text(encoding="utf-8")
TEXT = "He sat on the bank of the river."
INSTANCE = '<instance id="a" lemma="bank" pos="NOUN">bank</instance>'


@pytest.fixture
def wsd(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(["wsd", *map(str, arguments)]), *capsys.readouterr())


def test_a_row_has_the_word_its_sense_the_score_the_meaning_and_the_evidence(wsd, bank_file):
    assert wsd("en", TEXT, "--inventory", bank_file) == (0, "bank\tshore\t1.00\tthe land beside a river\triver\n", "")


def test_json_has_the_place_and_every_sense(wsd, bank_file):
    assert json.loads(wsd("en", f"\n{TEXT}", "--inventory", bank_file, "--json")[1]) == {
        **{"line": 2, "start": 14, "end": 18, "text": "bank", "lemma": "bank", "pos": "NOUN"},
        "senses": [{"sense": "shore", "score": 1}, {"sense": "finance", "score": 0}],
        "evidence": ["river"],
    }


def test_a_blank_line_ends_the_context():
    engine, first, second = Disambiguator("en"), "The river flooded the muddy valley.", "I saw the bank."
    alone, joined, apart = (
        engine.disambiguate(text)[-1].senses[0] for text in (second, f"{first}\n{second}", f"{first}\n\n{second}")
    )
    assert alone == apart != joined


def test_without_nltk_the_meaning_is_synonyms_and_a_hypernym(monkeypatch):
    monkeypatch.setitem(sys.modules, "nltk.corpus", None)
    assert Disambiguator("en", "first-sense").meaning("ash.n.02") == "ash, ash tree; a kind of tree"


@pytest.mark.parametrize(("version", "expected"), [("3.0", "defined"), ("3.1", "bank; a kind of slope")])
def test_definitions_come_from_nltk_if_it_has_the_same_wordnet(monkeypatch, version, expected):
    synset = SimpleNamespace(definition=lambda: "defined")
    reader = SimpleNamespace(get_version=lambda: version, synset=lambda name: synset)
    monkeypatch.setitem(sys.modules, "nltk.corpus", SimpleNamespace(wordnet=reader))
    assert Disambiguator("en", "first-sense").meaning("bank.n.01") == expected


@pytest.mark.parametrize("gold", [(), ("--gold",), ("--gold", "own.gold.key.txt")])
def test_a_corpus_gives_keys_and_gold_keys_give_f1(wsd, corpus, gold):
    path = corpus("The bank=bank%1:17:01:: flooded .", "The bank=bank%1:14:00:: has a zzyzx=zzyzx%1:06:00:: .")
    status, out, err = wsd("en", "--method", "first-sense", "--corpus", path, *gold)
    assert (status, out) == (0, "s0.t1 bank%1:17:01::\ns1.t1 bank%1:17:01::\n")
    # Precision is 1/2 and recall 1/3.
    assert err == ("F1 40.0: 1 right of 2 answered, of 3\n" if gold else "")


@pytest.mark.parametrize(
    ("words", "keys", "message"),
    [
        ("<wf>", "a x", "not valid XML"),
        ("<wf>bank</wf>", "a x", "no <instance>"),
        ("<instance>bank</instance>", "a x", "own.data.xml:1: each <instance> needs an id"),
        ('<instance id="a b">bank</instance>', "a x", "without spaces"),
        (INSTANCE * 2, "a x", "an id of its own"),
        pytest.param(INSTANCE + "<wf>word</wf>" * 1_000, "a x", "the limit is 5,000", id="too long"),
        (INSTANCE, "a x\nb", "own.gold.key.txt:2: expected an instance's id"),
        (INSTANCE, "b x", "the gold keys name none"),
    ],
)
def test_a_mistake_in_a_corpus_or_its_keys_is_named(wsd, write, words, keys, message):
    write("own.gold.key.txt", keys)
    path = write("own.data.xml", f"<corpus><text><sentence>{words}</sentence></text></corpus>")
    status, out, err = wsd("en", "--corpus", path, "--gold")
    assert (status, out, message in err) == (1, "", True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("fr text", "unknown language 'fr'; use en, ja"),
        ("en text --method Lesk", "did you mean lesk?"),
        ("en text --method bootstrap", "give them with --train"),
        ("en text --method bitext", "give it with --translation"),
        ("en text --method lesk --train own.data.xml", "lesk makes no use of --train"),
        ("en text --method naive-bayes --inventory bank.yaml", "give one with --train"),
        ("en text --inventory bank.yaml --coarse ja", "leave out --inventory"),
        ("en text --train own.data.xml", "none of its lines gives an instance a sense"),
        ("en text --train .", "cannot read it"),
        ("en text --gold", "name it with --corpus"),
        ("en text --corpus own.data.xml", "leave out TEXT"),
        ("en --corpus own.data.xml --method bitext --translation ja", "a corpus has no translations"),
        ("ja text --method contextual", "only for English"),
    ],
)
def test_options_that_cannot_work_are_refused_with_a_remedy(wsd, bank_file, corpus, arguments, message):
    corpus("The bank=shore flooded .")
    status, out, err = wsd(*arguments.split())
    assert (status, out, message in err) == (1, "", True)


def test_the_manual_names_every_method():
    assert [name for name in (*METHODS, BITEXT) if f"`{name}`" not in MANUAL] == []


def test_the_manuals_inventory_and_corpus_go_together(wsd, write):
    blocks = dict(re.findall(r"^```(\w+)\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE))
    write("own.gold.key.txt", blocks["keys"])
    files = "--inventory", write("own.yaml", blocks["yaml"]), "--corpus", write("own.data.xml", blocks["xml"])
    assert wsd("en", *files, "--gold") == (0, blocks["keys"], "F1 100.0: 1 right of 1 answered, of 1\n")
