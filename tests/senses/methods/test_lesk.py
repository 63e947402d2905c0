"""The textbook examples of Lesk's method, with definitions short enough to count the overlaps by eye."""

import pytest

from transfer_mt import Disambiguator
from transfer_mt.senses.methods.lesk import Lesk

# The right senses come last, so that the dictionary's order cannot be what picks them.
PINE_CONE = """
pine:
  - {name: languish, definition: to grow weak with grief}
  - {name: conifer, definition: an evergreen tree with needles}
cone:
  - {name: solid, definition: a solid that tapers to a point}
  - {name: wafer, definition: a wafer that holds ice cream}
  - {name: fruit, definition: the fruit of an evergreen tree}
"""
ASH = """
ash:
  - {name: wood, definition: a pale timber for handles}
  - {name: powder, definition: the powder that remains when something is burned}
  - {name: plant, definition: a tree of the olive family}
fly ash: {definition: the dust from the combustion of fuel, hypernyms: [powder]}
calcined ash: {definition: a fertiliser from bones, hypernyms: [powder]}
"""


@pytest.mark.parametrize(
    ("lemma", "expected"),
    [
        # Of the six pairs, only conifer and fruit share anything: "evergreen" and "tree".
        ("pine", [("conifer", 2), ("languish", 0)]),
        ("cone", [("fruit", 2), ("solid", 0), ("wafer", 0)]),
    ],
)
def test_the_original_finds_the_pair_of_senses_that_overlap_most(inventory, sentence, scores, lemma, expected):
    senses = inventory(PINE_CONE)
    assert scores(Lesk(senses).original, [sentence("pine cone", senses)], lemma) == expected


def test_the_simplified_method_compares_a_definition_with_the_sentence(inventory, sentence, scores):
    senses = inventory(PINE_CONE)
    text = [sentence("pine cone hang/VERB in/ADP a/DET tree", senses)]
    # {evergreen, tree, needle} and {cone, hang, tree} share "tree".
    assert scores(Lesk(senses).simplified, text, "pine") == [("conifer", 1), ("languish", 0)]


@pytest.mark.parametrize(
    ("method", "text", "sense", "score", "evidence"),
    [
        # "burning" and "burned" have one lemma.
        ("simplified-lesk", "On burning coal we get ash.", "powder", 1, ["burn"]),
        # No definition of ash has "combustion" or "coal", so the first sense stands...
        ("simplified-lesk", "On combustion of coal we get ash.", "wood", 0, []),
        # ...but that of the hyponym fly ash has one.
        ("extended-simplified-lesk", "On combustion of coal we get ash.", "powder", 1, ["combustion"]),
    ],
)
def test_ash(write, method, text, sense, score, evidence):
    (ash,) = Disambiguator("en", method, inventory=write("ash.yaml", ASH)).disambiguate(text)
    assert ash.senses[0] == (sense, score, tuple(evidence))


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("There were some bones under the ash tree.", ["plant", "powder"]),  # "tree" is 1 word away, and "bones" 3.
        ("The tree stood far from the ash of the bones.", ["powder", "plant"]),  # "tree" is 5 away, and "bones" 3.
    ],
)
def test_a_tie_goes_to_the_nearest_overlap(write, text, order):
    (ash,) = Disambiguator("en", "extended-simplified-lesk", inventory=write("ash.yaml", ASH)).disambiguate(text)
    # plant has "tree", and powder has "bones" through a hyponym.
    assert [one[:2] for one in ash.senses] == [(order[0], 1), (order[1], 1), ("wood", 0)]


def test_the_extended_method_compares_extended_definitions(inventory, sentence, scores):
    senses = inventory(ASH + "coal: a black fuel\ncombustion: the state in which it is burned\n")
    text = [sentence("on/ADP combustion of/ADP coal we/PRON get/VERB ash", senses)]
    # With its hyponyms, powder is {powder, remain, burn, dust, combustion, fuel, fertiliser, bone}. It shares "fuel"
    # with coal's {black, fuel}, and "burn" with combustion's {state, burn}.
    assert scores(Lesk(senses).extended, text, "ash") == [("powder", 2), ("wood", 0), ("plant", 0)]


@pytest.mark.parametrize(("lemma", "score"), [("trunk", 1), ("diagram", 0)])
def test_a_definition_is_extended_by_its_own_words_in_their_right_senses(inventory, sentence, scores, lemma, score):
    senses = inventory("pine: a tree with needles\ntree: [a diagram of choices, a plant with a trunk and needles]")
    # "needle" makes the tree of pine's definition the plant.
    assert scores(Lesk(senses).extended_simplified, [sentence(f"pine {lemma}", senses)], "pine") == [("pine#1", score)]


def test_annealing_gives_the_same_answer_each_time():
    engine, text = Disambiguator("en", "lesk"), "I saw a man who is 98 years old and can still walk and tell jokes."
    assert engine.disambiguate(text) == engine.disambiguate(text) != []
