"""Word documents: the body, headers, footers and notes. All other files of the package are copied."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from functools import partial

from lxml import etree

from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.inline import Part, Text, plain
from transfer_mt.documents.source import LARGEST_DOCUMENT, Source
from transfer_mt.documents.word_runs import Paragraph, is_code
from transfer_mt.documents.xml_trees import Element, parse_xml, sibling_tag
from transfer_mt.memory.unit import is_language

STREAMS = False
LARGEST_PACKAGE, LARGEST_UNPACKED, LARGEST_XML = 500_000_000, 1_000_000_000, 2 * LARGEST_DOCUMENT
_KINDS = ("main", "header", "footer", "footnotes", "endnotes", "styles")
_DAMAGE = (zipfile.BadZipFile, zlib.error, KeyError, EOFError, NotImplementedError, RuntimeError, ValueError)


def read(source: Source, conventions: Conventions) -> Iterator[Part]:
    data = source.data(LARGEST_PACKAGE)
    try:
        package = zipfile.ZipFile(io.BytesIO(data))
        trees = _trees(package, source)
        if damaged := package.testzip():
            raise source.error(f"it is damaged: {damaged} cannot be unpacked")
    except _DAMAGE:
        raise source.error("not a docx file, or one that is damaged or has a password; save it again as docx") from None
    for name, root in trees.items():
        place = name.rpartition("/")[2].removesuffix(".xml")
        for number, element in enumerate(list(root.iter(sibling_tag(root, "p"))), 1):
            if not is_code(element.find(sibling_tag(root, "pPr"))):
                position = f"{source.name}, {'' if place == 'document' else place + ' '}paragraph {number}"
                paragraph = Paragraph(element, position.removeprefix(", "), conventions)
                if plain(paragraph.content):
                    text = Text(paragraph.content, position.removeprefix(", "))
                    yield Part([text], partial(_written, paragraph, text))
    yield Part((), lambda: _packed(package, trees, conventions))


def _trees(package: zipfile.ZipFile, source: Source) -> dict[str, Element]:
    """zipfile unpacks no more than the size that a file states, so those sizes can be trusted."""
    sizes = {info.filename: info.file_size for info in package.infolist()}
    if sum(info.file_size for info in package.infolist()) > LARGEST_UNPACKED:
        raise source.error(f"it unpacks to more than {LARGEST_UNPACKED // 1_000_000} MB; split the file")

    def parsed(names: list[str]) -> dict[str, Element]:
        source.check_size(sum(sizes[name] for name in names), LARGEST_XML)
        return {name: parse_xml(package.read(name), f"{source.name}: {name}") for name in names}

    (listing,) = parsed(["[Content_Types].xml"]).values()
    kinds = {
        one.get("PartName", "").lstrip("/"): kind.removesuffix("+xml").rpartition(".")[2]
        for one in listing
        if "wordprocessingml" in (kind := one.get("ContentType", "")) or "ms-word" in kind
    }
    names = [name for kind in _KINDS for name in sorted(kinds) if kinds[name] == kind and name in sizes]
    if "word/document.xml" in sizes and "word/document.xml" not in names:
        names.insert(0, "word/document.xml")
    if not names:
        raise KeyError
    return parsed(names)


def _written(paragraph: Paragraph, text: Text) -> bytes:
    if text.is_changed:
        paragraph.rewrite(text.translation)
    return b""


def _packed(package: zipfile.ZipFile, trees: Mapping[str, Element], conventions: Conventions) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as output:
        for info in package.infolist():
            if (root := trees.get(info.filename)) is not None:
                _set_language(root, conventions)
                data = etree.tostring(root.getroottree(), xml_declaration=True, encoding="UTF-8", standalone=True)
            else:
                data = package.read(info)
            output.writestr(zipfile.ZipInfo(info.filename, info.date_time), data, info.compress_type)
    return packed.getvalue()


def _set_language(root: Element, conventions: Conventions) -> None:
    """Or the spelling checker would underline every word."""
    attribute = sibling_tag(root, "eastAsia" if not conventions.separator else "val")
    for language in root.iter(sibling_tag(root, "lang")):
        if is_language(language.get(sibling_tag(root, "val"), ""), conventions.source):
            language.set(attribute, conventions.target)
