"""The methods that count in a tagged corpus."""

from functools import partial
from math import log

import pytest

from transfer_mt.senses.counts import Counts, count_rows
from transfer_mt.senses.methods.discourse import per_collocation, per_discourse
from transfer_mt.senses.methods.frequency import first_sense, most_frequent
from transfer_mt.senses.methods.preferences import selectional
from transfer_mt.senses.methods.supervised import bag_of_words, naive_bayes
from transfer_mt.senses.text import Scored, attach
from transfer_mt.table import Table

TAGGED = [
    "my bank=finance charge a fee for each atm card",
    "the bank=finance have a branch in the city",
    "the river bank=shore be muddy",
    "we sit down on the bank=shore by the river",
    "a heron stand on the bank=shore",
]


@pytest.fixture
def trained(bank, sentence, scores):
    counts = Counts(Table(count_rows([[sentence(one, bank) for one in TAGGED]], bank)))
    return lambda method, lemmas: scores(partial(method, counts), [sentence(lemmas, bank)], "bank")


def test_the_first_sense_is_the_dictionarys_and_the_most_frequent_is_the_corpuss(bank, sentence, scores, trained):
    assert scores(first_sense, [sentence("bank", bank)], "bank") == [("finance", 1), ("shore", 1 / 2)]
    assert trained(most_frequent, "bank") == [("shore", 3), ("finance", 2)]


@pytest.mark.parametrize(
    ("lemmas", "expected"),
    [
        # be, down, by, the, river against my, the
        ("i be go to lay down my heavy load down by the river bank", [("shore", 5), ("finance", 2)]),
        # a, in, have, branch, atm against a
        (
            "as a leading consumer bank in singapore dbs have an extensive branch and atm network",
            [("finance", 5), ("shore", 1)],
        ),
        # be, by, the, river against my, the: the method is misled.
        ("my bank 's singapore headquarters be by the river at boat quay", [("shore", 4), ("finance", 2)]),
        # A tie goes to the most frequent.
        ("the bank", [("shore", 1), ("finance", 1)]),
    ],
)
def test_the_bag_of_words_counts_the_words_seen_with_each_sense(trained, lemmas, expected):
    assert trained(bag_of_words, lemmas) == expected


# A sense's prior is its count plus the dictionary's 2/3 or 1/3. A likelihood is (count + 20 p) / (uses + 20), where p
# is the share of all five uses that have the word: 2/5 for "river", and 1/5 for "fee" and for "card".
@pytest.mark.parametrize(
    ("lemmas", "finance", "shore"),
    [
        ("unseen bank", 8 / 3, 10 / 3),
        ("river bank", 8 / 3 * 8 / 22, 10 / 3 * 10 / 23),
        ("bank card fee", 8 / 3 * (5 / 22) ** 2, 10 / 3 * (4 / 23) ** 2),
    ],
)
def test_naive_bayes_multiplies_the_prior_by_each_words_likelihood(trained, lemmas, finance, shore):
    total = finance + shore
    assert dict(trained(naive_bayes, lemmas)) == {"finance": finance / total, "shore": shore / total}


def test_the_clearest_collocation_decides(trained):
    # "my _" is 1 to 0 for finance, and the word itself 3 to 2 for shore. A quarter is added to each count.
    assert trained(per_collocation, "my bank close") == [("finance", log(1.25 / 0.25)), ("shore", log(3.25 / 2.25))]


def test_all_uses_in_a_discourse_get_the_mean_of_their_scores(bank, sentence):
    (first,), (second,) = text = [sentence("bank", bank), sentence("bank", bank)]
    apart = {
        first: [Scored("finance", 0.6), Scored("shore", 0.4)],
        second: [Scored("shore", 1.0), Scored("finance", 0.0)],
    }
    together = per_discourse(lambda _: apart, text)
    assert [together[word][0][:2] for word in (first, second)] == [("shore", pytest.approx(0.7))] * 2


@pytest.mark.parametrize(("verb", "expected"), [("eat", "meal"), ("wash", "plate")])
def test_a_verb_selects_the_class_of_its_object(inventory, sentence, scores, verb, expected):
    senses = inventory("""
        eat: {name: eat}
        wash: {name: wash}
        rice: {name: rice, hypernyms: [food]}
        cup: {name: cup, hypernyms: [utensil]}
        dish: [{name: plate, hypernyms: [utensil]}, {name: meal, hypernyms: [food]}]
    """)

    def clause(lemmas):
        head, noun = words = sentence(lemmas, senses)
        noun.link = "obj"
        attach(words, [None, head])
        return words

    counts = Counts(Table(count_rows([[clause("eat/VERB=eat rice=rice"), clause("wash/VERB=wash cup=cup")]], senses)))
    # The class has all of this verb's objects and half of all objects: 1 × log(1 / 0.5).
    assert scores(partial(selectional, senses, counts), [clause(f"{verb}/VERB dish")], "dish")[0] == (expected, log(2))
