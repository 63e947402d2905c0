"""What holds for any text and any markup, with a stand-in that reverses every sentence."""

import html
import re
from collections import Counter
from html.parser import HTMLParser

import polib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from markdown_it import MarkdownIt

from transfer_mt import TransferError

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
words = st.sampled_from(
    ["red", "car", "The", "象の鼻", "é", "%s", "{name}", "a_b", ".", ",", "1.", "-", "#", "!", " ", " ", " "]
)
risky = st.sampled_from([*"<>&*_`[]()|\\\"'~%{}", "-->", "<b>", "&amp;"])
printable = st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn", "Zl", "Zp"]), max_size=4)
texts = st.lists(words | risky | printable, max_size=6).map("".join)
_SCRAPS = "\n|\n\n|\r|<p>|</p>|</b>|<i>|</i>|<br>|<code>|</code>|<!--|<![|</>|<a title='|<pre>|<xliff>|</xliff>"
_SCRAPS += "|**|](x)|![|> |- |===|```|    |0:01.000 --> 0:02.000\n"
_SCRAPS += '|msgid "a"\n|msgstr ""\n|msgid_plural "b"\n|msgstr[0] ""\n|#, fuzzy\n|#~ '
soup = st.lists(st.text(max_size=5) | words | risky | st.sampled_from(_SCRAPS.split("|")), max_size=25).map("".join)


def markup(leaves, wrappers):
    def wrapped(inner):
        return st.builds(str.replace, st.sampled_from(wrappers), st.just("…"), st.lists(inner, max_size=4).map("".join))

    return st.lists(st.recursive(leaves, wrapped, max_leaves=8), max_size=5).map("".join)


escaped = texts.map(html.escape)
HTML = markup(
    escaped | st.sampled_from(["<br>", "<img src=x>", "<!-- c -->", "<code>a &lt; b</code>"]),
    ["<b>…</b>", "<i>…</i>", '<a href="x">…</a>', '<span translate="no">…</span>'],
)
XLIFF = markup(
    escaped | st.sampled_from(['<x id="1"/>', '<ph id="2">&lt;br></ph>', '<x ctype="lb" id="3"/>', "\n"]),
    ['<g id="4">…</g>', '<bx id="5"/>…<ex id="5"/>', '<mrk mtype="seg">…</mrk>'],
)
MARKDOWN = markup(
    words | risky | st.sampled_from(["`code`", "![cat](c.png)", "\n", "  \n", "<https://x.org>", "\\*"]),
    ["**…**", "*…*", "[…](x)", "~~…~~", "<b>…</b>", " *…* ", "\n\n> …", "\n- …", "\n# …\n"],
)


class Nesting(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.open, self.tags = [], Counter()
        self.feed(text)
        self.close()
        assert not self.open

    def handle_starttag(self, tag, attributes):
        self.tags[self.get_starttag_text()] += 1
        self.open += [] if tag in ("br", "img") else [tag]

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


def letters(text):
    return Counter(one for one in text.upper() if one.isalnum())


@seeded
@given(HTML)
def test_html_keeps_each_tag_once_and_balanced_and_each_letter(mirrored, page):
    out = mirrored(page, "html")
    assert Nesting(out).tags == Nesting(page).tags
    assert letters(html.unescape(out)) == letters(html.unescape(page))


@seeded
@given(XLIFF)
def test_an_xliff_target_has_each_code_of_its_source_once(mirrored, source):
    out = mirrored(f"<xliff><file><trans-unit><source>{source}</source></trans-unit></file></xliff>", "xliff")
    original, *targets = etree.fromstring(out).find(".//trans-unit")
    for target in targets:
        assert Counter(one.tag for one in target.iterdescendants()) == Counter(
            one.tag for one in original.iterdescendants()
        )
        assert letters("".join(target.itertext())) >= letters("".join(original.itertext()))
    assert targets or not source.strip()


@seeded
@given(MARKDOWN)
def test_markdown_keeps_its_blocks_links_and_code(mirrored, text):
    def structure(document):
        blocks = MarkdownIt().enable(["table", "strikethrough"]).parse(document)
        inline = [one for block in blocks for one in block.children or ()]
        kept = Counter(one.type for one in inline if one.type in ("link_open", "image", "code_inline"))
        return [block.type for block in blocks], kept

    assert structure(mirrored(text, "markdown")) == structure(text)


@seeded
@given(st.lists(markup(escaped, ["<i>…</i>", "<b>…</b>"]).filter(str.strip), min_size=1, max_size=3))
def test_a_cue_stays_one_cue_with_its_tags_balanced(mirrored, lines):
    cue = "\n".join(lines)
    timings, *out = mirrored(f"00:01.000 --> 00:02.000\n{cue}", "vtt").split("\n")
    assert timings == "00:01.000 --> 00:02.000"
    assert len(out) <= len(lines) and all(line.strip() and "-->" not in line for line in out)
    assert Nesting("".join(out)).tags == Nesting(cue).tags


@seeded
@given(st.lists(texts | st.sampled_from(["\n", "\t", "%d", "%%"]), min_size=1, max_size=5).map("".join).filter(bool))
def test_a_po_translation_starts_and_ends_its_lines_as_its_message_does(mirrored, message):
    (entry,) = polib.pofile(mirrored(f'msgid "{polib.escape(message)}"\nmsgstr ""\n', "po"))
    assert (entry.msgid, entry.fuzzy) == (message, True)
    assert re.findall(r"^\n|\n\Z", entry.msgstr) == re.findall(r"^\n|\n\Z", message)


@pytest.mark.parametrize("format", ["text", "html", "markdown", "srt", "vtt", "po", "xliff"])
@seeded
@given(soup)
def test_any_input_gives_a_document_or_a_located_error(mirrored, format, text):
    try:
        out = mirrored(text, format)
    except TransferError as error:
        assert re.match(r"(line |TEXT:)\d+: |the text: not XLIFF", str(error))
    else:
        assert len(letters(out)) >= len(letters(text)) // 2
