import shutil
import subprocess

import polib
import pytest
from mirror import Mirror

from transfer_mt import TransferError
from transfer_mt.documents.translation import Report, translate_file, translate_string

HEADER = """msgid ""
msgstr ""
"Language: es\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""
TEMPLATE = (
    HEADER.replace(": es", ": ").replace("UTF-8", "CHARSET").replace("2; plural=(n != 1)", "INTEGER; plural=EXPRESSION")
)
PLURAL = '#, c-format\nmsgid "%s has %d file"\nmsgid_plural "%s has %d files"\nmsgstr[0] ""\nmsgstr[1] ""\n'


def entry(message, flags=""):
    return f"#, {flags}\n" * bool(flags) + f'msgid "{message}"\nmsgstr ""\n'


def test_only_empty_translations_are_filled_and_each_is_fuzzy(mirrored):
    done = '#  odd   comment\n#, fuzzy\n#| msgid "old"\nmsgid   "one"\n  "two"\nmsgstr "uno"\n\n\n'
    done += '#~ msgid "a"\n#~ msgstr ""\n\n'
    out = mirrored(HEADER + done + '#: a.c:1\nmsgctxt "menu"\n' + entry("one two"), "po")
    assert out == HEADER + done + '#: a.c:1\n#, fuzzy\nmsgctxt "menu"\nmsgid "one two"\nmsgstr "TWO ONE"\n'


@pytest.mark.parametrize("header", [TEMPLATE, ""])
def test_a_template_gets_the_targets_header(mirrored, header):
    metadata = polib.pofile(mirrored(header + entry("one"), "po")).metadata
    assert metadata == polib.pofile(HEADER).metadata


@pytest.mark.parametrize(
    ("message", "flags", "expected"),
    [
        ("one %s", "c-format", "%s ONE"),
        ("%s of %*d", "c-format", "%3$*2$d OF %1$s"),
        ("<a href='%s'>one</a> %d", "c-format", "%2$d <a href='%1$s'>ONE</a>"),
        ("{} of {:>4}", "python-brace-format", "{1:>4} OF {0}"),
        ("%(a)s of %(b)d", "python-format", "%(b)d OF %(a)s"),
        ("%dogs run", "c-format", "RUN OGS %d"),
        ("car", "c-format", "5%% {x}"),
        ("car", "python-brace-format", "5% {{x}}"),
        ("use <file> <b>one two</b>", "", "<b>TWO ONE</b> <file> USE"),
        ("\\n  one two.\\nSix ten\\n", "", "\n  . TWO ONE\nTEN SIX\n"),
        ("one two\\nsix ten", "", "TEN SIX\nTWO ONE"),
        ('\\033 \\"a\\" \\303\\251 b\u2028c', "", 'B É " A " \x1b\u2028C'),
    ],
)
def test_a_message_still_works_in_its_program(mirrored, message, flags, expected):
    out = mirrored(HEADER + entry(message, flags), "po", {"car": "5% {x}"})
    written = "".join(
        line.strip('"') if line.endswith('""') else line[1:-1] for line in out.split("msgstr ")[-1].split("\n")
    )
    assert polib.unescape(written.replace("\\033", "\x1b")) == expected


@pytest.mark.parametrize("message", ["%s of %d", "FAIL now"])
def test_a_message_that_cannot_be_translated_is_left_empty_and_reported(mirrored, message):
    catalogue, report = HEADER + entry(message, "python-format"), Report()
    assert mirrored(catalogue, "po", report=report) == catalogue
    assert [failure.split(":")[0] for failure in report.failures] == ["line 8"]


@pytest.mark.parametrize(
    ("forms", "seen"),
    [
        ("nplurals=2; plural=(n != 1);", ["1 file", "20 files"]),
        ("nplurals=1; plural=0;", ["20 files"]),
        ("nplurals=3; plural=n==1 ? 0 : n>1 && n<5 ? 1 : 2;", ["1 file", "2 files", "20 files"]),
    ],
)
def test_each_plural_form_is_translated_with_a_number_that_takes_it(forms, seen):
    mirror = Mirror(documents={"plural_forms": forms})
    (message,) = polib.pofile(translate_string(mirror, TEMPLATE + PLURAL, "po"))
    assert mirror.seen == [f"%s has {one}" for one in seen]
    assert list(message.msgstr_plural.values()) == [f"{one.split()[1].upper()} %2$d HAS %1$s" for one in seen]


@pytest.mark.parametrize(
    ("label", "spaced", "appended"),
    [
        ("De_lete", "E_liminar", "Eliminar(_L)"),
        ("&Open...", ". . . &Abrir", ". . . Abrir(&O)"),
        ("~Open", "~Abrir", "Abrir(~O)"),
        ("Open(&R)", "Ab&rir", "Abrir(&R)"),
        ("&Cut && go", "GO && &CUT", "GO && CUT(&C)"),
        ("use max_size", "max_size USE", "max_size USE"),
        ("set user_id", "user_id SET", "user_id SET"),
        ("AT&T", "T & AT", "T & AT"),
    ],
)
def test_an_access_key_moves_to_the_translation(label, spaced, appended):
    for settings, expected in (({}, spaced), ({"access_key": "({marker}{KEY})"}, appended)):
        mirror = Mirror(terms={"Delete": "Eliminar", "Open": "Abrir"}, documents=settings)
        assert polib.pofile(translate_string(mirror, entry(label), "po"))[0].msgstr == expected


def test_the_declared_encoding_is_read_and_utf_8_written(tmp_path):
    done = 'msgid "Yes"\nmsgstr "Sí, señor"\n'
    (tmp_path / "a.po").write_bytes((HEADER.replace("UTF-8", "ISO-8859-15") + done).encode("iso8859_15"))
    translate_file(Mirror(), tmp_path / "a.po", tmp_path / "b.po")
    assert (tmp_path / "b.po").read_bytes().decode() == HEADER + done


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext")
def test_msgfmt_accepts_the_output(write, tmp_path):
    messages = [PLURAL, entry("%s of %*d\\n", "c-format"), entry("car %s", "c-format")]
    translate_file(
        Mirror(terms={"car": '"5%\\'}), write("a.pot", "\ufeff" + TEMPLATE + "\n".join(messages)), tmp_path / "b.po"
    )
    subprocess.run(["msgfmt", "-c", "--use-fuzzy", "-o", tmp_path / "b.mo", tmp_path / "b.po"], check=True)
    assert len(polib.mofile(str(tmp_path / "b.mo"))) == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + 'msgid "one\nmsgstr ""\n', "line 7: not PO: a string lacks"),
        (HEADER + 'msgid "one"\nwhat\nmsgstr ""\n', "line 8: not PO: 'what'"),
        (HEADER + 'msgid "one"\n', "line 7: not PO: this entry has no msgstr"),
        (HEADER.replace(": es", ": fr"), "a catalogue for 'fr', not 'es'"),
        (HEADER.replace("(n != 1)", "(n !! 1)"), "plural forms"),
    ],
)
def test_a_mistake_is_located(mirrored, text, message):
    with pytest.raises(TransferError, match=message):
        mirrored(text, "po")
