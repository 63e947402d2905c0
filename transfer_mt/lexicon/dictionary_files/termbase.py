"""The entries of a TBX termbase: the 2008 edition, the 2019 edition in either style, and TBX-Min."""

import re
from collections.abc import Iterator
from typing import Any

from transfer_mt.errors import TransferError
from transfer_mt.files import reporting
from transfer_mt.lexicon.dictionary_files.request import Record, Request
from transfer_mt.lexicon.dictionary_files.vocabulary import heading_of, keyword, meanings
from transfer_mt.paths import shown
from transfer_mt.structures import Origin

_CONCEPTS = ("{*}termEntry", "{*}conceptEntry", "{*}entry")
_LANGUAGES = ("{*}langSet", "{*}langSec", "{*}langGroup")
_TERMS = ("{*}tig", "{*}ntig", "{*}termSec")
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_STATUSES = ("administrativeStatus", "normativeAuthorization", "termStatus", "usageStatus")
_ORDER = {"preferred": 0, "": 1, "admitted": 2, "forbidden": 3}


def termbase_records(request: Request) -> Iterator[Record]:
    """Each of a concept's terms in the source language, with its best term in the target's."""
    name, root = shown(request.path), _root(request)
    tags = sorted({_tag(section) for section in root.iter(*_LANGUAGES)})
    source, target = (_language(tags, side, request) for side in (0, 1)) if tags else ("", "")
    for concept in root.iter(*_CONCEPTS):
        domain = _facts(concept).get("subjectField", "")
        targets = sorted(_terms(concept, target), key=lambda term: _ORDER[_status(term)])
        allowed = [term for term in targets if _status(term) != "forbidden"]
        best = allowed[0] if allowed else {}
        for term in _terms(concept, source) if targets else ():
            cells = {"source": term["term"], "target": best.get("term", ""), "domain": domain}
            cells["forbidden"] = ";".join(one["term"] for one in targets[len(allowed) :])
            cells["pos"] = _known("pos", term.get("partOfSpeech") or best.get("partOfSpeech", ""))
            cells["gender"] = _known("gender", best.get("grammaticalGender", ""))
            yield Origin(name, int(term["line"])), cells


def _root(request: Request) -> Any:
    from lxml import etree

    name, parser = shown(request.path), etree.XMLParser(resolve_entities="internal", no_network=True, load_dtd=False)
    with reporting(request.path, "read"):
        try:
            root = etree.fromstring(request.path.read_bytes(), parser)
        except etree.XMLSyntaxError as error:
            raise TransferError(f"{name}:{error.lineno or 1}: not well-formed XML: {error.msg}") from None
    if _name(root).lower() not in ("martif", "tbx"):
        raise TransferError(f"{name}:{root.sourceline}: not a TBX termbase: it starts with <{_name(root)}>")
    return root


def _language(tags: list[str], side: int, request: Request) -> str:
    code, named = request.languages[side], (request.source, request.target)[side]
    exact = [tag for tag in tags if keyword(tag) == keyword(named or code)]
    fitting = exact or [tag for tag in tags if not named and heading_of(tag, request.languages)[1] == code]
    if len(fitting) != 1:
        name, among = shown(request.path), fitting or tags
        raise TransferError(
            f"{name}: {'several languages' if fitting else 'no language'} for {named or code} among "
            f"{', '.join(among)}; name the one to use, as in '{name}#{('source', 'target')[side]}={among[0]}'"
        )
    return fitting[0]


def _terms(concept: Any, tag: str) -> list[dict[str, str]]:
    groups = (group for section in concept.iter(*_LANGUAGES) if _tag(section) == tag for group in section.iter(*_TERMS))
    return [{**facts, "line": str(group.sourceline)} for group in groups if (facts := _facts(group)).get("term")]


def _facts(element: Any) -> dict[str, str]:
    """One style names a data category in the attribute `type`, and the other in the tag."""
    facts: dict[str, str] = {}
    for one in element.iter("{*}*"):
        category = "term" if _name(one) == "term" else one.get("type") or _name(one)
        facts.setdefault(category, "".join(one.itertext()).strip())
    return facts


def _status(term: dict[str, str]) -> str:
    word = keyword(re.sub("(Term)?(-admn-sts)?$", "", next(filter(None, map(term.get, _STATUSES)), "")))
    return word if word == "preferred" else meanings("values", "status").get(word, "")


def _known(column: str, value: str) -> str:
    """A termbase has values, such as "preposition", that say nothing to us and are no mistake."""
    return value if keyword(value) in meanings("values", column) else ""


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _tag(section: Any) -> str:
    return str(section.get(_XML_LANG) or section.get("lang", ""))
