"""Documents through the command line, with the shipped English-Spanish pair."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from test_cli import COMMAND, run  # noqa: F401

from transfer_mt import Translator
from transfer_mt.scale import dispatch
from transfer_mt.search.decoder import Decoder

PLURAL = 'msgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] ""\nmsgstr[1] ""\n'


@pytest.fixture
def translate(run, write):  # noqa: F811
    terms = write(".terms.tsv", "car\tcoche\nfile\tarchivo\n")
    return lambda *arguments, stdin=b"": run("translate", "en-es", "-d", terms, *arguments, stdin=stdin)


@pytest.mark.parametrize(
    ("format", "text", "expected"),
    [
        ("html", "the <b>red</b> car", "el coche <b>rojo</b>"),
        ("text", "the <b>red</b> car", "el coche <b>rojo</b>"),
        ("html", "the <b>big</b> house", "la casa <b>grande</b>"),
        ("markdown", "[The red](x) car", "[El coche rojo](x)"),
        ("text", "  The cat\tThe dog ", "  El gato\tEl perro "),
        ("po", PLURAL, 'msgstr[0] "%d archivo"\nmsgstr[1] "%d archivos"'),
    ],
)
def test_markup_follows_a_real_translation(translate, format, text, expected):
    assert translate("--format", format, text).out.endswith(expected + "\n")


def test_json_gives_each_segment_its_position_and_each_word_its_offsets(translate, write):
    write("a.md", "# 12 `x`\n\nThe *red* car. I see it.\n")
    heading, record = map(json.loads, translate("-i", "a.md", "--json").out.splitlines())
    assert (heading["source"], record["position"]) == ("12 {1}", "a.md:3")
    words = [word for sentence in record["sentences"] for word in sentence["words"]]
    assert [record["translation"][slice(*word["target"])] for word in words] == [word["text"] for word in words]
    assert [record["source"][slice(*word["source"][0])] for word in words[:4]] == ["The", "car", "red", "."]


def test_json_carries_the_score(translate):
    record = json.loads(translate("The car is red. I see it.", "--json").out)
    assert all(0 <= one["score"] <= 100 and one["band"] and "reasons" in one for one in [record, *record["sentences"]])


def test_the_cache_gives_back_the_same_markup(translate, monkeypatch):
    arguments = "--format", "html", "--cache", "cache", "<p>I like the <b>red</b> car and <code>x</code>."
    first = translate(*arguments)
    monkeypatch.setattr(Decoder, "decode", None)
    assert translate(*arguments) == first == (0, first.out, "")
    assert "coche <b>rojo</b>" in first.out


def test_workers_give_the_bytes_of_one_job(translate, write, monkeypatch):
    monkeypatch.setattr(dispatch, "TASK_BYTES", 200)
    monkeypatch.setattr(dispatch, "WORTH_WORKERS", 400)
    page = write("a.html", "".join(f"<p>I saw {number} <b>red</b> cars." for number in range(60)))
    one, two = (translate("--mode", "direct", "-i", page, "--jobs", jobs) for jobs in (1, 2))
    assert (two, two.out.count("<b>")) == (one, 60)


@pytest.mark.parametrize("command", [["translate", "en-es", "--tmx"], ["dict", "suggest", "en-es"]])
def test_workers_give_the_listings_of_one_job(run, write, monkeypatch, command):  # noqa: F811
    monkeypatch.setattr(dispatch, "TASK_BYTES", 200)
    monkeypatch.setattr(dispatch, "WORTH_WORKERS", 400)
    text = write("a.txt", "".join(f"I saw {number} red cars.\n" for number in range(60)))
    one, two = (run(*command, "--mode", "direct", "-i", text, "--jobs", jobs) for jobs in (1, 2))
    assert one == two and re.search(r"I saw 59 red cars|red car\t\tfrequent\t60", two.out)


def test_conllu_is_translated_from_its_own_tree(translate, write):
    rows = ["1 The the DET DT _ 3 det _ _", "2 red red ADJ JJ _ 3 amod _ _", "3 car car NOUN NN _ 0 root _ _"]
    write("a.conllu", "\n".join(rows).replace(" ", "\t"))
    assert translate("-i", "a.conllu") == (0, "El coche rojo\n", "")


def test_the_encoding_can_be_named(translate):
    assert "Łódź" in translate("--encoding", "iso-8859-2", stdin="The car is in Łódź.".encode("iso8859_2")).out


def test_a_folder_is_mirrored_and_a_bad_file_costs_no_other(translate, write):
    for name, text in {
        "a.txt": "the car",
        "b/bad.xlf": "<",
        "b/c.md": "the car",
        "d.css": "a car",
        ".git/e.txt": "",
    }.items():
        write(f"in/{name}", text)
    status, _, err = translate("-i", "in", "-o", "in/es")
    assert (status, err.count("\n"), "in/b/bad.xlf:1" in err) == (1, 1, True)
    written = {path.relative_to("in/es").as_posix(): path.read_text() for path in Path("in/es").rglob("*.*")}
    assert written == {"a.txt": "el coche", "b/c.md": "el coche", "d.css": "a car"}


def test_the_input_is_replaced_only_on_request(translate, write):
    path = write("in/a.txt", "the car")
    os.symlink(path, "link.txt")
    for arguments in (["-i", "in", "-o", "in"], ["-i", path, "-o", "link.txt"], ["-i", "in", "--json", "-o", path]):
        assert "would be overwritten" in translate(*arguments).err
    assert path.read_text() == "the car"
    assert translate("-i", "in", "--in-place") == (0, "", "")
    assert path.read_text() == "el coche"


def test_a_failing_sentence_passes_through_with_its_position_and_status(translate, write, monkeypatch):
    decode = Decoder.decode
    monkeypatch.setattr(Decoder, "decode", lambda self, tree, *rest: 1 / 0 if tree.start else decode(self, tree, *rest))
    status, out, err = translate("-i", write("a.html", "<hr>\n<p>The car. A <b>red</b> house.").name)
    assert (status, out) == (3, "<hr>\n<p>El coche. A <b>red</b> house.")
    assert err.startswith("transfer-mt: a.html:2: left untranslated: ZeroDivisionError")


def test_a_terminal_shows_a_progress_bar(translate, write, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "a.md:   0%|" in translate("-i", write("a.md", "# the car").name, "-o", "b.md").err


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_gives_one_message(translate):
    assert translate("the car", "-o", "/dev/full") == (
        1,
        "",
        "transfer-mt: /dev/full: cannot write it: no space left on device\n",
    )


def started(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        [*COMMAND, "translate", "en-es", "--mode", "direct", *map(str, arguments)], bufsize=0, **pipes
    )


def test_an_open_pipe_is_answered_takes_up_edits_and_may_be_closed(write):
    with started("-d", write("terms.tsv", "car\tcoche\n")) as process:
        process.stdin.write(b"car\n")
        assert process.stdout.readline() == b"coche\n"
        write("terms.tsv", "car\tcarruaje\n")
        process.stdin.write(b"car\n")
        assert process.stdout.readline() == b"carruaje\n"
        process.stdout.close()
        process.stdin.write(b"car\n")
        assert (process.wait(), process.stderr.read()) == (1, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_the_old_file_and_no_other(write, number):
    output = write("out.txt", "old")
    with started("-o", output) as process:
        process.stdin.write("象の鼻は長いと思う。".encode() * 400 + b"\n")
        assert b"warning" in process.stderr.readline()
        process.send_signal(number)
        # Python handles a signal that comes just before a read only when that read returns, so the input is ended.
        assert (process.communicate()[1], process.returncode) == (b"", 128 + number)
    assert [(path.name, path.read_text()) for path in output.parent.iterdir()] == [("out.txt", "old")]


def test_listings_and_python_put_the_tags_of_plain_text_where_translate_does(translate):
    line = "the <b>red</b> car"
    expected, record = translate(line).out.strip(), json.loads(translate(line, "--json").out)
    assert (record["source"], record["translation"], record["plain"]["source"]) == (line, expected, "the red car")
    rows = [row.split("\t")[2] for row in translate(line, "--nbest", "3").out.splitlines()]
    assert rows[0] == expected == Translator("en-es", settings={"region": "spain"}).translate(line)
    assert all(re.search(r"<b>\w+</b>", row) for row in rows)
