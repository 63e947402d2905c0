import pytest

from transfer_mt.authoring.lint import doubts
from transfer_mt.rule_language.reader import read_rules
from transfer_mt.rule_language.syntax import RuleFile

SHIPPED = RuleFile(
    "pair.rules",
    """feature tense = past | nonpast
    feature number = singular | plural
    feature rel = obj | nmod
    class pet = "dog cat"
    table none {}
    field f
    relation all { _ => obj }
    """,
)


def found(rules):
    return [(one.line, one.problem) for one in doubts(read_rules([SHIPPED, RuleFile("own.rules", rules, True)]))]


def block(opening, *branches):
    return "\n".join([opening + " {", *branches, "}"])


@pytest.mark.parametrize(
    "rules",
    [
        block("analyse a", "NOUN|VERB => [!tense]", "NOUN [number] => [!number]"),
        block("analyse a", "[tense!=past] => [!tense]", "[tense=nonpast] => [!number]"),
        block("analyse a", "[isa pet] => [!tense]", '"dog" => [!number]'),
        block("analyse a", "_ { below: NOUN } => [!tense]", '_ { obj: "dog" NOUN } => [!number]'),
        block("analyse a", "_ { no obj: NOUN } => [!tense]", "_ { no obj: _ } => [!number]"),
        block("join j", '"a b|c" => NOUN', '"a c" => VERB'),
        block("fold f after VERB", '"a b?" => nothing', '"a" before NOUN => [tense=past]'),
        block("relation r", "obj|nmod: _ => obj", "obj: NOUN => nmod"),
        block("choose number", "else => singular", "[tense] => plural"),
        block("place p", "_ => f: _", 'obj in [tense] => f: "a" _'),
        block("phrase start", "[tense] => head", "[tense=past] => f"),
        block("spell s", '"a" + "b" => "c"', '"a" + "b" => "d"'),
        block('select "a"', '[tense] => "b"', 'prefer [tense=past] => "c"'),
    ],
)
def test_a_branch_that_another_always_beats_is_shadowed(rules):
    ((line, problem),) = found(rules)
    assert line == 3
    assert "shadowed by own.rules:2" in problem


@pytest.mark.parametrize(
    "rules",
    [
        block("analyse a", "NOUN [number] => [!number]", "NOUN => [!tense]"),
        block("analyse a", "[isa pet] => [!tense]", '"cow" => [!number]'),
        block("analyse a", "_ { no obj: _ } => [!tense]", "_ { no obj: NOUN } => [!number]"),
        block("analyse a", "_ { obj: $a, obj: $b } => [!tense]", "_ { obj: _ } => [!number]"),
        block("join j", '"a" => NOUN', '"a b" => VERB'),
        block("join j", '"a b" => NOUN', '"a b c?" => VERB'),
        block('select "a"', '[tense] => "b"', '[tense=past] => "c"', 'else => "d"'),
        "feature own\nanalyse a { NOUN => [own=yes] }\n" + block('select "a"', '[own] => "b"'),
        "relation mine { _ => nmod }",
    ],
)
def test_what_can_fire_is_left_alone(rules):
    assert found(rules) == []


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ('select "a" { [tense=past, !tense] => "b" }', "no value of tense"),
        ('select "a" { obj: NOUN [pos=VERB] => "b" }', "no value of pos"),
        ('select "a" { obj: NOUN, no obj: _ => "b" }', "asks for a related word and rules it out"),
        ('select "dog" { [!isa pet] => "b" }', "asks for a class and rules it out"),
        ('select [in none] { else => "b" }', "list of words is empty"),
        ('feature own\nselect "a" { [own] => "b" }', "no rule sets the feature 'own'"),
        (block("rule r", 'match $v "a" { obj: NOUN }', "unless $v { obj: _ }", 'build "b"'), "its 'unless' holds"),
        ("choose number [tense=past] { [tense=nonpast] => plural }", "no value of tense"),
        ("phrase lonely { else => head }", "nothing uses <lonely>"),
    ],
)
def test_a_branch_that_can_never_fire_is_told_why(rules, reason):
    ((_, problem),) = found(rules)
    assert problem.startswith("this can never fire: ")
    assert reason in problem


def test_check_reports_every_kind_of_mistake_in_one_run(run, write, pair):
    write("own.rules", block("analyse a", "NOUN => [!tense]", "NOUN => [!number]", "NUON => [!tense]", "VERB =>> x"))
    status, out = run("rules", "check", pair, "--rules", "own.rules")
    assert (status, [line.split("own.rules:")[1][0] for line in out.splitlines() if "own.rules" in line]) == (
        1,
        ["3", "4", "5"],
    )


def test_check_sees_that_a_phrase_is_not_one_word(run, write, pair):
    write("own.rules", 'select "big dog" { else => "b" }')
    assert '"big dog" is several words, big + dog' in run("rules", "check", pair, "--rules", "own.rules")[1]
    write("own.rules", 'join j { "big dog" => NOUN }\nselect "big dog" { else => "b" }')
    assert run("rules", "check", pair, "--rules", "own.rules") == (0, "no mistakes\n")
