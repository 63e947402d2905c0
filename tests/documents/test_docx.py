import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from mirror import Mirror

from transfer_mt import TransferError
from transfer_mt.documents.formats import docx as word
from transfer_mt.documents.translation import translate_file


@pytest.fixture
def translated(tmp_path):
    def translate(document, terms=None):
        document.save(tmp_path / "a.docx")
        translate_file(Mirror(terms=terms), tmp_path / "a.docx", tmp_path / "b.docx")
        return docx.Document(tmp_path / "b.docx")

    return translate


def with_paragraph(xml):
    document = docx.Document()
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{xml}</w:p>"))
    return document


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def field(code, shown):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end"))
    return f"{begin}<w:r><w:instrText>{code}</w:instrText></w:r>{separate}{run(shown)}{end}"


def test_formatting_follows_its_words_across_words_cut_into_runs(translated):
    document = docx.Document()
    paragraph = document.add_paragraph("th", style="Quote")
    paragraph.add_run("e ")
    paragraph.add_run("red").bold = True
    paragraph.add_run(" car\tone two")
    (out,) = translated(document, {"car": "<w:br/>&"}).paragraphs
    assert (out.text, out.style.name) == ("<w:br/>& RED THE\tTWO ONE", "Quote")
    assert [one.text for one in out.runs if one.bold] == ["RED"]


def test_tables_and_headers_are_translated_and_other_files_copied(translated, tmp_path):
    document = docx.Document()
    document.add_table(1, 1).cell(0, 0).text = "one two"
    document.sections[0].header.paragraphs[0].text = "six ten"
    out = translated(document)
    assert (out.tables[0].cell(0, 0).text, out.sections[0].header.paragraphs[0].text) == ("TWO ONE", "TEN SIX")
    before, after = zipfile.ZipFile(tmp_path / "a.docx"), zipfile.ZipFile(tmp_path / "b.docx")
    changed = {name for name in before.namelist() if before.read(name) != after.read(name)}
    assert changed == {"word/document.xml", "word/header1.xml", "word/styles.xml"}


@pytest.mark.parametrize(
    ("xml", "expected"),
    [
        (run("see ") + f'<w:hyperlink w:anchor="a">{run("one two")}</w:hyperlink>', "hyperlink|TWO ONE| SEE"),
        (run("page ") + field("PAGE", "a b"), "fldChar|PAGE|fldChar|a b|fldChar| PAGE"),
        (run("see ") + field("HYPERLINK x", "a b"), "fldChar|HYPERLINK x|fldChar|B A|fldChar| SEE"),
        (run("one") + '<w:r><w:footnoteReference w:id="1"/></w:r>' + run(" two"), "TWO ONE|footnoteReference"),
        (f'<w:bookmarkStart w:id="1"/>{run("a b")}<w:bookmarkEnd w:id="1"/>', "bookmarkStart|B A|bookmarkEnd"),
        (
            f"<w:ins>{run('a')}</w:ins><w:del><w:r><w:delText>x y</w:delText></w:r></w:del>{run(' b')}",
            "B |ins|A|del|x y",
        ),
        (run("run ") + '<w:r><w:rPr><w:rStyle w:val="HTMLCode"/></w:rPr><w:t>a b</w:t></w:r>', "rStyle|a b| RUN"),
    ],
)
def test_links_fields_notes_and_changes_are_kept(translated, xml, expected):
    paragraph = translated(with_paragraph(xml)).element.body[0]
    names = [(one.tag.rpartition("}")[2], one) for one in paragraph.iterdescendants()]
    shown = [
        one.text if name in ("t", "instrText", "delText") else name for name, one in names if name not in ("r", "rPr")
    ]
    assert "|".join(shown) == expected


@pytest.mark.parametrize("limit", ["LARGEST_PACKAGE", "LARGEST_UNPACKED", "LARGEST_XML"])
def test_a_file_past_a_limit_is_refused(translated, monkeypatch, limit):
    monkeypatch.setattr(word, limit, 1_000)
    with pytest.raises(TransferError, match=r"a\.docx: .*more than .* MB"):
        translated(docx.Document())


def test_what_is_not_docx_is_refused_and_nothing_is_written(write, tmp_path):
    with pytest.raises(TransferError, match="not a docx file"):
        translate_file(Mirror(), write("a.docx", "one two"), tmp_path / "b.docx")
    assert [path.name for path in tmp_path.iterdir()] == ["a.docx"]
