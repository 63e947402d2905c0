"""Drop the rows of the learned tables that add least for their size, which keeps the wheel under 100 MB.

The tables that cost English the most time are also written in their quick form.
"""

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
    "models/ja-en/words.table": _weighs(0.4),
    "models/en-ja/words.table": _weighs(0.25),
    "lexicons/en-ja/learned.table": _is_word_or_seen(1.1),
}
QUICK = [
    "lexicons/en/senses.table",
    "lexicons/en-es/dictionary.table",
    "lexicons/en-es/learned.table",
    "models/en-es/grammar.table",
    "models/ontology.table",
    "models/signatures.table",
]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name in dict.fromkeys([*KEPT, *QUICK]):
        write_table(DATA / name, list(filter(KEPT.get(name), Table(DATA / name))), name in QUICK)


if __name__ == "__main__":
    main()
