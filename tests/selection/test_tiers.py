"""User entry, then user rule, then firm rule, then all the rest by score."""

import pytest

PHRASE = "(compound kuro/NOUN) neko/NOUN"
WORDS = "kuro\tNOUN\tblack\tNOUN\t\t\t1\nneko\tNOUN\tcat\tNOUN\t\t\t1\n"
MULTIWORD = WORDS + "kuro neko\tNOUN\tpanther\tNOUN\t\t\t1\n"


def select(word, target, prefer=""):
    return f'select "{word}" {{ {prefer} [!tense] => {target} }}\n'


def rule(target, firm=""):
    return f'{firm} rule r {{\nmatch "neko" {{ compound: $k "kuro" }}\nbuild {target}\n}}\n'


@pytest.mark.parametrize(
    ("rules", "translations"),
    [
        (select("neko", '"feline"', "prefer"), {"black cat", "black feline"}),
        ('select "neko" { else => "feline" }', {"black cat", "black feline"}),
        (rule('"mouser"'), {"black cat", "mouser"}),
    ],
)
def test_scored_rules_compete_with_entries(toy, rules, translations):
    assert set(toy(rules, WORDS).translations(PHRASE)) == translations


def test_a_multiword_competes_with_its_words(toy):
    assert set(toy(lexicon=MULTIWORD).translations(PHRASE)) == {"panther", "black cat"}


@pytest.mark.parametrize(
    ("rules", "translation"),
    [
        (select("neko", '"feline" @-50'), "black feline"),
        (select("kuro", '"sable" @-50'), "sable cat"),
        (select("kuro", '"sable" @-50') + rule('"mouser" @50'), "sable cat"),
        (rule('"mouser" @-50', "firm"), "mouser"),
    ],
)
def test_no_score_overrides_a_firm_rule(toy, rules, translation):
    assert toy(rules, MULTIWORD).translations(PHRASE) == [translation]


@pytest.mark.parametrize(
    "rules", [select("neko", '"feline" @50'), 'select "neko" { [!tense], compound: _ => "x" }', rule('"x"', "firm")]
)
@pytest.mark.parametrize(
    ("user_rules", "translation"), [(select("neko", '"puss" @-50'), "black puss"), (rule('"salem" @-50'), "salem")]
)
def test_a_user_rule_beats_a_firm_one(toy, rules, user_rules, translation):
    assert toy(rules, MULTIWORD, user_rules).translations(PHRASE) == [translation]


def test_a_users_preference_does_not(toy):
    pair = toy(select("neko", '"feline"'), WORDS, select("neko", '"puss" @50', "prefer"))
    assert pair.translations(PHRASE) == ["black feline"]


@pytest.mark.parametrize(
    ("dictionary", "translation"),
    [("neko\tmoggy", "black moggy"), ("kuro\tebony", "ebony cat"), ("neko\tmoggy\nkuro neko\tsooty", "sooty")],
)
@pytest.mark.parametrize("owner", ["rules", "user_rules"])
def test_a_user_entry_beats_every_rule_and_multiword_over_its_words(toy, owner, dictionary, translation):
    rules = select(dictionary[:4], '"x" @50') + rule('"mouser" @50', "firm")
    assert toy(lexicon=MULTIWORD, dictionary=dictionary, **{owner: rules}).translations(PHRASE) == [translation]


def test_a_rule_cannot_drop_a_user_term_but_may_move_it(toy):
    dropping = 'firm rule r {\nmatch $n "neko" { compound: $k }\ndrop $k\nbuild $n\n}'
    moving = 'firm rule r {\nmatch $n "neko" { compound: $k }\nbuild $n { nmod: $k }\n}'
    assert toy(dropping, WORDS, dictionary="kuro\tebony").translations(PHRASE) == ["ebony cat"]
    assert toy(moving, WORDS, dictionary="kuro\tebony").translations(PHRASE) == ["cat ebony"]


def test_a_user_entry_is_inflected(toy):
    pair = toy('forms NOUN [number=plural] { "moggy" => "moggies" }', WORDS, dictionary="neko\tmoggy")
    assert pair.translations("neko/NOUN number=plural") == ["moggies"]


GENERATION = """
relation r { compound: _ => nmod [with=of] }
place p { nmod => before: $with _ }
choose number NOUN { else => singular }
forms NOUN [number=plural] { "cat" => "cats" }
spell s { "black" + "cat" => "black-cat" }
"""


@pytest.mark.parametrize(
    ("user_rules", "translation"),
    [
        ("", "of black-cat"),
        ("relation r {\ncompound: _ => nmod [with=in]\ncompound: _ => nmod [with=on]\n}", "in black-cat"),
        ("place p { nmod => before: _ $with }", "black of cat"),
        ("choose number NOUN { else => plural }\nchoose number NOUN { else => singular }", "of black cats"),
        ('forms NOUN [number] { "cat" => "kit" }\nchoose number { else => plural }', "of black kit"),
        ('spell s { "black" + "cat" => "blackcat" }', "of blackcat"),
        ("phrase start { NOUN => head before }", "cat of black"),
    ],
)
def test_where_the_first_match_decides_a_users_rules_come_first(toy, user_rules, translation):
    assert toy(GENERATION, WORDS, user_rules).translations(PHRASE) == [translation]
