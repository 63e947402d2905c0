from functools import partial
from math import log

import pytest

from transfer_mt import Disambiguator
from transfer_mt.senses.methods.hierarchy import Density, Paths, walker

THESAURUS = """
bank: [{name: shore, categories: [location]}, {name: firm, categories: [finance]}]
money: {categories: [finance]}
interest: [{categories: [feeling]}, {categories: [finance]}]
annum: {categories: [finance]}
fetch: {categories: [motion]}
"""
# Each is under the one before it, but for dime and money.
COINS = """
medium: {name: medium, hypernyms: [standard]}
currency: {name: currency, hypernyms: [medium]}
coinage: {name: coinage, hypernyms: [currency]}
coin: {name: coin, hypernyms: [coinage]}
nickel: [{name: metal}, {name: nickel, hypernyms: [coin]}]
dime: {name: dime, hypernyms: [coin]}
money: {name: money, hypernyms: [medium]}
"""
# unit: committee (judges), department (police), agency. Six concepts on three levels.
# body: tribunal (jurors), government, legislature (senate, parliament). Seven on three levels.
LATTICE = """
jury: [{name: jurors, hypernyms: [tribunal]}, {name: judges, hypernyms: [committee]}]
administration: [{name: managing}, {name: government, hypernyms: [body]}, {name: agency, hypernyms: [unit]}]
operation: [{name: working}, {name: surgery}]
police department: {name: police, hypernyms: [department]}
committee: {name: committee, hypernyms: [unit]}
department: {name: department, hypernyms: [unit]}
tribunal: {name: tribunal, hypernyms: [body]}
legislature: {name: legislature, hypernyms: [body]}
senate: {hypernyms: [legislature]}
parliament: {hypernyms: [legislature]}
"""
JURY = "the/DET jury praise/VERB the/DET administration and/CCONJ operation of/ADP atlanta/PROPN police_department"


def test_each_word_of_a_category_gives_its_senses_one_vote(inventory, sentence, scores):
    senses = inventory(THESAURUS)
    text = [sentence("the/DET money in/ADP this/DET bank fetch/VERB an/DET interest of/ADP 8% per/ADP annum", senses)]
    # money + interest + annum, and nothing for fetch.
    assert scores(partial(walker, senses), text, "bank") == [("firm", 3), ("shore", 0)]


@pytest.mark.parametrize(
    ("first", "second", "plain", "weighted"),
    [
        ("nickel", "nickel", 1, 1),
        ("nickel", "coin", 2, 1 + 1 / 5),
        ("nickel", "dime", 3, 1 + 1 / 5 + 1 / 5),
        ("currency", "money", 3, 1 + 1 / 2 + 1 / 2),
        ("nickel", "money", 6, 1 + 1 / 5 + 1 / 4 + 1 / 3 + 1 / 2 + 1 / 2),
    ],
)
def test_a_path_counts_its_nodes_or_its_links_by_their_depth(inventory, first, second, plain, weighted):
    senses = inventory(COINS)
    assert Paths(senses).length(first, second) == Paths(senses).length(second, first) == plain
    assert Paths(senses, by_depth=True).length(first, second) == pytest.approx(weighted)


def test_the_sense_nearest_to_its_neighbours_wins(inventory, sentence, scores):
    senses = inventory(COINS)
    best, _ = scores(Paths(senses), [sentence("nickel dime money", senses)], "nickel")
    assert best == ("nickel", log(1 / 3) + log(1 / 6))


def test_cat_and_dog_are_four_links_apart_in_wordnet():
    # cat, feline, carnivore, canine, dog
    assert Paths(Disambiguator("en", "first-sense").inventory).length("cat.n.01", "dog.n.01") == 5


@pytest.mark.parametrize(
    ("concept", "marks", "expected"),
    [
        # 1 + n + n² = 6 gives n = 1.7913, and (1 + n + n ** 2 ** 0.2) / 6 = (1 + 1.7913 + 1.9535) / 6.
        ("unit", 3, 0.7908),
        # 1 + n + n² = 7 gives n = 2.
        ("body", 2, (1 + 2) / 7),
    ],
)
def test_conceptual_density(inventory, concept, marks, expected):
    assert Density(inventory(LATTICE)).density(concept, marks) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("lemma", "expected"),
    [
        ("jury", [("judges", 0.7908), ("jurors", 0)]),
        ("administration", [("agency", 0.7908), ("managing", 0), ("government", 0)]),
        ("operation", [("working", 0), ("surgery", 0)]),  # It shares no concept with another noun.
    ],
)
def test_nouns_take_the_senses_below_the_densest_concept(inventory, sentence, scores, lemma, expected):
    senses = inventory(LATTICE)
    assert scores(Density(senses), [sentence(JURY, senses)], lemma) == expected
