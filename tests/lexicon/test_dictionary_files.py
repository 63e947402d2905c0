import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from transfer_mt.errors import TransferError
from transfer_mt.lexicon.dictionary_files import read_dictionary

ENTRIES = [("鼻", "proboscis", ""), ("起動", "boot up", "VERB")]
TBX = """<martif type="TBX"><text><body>
<termEntry><descrip type="subjectField">Zoology</descrip>
  <langSet xml:lang="ja"><tig><term>鼻</term></tig></langSet>
  <langSet xml:lang="en-US">
    <tig><term>schnoz</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig>
    <tig><term>snout</term><termNote type="administrativeStatus">admittedTerm-admn-sts</termNote></tig>
    <ntig><termGrp><term>pro<hi>boscis</hi></term></termGrp></ntig></langSet></termEntry>
<termEntry><langSet xml:lang="fr"><tig><term>nez</term></tig></langSet></termEntry>
<termEntry><langSet xml:lang="en-US"><tig><term>boot up</term></tig></langSet>
  <langSet xml:lang="ja"><tig><term>起動</term><termNote type="partOfSpeech">verb</termNote></tig></langSet></termEntry>
</body></text></martif>"""
TBX_3 = """<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="urn:example:min" style="dct"><text><body>
<conceptEntry><langSec xml:lang="ja"><termSec><term>鼻</term></termSec></langSec>
  <langSec xml:lang="en"><termSec><term>proboscis</term></termSec></langSec></conceptEntry>
<conceptEntry><langSec xml:lang="ja"><termSec><term>起動</term></termSec></langSec>
  <langSec xml:lang="en"><termSec><term>boot up</term><min:partOfSpeech>verb</min:partOfSpeech></termSec></langSec>
</conceptEntry></body></text></tbx>"""


def read(path, pair="ja-en"):
    return read_dictionary(path, *pair.split("-"), ("utf_8", "utf_16", "cp932"))


def entries(path, pair="ja-en"):
    return [(term.source, term.target, term.pos) for term in read(path, pair)]


def workbook(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", "鼻\tproboscis\n起動\tboot up\tverb\n"),
        ("a.txt", "\ufeff# Terms\r\n\r\n鼻\tproboscis\t\t\r\n\t\t\r\n 起動 \tboot\xa0 up\u200b\tV."),
        ("a.tsv", "Target\tNote\tSource\tPart of speech\nproboscis\tZoology\t鼻\nboot up\t\t起動\tｖｅｒｂ\n"),
        ("a.tsv", "Our terms\t\t\nMay\n\nsource\ttarget\tpos\n鼻\tproboscis\n起動\tboot up\tverb\n"),
        ("a.tsv", 'source\ttarget\tpos\tnote\n"鼻"\t"proboscis"\t\t"Two\nlines"\n起動\t"boot\nup"\tverb\n'),
        ("a.csv", "鼻,proboscis\n起動, boot up, verb\n"),
        ("a.csv", "sep=;\n用語集;;\n;;\n原文;訳語;品詞\n鼻;proboscis;\n起動;boot up;動詞\n"),
        ("a.csv", "Product glossary\n鼻,proboscis\n起動,boot up,verb\n"),
        (
            "a.csv",
            "Updated:,May\nＩＤ,English (US),French,日本語,POS\n1,proboscis,nez,鼻,\n2,,lit,床,\n3,boot up,,起動,v",
        ),
        ("a.csv", ",鼻,proboscis\n,起動,boot up,verb\n"),
        ("a.tsv", "source\ttarget\tpos\tcontext\n鼻\tproboscis\t-\tAn example: the nose.\n起動\tboot up\tverb"),
        ("a.tsv", "boot up\t起動\tverb\nproboscis\t鼻\n"),
        (
            "a.utx",
            "#UTX 1.11; en-US/ja-JP; bidirectional\n#Ours\n#src\ttgt\ttgt:pos\nproboscis\t鼻\t-\nboot up\t起動\tverb",
        ),
        (
            "a.utx",
            "#UTX 1.20; lang: src:ja/tgt:en\n#src:ja\ttgt:en\tpos:ja\n鼻\tproboscis\n#犬\tdog\n起動\tboot up\tvt",
        ),
        ("a.tbx", TBX),
        ("a.tbx", TBX_3),
        ("a.yaml", "- {en: proboscis, ja: 鼻, note: Zoology}\n- {ja: 起動, en: boot up, pos: verb}\n"),
        ("a.yaml", "鼻: proboscis\n起動: {target: boot up, pos: verb}\n"),
        ("a.YML", "- {source: 鼻, target: proboscis}\n- Source: 起動\n  Target: boot up\n  POS: Verb\n"),
    ],
)
def test_the_ways_to_write_a_dictionary(write, name, text):
    assert entries(write(name, text)) == ENTRIES


