"""Read XML without fetching or expanding anything that it declares."""

import re

from lxml import etree

from transfer_mt.errors import TransferError

type Element = etree._Element
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def parse_xml(data: bytes, name: str, encoding: str | None = None) -> Element:
    """The parser itself refuses elements that are nested over 256 deep."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, strip_cdata=False, encoding=encoding)
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        cause = re.sub(r",? (?:use|try) XML_PARSE_HUGE.*|, line \d+, column \d+$|\n", "", error.msg)
        raise TransferError(f"{name}:{error.lineno or 1}: not well-formed XML: {cause}") from None


def local_name(element: Element) -> str:
    """Nothing for a comment, an entity or a processing instruction."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def sibling_tag(element: Element, name: str) -> str:
    """The tag with this name in the element's namespace."""
    return str(element.tag).removesuffix(local_name(element)) + name


def xml_text(text: str) -> str:
    """Without the control characters that XML cannot hold, which a dictionary might."""
    return _NOT_XML.sub("", text)
