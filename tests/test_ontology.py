from pathlib import Path

import pytest

from transfer_mt.ontology import Ontology
from transfer_mt.paths import DATA
from transfer_mt.table import write_table


@pytest.fixture
def small(tmp_path: Path) -> Ontology:
    write_table(tmp_path / "small.table", [["dog", "animal pet"], ["pet", ""], ["animal", "thing"], ["thing", ""]])
    return Ontology(tmp_path / "small.table")


def test_ancestors_include_the_name_and_every_path_up(small: Ontology) -> None:
    assert small.ancestors("dog") == {"dog", "animal", "pet", "thing"}


def test_the_start_of_a_name_is_not_a_name(small: Ontology) -> None:
    assert "dog" in small
    assert "do" not in small


def test_a_link_may_bring_a_new_name(small: Ontology) -> None:
    small.add_link("puppy", "dog")
    assert "thing" in small.ancestors("puppy")
    assert sorted(small.names()) == ["animal", "dog", "pet", "puppy", "thing"]


def test_a_link_changes_earlier_answers_and_may_close_a_cycle(small: Ontology) -> None:
    assert small.ancestors("thing") == {"thing"}
    small.add_link("thing", "dog")
    assert small.ancestors("thing") == small.ancestors("dog")


@pytest.mark.parametrize(
    ("name", "ancestor"),
    [
        ("mammoth.n.01", "elephant.n.01"),
        ("elephant.n.01", "noun.animal"),
        ("tokyo.n.01", "city.n.01"),
        ("swim.v.01", "travel.v.01"),
        ("huge.s.01", "large.a.01"),
    ],
)
def test_the_shipped_ontology_has_wordnets_links(name: str, ancestor: str) -> None:
    ontology = Ontology(DATA / "models" / "ontology.table")
    assert ancestor in ontology
    assert ancestor in ontology.ancestors(name)


def test_the_watched_ancestors_follow_new_classes_and_links(small: Ontology) -> None:
    small.watch(frozenset(["thing"]))
    assert (small.watched_above("dog"), small.watched_above("pet")) == (("thing",), ())
    small.watch(frozenset(["dog"]))
    small.add_link("pet", "animal")
    assert (sorted(small.watched_above("dog")), small.watched_above("pet")) == (["dog", "thing"], ("thing",))
