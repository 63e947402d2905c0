import pytest

from transfer_mt.errors import TransferError
from transfer_mt.evaluation import evaluate
from transfer_mt.learn.tuning import Candidate, TuningSet, _Pool, tune

REFERENCE = "The old owl sleeps in the barn all day."
GOOD = Candidate(REFERENCE, {"fluency": -3, "fidelity": -1})
BAD = Candidate("A young bird sits on the roof all day.", {"fluency": -1, "fidelity": -2})
START = {"fluency": 2.0, "fidelity": 1.0, "unused": -1.0}


def ranked(weights, candidates=(GOOD, BAD)):
    return sorted(candidates, key=lambda each: -sum(weights[name] * value for name, value in each.features.items()))


def test_tuning_ranks_the_better_translation_first_and_keeps_the_scale():
    tuned, again = (tune(START, [TuningSet([REFERENCE])], lambda weights: [[ranked(weights)]], 3) for _ in range(2))
    assert ranked(tuned)[0] is GOOD
    assert sum(map(abs, tuned.values())) == pytest.approx(4)
    assert tuned["unused"] < 0
    assert tuned == again


@pytest.mark.parametrize(("shares", "winner"), [((3, 1), GOOD), ((1, 3), BAD)])
def test_the_set_with_the_larger_share_wins_a_conflict(shares, winner):
    sets = [TuningSet([GOOD.text], shares[0]), TuningSet([BAD.text], shares[1])]
    assert ranked(tune(START, sets, lambda weights: [[ranked(weights)]] * 2, 2))[0] is winner


def test_weights_that_only_promise_a_gain_are_not_returned():
    def decode(weights):
        return [[ranked(weights) if weights == START else [Candidate("Hoot.", {"fluency": -9, "fidelity": -9})]]]

    assert tune(START, [TuningSet([REFERENCE])], decode, 3) == START


@pytest.mark.parametrize("text", [GOOD.text, BAD.text, "The old owl sleeps.", "Hoot", "", f"{REFERENCE} {BAD.text}"])
def test_the_objective_is_sacrebleus_less_a_penalty_for_length(text):
    result = evaluate([text], [REFERENCE])
    expected = (result.bleu + result.chrf) / 2 - 50 * max(abs(result.length_ratio - 1) - 0.05, 0)
    assert _Pool(TuningSet([REFERENCE]), 1, []).merge([[Candidate(text, {})]]) == pytest.approx(expected)


@pytest.mark.parametrize(("weights", "references"), [({"fluency": 0.0}, [REFERENCE]), (START, [])])
def test_tuning_needs_weights_and_sentences(weights, references):
    with pytest.raises(TransferError):
        tune(weights, [TuningSet(references)], lambda _: [[]], 1)


def test_a_steady_weight_keeps_most_of_its_value():
    def tuned(*steady):
        return tune(START, [TuningSet([REFERENCE])], lambda weights: [[ranked(weights)]], 3, steady)

    assert tuned()["fluency"] < 0.7 * START["fluency"] <= tuned("fluency")["fluency"]