@pytest.mark.parametrize("encoding", ["utf_16", "cp932"])
def test_a_spreadsheets_encodings(tmp_path, encoding):
    path = tmp_path / "a.txt"
    path.write_bytes("鼻\tproboscis\r\n起動\tboot up\tverb\r\n".encode(encoding))
    assert entries(path) == ENTRIES


@pytest.mark.parametrize(
    ("name", "text", "targets"),
    [
        ("a.yaml", "いいえ: no\n版: 1.10\nヌル: null\n", ["no", "1.10", "null"]),
        ("a.tsv", '「\t"\n鼻\tnose\n」\t"\n', ['"', "nose", '"']),
        (
            "a.tsv",
            '盤\t12" disc\n保存\t"Save" key\n終了\t"the ""End"" key"',
            ['12" disc', '"Save" key', 'the "End" key'],
        ),
        ("a.tsv", "#タグ\t#tag\n技師\t👩‍💻\n", ["#tag", "👩‍💻"]),
        ("a.tsv", "", []),
        ("a.yaml", "# Nothing yet.\n", []),
    ],
)
def test_a_target_stays_as_it_was_typed(write, name, text, targets):
    assert [target for _, target, _ in entries(write(name, text))] == targets


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tsv", "鼻 nose\n口\tmouth\n", "1: no tab or comma between the source and the target in '鼻 nose'"),
        (
            "a.csv",
            "ja,en-GB,en-US\n鼻,nose,nose\n",
            "1: several columns for en among en-GB, en-US; .*a.csv#target=en-US",
        ),
        ("a.csv", "Japanese,French\n鼻,nez\n", "1: no column for en among Japanese, French"),
        ("a.csv", "source,target\n鼻,nose, snout\n", "2: too many columns"),
        ("a.csv", "source,target,gender\n鼻,nose,femenin\n", "2: unknown gender 'femenin'; did you mean"),
        ("a.csv", "source,target,dnt\n鼻,nose,yes\n", "2: '鼻' has a translation, and is marked"),
        ("a.tbx", "<martif>\n<text></martif>", "2: not well-formed XML"),
        ("a.tbx", "<html/>", "1: not a TBX termbase"),
        ("a.tbx", '<!DOCTYPE martif [<!ENTITY x SYSTEM "a.tbx">]>\n<martif>&x;</martif>', "2: not well-formed XML"),
        ("a.yaml", "[" * 50, "1: nested too deeply"),
        ("a.tsv", '口\t"open\nmouth"\n鼻\t\n', "3: an entry needs a source and a target, and this has only '鼻'"),
        ("a.tsv", "鼻\tnose\tnuon\n", "1: unknown part of speech 'nuon'; did you mean noun"),
        ("a.tsv", "鼻\tnose\tnoun\tzoology\n", "1: too many columns"),
        ("a.yaml", "口: mouth\n鼻:\n", "2: an entry needs a source and a target"),
        ("a.yaml", "鼻: {traget: nose}\n", "1: unknown key 'traget'; did you mean target"),
        ("a.yaml", "鼻: [nose, trunk]\n", "1: expected 'source: target'"),
        ("a.yaml", "鼻 nose\n", "1: expected 'source: target'"),
        ("a.yaml", "口: mouth\n鼻: a: b\n", "2: not valid YAML"),
    ],
)
def test_a_mistake_is_told_with_its_line(write, name, text, message):
    with pytest.raises(TransferError, match=f"{name}:{message}"):
        entries(write(name, text))


