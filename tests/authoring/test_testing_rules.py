import pytest

from transfer_mt import Translator
from transfer_mt.authoring.examples import run_examples
from transfer_mt.pair import installed_pairs

OWN = """select "dog" {
  [number=plural] => "hunde"
  [definiteness=definite] => "töle"
  example "dogs" => "hunde"
}
spell s { "a" + "b" => "c" }
"""


@pytest.mark.parametrize("name", installed_pairs())
def test_the_examples_of_every_shipped_pair_pass(name):
    results = run_examples(Translator(name))
    assert results.failed == []
    assert results.passed


def test_the_branches_that_no_example_fires_are_listed(run, write, pair):
    write("own.rules", OWN)
    listed = "No example fires:\n  own.rules:3 select dog\n  own.rules:6 spell s\n"
    assert run("rules", "test", pair, "--rules", "own.rules") == (
        0,
        listed + "1 passed, 0 failed, 2 branches not fired\n",
    )


def test_analysis_and_generation_count_as_fired(run, write, pair, tmp_path):
    example = 'phrase start { example "dog sees the cat" => "hund sieht die katze" }'
    write("p/pair.rules", (tmp_path / "p/pair.rules").read_text() + example)
    assert run("rules", "test", pair) == (0, "1 passed, 0 failed, 0 branches not fired\n")


def test_a_change_is_shown_until_it_is_accepted(run, write, pair):
    write("c.tsv", "dogs\thunde\nthe dog\tdie hund\ncat\tkatze\n")
    assert run("rules", "test", pair, "c.tsv")[0] == 1
    assert run("rules", "test", pair, "c.tsv", "--accept")[0] == 0
    command = "rules", "test", pair, "c.tsv", "--rules", write("own.rules", OWN).name
    status, out = run(*command)
    assert status == 1
    assert "1: dogs\n  was  hund\n  now  hunde\n  chrF +" in out
    assert "2: the dog\n  was  die hund\n  now  die töle\n  chrF -" in out
    assert "by   select dog, own.rules:2 (new or edited)" in out
    assert run(*command, "--accept-only", 1)[0] == 1
    out = run(*command)[1]
    assert "2 unchanged, 1 changed" in out
    assert "by   select dog, own.rules:3 (new or edited)" in out
    run(*command, "--accept")
    assert run(*command) == (0, "3 unchanged, 0 changed, 0 new\n")


@pytest.mark.parametrize(
    ("edit", "responsible"),
    [
        ("# Moved down.\n\n" + OWN.replace("hunde", "köter", 1), "select dog, own.rules:4 (new or edited)"),
        ("", "select dog, own.rules:2 (edited, removed or off)"),
        (OWN + 'spell t { "hunde" + "katze" => "x" }', "spell t, own.rules:7 (new or edited)"),
        (OWN + "disable analyse determiners", "analyse determiners, p/pair.rules:2 (edited, removed or off)"),
    ],
)
def test_only_the_edited_rule_is_held_responsible(run, write, pair, edit, responsible):
    write("c.txt", "dogs cat the cat\n")
    run("rules", "test", pair, "c.txt", "--rules", write("own.rules", OWN).name, "--accept")
    out = run("rules", "test", pair, "c.txt", "--rules", write("own.rules", edit).name)[1]
    assert [line[7:] for line in out.splitlines() if line.startswith("  by")] == [responsible]
    assert "against the accepted translation" in out


def test_a_file_of_something_else_is_not_overwritten(run, write, pair):
    corpus = write("c.txt", "dogs\n")
    status, out = run("rules", "test", pair, corpus, "--accept", "--accepted", corpus)
    assert (status, corpus.read_text()) == (1, "dogs\n")
    assert "not a file of accepted translations" in out


@pytest.mark.parametrize(
    ("pattern", "out"),
    [
        ("VERB { obj: $what [definiteness] }", "3\tdog sees the cat\tsees $what=cat\n"),
        ('nsubj: "dog"', "1\tdogs sees cat\tsees\n3\tdog sees the cat\tsees\n"),
        ("ADJ", "no sentence matches\n"),
    ],
)
def test_find_lists_the_sentences_that_match(run, pair, pattern, out):
    assert run("rules", "find", pair, pattern, "dogs sees cat\n\ndog sees the cat") == (int("\t" not in out), out)


def test_a_mistake_in_a_pattern_has_a_caret(run, pair):
    assert "^^^^^ did you mean nsubj?" in run("rules", "find", pair, "nsubk: NOUN", "dog")[1]
