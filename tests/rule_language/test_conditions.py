from itertools import permutations

import pytest

SENSES = """
link "manmosu" isa mammoth.n.01
link "zou" isa elephant.n.01
link "uma" isa horse.n.01
class pet = "inu neko" | horse.n.01
table sizes { "ookii" => "big" }
"""
SENTENCE = "(nsubj (nmod (amod ookii/ADJ) uma/NOUN) hana/NOUN number=plural) (advmod mada/ADV) miru/VERB"


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("[number=plural|singular]", True),
        ("[number!=plural]", False),
        ("[tense!=past]", True),
        ("[number, !tense]", True),
        ("[rel=obj]", False),
        ('[lemma~"h.*"]', True),
        ('[lemma~"h"]', False),
        ('[lemma!~"h"]', True),
        ('nmod: "uma"|"inu" NOUN', True),
        ("nmod isa animal.n.01", True),
        ("nmod isa elephant.n.01", False),
        ("nmod isa pet", True),
        ("nmod: [!isa pet]", False),
        ("nmod: { amod: [in sizes] }", True),
        ("no obj|amod: _", True),
        ("no nmod: _", False),
        ("child: ADJ", False),
        ("below: ADJ", True),
        ("head: VERB", True),
        ("above: SENTENCE", True),
        ("sibling: ADV, right: ADV", True),
        ("left: ADV", False),
        ('previous: "uma", next: "mada"', True),
    ],
)
def test_conditions(toy, condition, holds):
    pair = toy(SENSES + f'select "hana" {{ {condition} => "NOSE" }}')
    assert ("NOSE" in pair.translations(SENTENCE)[0]) == holds


def test_a_table_narrows_the_words_of_the_heading(toy):
    pair = toy('table t { "a" => "A", "b" => "B" }\nselect "a" { [in t] => t($it) }')
    assert pair.translations("a/NOUN (obj b/NOUN)") == ["A b"]


BRANCHES = [
    'nmod isa animal.n.01 => "snout"',
    'nmod isa elephant.n.01 => "trunk"',
    'nmod isa elephant.n.01, [number=plural] => "trunks"',
    'else => "nose"',
]


@pytest.mark.parametrize("branches", [*permutations(BRANCHES)][::4])
def test_the_most_specific_branch_wins_in_any_order(toy, branches):
    pair = toy(SENSES + 'select "hana" {\n' + "\n".join(branches) + "\n}")
    assert pair.translations("hana/NOUN (nmod uma/NOUN)") == ["snout uma"]
    assert pair.translations("hana/NOUN (nmod manmosu/NOUN)") == ["trunk manmosu"]
    assert pair.translations("hana/NOUN number=plural (nmod zou/NOUN)") == ["trunks zou"]
    assert pair.translations("hana/NOUN (nmod hito/NOUN)") == ["nose hito"]


@pytest.mark.parametrize("branches", [*permutations(['[number] => "one" @-1', '[tense] => "other"'])])
def test_branches_that_do_not_imply_each_other_compete_by_weight(toy, branches):
    pair = toy('select "a" {\n' + "\n".join(branches) + "\n}")
    assert pair.translations("a/NOUN number=plural tense=past") == ["other", "one"]


@pytest.mark.parametrize(
    ("rule", "translation"),
    [
        ('match "do" { obj: $x "walk" }\nbuild "stroll"', "I stroll today"),
        ('match "do" { obj: $x }\nbuild $x', "I walk today"),
        ('match "do" { obj: $x }\ndrop $x\nbuild "act"', "I act today"),
        ('match "do" { nsubj: $a, obj: $b }\nbuild "please" { nsubj: $b, obj: $a }', "walk please I today"),
        ('match "do" { obj: $x }\nunless $it { advmod: _ }\nbuild $x', "I do walk today"),
    ],
)
def test_a_rule_keeps_what_it_does_not_mention(toy, rule, translation):
    pair = toy(f"firm rule r {{\n{rule}\n}}")
    assert pair.translations("(nsubj I/PRON) do/VERB (obj walk/NOUN) (advmod today/ADV)") == [translation]


def test_no_rule_sees_what_a_rule_built(toy):
    pair = toy('firm rule r {\nmatch "a"\nbuild "b" { obj: "a" }\n}\nfirm rule s {\nmatch "b"\nbuild "a"\n}')
    assert pair.translations("a/NOUN") == ["b a"]
