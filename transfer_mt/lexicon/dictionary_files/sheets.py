"""Tables of entries: which sheet, which rows, and what each column holds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from transfer_mt.errors import TransferError, suggestion
from transfer_mt.files import read_lines
from transfer_mt.lexicon.dictionary_files.cells import tidy
from transfer_mt.lexicon.dictionary_files.delimited import Row, delimiter_of, rows_of, utx_languages
from transfer_mt.lexicon.dictionary_files.request import Record, Request
from transfer_mt.lexicon.dictionary_files.vocabulary import heading_of, is_title, keyword
from transfer_mt.lexicon.dictionary_files.workbook import WORKBOOK, workbook_rows
from transfer_mt.paths import shown
from transfer_mt.structures import Origin

UNHEADED = ("source", "target", "pos")
_SIDES = ("source", "target")
_OF_THE_SOURCE = ("pos", "condition", "context")
_OF_EITHER = ("domain", "class", "do not translate")
_MOST_ROWS_ABOVE_A_HEADER = 10


class Sheet(NamedTuple):
    name: str
    """As messages give it."""
    rows: list[Row]
    languages: tuple[str, ...] = ()
    """Those of its source and target columns, if the file declares them."""
    title: str = ""


class Layout(NamedTuple):
    columns: dict[str, int]
    header: Row | None
    entries: Sequence[Row]


def sheets_of(request: Request) -> list[Sheet]:
    name = shown(request.path)
    if request.path.suffix.lower() in (".xls", ".ods", ".numbers", ".sdltb"):
        raise TransferError(f"{name}: this format is not read; save it as xlsx, CSV or TBX")
    if request.path.suffix.lower() not in WORKBOOK:
        lines = list(read_lines(request.path, request.encodings))
        return [Sheet(name, list(rows_of(lines, delimiter_of(lines))), utx_languages(lines))]
    book = workbook_rows(request.path)
    for title in request.sheets:
        if title not in book:
            raise TransferError(f"{name}: no sheet '{title}'; {suggestion(title, book) or 'it has ' + ', '.join(book)}")
    shown_ones = [title for title, (is_visible, _) in book.items() if is_visible]
    tables = [title for title in shown_ones if any(len(_filled(row)) > 1 for row in book[title][1])]
    if len(tables) > 1 and not request.sheets:
        raise TransferError(
            f"{name}: it has the sheets {', '.join(tables)}; name those to use, as in '{name}#sheet={tables[0]}'"
        )
    return [
        Sheet(f"{name}#sheet={title}" if len(tables) > 1 else name, book[title][1], title=title)
        for title in request.sheets or tables or shown_ones[:1]
    ]


def sheet_records(sheet: Sheet, request: Request) -> Iterator[Record]:
    columns, header, entries = layout_of(sheet, request)
    first, end = columns["source"], max(columns.values()) + 1
    for line, cells, _ in entries:
        named = {name: cells[at] for name, at in columns.items() if at < len(cells)}
        if header is None and len(cells) <= first + 1:
            raise TransferError(
                f"{sheet.name}:{line}: no tab or comma between the source and the target in '{tidy(cells[-1])}'; "
                "if it is a title, start it with '# '"
            )
        if "".join(cells[len(header.cells) if header else end :]).strip():
            raise TransferError(
                f"{sheet.name}:{line}: too many columns; "
                + (
                    "the header has fewer"
                    if header
                    else "they are source, target and pos, unless a first row names them"
                )
            )
        # Under a header, a term that is not yet translated is no mistake.
        if header is None or (cells != header.cells and _says_something(named)):
            yield Origin(sheet.name, line), named


def layout_of(sheet: Sheet, request: Request) -> Layout:
    rows = [row for row in sheet.rows if "".join(row.cells).strip()]
    for at, row in enumerate(rows[:_MOST_ROWS_ABOVE_A_HEADER]):
        if columns := _columns(row, sheet, request):
            return Layout(columns, row, rows[at + 1 :])
        if len(_filled(row)) > 1 and not (is_title(_filled(row)[0]) or _filled(row)[0].endswith(":")):
            break
    if request.source or request.target:
        raise TransferError(f"{sheet.name}: no header has the column '{request.source or request.target}'")
    start = next((at for at, row in enumerate(rows) if len(_filled(row)) > 1), 0)
    if start and (rows[start].line > rows[start - 1].line + 1 or is_title(_filled(rows[0])[0])):
        del rows[:start]
    first = min((row.cells.index(_filled(row)[0]) for row in rows[:100]), default=0)
    return Layout({name: first + at for at, name in enumerate(UNHEADED)}, None, rows)


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell.strip()]


def _says_something(cells: dict[str, str]) -> bool:
    said = (cells.get(name, "").strip() for name in ("target", "forbidden", "do not translate"))
    return bool(cells.get("source", "").strip()) and any(said)


def _columns(row: Row, sheet: Sheet, request: Request) -> dict[str, int] | None:
    """Where each thing is, if this row is a header."""
    wanted, declared = request.languages, sheet.languages or request.languages
    headings = [heading_of(cell, declared) for cell in row.cells]
    terms = {
        at: language or (declared[column == "target"] if sheet.languages else column)
        for at, (column, language) in enumerate(headings)
        if column in _SIDES
    }
    has_languages = len(set(terms.values()) - set(_SIDES)) > 1
    fitting = [
        [at for at, cell in enumerate(row.cells) if keyword(cell) == keyword(named)]
        if named
        else [at for at, held in terms.items() if held == language]
        or [at for at, held in terms.items() if held == side and not has_languages]
        for side, language, named in zip(_SIDES, wanted, (request.source, request.target), strict=True)
    ]
    is_list = fitting[0] and any(column in ("forbidden", "do not translate") for column, _ in headings)
    if not (all(fitting) or has_languages or is_list):
        return None
    for side, language, found in zip(_SIDES, wanted, fitting, strict=True):
        if len(found) > 1 or (has_languages and not found):
            among = [row.cells[at].strip() for at in found or terms]
            raise TransferError(
                f"{sheet.name}:{row.line}: {'several columns' if found else 'no column'} for {language} among "
                f"{', '.join(among)}; name the one to use, as in '{shown(request.path)}#{side}={among[-1]}'"
            )
    columns = {side: found[0] for side, found in zip(_SIDES, fitting, strict=True) if found}
    for at, (column, language) in enumerate(headings):
        owners = wanted if column in _OF_EITHER else (wanted[column not in _OF_THE_SOURCE],)
        if column and column not in _SIDES and language in ("", *owners):
            columns.setdefault(column, at)
    return columns
