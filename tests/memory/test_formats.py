import pytest
from lxml import etree

from transfer_mt import Translator
from transfer_mt.errors import TransferError
from transfer_mt.memory.formats import read_units, tmx
from transfer_mt.memory.unit import Languages

EN_ES = Languages("en", "es", ("utf_8", "utf_16", "cp1252"))
PO = r"""msgid ""
msgstr "Language: es_MX\nContent-Type: text/plain; charset=UTF-8\n"

msgid "_Close the door."
msgstr "Ci_erre el portón."

#, fuzzy
msgid "Doubtful"
msgstr "Dudoso"

msgid "Untranslated"
msgstr ""

msgid "%d file"
msgid_plural "%d files"
msgstr[0] "%d fichero"
msgstr[1] "%d ficheros"

#~ msgid "Old"
#~ msgstr "Viejo"
"""
XLIFF_1 = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file source-language="en-US" target-language="es"><body><group>
<trans-unit id="1"><source>Close the <g id="1">door</g>.</source><target>Cierre el <g id="1">portón</g>.</target>
  <alt-trans><source>Close it.</source><target>Ciérralo.</target></alt-trans></trans-unit>
<trans-unit id="2"><source>Doubtful</source><target state="needs-review-translation">Dudoso</target></trans-unit>
<trans-unit id="3"><source>Untranslated</source></trans-unit>
<trans-unit id="4"><source>%d file %d files</source>
  <seg-source><mrk mtype="seg" mid="1">%d file</mrk> <mrk mtype="seg" mid="2">%d files</mrk></seg-source>
  <target><mrk mtype="seg" mid="1">%d fichero</mrk> <mrk mtype="seg" mid="2">%d ficheros</mrk></target></trans-unit>
</group></body></file></xliff>"""
XLIFF_2 = """<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="es"><file id="f">

<unit id="1"><segment><source>Close the <pc id="1">door</pc>.</source><target>Cierre el portón.</target></segment>
  <segment state="initial"><source>Doubtful</source><target>Dudoso</target></segment></unit>
<unit id="2"><segment state="final"><source>%d file</source><target>%d fichero</target></segment>
  <segment state="reviewed"><source>%d files</source><target>%d ficheros</target></segment></unit>
</file></xliff>"""
FINISHED = [("Close the door.", "Cierre el portón."), ("%d file", "%d fichero"), ("%d files", "%d ficheros")]
FILES = [("a.po", PO, 4), ("a.xlf", XLIFF_1, 3), ("a.xliff", XLIFF_2, 3)]


@pytest.mark.parametrize(("name", "text", "line"), FILES)
def test_only_finished_translations_are_read_each_with_its_line(write, name, text, line):
    units = list(read_units(write(name, text), EN_ES))
    assert [unit[:2] for unit in units] == FINISHED
    assert units[0].origin.line == line


@pytest.mark.parametrize(("name", "text", "line"), FILES)
def test_a_file_serves_the_reverse_pair(write, name, text, line):
    assert [unit[1::-1] for unit in read_units(write(name, text), Languages("es", "en"))] == FINISHED


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.po", PO.replace("es_MX", "fr"), "a.po: its translations are in fr, not es"),
        ("a.po", PO + "stray\n", r"a.po: not a PO file.*line 21"),
        ("a.xlf", XLIFF_1.replace('"es"', '"fr"'), "a.xlf:3: this translates en-US to fr, not en to es"),
        ("a.xlf", "<html/>", "a.xlf: not an XLIFF file"),
        ("a.csv", "door,puerta\n", "a.csv:1: expected two columns with a tab"),
    ],
)
def test_a_file_that_would_be_misread_is_refused(write, name, text, message):
    with pytest.raises(TransferError, match=message):
        list(read_units(write(name, text), EN_ES))


def test_columns_are_turned_round_if_their_scripts_say_so(write):
    path = write("a.tsv", "雨が降る。\tIt rains.\n犬を見た。\tI saw a dog.\n")
    assert [unit.source for unit in read_units(path, Languages("en", "ja"))] == ["It rains.", "I saw a dog."]


def test_a_memory_with_nothing_finished_is_refused(write):
    with pytest.raises(TransferError, match="holds no finished translations"):
        Translator("en-es", memory=write("a.po", 'msgid "a"\nmsgstr ""\n'))


def test_written_text_stays_text_and_is_read_back(write):
    source, target = 'a <b> & "c"', "]]></seg>\x07d"
    path = write("a.tmx", "\n".join(tmx.written([(source, target, {"example": "<e>"})], EN_ES)))
    assert [unit[:2] for unit in read_units(path, EN_ES)] == [(source, "]]></seg> d")]
    assert etree.parse(path).findtext(".//prop") == "<e>"
