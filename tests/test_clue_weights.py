from transfer_mt.clue_weights import ClueWeights
from transfer_mt.table import Table


def test_totals_are_the_same_before_and_after_a_decision_is_read_whole():
    shipped = Table(
        [("bank", "has river", "orilla", "1.5"), ("bank", "has river", "banco", "-1"), ("banks", "x", "y", "9")]
    )
    learned = Table([("bank", "has river", "orilla", "0.25"), ("bank", "has loan", "banco", "2")])
    large = Table([("bank", f"has word{at}", "banco", "1") for at in range(1_000)])
    weights = ClueWeights([shipped, learned, large])
    for _ in range(600):
        assert weights.totals("bank", ["orilla"], [1.0], ["has river", "x"]) == [2.75]
        assert weights.totals("bank", ["banco", "orilla"], [0.0, 0.0], ["has word7", "has river"]) == [0.0, 1.75]
        assert weights.totals("ban", ["orilla"], [1.0], ["has river"]) == [1.0]
        assert weights.of("bank", "has river") == {"orilla": 1.75, "banco": -1.0}
