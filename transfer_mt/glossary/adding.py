"""Add an entry to a dictionary file, or change the one that it has, leaving all else as it is."""

import codecs
import hashlib
import io
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from filelock import FileLock
from platformdirs import user_cache_path

from transfer_mt.errors import TransferError
from transfer_mt.files import read_text, replacing_bytes, reporting
from transfer_mt.lexicon.dictionary_files import TERMBASE, YAML, is_turned, read_request, terms_as_written
from transfer_mt.lexicon.dictionary_files.cells import term_of, tidy
from transfer_mt.lexicon.dictionary_files.delimited import Row, delimiter_of, line_of
from transfer_mt.lexicon.dictionary_files.request import Request, request_for
from transfer_mt.lexicon.dictionary_files.sheets import UNHEADED, Sheet, layout_of, sheets_of
from transfer_mt.lexicon.dictionary_files.workbook import WORKBOOK
from transfer_mt.lexicon.user import identity
from transfer_mt.pair import Pair
from transfer_mt.paths import shown
from transfer_mt.structures import Origin, Term

Cells = Mapping[str, str]
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LOST_ON_SAVING = re.compile("xl/(?:media|charts|drawings/drawing|pivot|calcChain|vbaProject)")


def add_entry(name: str | Path, pair: Pair, cells: Cells, check: Callable[[Term], object] = lambda term: None) -> Term:
    """`cells` are by the names of their columns. The file is made if need be, and other writers wait their turn.

    `check` may refuse the entry by raising an error.
    """
    request = request_for(name, pair.source, pair.target, pair.encodings)
    cells = {column: tidy(cell, "\u200c\u200d") for column, cell in cells.items() if cell.strip()}
    check(new := term_of(cells, Origin("the new entry")))
    if request.path.suffix.lower() in TERMBASE:
        raise _only_read(request, "a termbase is only read")
    with _lock(request.path):
        written = terms_as_written(request) if request.path.exists() else []
        if is_turned(written, request):
            if not cells.keys() <= {*UNHEADED, "domain", "class"}:
                raise _only_read(request, "it is written for the opposite pair, and has no place for these details")
            cells = {**cells, "source": new.target, "target": new.source}
            same = [term for term in written if identity(term._replace(source=term.target)) == identity(new)][:1]
        else:
            same = [term for term in written if identity(term) == identity(new)][-1:]
        writer = _in_yaml if request.path.suffix.lower() in YAML else _in_table
        content = writer(request, cells, same[0].origin if same else None)
        added = _read_back(request, content, new)
        with replacing_bytes(request.path) as file:
            file.write(content)
    return added


def _lock(path: Path) -> FileLock:
    folder = user_cache_path("transfer-mt") / "locks"
    with reporting(folder, "make"):
        folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / hashlib.sha256(bytes(path.resolve())).hexdigest())


def _only_read(request: Request, cause: str) -> TransferError:
    return TransferError(f"{shown(request.path)}: {cause}; add the entry to a TSV file, and give that after this one")


def _read_back(request: Request, content: bytes, wanted: Term) -> Term:
    """No file is replaced by one that does not give the entry."""
    with TemporaryDirectory() as folder:
        (draft := Path(folder) / request.path.name).write_bytes(content)
        try:
            terms = read_request(request._replace(path=draft))
        except TransferError:
            terms = []
    for term in reversed(terms):
        if identity(term) == identity(wanted) and wanted.target in ("", term.target):
            return term._replace(origin=Origin(shown(request.path), term.origin.line))
    raise _only_read(request, f"with the entry for '{wanted.source}' it would not be read as it is now")


def _encoded(text: str, path: Path) -> bytes:
    """As UTF-8. A spreadsheet needs the byte order mark to see that, if the file was in anything else."""
    old = path.read_bytes() if path.exists() else codecs.BOM_UTF8 * (path.suffix.lower() == ".csv")
    is_plain = not old.startswith(codecs.BOM_UTF8) and old.decode(errors="ignore").encode() == old
    return text.encode("utf_8" if is_plain else "utf_8_sig")


