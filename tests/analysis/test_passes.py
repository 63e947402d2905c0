import pytest

EATEN = "eat/VERB (aux not/AUX) (aux did/AUX)"
NAME = "(compound new/ADJ) (compound york/NOUN) city/NOUN"
CLAUSE = "(nsubj cat/NOUN) (amod big/ADJ) see/VERB (obj dog/NOUN)"


@pytest.mark.parametrize(
    ("branches", "analysis"),
    [
        ('"not" => [polarity=negative]\n"did" => [tense=past]', "eat/VERB polarity=negative tense=past"),
        ('"not" => [polarity=negative]\n"not did" => [aspect=perfect]', "eat/VERB aspect=perfect"),
        ('"not" => [tense=past]\n"not" => [tense=nonpast]', "eat/VERB tense=past (aux did/AUX)"),
        ('"never|not ever? did" => [tense=past]', "eat/VERB tense=past"),
        ("AUX + AUX => [with=$first.lemma, after=$last.lemma]", "eat/VERB after=did with=not"),
        ('"not" before "did" => nothing', "eat/VERB (aux did/AUX)"),
        ('"not" no before "did" => nothing', EATEN),
        ('"not" after [tense] => nothing', EATEN),
        ('"did" => [tense=past]', EATEN),
        ('"not did" => wrap in "fail" VERB as xcomp [tense=past]', "(xcomp eat/VERB) fail/VERB tense=past"),
    ],
)
def test_fold_takes_the_longest_run_that_follows_its_host(toy, branches, analysis):
    assert toy(f"fold f after VERB {{\n{branches}\n}}").analysis(EATEN) == analysis


def test_neighbouring_fold_blocks_are_one_pass(toy):
    rules = 'fold a after VERB then [predicate=yes] { "did" => nothing }\nfold b after VERB { "not" => nothing }'
    assert toy(rules).analysis(EATEN) == "eat/VERB predicate=yes"


@pytest.mark.parametrize(
    ("branches", "analysis"),
    [
        ('"new york" => PROPN', "(compound new york/PROPN) city/NOUN"),
        ('"new york" => PROPN\n"new york city" => "NYC" PROPN [name=place]', "NYC/PROPN name=place"),
        ('"new city" => PROPN', NAME),
    ],
)
def test_join_makes_adjacent_words_one(toy, branches, analysis):
    assert toy(f"join j {{\n{branches}\n}}").analysis(NAME) == analysis


@pytest.mark.parametrize(
    ("branches", "analysis"),
    [
        (
            "VERB { obj: $o } => $o [number=plural], [with=$o.lemma]",
            "(nsubj cat/NOUN) (amod big/ADJ) see/VERB with=dog (obj dog/NOUN number=plural)",
        ),
        (
            "ADJ { previous: $n NOUN } => $it under $n as amod",
            "(nsubj cat/NOUN (amod big/ADJ)) see/VERB (obj dog/NOUN)",
        ),
        (
            "VERB { obj: $o } => $o replaces $it as acl",
            "(acl (nsubj cat/NOUN) (amod big/ADJ) see/VERB) dog/NOUN",
        ),
        ("ADJ => drop $it", "(nsubj cat/NOUN) see/VERB (obj dog/NOUN)"),
        (
            '"dog" => insert det: "the" DET',
            "(nsubj cat/NOUN) (amod big/ADJ) see/VERB (obj (det the/DET) dog/NOUN)",
        ),
        (
            'ADJ => [degree=equal]\n"big" => [degree=superlative, number=plural]',
            "(nsubj cat/NOUN) (amod big/ADJ degree=equal) see/VERB (obj dog/NOUN)",
        ),
        ("VERB { obj: $o } => $it under $o as acl", CLAUSE),
    ],
    ids=["change", "move", "promote", "drop", "insert", "first branch only", "no cycles"],
)
def test_analyse_rewrites_the_tree(toy, branches, analysis):
    assert toy(f"analyse a {{\n{branches}\n}}").analysis(CLAUSE) == analysis


def test_a_pass_does_not_visit_the_words_that_it_inserts_but_the_next_does(toy):
    rules = 'analyse a { NOUN => insert nmod: "b" NOUN }\nanalyse b { "b" => [number=plural] }'
    assert toy(rules).analysis("a/NOUN") == "(nmod b/NOUN number=plural) a/NOUN"


@pytest.mark.parametrize(
    "rules",
    ['fold f after VERB { "dog" => nothing }', 'join j { "see dog" => VERB }', 'analyse a { "dog" => drop $it }'],
)
def test_no_pass_takes_a_user_term_away(toy, rules):
    assert toy(rules, dictionary="dog\thound").translations("see/VERB (obj dog/NOUN)") == ["see hound"]


def test_a_rule_sees_a_feature_that_its_own_pass_gave_an_earlier_word(toy):
    rules = "analyse a {\nADJ => [degree=equal]\nVERB { amod: [degree] } => [tense=past]\n}"
    assert toy(rules).analysis("(amod big/ADJ) see/VERB") == "(amod big/ADJ degree=equal) see/VERB tense=past"
