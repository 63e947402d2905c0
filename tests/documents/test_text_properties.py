"""What holds for any text, with the shipped pairs."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from test_markup_properties import Nesting, markup

from transfer_mt import Translator
from transfer_mt.documents.alignment import aligned
from transfer_mt.documents.translation import Report, translate_string
from transfer_mt.pair import installed_pairs

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=40)
WORDS = {
    "en": "the a red car She bought and of to not is Open files , . ? ( ) \" 's THE 3 which in than",
    "ja": "犬 は が を の 赤い 車 買った ない です 、 。 「 」 （ ） 三 匹 と 開く ください さん",
}
PROTECTED = ["%s", "%1$d", "%(name)s", "{0}", "{{user.name}}", "${HOME}", "{n, plural, one {# cat} other {# cats}}"]
PROTECTED += [
    "https://example.org/a?b=1&c=2",
    "ann@example.org",
    "/usr/share/doc",
    r"C:\Temp\x.txt",
    "max_size",
    "v2.10.1",
    "👩‍💻",
]


@pytest.fixture(scope="module", params=installed_pairs())
def translator(request):
    return Translator(request.param)


def words_of(translator):
    return st.sampled_from(WORDS[translator.pipeline.pair.source].split())


@seeded
@given(st.data())
def test_any_text_keeps_its_lines_and_their_margins(translator, data):
    pieces = st.text(st.characters(), max_size=8) | words_of(translator) | st.sampled_from(["\n", "\r\n", " ", "\t"])
    text, report = "".join(data.draw(st.lists(pieces, max_size=15))).lstrip("\ufeff"), Report()
    out = translate_string(translator, text, "text", report)
    assert report.failures == []
    for line, translation in zip(re.split("\r\n|\r|\n", text), re.split("\r\n|\r|\n", out), strict=True):
        assert translation.startswith(line[: len(line) - len(line.lstrip())])
        assert translation.endswith(line[len(line.rstrip()) :])


@seeded
@given(st.data())
def test_each_protected_span_comes_out_once(translator, data):
    spans = data.draw(st.lists(st.sampled_from(PROTECTED), min_size=1, max_size=4, unique=True))
    text = " ".join(data.draw(st.permutations(spans + data.draw(st.lists(words_of(translator), max_size=8)))))
    (line,) = translator.translate_lines([text])
    assert (line.failures, [line.translation.count(span) for span in spans]) == ((), [1] * len(spans))
    links = aligned(line).links
    assert "".join(line.translation[link.start : link.end] for link in links).replace(
        " ", ""
    ) == line.translation.replace(" ", "")


@seeded
@given(st.data())
def test_tags_stay_balanced(translator, data):
    leaves = words_of(translator).map("{} ".format) | st.sampled_from(["<br>", "<img src=x>", "<code>ls</code>"])
    page = data.draw(markup(leaves, ["<b>…</b>", "<i>…</i>", '<a href="x">…</a>']))
    assert Nesting(translate_string(translator, page)).tags == Nesting(page).tags
