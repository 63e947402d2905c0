"""The commands on the shipped Japanese-English pair. Nothing here depends on the wording that the weights choose."""

import io
import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest

from transfer_mt.cli import main

COMMAND = [sys.executable, "-c", "import sys; from transfer_mt.cli import main; sys.exit(main())"]
DOG, CAT = "犬を見た。", "猫を見た。"
RULES = 'select "犬" NOUN {\n  [case=を] => "hound"\n}\n'


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run_command(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        return Result(main(list(map(str, arguments))), *capsys.readouterr())

    return run_command


def assert_dog_blank_cat(text):
    dog, blank, cat = text.splitlines()
    assert ("dog" in dog, blank, "cat" in cat) == (True, "", True)


def test_text_is_translated_to_standard_output(run):
    status, out, err = run("translate", "ja-en", f"{DOG}\n\n{CAT}")
    assert (status, err) == (0, "")
    assert_dog_blank_cat(out)


def test_text_from_a_terminal_in_another_encoding(run):
    assert "dog" in run("translate", "ja-en", os.fsdecode(DOG.encode("cp932"))).out


@pytest.mark.parametrize(
    ("encoding", "end", "options"),
    [("utf_8", "\n", []), ("utf_8_sig", "\r", ["-i", "-", "-o", "-"]), ("utf_16", "\r\n", []), ("cp932", "\r\n", [])],
)
def test_standard_input_gives_one_line_for_each_line(run, encoding, end, options):
    assert_dog_blank_cat(run("translate", "ja-en", *options, stdin=end.join([DOG, "", CAT]).encode(encoding)).out)


def test_no_input_gives_no_output(run):
    assert run("translate", "ja-en") == (0, "", "")


def test_a_file_is_translated_to_a_file(run, write, tmp_path):
    assert run("translate", "ja-en", "-i", write("in.txt", f"{DOG}\n\n{CAT}\n"), "-o", "out.txt") == (0, "", "")
    assert_dog_blank_cat((tmp_path / "out.txt").read_text(encoding="utf-8"))


def test_nbest_lists_distinct_translations_best_first(run):
    rows = [row.split("\t") for row in run("translate", "ja-en", "--nbest", 3, f"{DOG}\n{CAT}").out.splitlines()]
    assert [number for number, _, _ in rows] == ["1", "1", "1", "2", "2", "2"]
    assert len({text for _, _, text in rows}) == 6
    scores = [float(score) for _, score, _ in rows[:3]]
    assert scores == sorted(scores, reverse=True)


def test_json_traces_a_word_to_its_source_and_its_entry(run, write):
    write("terms.tsv", "# Animals\n猫\tmoggy\n")
    record = json.loads(run("translate", "ja-en", DOG + CAT, "--json", "-d", "terms.tsv").out)
    assert record["source"] == DOG + CAT
    assert [sentence["source"] for sentence in record["sentences"]] == [DOG, CAT]
    assert record["translation"] == " ".join(sentence["translation"] for sentence in record["sentences"])
    (word,) = (word for word in record["sentences"][1]["words"] if word["text"].startswith("mogg"))
    assert word["source"] == [[5, 6]]
    assert "terms.tsv:2" in word["origins"]
    assert all(word["origins"] for sentence in record["sentences"] for word in sentence["words"])


def test_the_last_dictionary_wins_and_its_terms_are_inflected(run, write):
    first, last = write("a.tsv", "犬\thound\n見る\tspy\n"), write("b.yaml", "犬: puppy\n")
    out = run("translate", "ja-en", "-d", first, "-d", last, "私は三匹の犬を見た。").out
    assert "puppies" in out
    assert "spied" in out


def test_a_users_rules_apply(run, write):
    assert "hound" in run("translate", "ja-en", "--rules", write("own.rules", RULES), DOG).out


def test_only_semantic_transfer_makes_two_predicates_one(run):
    syntactic, semantic = (
        run("explain", "ja-en", "--mode", mode, "私は川を泳いで渡った。").out for mode in ("syntactic", "semantic")
    )
    assert "motion.rules" in semantic
    assert "motion.rules" not in syntactic
    assert "river" in syntactic


def test_explain_shows_the_tree_senses_rules_and_ranking(run, write):
    write("own.rules", RULES)
    status, out, _ = run("explain", "ja-en", DOG, "--rules", "own.rules")
    assert status == 0
    assert out.startswith(DOG)
    assert [part for part in ("obj: 犬", "dog.n.01", "own.rules:2", "Candidates", "Ranking") if part not in out] == []


def test_evaluate_gives_its_own_output_full_marks(run, write):
    sources = ["私は大きな犬を見た。", "彼は学校で本を読んだ。"]
    references = run("translate", "ja-en", "\n\n".join(sources)).out.splitlines()[::2]
    corpus = write("corpus.tsv", "".join(f"{s}\t{r}\n" for s, r in zip(sources, references, strict=True)))
    scores = json.loads(run("evaluate", "ja-en", corpus, "--json").out)
    assert [scores[name] for name in ("lines", "bleu", "chrf", "length_ratio")] == pytest.approx([2, 100, 100, 1])
    assert f"100.0  {scores['bleu_signature']}" in run("evaluate", "ja-en", corpus).out


def test_pairs_lists_what_is_installed(run):
    assert "ja-en\tJapanese to English" in run("pairs").out.splitlines()


def test_rules_check_passes_sound_rules(run, write):
    assert run("rules", "check", "ja-en", "--rules", write("own.rules", RULES)) == (0, "no mistakes\n", "")


def test_rules_test_shows_a_failing_example(run, write):
    write("own.rules", f'select "犬" {{\n  else => "dog"\n  example "{DOG}" => "Wrong."\n}}')
    status, out, _ = run("rules", "test", "ja-en", "--rules", "own.rules")
    assert status == 1
    assert f"own.rules:3: {DOG}\n  expected Wrong.\n" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("translate ja-eng 犬", "unknown pair 'ja-eng'; did you mean ja-en?"),
        ("translate ja-en 犬 --mode deep", "unknown mode 'deep'"),
        ("translate ja-en 犬 --nbest 0", "must be from 1"),
        ("translate ja-en 犬 -i in.txt", "not both"),
        ("translate ja-en -i gone.txt -o in.txt", "gone.txt: cannot read it"),
        ("translate ja-en -i a.pdf", ".pdf files are not read"),
        ("translate ja-en -i in.txt -o a.docx", "formats are not converted"),
        ("translate ja-en 犬 --format htm", "did you mean html?"),
        ("translate ja-en 犬 --in-place", "--in-place needs -i"),
        ("translate ja-en -i .", "it is a folder"),
        ("translate ja-en -i in.txt -o in.txt", "would be overwritten"),
        ("translate ja-en 犬 -o gone/out.txt", "gone/out.txt: cannot write it"),
        ("translate ja-en 犬 -d gone.tsv", "gone.tsv: cannot read it"),
        ("translate ja-en 犬 -d in.txt", "in.txt:1: no tab"),
        ("explain ja-en 犬 --rules gone.rules", "gone.rules: cannot read it"),
        ("rules check ja-en --rules wrong.rules", "wrong.rules:2:4: unknown feature 'caes'"),
        ("evaluate ja-en gone.tsv", "gone.tsv: cannot read it"),
        ("evaluate ja-en in.txt", "in.txt:1: expected two columns"),
        ("evaluate ja-en empty.tsv", "holds no sentence pairs"),
    ],
)
def test_a_mistake_gives_one_message_and_harms_no_file(run, write, arguments, message):
    text = write("in.txt", DOG)
    write("wrong.rules", RULES.replace("case", "caes"))
    write("empty.tsv", "")
    status, out, err = run(*arguments.split())
    assert (status, out, err.count("transfer-mt: ")) == (1, "", 1)
    assert message in err.splitlines()[0]
    assert text.read_text(encoding="utf-8") == DOG


def test_a_process_gives_the_same_with_any_locale_and_hash_seed(run):
    text = "彼女は昨日買った本を読んでいる。\n雨が降ったので、私たちは家で映画を見た。\n".encode()
    arguments = ["translate", "ja-en", "--json", "--nbest", "3"]
    environment = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONHASHSEED": "1"}
    process = subprocess.run([*COMMAND, *arguments], input=text, capture_output=True, env=environment)
    assert (process.returncode, process.stdout.decode(), process.stderr.decode()) == run(*arguments, stdin=text)


def test_a_process_fails_without_a_traceback():
    process = subprocess.run([*COMMAND, "translate", "ja-eng", "x"], capture_output=True, text=True)
    assert (process.returncode, process.stderr) == (1, "transfer-mt: unknown pair 'ja-eng'; did you mean ja-en?\n")


def test_help_loads_no_heavy_library():
    process = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "translate", "--help"], capture_output=True, text=True
    )
    assert "--dictionary" in process.stdout
    assert {"spacy", "lark", "kenlm", "numpy"}.isdisjoint(process.stderr.split())
