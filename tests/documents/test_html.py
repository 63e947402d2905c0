import pytest
from mirror import Mirror

from transfer_mt import TransferError
from transfer_mt.documents.translation import translate_file, translate_string


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("the <b>red</b> car", "CAR <b>RED</b> THE"),
        ("<a href='x'>one <i>two</i></a> three", "THREE <a href='x'><i>TWO</i> ONE</a>"),
        ("<P Class=x>\n  one\n  two\n</P >", "<P Class=x>\n  TWO ONE\n</P >"),
        ("<ul><li>one two<li>three four</ul>", "<ul><li>TWO ONE<li>FOUR THREE</ul>"),
        ("<b>H</b>ello you", "YOU <b>HELLO</b>"),
        ("run <code>ls  &lt; a</code> now", "NOW <code>ls  &lt; a</code> RUN"),
        ("see <span translate=no>big &#65; dog</span> run", "RUN <span translate=no>big &#65; dog</span> SEE"),
        ("say <i lang=fr>bon jour</i>", "<i lang=fr>bon jour</i> SAY"),
        ("<div translate=no>a b<p translate=yes>c d</div>e f", "<div translate=no>a b<p translate=yes>D C</div>F E"),
        ("<p class='a notranslate'>a b<p>c d", "<p class='a notranslate'>a b<p>D C"),
        ("<img src=a.png alt='red car'> one", "ONE <img src=a.png alt='CAR RED'>"),
        ("<input type=submit value=go><input value=go>", '<input type=submit value="GO"><input value=go>'),
        ("one two<br>Three four", "TWO ONE<br>FOUR THREE"),
        ("one two<br>six ten", "TEN SIX <br>TWO ONE"),
        ("<a href=1>one two</a> | <a href=2>six</a>", "<a href=1>TWO ONE</a> | <a href=2>SIX</a>"),
        ("one<!-- note --> two<a id=end></a>", "TWO ONE<!-- note --><a id=end></a>"),
        ("<b>one <i>two</b> six</i>", "SIX <b><i>TWO ONE</b></i>"),
        ("one<sup>[1]</sup> H<sub>2</sub>O 3<sup>rd</sup>", "3<sup>rd</sup> H<sub>2</sub>O ONE<sup>[1]</sup>"),
        ("{1} and <img>", "<img> AND {1}"),
        ("one two <a href='x", "TWO ONE <a href='x"),
    ],
)
def test_markup_follows_its_words(mirrored, page, expected):
    assert mirrored(page, "html") == expected


@pytest.mark.parametrize(
    "page",
    [
        "<!DOCTYPE html>\r\n<?php echo 'a b' ?><![if IE]><![endif]><![odd]>",
        "<script>if (a < b) say('<p>one two')</script><style>p { color: red }</style>",
        "<pre>one <b>two</b>\n three</pre><textarea>one two</textarea><svg><text>one two</text></svg>",
        "<td>&nbsp;&#8212;</td>",
    ],
)
def test_what_is_not_prose_is_unchanged(mirrored, page):
    assert mirrored(page, "html") == page


def test_text_and_terms_stay_text(mirrored):
    out = mirrored("<p title=car>car &amp; &lt;</p>", "html", {"car": '<i x="&">'})
    assert out == '<p title="&lt;i x=&quot;&amp;&quot;&gt;">&lt; &amp; &lt;i x="&amp;"&gt;</p>'


def test_japanese_lines_join_without_a_space():
    translate_string(mirror := Mirror("ja-en"), "<p>象の\n  鼻は<b>長い</b>。</p>")
    assert mirror.seen == ["象の鼻は長い。"]


@pytest.mark.parametrize(
    ("declaration", "encoding", "new"),
    [
        ("<meta charset=euc-jp>", "euc_jp", '<meta charset="utf-8">'),
        (
            '<meta http-equiv=Content-Type content="text/html; charset=Shift_JIS">',
            "cp932",
            '<meta http-equiv=Content-Type content="text/html; charset=utf-8">',
        ),
    ],
)
def test_a_page_is_read_as_it_declares_and_then_declares_what_it_is(tmp_path, declaration, encoding, new):
    (tmp_path / "a.html").write_bytes(f"<html lang=ja>{declaration}<p>象の鼻は長いです".encode(encoding))
    translate_file(Mirror("ja-en"), tmp_path / "a.html", tmp_path / "b.html")
    assert (tmp_path / "b.html").read_bytes().decode() == f'<html lang="en">{new}<p>象の鼻は長いです'


def test_a_page_that_declares_no_encoding_gets_a_byte_order_mark(write, tmp_path):
    translate_file(Mirror(), write("a.html", "<body>café"), tmp_path / "b.html")
    assert (tmp_path / "b.html").read_bytes().decode() == "\ufeff<body>CAFÉ"


@pytest.mark.parametrize("page", ["<div>" * 3_000, "<b>" * 300 + "a" + "</b>" * 300])
def test_nesting_has_a_limit(mirrored, page):
    with pytest.raises(TransferError, match=r"line 1: .* nested more than"):
        mirrored(page, "html")
