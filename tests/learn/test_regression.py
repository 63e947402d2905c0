from math import log

import pytest

from transfer_mt.learn.regression import Examples


def fitted(rows, penalty=0.1):
    examples = Examples()
    for clues, taken, times, *offsets in rows:
        for _ in range(times):
            examples.add(clues, ["on", "in"], offsets or [0.0, 0.0], taken, 1.0)
    return {(clue, label): weight for clue, label, weight in examples.fit(penalty, 0.05)}


def test_weights_give_the_odds_that_were_seen():
    weights = fitted([(["always"], 0, 300), (["always"], 1, 100)])
    assert weights["always", "on"] - weights["always", "in"] == pytest.approx(log(3), abs=0.08)


def test_nothing_is_learned_that_the_offsets_say_already():
    assert fitted([(["always"], 0, 300, log(3), 0.0), (["always"], 1, 100, log(3), 0.0)]) == {}


def test_a_choice_seen_with_several_kinds_of_a_class_becomes_a_weight_for_the_class():
    vehicles = [([word, "vehicle"], 0, 2) for word in ("bus", "train", "tram", "ferry")]
    weights = fitted([*vehicles, (["room", "place"], 1, 8)], penalty=1.5)
    assert weights["vehicle", "on"] > 2 * weights["bus", "on"] > 0


def test_one_occasion_is_no_evidence():
    assert ("odd", "on") not in fitted([(["odd", "always"], 0, 1), (["always"], 1, 5)])
