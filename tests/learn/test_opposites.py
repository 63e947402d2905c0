import pytest

from transfer_mt.learn.opposites import without_opposites
from transfer_mt.lexicon.entry import Entry
from transfer_mt.lexicon.system import Lexicon
from transfer_mt.pair import installed_pairs, load_pair
from transfer_mt.structures import Origin
from transfer_mt.table import Table


def entries(*pairs, prior=0.0):
    return [Entry(source, "ADJ", target, "ADJ", prior=prior) for source, target in pairs]


def kept(learned, listed=()):
    lexicon = Lexicon(entries=entries(*listed, prior=1.0))
    found = without_opposites(entries(*learned), lexicon, load_pair("en-es").negated_words)
    return [(entry.source, entry.target) for entry in found]


def test_a_negated_word_does_not_get_the_translation_of_its_opposite():
    learned = [("impartial", "parcial"), ("impartial", "neutral"), ("harmless", "daño"), ("harm", "daño")]
    assert kept(learned, [("partial", "parcial")]) == [("impartial", "neutral"), ("harm", "daño")]


def test_a_dictionary_may_give_both_the_same_translation():
    both = [("flammable", "inflamable"), ("inflammable", "inflamable")]
    assert kept(both, both) == both


@pytest.mark.parametrize("name", installed_pairs())
def test_the_shipped_entries_have_no_opposites(name):
    pair = load_pair(name)
    [table] = [path for path in pair.lexicons if path.stem == "learned"]
    learned = [Entry.from_row(row, Origin("")) for row in Table(table) if " " not in row[0]]
    others = Lexicon([path for path in pair.lexicons if path != table])
    assert len(without_opposites(learned, others, pair.negated_words)) == len(learned)
