from itertools import product

import pytest

from transfer_mt.learn import alignment
from transfer_mt.learn.alignment import align

NOUNS = {"猫": "cat", "犬": "dog", "象": "elephant", "海 豚": "NULL", "鳥": "bird"}
VERBS = {"見る": "see", "追う": "chase", "呼ぶ": "call"}
PAIRS = [
    ([subject, thing, verb], [NOUNS[subject], VERBS[verb], NOUNS[thing]])
    for subject, thing, verb in product(NOUNS, NOUNS, VERBS)
    if subject != thing
]


def assert_mostly_found(alignments):
    """The sampler may leave a word unlinked, but not link it wrongly."""
    assert len(alignments) == len(PAIRS)
    assert {link for links in alignments for link in links} == {(0, 0), (1, 2), (2, 1)}
    assert sum(map(len, alignments)) > 2 * len(PAIRS)


def test_words_are_linked_across_a_reordering_in_silence(capfd):
    assert_mostly_found(list(align(iter(PAIRS))))
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("shard_tokens", [10**6, 610])
def test_empty_and_overlong_pairs_keep_their_place(monkeypatch, shard_tokens):
    monkeypatch.setattr(alignment, "SHARD_TOKENS", shard_tokens)
    pairs = [([], ["cat"]), *PAIRS, (["猫"] * 250, ["cat"]), *PAIRS, ([], [])]
    alignments, middle = list(align(pairs)), len(PAIRS) + 1
    assert alignments[0] == alignments[middle] == alignments[-1] == []
    assert_mostly_found(alignments[1:middle])
    assert_mostly_found(alignments[middle + 1 : -1])


@pytest.mark.parametrize("pairs", [[], [([], [])]])
def test_a_corpus_may_have_nothing_to_align(pairs):
    assert list(align(pairs)) == [[]] * len(pairs)


@pytest.mark.parametrize(
    ("english", "links"), [(["fox", "badger"], [(0, 0), (1, 1)]), (["badger", "fox"], [(0, 1), (1, 0)])]
)
def test_the_dictionary_links_words_that_are_seen_once(english, links):
    dictionary = [(["狐"], ["fox"]), (["狸"], ["badger"]), (["狼"], ["wolf"])]
    assert list(align([(["狐", "狸"], english)], dictionary)) == [links]


def test_an_ambiguous_corpus_is_aligned_the_same_way_twice():
    pairs = [([f"s{n % 7}", f"s{n % 5}", f"s{n}"], [f"t{n % 3}", f"t{n}", f"t{n % 4}"]) for n in range(40)]
    assert list(align(pairs)) == list(align(pairs))
