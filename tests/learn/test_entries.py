import sqlite3

import pytest

from transfer_mt.learn.entries import Tally
from transfer_mt.learn.extraction import Sighting
from transfer_mt.lexicon.entry import Entry
from transfer_mt.lexicon.system import Lexicon

DICTIONARY = Lexicon(entries=[Entry("perro", "NOUN", "dog", "NOUN", prior=1.0)])


def learned(sightings, weight=1.0):
    tally = Tally(sqlite3.connect(":memory:"))
    tally.add(sightings, weight)
    return {entry.target: (entry.count, round(entry.forward, 2)) for entry in tally.entries(DICTIONARY)}


def test_a_translation_that_no_dictionary_has_needs_two_sightings():
    seen = {"dog": 1, "hound": 2, "cat": 1}
    sightings = {Sighting("perro", "NOUN", f"{word}\tNOUN"): times for word, times in seen.items()}
    assert learned(sightings, weight=0.5) == {"dog": (0.5, 0.25), "hound": (1.0, 0.5)}


@pytest.mark.parametrize(("misfits", "kept"), [(2, {"hot dog": (2.0, 0.5)}), (20, {})])
def test_a_phrase_must_fit_a_fair_share_of_its_occurrences(misfits, kept):
    source = "perro caliente", "NOUN"
    assert learned({Sighting(*source, "hot dog\tNOUN"): 2, Sighting(*source): misfits}) == kept


def test_a_phrase_with_an_unlinked_word_needs_more_evidence():
    partial = Sighting("leer libro", "VERB", "read\tVERB", is_doubtful=True)
    assert learned({partial: 3, Sighting("leer libro", "VERB", "read a book\tVERB"): 7}).keys() == {"read a book"}


def test_a_target_takes_in_the_word_that_keeps_coming_with_it():
    alone = Sighting("anoche", "ADV", "night\tADV")
    assert learned({alone._replace(wider="last night\tADV"): 5, alone: 1}).keys() == {"last night"}
