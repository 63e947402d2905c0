import pytest

from transfer_mt.rule_language.mistakes import RuleError

RULES = """
select "nose"|"foot" { [number=plural] => "selected" }
select ADJ { [degree] => "graded" }
firm rule idiom {
  match "kick" { obj: "bucket" }
  build "die"
}
analyse plurals { "sheep" => [lemma=flock] }
spell plurals { "a" + "b" => "ab" }
"""


@pytest.mark.parametrize(
    ("switch", "notation", "on", "off"),
    [
        ("idiom", "kick/VERB (obj bucket/NOUN)", "die bucket", "kick bucket"),
        ("rule idiom", "kick/VERB (obj bucket/NOUN)", "die bucket", "kick bucket"),
        (
            'select "nose"',
            "(compound foot/NOUN number=plural) nose/NOUN number=plural",
            "selected selected",
            "selected nose",
        ),
        ("select ADJ", "big/ADJ degree=comparative", "graded", "big"),
        ("analyse plurals", "sheep/NOUN", "flock", "sheep"),
        ("spell plurals", "(amod a/ADJ) b/NOUN", "ab", "a b"),
        ("place modifiers", "(amod x/ADJ) y/NOUN", "x y", "y x"),
    ],
)
def test_a_rule_is_switched_off_by_its_name(toy, switch, notation, on, off):
    lexicon = "sheep\tNOUN\tsheep\tNOUN\nflock\tNOUN\tflock\tNOUN"
    assert toy(RULES, lexicon).translations(notation) == [on]
    assert toy(RULES, lexicon, user_rules=f"disable {switch}").translations(notation) == [off]


def test_a_file_may_write_anew_the_rule_that_it_switches_off(toy):
    own = 'disable idiom\nrule idiom {\n match "kick" { obj: "habit" }\n build "quit"\n}'
    pair = toy(RULES, user_rules=own)
    assert pair.translations("kick/VERB (obj bucket/NOUN)") == ["kick bucket"]
    assert pair.translations("kick/VERB (obj habit/NOUN)") == ["quit habit"]


@pytest.mark.parametrize(
    ("switch", "message"),
    [
        ("idoim", "did you mean idiom"),
        ("plurals", "write disable analyse plurals or disable spell plurals"),
        ("rul idiom", "did you mean rule"),
        ('select "hand"', "no earlier file has a rule called 'hand'"),
    ],
)
def test_a_name_that_fits_no_one_rule_is_a_mistake(toy, switch, message):
    with pytest.raises(RuleError, match=message):
        toy(RULES, user_rules=f"disable {switch}")
