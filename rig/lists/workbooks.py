"""The rows of an XLSX file, which is not trusted to be the size that it says."""

import io
import warnings
import zipfile
from collections import Counter

from rig.errors import UserError
from rig.lists import limits

_CELLS = ("xl/worksheets/", "xl/sharedStrings")
_NOT_READ = ("xl/media/", "xl/calcChain", "xl/printerSettings/", "docProps/thumbnail")
_ROWS_LOOKED_AT = 20 * limits.ROWS  # a sheet often has formatting far below its last name


def sheets_in(data: bytes, named: str) -> dict[str, list[list[str]]]:
    """The rows that are not empty, of each sheet that is not hidden."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and drawings
            return _read(_unpacked(data, named))
    except UserError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part causes
        raise UserError(f"{named} cannot be read as a spreadsheet. Save it as XLSX or CSV.") from None


def _unpacked(data: bytes, named: str) -> io.BytesIO:
    """The same zip without compression, so that the library cannot be made to unpack more than the limit."""
    too_large = UserError(
        f"{named} unpacks to more than the limit of {limits.UNPACKED_BYTES // 1_000_000} MB "
        f"or {limits.PARTS} parts. Save the sheet with the names as CSV."
    )
    copy, tags = io.BytesIO(), Counter[bool]()  # by whether they are in cells
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        if len(parts) > limits.PARTS or sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            raise too_large
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile  # other methods are unpacked with no limit
            with packed.open(part) as file:
                contents = file.read(part.file_size)
            if not part.filename.startswith(_NOT_READ):
                tags[part.filename.startswith(_CELLS)] += contents.count(b"<")
                plain.writestr(part.filename, contents)
    if tags[True] > limits.TAGS or tags[False] > limits.OTHER_TAGS:
        raise UserError(f"{named} has more cells or styles than the limit. Save the names as CSV.")
    return copy


def _read(file: io.BytesIO) -> dict[str, list[list[str]]]:
    from openpyxl import load_workbook

    book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if len(shown) > limits.SHEETS:
        raise UserError(f"the list has more than the limit of {limits.SHEETS} sheets. Save one as CSV.")
    sheets: dict[str, list[list[str]]] = {}
    count = 0
    for sheet in shown:
        for values in sheet.iter_rows(1, _ROWS_LOOKED_AT, 1, limits.COLUMNS, values_only=True):
            if values.count(None) < len(values) and any(row := list(map(_text, values))):
                limits.check_rows(count := count + 1)
                sheets.setdefault(sheet.title, []).append(row)
    return sheets


def _text(value: object) -> str:
    text = "" if value is None else str(value)[: limits.LINE_CHARACTERS]
    return "" if text.startswith("#") and text.endswith(("!", "?", "N/A")) else text.strip()
