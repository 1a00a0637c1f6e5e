"""How large a list may be."""

from rig.errors import UserError

FILE_BYTES = 1_000_000
UNPACKED_BYTES = 4_000_000  # of a workbook, which is a zip file
PARTS = 200  # files in that zip
TAGS = 200_000  # of XML, in its cells and their text: these are what take the time
OTHER_TAGS = 20_000  # in its styles and the rest, which are slower still
SHEETS = 20
ROWS = 1000  # or lines, not counting those that are empty
COLUMNS = 60  # those further right are not looked at
LINE_CHARACTERS = 10_000


def check_rows(count: int) -> None:
    if count > ROWS:
        raise UserError(f"the list is longer than the limit of {ROWS:,} rows or names. Is it the right one?")