def _in_table(request: Request, cells: Cells, old: Origin | None) -> bytes:
    path = request.path
    sheets = sheets_of(request) if path.exists() else [Sheet(shown(path), [])]
    sheet = next((one for one in sheets if old and one.name == old.file), sheets[-1])
    columns, header, entries = layout_of(sheet, request)
    row = next((one for one in entries if old and one.line == old.line), Row(0, [], 0))
    changed = []
    if missing := [name for name in cells if name not in columns]:
        unheaded = Row(entries[0].line if entries else 0, [""] * columns["source"] + list(UNHEADED), 0)
        header = header or unheaded
        columns |= {name: len(header.cells) + at for at, name in enumerate(missing)}
        changed.append(header._replace(cells=header.cells + missing))
    values = dict(enumerate(row.cells)) | {columns[name]: cell for name, cell in cells.items()}
    width = max(max(values) + 1, len(header.cells) if header and not missing else 0)
    changed.append(row._replace(cells=[values.get(at, "") for at in range(width)]))
    return _in_workbook(request, sheet, changed) if path.suffix.lower() in WORKBOOK else _in_text(request, changed)


def _in_text(request: Request, changed: list[Row]) -> bytes:
    """A row with no length is new, and one with no line goes at the end."""
    path = request.path
    text = read_text(path, request.encodings) if path.exists() else ""
    end = found[0] if (found := re.search("\r\n|\r|\n", text)) else "\n"
    lines = [line.rstrip("\r\n") for line in _LINE.findall(text)]
    has_rows = any(line.strip() and not line.startswith("#") for line in lines)
    delimiter = "," if path.suffix.lower() == ".csv" and not has_rows else delimiter_of(lines)
    lines += [line_of(row.cells, delimiter) for row in changed if not row.line]
    for row in (row for row in reversed(changed) if row.line):
        is_utx_header = row.length and lines[row.line - 1].startswith("#") and not row.cells[0].startswith("#")
        lines[row.line - 1 : row.line - 1 + row.length] = ["#" * is_utx_header + line_of(row.cells, delimiter)]
    return _encoded(end.join(lines) + end, path)


def _in_workbook(request: Request, sheet: Sheet, changed: list[Row]) -> bytes:
    from openpyxl import Workbook, load_workbook

    if request.path.exists() and any(map(_LOST_ON_SAVING.match, ZipFile(request.path).namelist())):
        raise _only_read(request, "saving it would lose its pictures, charts, macros or the values of its formulas")
    book = load_workbook(request.path, rich_text=True) if request.path.exists() else Workbook()
    page = book[sheet.title] if sheet.title else book.active
    last, shift = max((row.line for row in sheet.rows if any(row.cells)), default=0), 0
    old = {row.line: row.cells for row in sheet.rows}
    for row in changed:
        line = row.line + shift if row.line else (last := last + 1) + shift
        if row.line and not row.length:
            page.insert_rows(line)
            shift = 1
        for at, text in enumerate(row.cells):
            if text and not (row.length and old[row.line][at : at + 1] == [text]):
                page.cell(line, at + 1, text).data_type = "s"  # Even if it starts with "=".
    book.save(content := io.BytesIO())
    return content.getvalue()


def _in_yaml(request: Request, cells: Cells, old: Origin | None) -> bytes:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    yaml, output = YAML(), io.StringIO()
    yaml.preserve_quotes, yaml.width = True, 10_000
    text = read_text(request.path, request.encodings) if request.path.exists() else ""
    try:
        document = yaml.load(text)
    except YAMLError as error:
        raise _only_read(request, str(getattr(error, "problem", error))) from None
    if document is None:
        output.write(text + "\n" * (text[-1:] not in "\n"))
        document = {}
    if isinstance(document, list):
        _put(document, cells, old)
    else:
        _put_under(document, cells, old)
    yaml.dump(document, output)
    return _encoded(
        output.getvalue().replace("\r\n", "\n").replace("\n", "\r\n" if "\r\n" in text else "\n"), request.path
    )


def _put(items: list[Any], cells: Cells, old: Origin | None) -> None:
    if same := [item for item in items if old and item.lc.line + 1 == old.line]:
        same[0].update(cells)
    else:
        items.append(dict(cells))


def _put_under(document: Any, cells: Cells, old: Origin | None) -> None:
    details = {name: cell for name, cell in cells.items() if name != "source"}
    key = next((key for key in document if old and document.lc.key(key)[0] + 1 == old.line), cells["source"])
    present = document.get(key)
    if isinstance(present, list):
        _put(present, details, old)
    elif present is not None and old is None:
        document[key] = [present if isinstance(present, dict) else {"target": present}, details]
    elif isinstance(present, dict):
        present.update(details)
    else:
        document[key] = details["target"] if list(details) == ["target"] else details
