import os

import pytest

from transfer_mt.errors import TransferError
from transfer_mt.files import decode, read_lines, read_text, replacing

JAPANESE = ("utf_8", "utf_16", "cp932")
LINE = "象の鼻は長いです。\tThe elephant has a long trunk."


@pytest.mark.parametrize("text", ["", "象", "鼻だ", "é", "ｱｲ", "🐘🐘", "★☆→←", "\x1b[0m", "+ZeVnLA-"])
@pytest.mark.parametrize("encodings", [(), JAPANESE])
def test_valid_utf_8_is_always_read_as_such(text, encodings):
    assert decode(text.encode(), "input", encodings) == text


@pytest.mark.parametrize("encoding", ["utf_8", "utf_8_sig", "utf_16", "cp932"])
@pytest.mark.parametrize("repeats", [1, 40_000])
def test_the_usual_encodings_are_read_without_their_mark(tmp_path, encoding, repeats):
    path = tmp_path / "text"
    path.write_bytes((f"{LINE}\r\n" * repeats).encode(encoding))
    assert read_text(path, JAPANESE) == f"{LINE}\r\n" * repeats
    assert list(read_lines(path, JAPANESE)) == [LINE] * repeats


@pytest.mark.parametrize(
    ("text", "encoding"), [("象" * 400_000, "utf_8"), ("An elephant 🐘" * 40_000, "utf_16")], ids=["8", "16"]
)
@pytest.mark.parametrize("shift", range(14))
def test_the_sample_may_end_inside_a_character(tmp_path, text, encoding, shift):
    path = tmp_path / "text"
    path.write_bytes(("a" * shift + text).encode(encoding))
    assert list(read_lines(path, JAPANESE)) == ["a" * shift + text]


@pytest.mark.parametrize(
    ("text", "lines"),
    [("", []), ("\n", [""]), ("a\r", ["a"]), ("a\rb\r\n\nc\u2028d\x0c\x85e", ["a", "b", "", "c\u2028d\x0c\x85e"])],
)
def test_only_lf_crlf_and_cr_end_a_line(tmp_path, text, lines):
    path = tmp_path / "text"
    path.write_bytes(text.encode())
    assert list(read_lines(path)) == lines


@pytest.mark.parametrize("read", [read_text, lambda path, encodings: list(read_lines(path, encodings))])
@pytest.mark.parametrize(("name", "cause"), [("gone", "no such file"), ("folder", "a folder"), ("image", "not text")])
def test_errors_name_the_file_and_the_cause(tmp_path, read, name, cause):
    (tmp_path / "folder").mkdir()
    (tmp_path / "image").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    with pytest.raises(TransferError, match=f"{name}: .*{cause}"):
        read(tmp_path / name, JAPANESE)


def test_a_late_change_of_encoding_is_an_error(tmp_path):
    path = tmp_path / "text"
    path.write_bytes(f"{LINE}\n".encode() * 40_000 + LINE.encode("cp932"))
    with pytest.raises(TransferError, match="does not stay so"):
        list(read_lines(path, JAPANESE))


def test_a_file_is_replaced_only_when_the_writing_ends_well(tmp_path):
    path = tmp_path / "text"
    path.write_text("old")
    path.chmod(0o640)
    with pytest.raises(KeyError), replacing(path) as file:
        file.write("half")
        raise KeyError
    assert path.read_text() == "old"
    with replacing(path) as file:
        file.write("象\n")
    assert path.read_bytes() == "象\n".encode()
    assert path.stat().st_mode & 0o777 == 0o640
    assert os.listdir(tmp_path) == ["text"]


def test_writing_into_a_missing_folder_is_an_error(tmp_path):
    with pytest.raises(TransferError, match="cannot write"), replacing(tmp_path / "gone" / "text"):
        pass


def test_the_encoding_is_judged_where_the_text_stops_being_ascii(tmp_path):
    path = tmp_path / "text"
    path.write_bytes(b"plain\n" * 300_000 + LINE.encode("cp932"))
    assert list(read_lines(path, JAPANESE))[-1] == LINE


@pytest.mark.parametrize(("encoding", "message"), [("utf-8", "not text in utf-8"), ("base64", "unknown encoding")])
def test_a_named_encoding_is_used_or_refused(encoding, message):
    assert decode(LINE.encode("euc_jp"), "input", JAPANESE, "euc-jp") == LINE
    with pytest.raises(TransferError, match=message):
        decode(LINE.encode("euc_jp"), "input", JAPANESE, encoding)
