"""Drop the rows of the learned tables that add least for their size, which keeps the wheel under 100 MB."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence

from transfer_mt.lexicon.entry import Entry
from transfer_mt.paths import DATA
from transfer_mt.structures import Origin
from transfer_mt.table import Table, write_table

Test = Callable[[Sequence[str]], bool]


def _weighs(least: float) -> Test:
    return lambda row: abs(float(row[-1])) >= least


def _is_word_or_seen(least: float) -> Test:
    """A count below 1 records that a dictionary's phrase seldom fits, or comes from a corpus that counts for less."""

    def test(row: Sequence[str]) -> bool:
        entry = Entry.from_row(list(row), Origin(""))
        return " " not in entry.source or not 1 <= entry.count < least

    return test


KEPT = {
    "models/ja-en/phrases.table": _is_word_or_seen(5),
    "models/ja-en/words.table": _weighs(0.25),
    "models/en-ja/words.table": _weighs(0.25),
    "lexicons/en-ja/learned.table": _is_word_or_seen(1.1),
}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name, is_kept in KEPT.items():
        write_table(DATA / name, list(filter(is_kept, Table(DATA / name))))


if __name__ == "__main__":
    main()
