"""`transfer-mt learn` from end to end, on a small corpus whose house style differs from the shipped one."""

from itertools import product

import pytest

from transfer_mt import Translator
from transfer_mt.cli import main

SUBJECTS = {"私": "I", "彼": "He", "彼女": "She", "彼ら": "They"}
OBJECTS = {"車": "wagon", "本": "tome", "時計": "timepiece", "机": "desk", "鍵": "key"}
VERBS = {"買った": "procured", "売った": "sold", "見た": "saw", "なくした": "lost", "洗った": "washed"}
PAIRS = [
    (f"{subject}は{thing}を{verb}。", f"{SUBJECTS[subject]} {VERBS[verb]} the {OBJECTS[thing]}.")
    for subject, thing, verb in product(SUBJECTS, OBJECTS, VERBS)
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    corpus = tmp_path_factory.mktemp("learned") / "corpus.tsv"
    corpus.write_text("".join(f"{source}\t{target}\n" for source, target in PAIRS), encoding="utf-8")
    assert main(["learn", "ja-en", str(corpus), "-o", str(corpus.parent / "house"), "--jobs", "1"]) == 0
    return corpus.parent / "house"


def test_the_corpus_s_words_are_used_in_new_sentences_and_forms(folder):
    translation = Translator(folder).translate("先生は二台の車を買いたい。")
    assert "to procure" in translation
    assert "two wagons" in translation


def test_the_shipped_pair_still_translates_what_the_corpus_lacks(folder):
    assert "trunk" in Translator(folder).translate("象の鼻は長い。")


def test_entries_are_text_with_counts_and_explain_points_at_their_lines(folder):
    rows = [line.split("\t") for line in (folder / "entries.tsv").read_text(encoding="utf-8").splitlines()]
    number, row = next((at, row) for at, row in enumerate(rows, 1) if row[:3] == ["本", "NOUN", "tome"])
    assert row[rows[0].index("count")] == "20"
    assert f"entries.tsv:{number}" in Translator(folder).explain("本だ。")


def test_a_user_dictionary_wins_over_what_was_learned(folder, write):
    assert "lorry" in Translator(folder, [write("terms.tsv", "車\tlorry")]).translate("私は車を買った。")


def test_the_statistical_mode_uses_the_learned_phrases(folder):
    assert "tome" in Translator(folder, mode="statistical").translate("私は本を売った。")


def test_an_existing_folder_is_left_alone(folder, capsys):
    before = (folder / "entries.tsv").read_bytes()
    assert main(["learn", "ja-en", str(folder.parent / "corpus.tsv"), "-o", str(folder)]) == 1
    assert "exists already" in capsys.readouterr().err
    assert (folder / "entries.tsv").read_bytes() == before


@pytest.mark.parametrize(("text", "cause"), [("", "no sentence pairs"), ("犬だ。\n", "two columns")])
def test_a_bad_corpus_gives_a_message_and_leaves_nothing_behind(write, capsys, text, cause):
    corpus = write("corpus.tsv", text)
    assert main(["learn", "ja-en", str(corpus), "-o", str(corpus.parent / "out")]) == 1
    assert cause in capsys.readouterr().err
    assert list(corpus.parent.iterdir()) == [corpus]
