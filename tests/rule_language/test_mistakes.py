import pickle
from textwrap import dedent

import pytest

from transfer_mt.ontology import Ontology
from transfer_mt.rule_language.mistakes import RuleError
from transfer_mt.rule_language.reader import read_rules
from transfer_mt.rule_language.syntax import MOST_SYNTAX_ERRORS, RuleFile
from transfer_mt.table import write_table

DECLARATIONS = """
feature pos = NOUN | VERB
feature rel = nsubj | obj | nmod
feature tense = past | nonpast
feature with
field subject
table colours { "赤" => "red" }
"""


def read(*texts, ontology=None):
    files = [RuleFile(f"{name}.rules", text) for name, text in zip("ab", texts, strict=False)]
    return read_rules([*files, RuleFile("declarations.rules", DECLARATIONS)], ontology)


def mistake(*texts, ontology=None):
    with pytest.raises(RuleError) as caught:
        read(*texts, ontology=ontology)
    return str(caught.value)


def test_a_message_has_the_place_the_line_a_caret_and_a_suggestion(tmp_path):
    write_table(tmp_path / "ontology.table", [["elephant.n.01", ""]])
    rules = 'select "鼻" {\n  nmod isa elefant.n.01 => "trunk"\n}'
    assert mistake(rules, ontology=Ontology(tmp_path / "ontology.table")).splitlines() == [
        "a.rules:2:12: unknown class 'elefant.n.01'",
        '  nmod isa elefant.n.01 => "trunk"',
        "           ^^^^^^^^^^^^ did you mean elephant.n.01?",
    ]


def test_the_caret_allows_for_wide_characters():
    assert mistake('select "鼻" NUON {}').splitlines()[2] == "            ^^^^ did you mean NOUN?"


@pytest.mark.parametrize(
    ("rules", "problem", "advice"),
    [
        ('selct "a" {}', "1:1: did not expect 'selct'", "did you mean select?"),
        ("}", "1:1: did not expect '}'", "expected a statement"),
        ('select "a {\n}', "1:8: this quotation mark is never closed", ""),
        ("select “a” {}", "1:8: did not expect '“a”'", "straight double quotes"),
        ('select "a" noun {}', "1:12: did not expect 'noun'", "in capitals"),
        ('select "a" {\n  else => nose\n}', "2:11: a word needs double quotes", 'write "nose"'),
        ('select "a" {\n  else -> "b"\n}', "2:8: did not expect '-'", "expected '=>'"),
        ('select "a" {\n  else => "b"\n', "2:1: the file ends early", "'}' missing"),
        ("feature\n", "1:8: the line ends too early", "a lower-case name"),
        ('select\u200b "a" {}', "1:7: did not expect the invisible character U+200B", ""),
    ],
)
def test_a_syntax_error_is_told_in_the_authors_words(rules, problem, advice):
    first, _, last = mistake(rules).splitlines()
    assert first.startswith(f"a.rules:{problem}")
    assert advice in last


@pytest.mark.parametrize(
    ("rules", "problem", "advice"),
    [
        ('select "a" { [tens=past] => "b" }', "unknown feature 'tens'", "did you mean tense?"),
        ('select "a" { else => "b" [colour=red] }', "unknown feature 'colour'", "declare it with: feature colour"),
        ('select "a" { [tense=future] => "b" }', "unknown value of tense 'future'", "one of nonpast, past"),
        ('select "a" { nsubk: _ => "b" }', "unknown relation 'nsubk'", "did you mean nsubj?"),
        ('select [in colors] { else => "b" }', "unknown table 'colors'", "did you mean colours?"),
        ('select "a" "b" { else => "c" }', "no word can meet both", "write | between"),
        ('select "a" { else => "b" { obj: "c" } }', "cannot build structure", "write a rule"),
        ('select "a" { [has obj] => "b" }', "'has' is for generation rules", ""),
        ('rule r { match "a" }', "needs a 'match' line and a 'build' line", ""),
        ('rule r {\nmatch $verb "a"\nbuild $vreb }', "unknown word name 'vreb'", "did you mean verb?"),
        ('rule r {\nmatch "a" { obj: $x }\nbuild "b" }', "$x would be lost", "drop $x"),
        ('rule r {\nmatch VERB\nbuild "b" }', "$it would be lost", ""),
        ('rule r {\nmatch "a" { obj: $x }\nbuild $x { obj: $x } }', "$x is built twice", ""),
        ('rule r {\nmatch "a" { below: $x }\nbuild $x }', "reaches through their relations", ""),
        ("analyse a { NOUN => [!lemma] }", "every word has a lemma", ""),
        ("place p { nsubj => subjet: _ }", "unknown field 'subjet'", "did you mean subject?"),
        ('place p { nsubj => subject: "a" }', "write '_' once", ""),
        ("phrase start { else => <strat> }", "unknown phrase 'strat'", "did you mean start?"),
        ("phrase start { else => of }", "unknown field 'of'", "double quotes"),
        ('phrase start { "a" => head }', "can only test features", "'words'"),
        ('forms VERB [tense=past] { "go" => "went" "gone" }', "expected 1 forms", ""),
        ('spell s { "(a" + "b" => "c" }', "bad regular expression", ""),
        ('spell s { "a{99999999999999999999}" + "b" => "c" }', "bad regular expression", ""),
        ('spell s { "a" + "b" => "\\1" }', "bad replacement", ""),
    ],
)
def test_names_and_structure_are_checked(rules, problem, advice):
    first, _, last = mistake(rules).splitlines()[:3]
    assert problem in first
    assert advice in last