def test_a_termbase_gives_its_domains_and_forbidden_terms_and_serves_both_ways(write):
    path = write("a.tbx", TBX)
    assert (read(path)[0].domain, read(path)[0].forbidden, read(path)[0].origin.line) == ("zoology", ("schnoz",), 3)
    assert [entry[:2] for entry in entries(path, "en-ja")][:3] == [
        ("schnoz", "鼻"),
        ("snout", "鼻"),
        ("proboscis", "鼻"),
    ]


def test_a_status_can_forbid_a_rows_target(write):
    (term,) = read(write("a.utx", "#UTX 1.11; ja/en\n#src\ttgt\tterm status\n鼻\tschnoz\tforbidden\n"))
    assert (term.target, term.forbidden) == ("", ("schnoz",))


@pytest.mark.parametrize(
    ("text", "choice", "expected"),
    [
        ("coche\tcar\n", "#reverse", ("car", "coche", "")),
        ("Español\tEnglish\ncoche\tcar\n", "", ("car", "coche", "")),
        ("en\tes-ES\tes-MX\ncar\tcoche\tcarro\n", "#target=es-mx", ("car", "carro", "")),
        ("Ours\tTheirs\ncoche\tcar\n", "#source=Theirs,target=Ours", ("car", "coche", "")),
        ("English\tinglés\n", "", ("English", "inglés", "")),
    ],
)
def test_the_user_may_name_the_columns(write, text, choice, expected):
    assert entries(f"{write('a.tsv', text)}{choice}", "en-es") == [expected]


def test_a_workbook_with_one_table(tmp_path):
    rows = [["Our terms"], [], ["English", "Japanese"], [" proboscis", "鼻"], [360, "三六〇"]]
    path = workbook(tmp_path / "a.xlsx", About=[["Ask the editor."]], Terms=rows)
    assert entries(path) == [ENTRIES[0], ("三六〇", "360", "")]
    assert read(path)[0].origin.line == 4


def test_of_several_sheets_the_user_names_some(tmp_path):
    path = workbook(
        tmp_path / "a.xlsx", Old=[["鼻", "nose"]], New=[["鼻", "proboscis"]], Verbs=[["起動", "boot up", "v"]]
    )
    assert entries(f"{path}#sheet=New,sheet=Verbs") == ENTRIES
    with pytest.raises(TransferError, match="it has the sheets Old, New, Verbs; name those to use"):
        read(path)
    with pytest.raises(TransferError, match="no sheet 'Verb'; did you mean Verbs"):
        read(f"{path}#sheet=Verb")


PIECES = ["source", "target", "pos", "ja", "en", "dnt", "forms", "鼻", "#UTX 1.11; ja/en", "#src", "sep=", "<martif>"]
PIECES += [*"\t\t\n\n,;\"'#:-[]{}&*!= ", "</martif>"]


@pytest.mark.parametrize("suffix", ["tsv", "yaml", "tbx", "xlsx"])
@settings(derandomize=True, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck), database=None)
@given(content=st.lists(st.sampled_from(PIECES) | st.text(max_size=2)).map("".join).map(str.encode) | st.binary())
def test_any_input_gives_terms_or_an_error_that_names_the_file(tmp_path, suffix, content):
    path = tmp_path / f"a.{suffix}"
    path.write_bytes(content)
    try:
        assert all(term.source and (term.target or term.forbidden) for term in read(path))
    except TransferError as error:
        assert re.match(rf".*a\.{suffix}(:\d+)?: ", str(error))
