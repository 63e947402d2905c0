"""What the translator relies on in the shipped dictionary, names and senses."""

import pytest

from transfer_mt.lexicon.entry import Entry
from transfer_mt.ontology import Ontology
from transfer_mt.paths import DATA
from transfer_mt.structures import Origin
from transfer_mt.table import Table


def best(table: str, source: str, pos: str) -> Entry:
    rows = Table(DATA / "lexicons" / "ja-en" / f"{table}.table").rows(source)
    entries = [Entry.from_row([source, *row], Origin("")) for row in rows if row[0] == pos]
    return max(entries, key=lambda entry: entry.prior)


@pytest.mark.parametrize(
    ("source", "pos", "target"),
    [
        ("機械 翻訳", "NOUN", "machine translation"),
        ("破壊", "VERB", "destroy"),
        ("留学", "VERB", "study abroad"),
        ("親切", "ADJ", "kind"),
        ("親切", "NOUN", "kindness"),
        ("為る", "VERB", "do"),
        ("知恵 を 絞る", "VERB", "rack one's brain"),
    ],
)
def test_the_likeliest_target_is_the_everyday_one(source: str, pos: str, target: str) -> None:
    assert best("dictionary", source, pos).target == target


def test_a_verbs_preposition_is_a_feature() -> None:
    entry = best("dictionary", "参加", "VERB")
    assert (entry.target, entry.features) == ("participate", {"preposition": "in"})


@pytest.mark.parametrize(
    ("source", "target", "kind"),
    [("トム", "Tom", "given"), ("ロンドン", "London", "place"), ("佐藤", "Sato", "surname")],
)
def test_names_have_their_real_spellings(source: str, target: str, kind: str) -> None:
    entry = best("names", source, "PROPN")
    assert (entry.target, entry.features["name"]) == (target, kind)


@pytest.mark.parametrize(
    ("lemma", "kind"),
    [
        ("象", "elephant.n.01"),
        ("猪", "swine.n.01"),
        ("驢馬", "equine.n.01"),
        ("野犬", "canine.n.02"),
        ("鰯", "fish.n.01"),
        ("鮭", "noun.food"),
        ("医者", "person.n.01"),
        ("泳ぐ", "travel.v.01"),
    ],
)
def test_the_everyday_sense_dominates(lemma: str, kind: str) -> None:
    ontology = Ontology(DATA / "models" / "ontology.table")
    rows = Table(DATA / "lexicons" / "ja" / "senses.table").rows(lemma)
    assert sum(float(share) for _, synset, share in rows if kind in ontology.ancestors(synset)) >= 0.4
