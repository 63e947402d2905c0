"""Read users' dictionaries, in the formats that they keep them in."""

from collections.abc import Sequence
from pathlib import Path

from transfer_mt.lexicon.dictionary_files.cells import term_of
from transfer_mt.lexicon.dictionary_files.request import Request, request_for
from transfer_mt.lexicon.dictionary_files.sheets import sheet_records, sheets_of
from transfer_mt.lexicon.dictionary_files.termbase import termbase_records
from transfer_mt.lexicon.dictionary_files.vocabulary import is_backwards
from transfer_mt.lexicon.dictionary_files.yaml_entries import yaml_records
from transfer_mt.structures import Term

YAML, TERMBASE = (".yaml", ".yml"), (".tbx", ".tbxm", ".xml")


def read_dictionary(name: str | Path, source: str = "", target: str = "", encodings: Sequence[str] = ()) -> list[Term]:
    """The entries of a file from the language `source` to `target`. `name` may end in choices: `a.xlsx#sheet=Parts`."""
    return read_request(request_for(name, source, target, encodings))


def read_request(request: Request) -> list[Term]:
    terms = terms_as_written(request)
    return _turned(terms) if is_turned(terms, request) else terms


def terms_as_written(request: Request) -> list[Term]:
    suffix = request.path.suffix.lower()
    if suffix in TERMBASE:
        records = list(termbase_records(request))
    elif suffix in YAML:
        records = list(yaml_records(request))
    else:
        records = [record for sheet in sheets_of(request) for record in sheet_records(sheet, request)]
    return [term_of(cells, origin) for origin, cells in records]


def is_turned(terms: Sequence[Term], request: Request) -> bool:
    """Whether a file that names no languages was written for the opposite pair."""
    return request.reverse or is_backwards([term[:2] for term in terms], *request.languages)


def _turned(terms: Sequence[Term]) -> list[Term]:
    """A target's grammar and a source's context do not carry over. The first synonym wins."""
    return [
        Term(term.target or term.source, term.source, term.origin, term.pos, term.domain, term.word_class, term.is_kept)
        for term in reversed(terms)
        if term.target or term.is_kept
    ]
