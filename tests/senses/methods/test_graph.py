import numpy as np
import pytest
from scipy import sparse

from transfer_mt.senses.methods.graph import RandomWalk, page_rank

# The middle of a chain of three has m = 0.05 + 0.85 (0.1 + 0.85 m), whatever the weights.
MIDDLE = 0.135 / 0.2775


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ([[0, 1], [1, 0]], [0.5, 0.5]),
        ([[0, 1, 0], [1, 0, 1], [0, 1, 0]], [0.05 + 0.85 * MIDDLE / 2, MIDDLE, 0.05 + 0.85 * MIDDLE / 2]),
        ([[0, 3, 0], [3, 0, 1], [0, 1, 0]], [0.05 + 0.85 * MIDDLE * 3 / 4, MIDDLE, 0.05 + 0.85 * MIDDLE / 4]),
        # Three pages that link only to the first have 0.15 / 4 each.
        ([[0, 0, 0, 0], *[[1, 0, 0, 0]] * 3], [0.0375 + 0.85 * 3 * 0.0375, 0.0375, 0.0375, 0.0375]),
    ],
)
def test_page_rank(weights, expected):
    assert page_rank(sparse.csr_matrix(np.array(weights, float))).tolist() == pytest.approx(expected)


def test_the_best_connected_sense_wins(inventory, sentence, scores):
    senses = inventory("church: [a sect, a building with a tower]\nbell: a gong in a tower")
    # Of three vertices, two are linked: r = 0.05 + 0.85 r = 1/3, and the other has 0.05. Scores are three times that.
    assert scores(RandomWalk(senses), [sentence("church bell", senses)], "church") == [
        ("church#2", 1),
        ("church#1", 0.15),
    ]
