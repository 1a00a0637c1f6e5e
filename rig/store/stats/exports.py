"""Rows of scores as JSON and CSV, a piece at a time."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterator

from rig.store.stats.sheets import Sheet

FORMAT = 1

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_FLAG_OR_DATE = re.compile(rf"(true|false|({_MONTHS})[a-z]*\W*\d[\d\W]*)\s*", re.IGNORECASE)
_ROW_AS_JSON = json.JSONEncoder(separators=(",\n      ", ": ")).encode  # `indent` is several times slower


def as_json(sheet: Sheet) -> Iterator[bytes]:
    yield f'{{\n  "format": {FORMAT},\n  "{sheet.subject}": ['.encode()
    comma = ""
    for row in sheet:
        yield f"{comma}\n    {{\n      {_ROW_AS_JSON(row)[1:-1]}\n    }}".encode()
        comma = ","
    yield b"\n  ]\n}\n" if comma else b"]\n}\n"


def as_csv(sheet: Sheet) -> Iterator[bytes]:
    # Without the mark, Excel reads UTF-8 as the Windows code page.
    yield (",".join(sheet.columns) + "\r\n").encode("ascii" if sheet.is_ascii else "utf-8-sig")
    line = io.StringIO()
    # Quotes keep a semicolon in a name from starting a cell where that is the separator.
    writer = csv.writer(line, quoting=csv.QUOTE_NONNUMERIC)
    for row in sheet:
        texts = {column: _spreadsheet_text(str(row[column] or "")) for column in ("name", "game", "person")}
        writer.writerow((row | texts).values())
        yield line.getvalue().encode()
        line.seek(0)
        line.truncate()


def _spreadsheet_text(name: str) -> str:
    """An apostrophe goes before a name that could be taken for a formula, a number, a date or a flag."""
    plain = unicodedata.normalize("NFKC", name)
    begins_as_text = not plain or plain[0].isalpha() or unicodedata.category(plain[0]) == "So"
    return name if begins_as_text and not _FLAG_OR_DATE.fullmatch(plain) else f"'{name}"
