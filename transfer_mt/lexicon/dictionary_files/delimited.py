"""The rows of a text file with tabs, semicolons or commas between its cells."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

DELIMITERS = "\t;,"
_MOST_LINES_IN_A_ROW = 30
_STARTS_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_UTX = re.compile(r"#\s*UTX")


class Row(NamedTuple):
    line: int
    cells: list[str]
    length: int = 1
    """In lines."""


def delimiter_of(lines: Sequence[str]) -> str:
    """The one that most rows have. A comma or semicolon in a term is commoner than a tab, and a comma most of all."""
    if lines and (declared := re.fullmatch(r'"?sep=(.)"?', lines[0])):
        return declared[1]
    sample = [re.sub('"[^"]*"', "", line) for line in lines[:200] if not line.startswith("#")]
    counts = {one: sum(one in line for line in sample) for one in DELIMITERS}
    most = max(counts.values())
    return next(one for one in DELIMITERS if counts[one] >= (most / 2 if one == "\t" else most))


def utx_languages(lines: Sequence[str]) -> tuple[str, ...]:
    """Those that the first line of a UTX file declares, as in `#UTX 1.11; en-US/ja-JP;`."""
    code = r"([a-z]{2,3})(?:-\w+)*"
    found = lines and _UTX.match(lines[0]) and re.search(rf"[; ](?:src:)?{code} */ *(?:tgt:)?{code}", lines[0])
    return found.groups() if found else ()


def rows_of(lines: Sequence[str], delimiter: str) -> Iterator[Row]:
    """All but the comments, which start with `#` and a space or have no delimiter. UTX has a header that starts so."""
    at, is_utx = int(bool(lines) and lines[0].lstrip('"').startswith("sep=")), bool(lines and _UTX.match(lines[0]))
    while at < len(lines):
        line, length = lines[at], 1
        if is_utx and line.startswith("#"):
            if re.match(r"#\s*(?:src|term)\b.*\t", line):
                yield Row(at + 1, line[1:].split(delimiter))
        elif not (line.lstrip().startswith("# ") or (line.startswith("#") and delimiter not in line.rstrip(delimiter))):
            cells = line.split(delimiter)
            if '"' in line:
                cells, length = _quoted(lines[at : at + _MOST_LINES_IN_A_ROW], delimiter)
            yield Row(at + 1, list(map(_unguarded, cells)) if "'" in line else cells, length)
        at += length


def line_of(cells: Sequence[str], delimiter: str) -> str:
    """A row as text. An apostrophe keeps a spreadsheet from taking a cell for a formula."""
    text = io.StringIO()
    csv.writer(
        text, delimiter=delimiter, quoting=csv.QUOTE_ALL if cells[0].startswith("#") else csv.QUOTE_MINIMAL
    ).writerow("'" + cell if _STARTS_A_FORMULA.match(cell) else cell for cell in cells)
    return text.getvalue().removesuffix("\r\n")


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _STARTS_A_FORMULA.match(cell) else cell


def _quoted(lines: Sequence[str], delimiter: str) -> tuple[list[str], int]:
    """The cells of the row that starts `lines`, and how many lines it takes."""
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, strict=True, skipinitialspace=True)
    with suppress(csv.Error):
        cells = next(reader)
        # A cell that would swallow a whole row starts with a typed quotation mark, and not a spreadsheet's quoting.
        if not any("\t" in cell and "\n" in cell for cell in cells):
            return cells, reader.line_num
    return lines[0].split(delimiter), 1
