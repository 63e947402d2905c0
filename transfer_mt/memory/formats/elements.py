"""What TMX and XLIFF share: a stream of XML elements, and the text of a segment without its markup."""

import re
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from transfer_mt.errors import TransferError
from transfer_mt.files import reporting
from transfer_mt.paths import shown

_NATIVE_CODE = {"bpt", "ept", "it", "ph", "ut"}  # These elements hold the original file's markup, not its text.
_XML_SPACE = re.compile(r"[ \t\r\n]+")


def stream(path: Path, *names: str) -> Iterator[etree._Element]:
    """The elements with these names, in any namespace. Each is discarded once the next is asked for."""
    with reporting(path, "read"), path.open("rb") as file:
        tags = [f"{{*}}{name}" for name in names]
        try:
            for _, element in etree.iterparse(file, tag=tags, resolve_entities=False, no_network=True, load_dtd=False):
                yield element
                element.clear()
                while element.getprevious() is not None and element.getparent() is not None:
                    del element.getparent()[0]
        except etree.XMLSyntaxError as error:
            cause = error.msg.replace("\n", "")
            raise TransferError(f"{shown(path)}:{error.lineno or 1}: not well-formed XML: {cause}") from error


def segment_text(element: etree._Element) -> str:
    return _XML_SPACE.sub(" ", _text(element))


def _text(element: etree._Element) -> str:
    parts = [element.text or ""]
    for child in element:
        if isinstance(child.tag, str) and etree.QName(child).localname not in _NATIVE_CODE:
            parts.append(_text(child))
        parts.append(child.tail or "")
    return "".join(parts)
