import pytest

from transfer_mt.errors import TransferError
from transfer_mt.learn.corpus import read_corpus

PAIRS = [("象の鼻は長い。", "An elephant's trunk is long."), ("「雨だ」", '"It is raining."')]
TSV = "".join(f"{source}\t{target}\n" for source, target in PAIRS)
TMX = """<?xml version="1.0"?>
<!DOCTYPE tmx [<!ENTITY product "Trunk 2">]>
<tmx version="1.4"><header/><body>
<tu><tuv xml:lang="EN-us"><seg>An <bpt i="1">&lt;b></bpt>elephant's<ept i="1">&lt;/b></ept>
      trunk is <hi>long</hi>.<!-- checked --></seg></tuv>
    <tuv xml:lang="ja-JP"><seg>象の鼻は<ph>{1}</ph>長い。&product;</seg></tuv></tu>
<tu><tuv xml:lang="ja"><seg>未訳</seg></tuv></tu>
<tu><tuv lang="ja_JP"><seg>「雨だ」</seg></tuv><tuv lang="en"><seg>"It is raining."</seg></tuv></tu>
</body></tmx>"""


def read(folder, files, encoding="utf_8"):
    for name, text in files.items():
        (folder / name).write_bytes(text.encode(encoding))
    return list(read_corpus([folder / name for name in files], "ja", "en", ("utf_8", "utf_16", "cp932")))


@pytest.mark.parametrize(
    "files",
    [
        {"a.tsv": TSV},
        {"a.tsv": f"ja\ten\n\n\t\n未訳\t\n{TSV}".replace("\n", "\t\r\n")},
        {"a.tsv": TSV.replace('"It is raining."', '"""It is raining."""')},
        {"a.ja": "象の鼻は長い。\n\n「雨だ」", "a.en": 'An elephant\'s trunk is long.\n\n"It is raining."\n\n'},
        {"a.tsv": '"en"\t"ja"\n"An elephant\'s trunk is long."\t"象の鼻は長い。"\n"""It is raining."""\t"「雨だ」"'},
        {"a.TMX": TMX},
    ],
)
@pytest.mark.parametrize("encoding", ["utf_8", "utf_16"])
def test_every_format_gives_the_same_pairs(tmp_path, files, encoding):
    assert read(tmp_path, files, encoding) == PAIRS


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.tsv": f"{TSV}雨,rain\n"}, "a.tsv:3: expected two columns"),
        ({"a.tsv": "1\t雨\train\n"}, "a.tsv:1: expected two columns"),
        ({"a.ja": "雨\n", "a.en": "rain\nsnow\n"}, "a.en:2: .*a.ja ends before"),
        ({"a.tmx": TMX.replace('"ja', '"fr')}, "a.tmx:4: no translation unit has both ja and en.*fr-JP"),
        ({"a.tmx": TMX.replace("</hi>", "")}, "a.tmx:5: not well-formed"),
        ({"a.tmx": ""}, "a.tmx:1: not well-formed"),
        ({}, "not 0 files"),
    ],
)
def test_errors_name_the_file_and_line(tmp_path, files, message):
    with pytest.raises(TransferError, match=message):
        read(tmp_path, files)
