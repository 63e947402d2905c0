"""Tables of full forms: a form, its lemma, its part of speech and its features on each row.

One gives a target language its inflection, or a source language its words.
"""

import csv
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from transfer_mt.errors import suggestion
from transfer_mt.rule_language.patterns import Test
from transfer_mt.rule_language.scope import Scope

COLUMNS: tuple[str, ...] = ("form", "lemma", "pos", "features")
SUFFIXES = (".tsv", ".csv")
_MOST_ABOVE_HEADER = 10
_FEATURE = re.compile(r"([^\s,;|=]+)(?:\s*=\s*([^\s,;|]+))?")
_Features = tuple[tuple[str, str], ...]


class FullForm(NamedTuple):
    form: str
    lemma: str
    pos: str
    features: _Features


def read_full_forms(scope: Scope) -> Iterator[FullForm]:
    """The rows of the scope's file. A header may give the columns in another order, and have a title above it."""
    rows = _rows(scope)
    opening = list(islice(rows, _MOST_ABOVE_HEADER))
    order, features_of = COLUMNS, cache(lambda cell: tuple(_FEATURE.findall(cell)))
    for at, (_, cells) in enumerate(opening):
        if set(names := tuple(cell.lower() for cell in cells)) >= set(COLUMNS[:3]):
            # Rows that were written above the header are no title.
            rows_above = [row for row in opening[:at] if sum(map(bool, row[1])) >= len(COLUMNS[:3])]
            order, opening = names, rows_above + opening[at + 1 :]
            break
    for number, cells in chain(opening, rows):
        if tuple(cell.lower() for cell in cells) == order:
            continue
        row = dict(zip(order, cells, strict=False))
        form, lemma, pos = (row.get(name, "") for name in COLUMNS[:3])
        # The features may hold the mark that parts the columns.
        features = features_of(" ".join([row.get("features", ""), *cells[len(order) :]]))
        if not (form and lemma and pos):
            _complain(scope, number, "", f"expected the columns {', '.join(COLUMNS)}", "put a tab between them")
        elif _is_declared(scope, number, (("pos", pos.upper()), *features)):
            yield FullForm(form, lemma, pos.upper(), features)


def _rows(scope: Scope) -> Iterator[tuple[int, list[str]]]:
    lines = unicodedata.normalize("NFC", scope.file.text).split("\n")
    sample = "".join(line for line in lines[:_MOST_ABOVE_HEADER] if not line.startswith("#"))
    delimiter = "\t" if "\t" in scope.file.text else max(",;", key=sample.count)
    for number, line in enumerate(lines, 1):
        try:
            cells = [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]
        except csv.Error as error:
            _complain(scope, number, "", f"not a row of a table: {error}")
            continue
        if any(cells) and not cells[0].startswith("#"):
            yield number, cells


def read_inflection(scope: Scope) -> None:
    """A word takes the form with the most features that all hold, and of several such, the first."""
    tests = cache(lambda features: tuple(Test(name, frozenset([value]), True) for name, value in features))
    for form, lemma, pos, features in sorted(read_full_forms(scope), key=lambda row: -len(row.features)):
        scope.add(scope.rules.forms.setdefault((lemma, pos), []), (tests(features), form))
        scope.rules.inflected_by.update(name for name, _ in features)
    scope.rules.generation_reads |= scope.rules.inflected_by


def _is_declared(scope: Scope, line: int, features: _Features) -> bool:
    declared = scope.rules.features
    for name, value in features:
        if name not in declared:
            advice = suggestion(name, declared) or f"declare it in a rule file: feature {name} = a | b"
            _complain(scope, line, name, f"unknown feature '{name}'", advice)
        elif not value:
            _complain(scope, line, name, f"{name} has no value", f"write {name}=VALUE")
        elif (allowed := declared[name]) is not None and value not in allowed:
            advice = suggestion(value, allowed) or "it is one of " + ", ".join(sorted(allowed))
            kind = "part of speech" if name == "pos" else f"value of {name}"
            _complain(scope, line, value, f"unknown {kind} '{value}'", advice)
        else:
            continue
        return False
    return True


def _complain(scope: Scope, line: int, part: str, problem: str, advice: str = "") -> None:
    """A wrong name may stand on thousands of rows, and is reported on the first."""
    if (scope.file.name, problem) not in scope.reported:
        scope.reported.add((scope.file.name, problem))
        mistake = scope.file.mistake(line, 1, len(part), problem, advice)
        scope.mistakes.append(mistake._replace(column=max(mistake.text.rfind(part), 0) + 1 if part else 1))
