import pytest
from trees import tree

from transfer_mt.ontology import Ontology
from transfer_mt.paths import DATA
from transfer_mt.rule_language import parse_cache, syntax
from transfer_mt.rule_language.mistakes import RuleError
from transfer_mt.rule_language.reader import read_condition, read_rules
from transfer_mt.rule_language.syntax import RuleFile
from transfer_mt.structures import Origin
from transfer_mt.table import write_table

DECLARATIONS = RuleFile("a.rules", 'feature number = plural\nclass pet = "dog"\nlink foal.n.01 isa horse.n.01')


@pytest.fixture
def ontology(tmp_path):
    write_table(tmp_path / "ontology.table", [["horse.n.01", ""], ["animal.n.01", ""]])
    return lambda: Ontology(tmp_path / "ontology.table")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [("nmod isa pet", True), (" [number=plural], nmod: NOUN\n", True), ("no nmod: _", False), ("[!number]", False)],
)
def test_a_lone_condition_uses_what_the_rules_declare(ontology, condition, holds):
    classes = ontology()
    pattern = read_condition(condition, read_rules([DECLARATIONS], classes), classes, Origin("terms.tsv", 7))
    assert bool(pattern.match(tree("(nmod dog/NOUN) nose/NOUN number=plural").children[0])) == holds


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("nmod isa hors.n.01", "terms.tsv:7:10: unknown class(.|\n)*did you mean horse.n.01"),
        ("nmod isa horse", "did you mean horse.n.01"),
        ("[number", "terms.tsv:7:8: the line ends too early"),
        ("", "terms.tsv:7:1: "),
    ],
)
def test_a_mistake_in_a_condition_is_placed_in_its_own_file(ontology, condition, message):
    classes = ontology()
    with pytest.raises(RuleError, match=message):
        read_condition(condition, read_rules([DECLARATIONS], classes), classes, Origin("terms.tsv", 7))


def test_reading_again_keeps_nothing_of_a_file_that_has_gone(ontology):
    edit = RuleFile("b.rules", 'link horse.n.01 isa animal.n.01\nclass pet = "cat"\nfeature number = dual', True)
    first = read_rules([DECLARATIONS], ontology())
    assert read_rules([DECLARATIONS, edit], ontology()) != first
    assert read_rules([DECLARATIONS], fresh := ontology()) == first
    assert fresh.ancestors("foal.n.01") == {"foal.n.01", "horse.n.01"}


def test_only_shipped_files_are_stored_and_a_stored_parse_is_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(parse_cache, "user_cache_path", lambda name: tmp_path)

    def read(text):
        syntax.forget_parses()
        return read_rules([RuleFile("rules/features.rules", text), RuleFile("own.rules", "feature own", True)])

    text = (DATA / "rules/features.rules").read_text(encoding="utf-8") + 'select "a" { else => "b" @1 | "c" }'
    first = read(text)
    (stored,) = tmp_path.glob("rules/*")
    assert read(text) == first
    assert "added" in read(text + "\nfeature added").features
    stored.write_text("[")
    assert read(text) == first
