import pytest

pytest.importorskip("jamdict_data")

from builders.glosses import clean


@pytest.mark.parametrize(
    ("gloss", "pos", "expected"),
    [
        ("wild boar (Sus scrofa (Linnaeus))", "NOUN", "wild boar"),
        ("to hang (something) up", "VERB", "to hang up"),
        ("counter for books, magazines, etc.", "COUNTER", "books"),
        ("Tōkyō", "NOUN", "Tokyo"),
        ("indicates a question", "NOUN", ""),
        ("type of lacquerware", "NOUN", ""),
        ("the more ... the better", "ADV", ""),
    ],
)
def test_a_gloss_loses_what_is_meant_for_the_reader(gloss: str, pos: str, expected: str) -> None:
    assert clean(gloss, pos) == expected
