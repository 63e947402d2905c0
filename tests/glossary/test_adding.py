from concurrent.futures import ThreadPoolExecutor

import pytest
from openpyxl import Workbook, load_workbook

from transfer_mt.errors import TransferError
from transfer_mt.glossary.adding import add_entry
from transfer_mt.lexicon.dictionary_files import read_dictionary
from transfer_mt.pair import load_pair

PAIR = load_pair("ja-en")
NOSE = {"source": "鼻", "target": "trunk"}


@pytest.mark.parametrize(
    ("name", "before", "details", "after"),
    [
        ("a.tsv", "# Ours\n犬\tdog", {}, "# Ours\n犬\tdog\n鼻\ttrunk\n"),
        ("a.tsv", "鼻\tnose\r\n\r\n# Pets\r\n犬\tdog\r\n", {}, "鼻\ttrunk\r\n\r\n# Pets\r\n犬\tdog\r\n"),
        ("a.tsv", "鼻\tnose\n", {"pos": "noun"}, "鼻\tnose\n鼻\ttrunk\tnoun\n"),
        (
            "a.tsv",
            "# Ours\n犬\tdog\n",
            {"domain": "zoo"},
            "# Ours\nsource\ttarget\tpos\tdomain\n犬\tdog\n鼻\ttrunk\t\tzoo\n",
        ),
        ("a.tsv", "dog\t犬\n", {}, "dog\t犬\ntrunk\t鼻\n"),
        ("a.csv", "\ufeffNote;en;ja\nAsk;nose;鼻\n", {}, "\ufeffNote;en;ja\nAsk;trunk;鼻\n"),
        ("a.csv", "", {"target": "=1+1, or so"}, '鼻,"\'=1+1, or so"\n'),
        ("a.utx", "#UTX 1.11; ja/en\n#src\ttgt\n", {"pos": "n"}, "#UTX 1.11; ja/en\n#src\ttgt\tpos\n鼻\ttrunk\tn\n"),
        ("a.yaml", "# Ours", {}, "# Ours\n鼻: trunk\n"),
        ("a.yaml", "鼻: nose   # Ask\nいいえ: no\n", {}, "鼻: trunk  # Ask\nいいえ: no\n"),
        ("a.yaml", "鼻: nose\n", {"pos": "n"}, "鼻:\n- target: nose\n- target: trunk\n  pos: n\n"),
        ("a.yaml", "# Ours\n- {source: 鼻, target: nose}\n", {}, "# Ours\n- {source: 鼻, target: trunk}\n"),
    ],
)
def test_an_entry_is_added_or_changed_and_all_else_stays(write, name, before, details, after):
    path = write(name, before)
    assert add_entry(path, PAIR, NOSE | details).target == (NOSE | details)["target"]
    assert path.read_bytes().decode() == after


def test_a_file_in_an_old_encoding_becomes_one_that_a_spreadsheet_still_reads(tmp_path):
    path = tmp_path / "a.csv"
    path.write_bytes("制御装置,control box\r\n".encode("cp932"))
    add_entry(path, PAIR, {"source": "喫茶店", "target": "café"})
    assert path.read_bytes() == "制御装置,control box\r\n喫茶店,café\r\n".encode("utf_8_sig")


def test_a_workbook_keeps_its_other_cells_and_gets_text(tmp_path):
    book, path = Workbook(), tmp_path / "a.xlsx"
    for row in (["id", "ja", "en"], [1, "鼻", "nose"]):
        book.active.append(row)
    book.save(path)
    add_entry(path, PAIR, NOSE)
    add_entry(path, PAIR, {"source": "和", "target": "=SUM(A1)"})
    sheet = load_workbook(path).active
    assert list(sheet.values)[1:] == [(1, "鼻", "trunk"), (None, "和", "=SUM(A1)")]
    assert sheet["C3"].data_type == "s"


@pytest.mark.parametrize(
    ("name", "text", "details", "message"),
    [
        ("a.tsv", "犬 dog\n", {}, "a.tsv:1: no tab"),
        ("a.tsv", "犬\tdog\n", {"pos": "nuon"}, "did you mean noun"),
        ("a.tbx", "<tbx/>", {}, "a termbase is only read"),
    ],
)
def test_a_refusal_leaves_the_file_alone(write, name, text, details, message):
    path = write(name, text)
    with pytest.raises(TransferError, match=message):
        add_entry(path, PAIR, NOSE | details)
    assert path.read_text(encoding="utf-8") == text


def test_writers_at_once_lose_nothing(tmp_path):
    path = tmp_path / "a.tsv"
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda at: add_entry(path, PAIR, {"source": f"語{at}", "target": "word"}), range(24)))
    assert len(read_dictionary(path)) == 24
