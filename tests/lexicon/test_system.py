import pytest

from transfer_mt import TransferError
from transfer_mt.lexicon.entry import Entry
from transfer_mt.lexicon.system import GOES_ON, IS_WHOLE, Lexicon, write_lexicon


def counted(target, count, forward):
    return Entry("bank", "NOUN", target, "NOUN", count=count, forward=forward)


@pytest.mark.parametrize("name", ["entries.tsv", "entries.table"])
def test_entries_come_back_as_they_were_written(tmp_path, name):
    entry = Entry("_ for wait", "VERB", "esperar", "VERB", {"slot-with": "a"}, (), 0.25, 12.0, 0.5, 0.75)
    write_lexicon(tmp_path / name, [entry])
    lexicon = Lexicon([tmp_path / name])
    assert [found.row() for found in lexicon.entries("_ for wait")] == [entry.row()]
    assert list(map(lexicon.use_of, ["_", "_ for", "_ for wait", "_ fo", "_ to wait"])) == [
        GOES_ON,
        GOES_ON,
        IS_WHOLE,
        0,
        0,
    ]


def test_a_small_newer_corpus_outweighs_a_large_older_one(tmp_path):
    write_lexicon(tmp_path / "old.table", [counted("banco", 900, 0.9), counted("orilla", 100, 0.1)])
    write_lexicon(tmp_path / "new.tsv", [counted("orilla", 20, 1.0)])
    shares = {e.target: e.forward for e in Lexicon([tmp_path / "new.tsv", tmp_path / "old.table"]).entries("bank")}
    assert shares["orilla"] > shares["banco"] > 0
    assert sum(shares.values()) == pytest.approx(1.0)


@pytest.mark.parametrize("row", ["bank\tNOUN\tbanco", "\tNOUN\tbanco\tNOUN", "bank\tNOUN\tbanco\tNOUN\t\t\tnan"])
def test_a_bad_row_is_named_by_its_line(write, row):
    with pytest.raises(TransferError, match=r"entries.tsv:2: expected the columns"):
        Lexicon([write("entries.tsv", f"dog\tNOUN\tperro\tNOUN\n{row}\n")])
