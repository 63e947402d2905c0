import re

import pytest

from transfer_mt import TransferError

OLD = '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2"><file source-language="en" target-language="es-MX"><body>{}</body></file></xliff>'  # noqa: E501
NEW = '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en"><file><unit>{}</unit></file></xliff>'  # noqa: E501
MARKED = '<target state="needs-review-translation" state-qualifier="mt-suggestion">'


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ('the <g id="1">red</g> <x id="2"/>', '<x id="2"/> <g id="1">RED</g> THE'),
        ('<bpt id="1">a b</bpt>one<ept id="1">c</ept> two', 'TWO <bpt id="1">a b</bpt>ONE<ept id="1">c</ept>'),
        ('see <mrk mtype="protected">a b</mrk>', '<mrk mtype="protected">a b</mrk> SEE'),
        ("one &lt;b&gt;two&lt;/b&gt;", "&lt;b&gt;TWO&lt;/b&gt; ONE"),
        ("%@ has %d", "%2$d HAS %1$@"),
        ("&amp;One two", "TWO &amp;ONE"),
        ("One\n      Two", "TWO ONE"),
        ("car", "&lt;g&gt;&amp;"),
    ],
)
def test_a_target_is_added_for_review(mirrored, source, target):
    unit = f"<trans-unit><source>{source}</source>…<note>a b</note></trans-unit>"
    out = mirrored(OLD.format(unit.replace("…", "")), "xliff", {"car": "<g>&\x01"})
    assert out == OLD.format(unit.replace("…", f"{MARKED}{target}</target>"))


def test_version_2_marks_its_segment_and_names_the_target_language(mirrored):
    source = '<source>the <pc id="1">red</pc> <sc id="2"/>car<ec startRef="2"/></source>'
    target = '<target><sc id="2"/>CAR<ec startRef="2"/> <pc id="1">RED</pc> THE</target>'
    marked = f'<segment state="translated" subState="transfer-mt:needs-review">{source}{target}</segment>'
    assert mirrored(NEW.format(f"<segment>{source}</segment>"), "xliff") == NEW.format(marked).replace(
        '"en"', '"en" trgLang="es"'
    )


@pytest.mark.parametrize(
    "unit",
    [
        "<trans-unit><source>a b</source><target>c d</target></trans-unit>",
        "<trans-unit><source>a b</source><target>a b</target></trans-unit>",
        '<group translate="no"><trans-unit><source><![CDATA[a b]]></source></trans-unit></group>',
        "<trans-unit><source>FAIL b</source></trans-unit>",
    ],
)
def test_what_is_done_locked_or_failed_is_unchanged(mirrored, unit):
    text = '<?xml version="1.0" encoding="utf-8"?>\r\n' + OLD.format(f"\r\n<!-- a b -->{unit}") + "\r\n"
    assert mirrored(text, "xliff") == text


@pytest.mark.parametrize("target", ["<target/>", '<target state="new">a b</target>'])
def test_a_waiting_target_is_filled(mirrored, target):
    assert f"{MARKED}B A</target></trans-unit>" in mirrored(
        OLD.format(f"<trans-unit><source>a b</source>{target}</trans-unit>"), "xliff"
    )


def test_segments_stay_apart(mirrored):
    segments = '<mrk mtype="seg" mid="1">{}</mrk> <mrk mtype="seg" mid="2">{}</mrk>'
    unit = f"<trans-unit><source>a b c d</source><seg-source>{segments.format('a b', 'c d')}</seg-source></trans-unit>"
    assert MARKED + segments.format("B A", "D C") in mirrored(OLD.format(unit), "xliff")


def test_an_entity_is_not_fetched(mirrored, write):
    doctype = f'<!DOCTYPE xliff [<!ENTITY e SYSTEM "{write("other.txt", "contents").as_uri()}">]>'
    out = mirrored(doctype + OLD.format("<trans-unit><source>one &e;</source></trans-unit>"), "xliff")
    assert (f"{MARKED}&e; ONE<" in out, "contents" in out.lower()) == (True, False)


def test_entities_are_not_expanded_without_bound(mirrored):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    text = f'<!DOCTYPE xliff [<!ENTITY e0 "a">{entities}]>' + OLD.format('<trans-unit id="&e12;"/>')
    with pytest.raises(TransferError, match="not well-formed"):
        mirrored(text, "xliff")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<xliff>\n<file></xliff>", "TEXT:2: not well-formed XML"),
        ("<html/>", "its root is <html>"),
        (OLD.replace("es-MX", "fr"), "into 'fr', not 'es'"),
        (OLD.format("<group>" * 300 + "</group>" * 300), "depth"),
    ],
)
def test_a_mistake_is_named(mirrored, text, message):
    with pytest.raises(TransferError, match=re.escape(message)):
        mirrored(text, "xliff")
