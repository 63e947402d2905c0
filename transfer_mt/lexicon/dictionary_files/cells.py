"""From an entry's cells, as they were typed, to a term."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from transfer_mt.errors import TransferError, suggestion
from transfer_mt.lexicon.dictionary_files.vocabulary import domain_name, keyword, meanings
from transfer_mt.structures import Origin, Term

FORM_COLUMNS = ("plural", "feminine", "past", "participle")
LONGEST_TERM = 500
_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling of some words and emoji."""
_BETWEEN_ITEMS = re.compile("[;|,、；，]")
_CONDITION = re.compile(r'\[[!a-z].*\]$|(?:no )?[a-z|]+(?: isa \S|: *(?:["$_\[]|[A-Z]{3}))')


def tidy(cell: str, keep: str = "") -> str:
    if not cell.isprintable():
        cell = "".join(c for c in cell if c.isspace() or c in keep or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def is_pattern(condition: str) -> bool:
    """Whether a condition is in the rule language, and not a list of words."""
    return bool(_CONDITION.match(condition))


def items(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _BETWEEN_ITEMS.split(cell))))


def term_of(cells: Mapping[str, str], origin: Origin) -> Term:
    term = Term(tidy(cells.get("source", "")), tidy(cells.get("target", ""), _JOINERS), origin)
    if len(cells) > 2 or not term.target:
        term = _detailed(term, {name: tidy(cell) for name, cell in cells.items() if cell.strip() != "-"})
    if not term.source or not (term.target or term.forbidden):
        raise TransferError(
            f"{origin}: an entry needs a source and a target, and this has only '{term.source or term.target}'"
        )
    if max(len(term.source), len(term.target)) > LONGEST_TERM:
        raise TransferError(f"{origin}: a term may have up to {LONGEST_TERM} characters")
    return term


def _detailed(term: Term, cells: Mapping[str, str]) -> Term:
    def value(column: str, kind: str) -> str:
        word, known = keyword(cells.get(column, "")), meanings("values", column)
        if word and word not in known:
            usual = {meaning: way for way, meaning in reversed(list(known.items())) if meaning}
            advice = suggestion(word, known) or "use " + ", ".join(reversed(usual.values()))
            raise TransferError(f"{term.origin}: unknown {kind} '{word}'; {advice}")
        return known.get(word, "")

    status = meanings("values", "status").get(keyword(cells.get("status", "")))
    is_kept = bool(value("do not translate", "value for 'do not translate'"))
    if is_kept and term.target not in ("", term.source):
        raise TransferError(f"{term.origin}: '{term.source}' has a translation, and is marked 'do not translate' too")
    forbidden = items(cells.get("forbidden", "")) + ((term.target,) if status == "forbidden" and term.target else ())
    gender = value("gender", "gender")
    features = {"kind": gender, "countability": value("countability", "countability")}
    context = cells.get("context", "")  # In most glossaries, an example.
    return term._replace(
        target="" if status == "forbidden" else term.source if is_kept else term.target,
        pos=value("pos", "part of speech"),
        domain=domain_name(cells.get("domain", "")),
        word_class=cells.get("class", ""),
        is_kept=is_kept,
        condition=cells.get("condition") or (context if is_pattern(context) else ""),
        features=tuple((name, one) for name, one in features.items() if one),
        forms=tuple(_forms(cells)),
        forbidden=forbidden,
        is_admitted=status == "admitted",
    )


def _forms(cells: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """A form without a name is a plural."""
    yield from ((name, cells[name]) for name in FORM_COLUMNS if cells.get(name))
    for item in items(cells.get("forms", "")):
        *name, form = re.split("[=:＝：]", item, maxsplit=1)
        yield keyword(name[0]) if name else "plural", form.strip()
