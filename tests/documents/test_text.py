import io

import pytest
from mirror import Mirror

from transfer_mt import TransferError
from transfer_mt.documents import source as sources
from transfer_mt.documents.conventions import LONGEST_LINE
from transfer_mt.documents.source import Source
from transfer_mt.documents.translation import Report, translate_file, translate_source, translate_string


@pytest.mark.parametrize(
    ("pair", "text", "seen"),
    [
        ("en-es", "One two\n  three.\n\nFour\n", ["One two three.", "Four"]),
        ("en-es", "A well-\nknown beau\u00ad\ntiful cat", ["A well-known beau\u00adtiful cat"]),
        ("en-es", "Title\n=====\nBuy:\n- one\n  two\n2. six", ["Title", "=====", "Buy:", "- one two", "2. six"]),
        ("ja-en", "象の鼻\nは長い。\n　猫だ。", ["象の鼻は長い。", "　猫だ。"]),
    ],
)
def test_unwrapping_joins_the_lines_of_a_paragraph(pair, text, seen):
    list(translate_source(mirror := Mirror(pair), Source(text, unwrap=True), Report()))
    assert mirror.seen == seen


def test_line_ends_and_the_byte_order_mark_are_kept(write, tmp_path):
    translate_file(Mirror(), write("a.txt", "\ufeff a b\t\r\n\rc d\n\ne f"), tmp_path / "b.txt")
    assert (tmp_path / "b.txt").read_bytes().decode() == "\ufeff B A\t\r\n\rD C\n\nF E"


@pytest.mark.parametrize("format", ["text", "html"])
def test_an_endless_line_is_given_to_the_translator_in_whole_sentences(format):
    mirror = Mirror()
    out = translate_string(mirror, "It is not very short. " * 5_000, format)
    assert [(len(line) <= LONGEST_LINE, line[:2], line.strip()[-1]) for line in mirror.seen] == [(True, "It", ".")] * 3
    assert out.split() == [".", "SHORT", "VERY", "NOT", "IS", "IT"] * 5_000


@pytest.mark.parametrize(
    ("format", "entry"), [("text", "a b\n"), ("srt", "0:01,0 --> 0:02,0\na b\n\n"), ("po", 'msgid "a"\nmsgstr "b"\n\n')]
)
def test_output_starts_before_the_input_is_all_read(format, entry):
    stream = io.BytesIO(entry.encode() * 1_000_000)
    assert next(translate_source(Mirror(), Source(stream, format=format), Report()))
    assert stream.tell() < len(stream.getvalue()) / 2


def test_a_document_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "a.html").open("wb") as file:
        file.truncate(sources.LARGEST_DOCUMENT + 1)
    with pytest.raises(TransferError, match="more than 50 MB"):
        translate_file(Mirror(), tmp_path / "a.html", tmp_path / "b.html")


@pytest.mark.parametrize(
    ("pair", "text", "is_wrong"),
    [
        ("ja-en", "The red car is in the garage.", True),
        ("ja-en", "我们今天没有时间去那个地方。", True),
        ("ja-en", "Debian GNU/Linux の installer を使う。", False),
        ("ja-en", "東京都新宿区西新宿二丁目", False),
        ("en-es", "象の鼻は長いと思います。", True),
        ("en-es", "El coche rojo está en el garaje de la casa.", True),
        ("en-es", "He flew from Los Angeles to Las Vegas and El Paso.", False),
        ("en-es", "https://example.org/de/la/en/el 12", False),
    ],
)
def test_text_in_another_language_gets_a_warning(pair, text, is_wrong):
    translate_string(Mirror(pair), text, "text", report := Report())
    assert len(report.warnings) == is_wrong


def test_a_wrong_key_in_the_manifest_is_named():
    with pytest.raises(TransferError, match="did you mean plural_forms"):
        translate_string(Mirror(documents={"plural_form": ""}), "a")
