import pytest

from transfer_mt.errors import TransferError
from transfer_mt.lexicon.user import UserDictionary, read_dictionary, spelling_key

ENTRIES = [("鼻", "proboscis", ""), ("起動", "boot up", "VERB")]


def entries(path):
    return [(entry.source, entry.target, entry.pos) for entry in read_dictionary(path, ("utf_8", "utf_16", "cp932"))]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", "鼻\tproboscis\n起動\tboot up\tverb\n"),
        ("a.txt", "\ufeff# Terms\r\n\r\n鼻\tproboscis\t\t\r\n\t\t\r\n 起動 \tboot\xa0 up\u200b\tV."),
        ("a.tsv", "Target\tNote\tSource\tPart of speech\nproboscis\tZoology\t鼻\nboot up\t\t起動\tｖｅｒｂ\n"),
        ("a.tsv", "Our terms\t\t\nMay\n\nsource\ttarget\tpos\n鼻\tproboscis\n起動\tboot up\tverb\n"),
        ("a.tsv", 'source\ttarget\tpos\tnote\n"鼻"\t"proboscis"\t\t"Two\nlines"\n起動\t"boot\nup"\tverb\n'),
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
        ("a.tsv", "鼻 nose\n口\tmouth\n", "1: no tab between the source and the target in '鼻 nose'"),
        ("a.csv", "鼻,nose\n", "1: no tab .* save the file as tab-separated text"),
        ("a.tsv", '口\t"open\nmouth"\n鼻\t\n', "3: an entry needs a source and a target, and this has only '鼻'"),
        ("a.tsv", "鼻\tnose\tnuon\n", "1: unknown part of speech 'nuon'; did you mean noun"),
        ("a.tsv", "鼻\tnose\tnoun\tzoology\n", "1: too many columns"),
        ("a.yaml", "口: mouth\n鼻:\n", "2: an entry needs a source and a target"),
        ("a.yaml", "鼻: {traget: nose}\n", "1: unknown key 'traget'; did you mean target"),
        ("a.yaml", "鼻: [nose, trunk]\n", "1: expected one word or phrase"),
        ("a.yaml", "鼻 nose\n", "1: expected 'source: target'"),
        ("a.yaml", "口: mouth\n鼻: a: b\n", "2: not valid YAML"),
    ],
)
def test_a_mistake_is_told_with_its_line(write, name, text, message):
    with pytest.raises(TransferError, match=f"{name}:{message}"):
        entries(write(name, text))


@pytest.mark.parametrize(
    ("text", "pos", "target"),
    [
        ("起動\tstart\n起動\tboot", "NOUN", "boot"),
        ("起動\tstart-up\tnoun\n起動\tboot\tverb", "NOUN", "start-up"),
        ("起動\tstart-up\tnoun\n起動\tboot\tverb", "ADJ", "boot"),
        ("起動\tstart-up\n起動\tboot\tverb", "NOUN", "start-up"),
        ("起動\tstart-up\tnoun\n起動\tboot", "NOUN", "boot"),
    ],
)
def test_a_later_entry_wins_within_its_part_of_speech(write, text, pos, target):
    terms = UserDictionary(read_dictionary(write("a.tsv", text)))
    assert terms.entry(terms.find("起動"), pos).target == target


def test_width_and_spacing_do_not_matter(write):
    terms = UserDictionary(read_dictionary(write("a.tsv", "\nＵＳＢ ｶﾞｲﾄﾞ\tUSB guide")))
    assert terms.entry(terms.find(spelling_key("USBガイド")), "NOUN").origin.line == 2
