"""The rows of an Excel workbook."""

import warnings
from pathlib import Path
from zipfile import ZipFile

from transfer_mt.errors import TransferError
from transfer_mt.files import reporting
from transfer_mt.lexicon.dictionary_files.delimited import Row
from transfer_mt.paths import shown

WORKBOOK = (".xlsx", ".xlsm")
LARGEST_UNPACKED = 500_000_000


def workbook_rows(path: Path) -> dict[str, tuple[bool, list[Row]]]:
    """Each sheet by its name, with whether it is visible. A formula gives the value that it had when it was saved."""
    from openpyxl import load_workbook

    sheets = {}
    with reporting(path, "read"), path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            if sum(part.file_size for part in ZipFile(file).infolist()) > LARGEST_UNPACKED:
                raise ValueError(f"it unpacks to more than {LARGEST_UNPACKED // 1_000_000} MB")
            for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # Some programs record them wrongly.
                rows = enumerate(sheet.iter_rows(values_only=True), 1)
                sheets[sheet.title] = (
                    sheet.sheet_state == "visible",
                    [Row(at, list(map(_text, row))) for at, row in rows],
                )
        except Exception as error:  # openpyxl lets through whatever a damaged file causes.
            raise TransferError(f"{shown(path)}: cannot read it as an xlsx workbook: {error}") from None
    return sheets


def _text(value: object) -> str:
    from openpyxl.utils.escape import unescape

    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(unescape(str(value))) if "_x" in str(value) else str(value)