@pytest.mark.parametrize(
    "files",
    [
        ['phrase a { else => "x" <a> }'],
        ["phrase a { else => <b> }\nphrase b { else => <c> }\nphrase c { [tense] => <a> }"],
        ["phrase a { else => <b> }", "phrase b { else => <a> }"],
    ],
)
def test_a_phrase_may_not_use_itself(files):
    assert "uses itself" in mistake(*files)


@pytest.mark.parametrize("wrong", ['select "a" NUON {}', 'selct "a" {}'])
def test_one_run_reports_the_mistakes_of_every_file(wrong):
    places = [line.split(":")[:2] for line in mistake(wrong, "\n" + wrong).splitlines()[::3]]
    assert places == [["a.rules", "1"], ["b.rules", "2"]]


@pytest.mark.parametrize(
    "rules",
    [
        'select "が" { [tense=past] => "b" | "c" }',
        'select "が"\n{\n  # Why.\n  [tense=past]\n    => "b"  # Best.\n     | "c"\n}',
        'select\xa0"が"\u3000{\n\t[tense = past]=>"b"|"c"}',
        'select "か\u3099" { [tense=past] => "b" | "c" }',
    ],
)
def test_layout_changes_nothing(rules):
    (selection,) = read(rules).selections
    assert selection.pattern.lemmas == {"が"}
    assert [target.value.word for target in selection.targets] == ["b", "c"]


def test_declaring_a_feature_again_only_adds_values():
    features = read("feature tense = future\nfeature with", "feature with = of").features
    assert features["tense"] == {"past", "nonpast", "future"}
    assert features["with"] is None


def test_examples_know_their_line():
    (example,) = read('select "a" {\n  else => "b"\n  example "a" => "say \\"b\\""\n}').examples
    assert (example.source, example.translation, str(example.origin)) == ("a", 'say "b"', "a.rules:3")


def places(*texts):
    with pytest.raises(RuleError) as caught:
        read(*texts)
    return [(one.line, one.problem.split(" '")[0]) for one in caught.value.mistakes]


def test_one_run_reports_every_syntax_error_and_every_wrong_name():
    rules = """
        selct "a" {
          else => "b"
        }
        select "c" {
          [tense=past] => d
          [tens=past] => "e"
          else -> "f"
        }
        select "g" { else => h }
        select "i" NUON { else => "j" }
    """
    assert places(dedent(rules)) == [
        (2, "did not expect"),
        (6, "a word needs double quotes"),
        (7, "unknown feature"),
        (8, "did not expect"),
        (10, "a word needs double quotes"),
        (11, "unknown part of speech"),
    ]


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        ('select "a" {\n  else => "b"\nselect "c" { else => "d" }', 3),
        ('rule r {\n  match "a" { obj: _\n  build "b"\n}\nselect "c" { else => "d" }', 3),
        ('rule r {\n  match "a" { obj: $x }\n  build "b"\n  drop x\n}', 4),
        ('rule r {\n  match "a" [\n  build "b"\n}', 2),
        ('select "a {\n  else => "b"\n}', 1),
        ('select "a" { else => }\nselect "c" { else => "d" }', 1),
        ('select "a" {\n  [tense=past] => b\n    | "c"\n}', 2),
        ("inflect by tense,  # And?\n", 1),
        ('select "a" {\n  [tense=past] => b\n  # Or:\n    | "c"\n}', 2),
        ('select "a" { else => "b" }}\nselect "c" { else => "d" }', 1),
        ('feature colour = red |, blue\nselect "a" { [colour=red] => "b" }', 1),
        ('table young { "a" => b }\nselect [in young] { else => young($it) }', 1),
    ],
)
def test_one_slip_is_one_mistake(rules, line):
    assert [place for place, _ in places(rules)] == [line]


def test_a_file_of_something_else_is_given_up_on():
    assert places("a,b\n" * 5_000)[-1] == (MOST_SYNTAX_ERRORS, "too many mistakes to read further")


def test_an_error_crosses_between_processes():
    with pytest.raises(RuleError) as caught:
        read("selct")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
