from math import sqrt

import numpy as np

from transfer_mt import Disambiguator
from transfer_mt.senses import vectors
from transfer_mt.senses.methods.embedding import Embedding

ASH = """
ash:
  - {name: plant, definition: a tree}
  - {name: timber, definition: the wood of that tree}
  - {name: residue, definition: the powder that remains when something is burned}
"""
WORDS = {"burn": (1, 0, 0), "powder": (0, 1, 0), "tree": (0, 0, 1), "wood": (0.6, 0, 0.8), "coal": (0.6, 0.8, 0)}


class SmallVectors:
    zero = np.zeros(3, np.float32)

    def get(self, name):
        return (np.array(WORDS[name], np.float32), 1.0) if name in WORDS else None


def test_a_sense_scores_the_cosine_of_its_definition_with_the_sentence(monkeypatch, inventory, sentence, scores):
    monkeypatch.setattr(vectors, "_shipped", SmallVectors)
    senses = inventory(ASH)
    text = [sentence("on/ADP burn/VERB coal we/PRON get/VERB ash", senses)]
    # The sentence lies along (2, 1, 0); residue along (1, 1, 0), timber along (1, 0, 3), and plant along (0, 0, 1).
    expected = [("residue", 3 / sqrt(5 * 2)), ("timber", 2 / sqrt(5 * 10)), ("plant", 0)]
    assert scores(Embedding(senses), text, "ash") == expected


def test_the_shipped_vectors_take_the_ash_of_coal_for_the_residue():
    ash = Disambiguator("en", "embedding").disambiguate("On burning coal we get ash.")[-1]
    assert ash.senses[0].sense == "ash.n.01"
