import pytest

TEXT = "dog sees the cat"


def rule(*lines):
    return "\n".join(["rule r {", *lines, "}"])


@pytest.mark.parametrize(
    ("rules", "name", "answer"),
    [
        ('select "see" { obj: "cat" => "x" }', "see", "It fires, on sees."),
        (
            'select "see" { obj: [number=plural] => "x" }',
            "see",
            "cat has no number, and the rule asks for [number=plural]",
        ),
        ('select "see" { iobj: "cat" => "x" }', 'select "see"', "sees has no iobj; cat is its obj"),
        ('select "see" { no obj: _ => "x" }', "own.rules:1", "sees has the obj cat, which the rule rules out"),
        ('select "see" ADJ { else => "x" }', "see", "sees is VERB, and the rule asks for ADJ"),
        ('class pet = "cow"\nselect "see" { obj isa pet => "x" }', "see", "cat is not listed in the class"),
        ('select "look" { else => "x" }', "look", 'no word is "look". The lemmas are dog, see, cat.'),
        ('select "the" { else => "x" }', "the", "analysis has folded the into cat"),
        ('select "dog" { prefer [rel=nsubj] => "x" @-9 }', "dog", 'it only competes, and "hund"'),
        ('select "see" {\nobj: _ => "x"\nobj: NOUN => "y" }', "own.rules:2", "own.rules:3 select see is more specific"),
        ('select "see" {\nobj: _ => "x"\nelse => "y" }', "own.rules:3", "your rule at own.rules:2 select see settles"),
        ('table t { "a" => "b" }\nselect "see" { obj: $o => t($o) }', "see", "has nothing for cat"),
        (rule('match "see"', "unless { obj: _ }", 'build "x"'), "r", "its 'unless' line 1 holds of sees"),
        ("relation r {\nobj: _ => obl\nNOUN [definiteness] => iobj }", "own.rules:3", "own.rules:2 r comes first"),
        ('analyse a {\nNOUN => [!tense]\n"cat" => [!number] }', "own.rules:3", "matches cat, but own.rules:2 a comes"),
        ('analyse a { "cat" [!definiteness] => [!tense] }', "a", "cat has definiteness=definite"),
        ('join j { "dog cat" => NOUN }', "j", 'sees has the lemma "see", and the rule asks for "cat"'),
        ('fold f after ADJ { "sees" => nothing }', "f", "before sees, dog is NOUN, and the rule asks for ADJ"),
        (
            "choose definiteness NOUN { [definiteness] => bare }",
            "definiteness",
            "cat has definiteness=definite already",
        ),
        ("place p { obj in [tense] => before: _ }", "p", "the head of cat has no tense"),
        (
            "phrase start { VERB [tense=past] => head }",
            "own.rules:1",
            "sees has no tense, and the rule asks for [tense=past]",
        ),
        ('spell s { "hund" + "katze" => "x" }', "s", 'after "hund" comes "sieht"'),
        ("disable clauses", "clauses", "analyse clauses is switched off at own.rules:1"),
        ("", "clause", "did you mean clauses?"),
    ],
)
def test_why_not_names_what_failed(run, write, pair, rules, name, answer):
    assert answer in run("explain", pair, TEXT, "--rules", write("own.rules", rules).name, "--why-not", name)[1]


@pytest.mark.parametrize(
    ("rules", "expected", "answers"),
    [
        ("", "hund sieht die katze", ["That is the translation."]),
        (
            "",
            "köter sieht die katze",
            ["The rules allow", "translation", "köter NOUN  (not hund NOUN)  p/lexicon.tsv:2"],
        ),
        ("", "hund sieht die mieze", ["Nothing gives: mieze", "cat has only katze"]),
        ("", "hund sieht katze", ['"die" is written by p/pair.rules:12 start']),
        ("", "sieht hund die katze", ["no rule gives them this order"]),
        ('select "dog" { [rel=nsubj] => "töle" }', "hund sieht die katze", ['dog is fixed as "töle" by own.rules:1']),
    ],
)
def test_an_expected_translation_is_scored_or_shown_to_be_out_of_reach(run, write, pair, rules, expected, answers):
    out = run("explain", pair, TEXT, "--rules", write("own.rules", rules).name, "--expect", expected)[1]
    assert [answer for answer in answers if answer not in out] == []


def test_a_translation_is_expected_of_one_sentence(run, pair):
    assert run("explain", pair, "dog\ncat", "--expect", "hund")[0] == 1
