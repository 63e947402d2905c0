import pytest

from transfer_mt.memory.index import Index
from transfer_mt.memory.unit import Unit
from transfer_mt.structures import Origin


def index_of(*sources):
    return Index(Unit(source, str(at), Origin("memory", at)) for at, source in enumerate(sources))


@pytest.mark.parametrize(
    ("stored", "asked", "is_same"),
    [
        ("Hello, world.", "  Hello ,\u00a0\tworld . ", True),
        ("象の鼻は長い。", "象の\u3000鼻は 長い。", True),
        ("USB を抜く", "USBを抜く", True),
        ("caf\u00e9", "cafe\u0301", True),
        ("a part", "apart", False),
        ("Take 1.5 mg", "Take 1. 5 mg", False),
        ("12個", "1 2個", False),
        ("Polish it", "polish it", False),
        ("Go.", "Go?", False),
    ],
)
def test_an_exact_match_differs_only_in_white_space_that_means_nothing(stored, asked, is_same):
    assert (index_of(stored).exact(asked) is not None) == is_same


def test_the_last_unit_with_a_source_is_its_exact_match():
    assert index_of("Open", "Close", "Open").exact("Open").target == "2"


@pytest.mark.parametrize(
    ("sources", "asked", "shares"),
    [
        (["he sold a red car", "she bought a red car", "rain is near"], "she bought a blue car", [("1", 0.8)]),
        (["雨が降る", "私は猫を見た", "私は猫を飼う"], "私は犬を見た", [("1", 0.83), ("2", 0.5)]),
        (["one"], "", []),
        ([], "one", []),
    ],
)
def test_near_matches_come_closest_first(sources, asked, shares):
    found = index_of(*sources).nearest(asked, 5, 0.5)
    assert [(unit.target, round(share, 2)) for share, unit in found] == shares


def test_a_rare_word_finds_its_unit_among_many_that_share_the_common_ones():
    sources = [f"the part {number} is in the box" for number in range(20_000)]
    assert index_of(*sources).nearest("the part 777 is in the bag", 1, 0.5)[0].unit.target == "777"
