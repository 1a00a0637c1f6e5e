"""Prints a table of any length. rich's own takes a millisecond to lay out a row, and holds every row."""

from collections.abc import Sequence
from itertools import zip_longest
from tempfile import SpooledTemporaryFile
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.text import Text

_NARROWEST_TEXT = 8
_IN_MEMORY_BYTES = 1 << 20


class Column(NamedTuple):
    """Text goes on the left, and may be folded. A figure goes on the right, and is always whole."""

    heading: str
    is_text: bool


class TextTable:
    """Rows wait in a temporary file until every width is known. No cell may hold a control character."""

    def __init__(self, title: str, columns: Sequence[Column]) -> None:
        self._title = title
        self._columns = columns
        self._gap = "  "
        self._widest = [1] * len(columns)
        self._rows = SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115 (see `close`)

    def add(self, cells: Sequence[str]) -> None:
        line = "\t".join(cells)
        self._widest = list(map(max, self._widest, map(len if line.isascii() else cell_len, cells)))
        self._rows.write(f"{line}\n".encode())

    def print(self) -> None:
        console = Console(soft_wrap=True)
        widths = self._widths(console.width)
        headings = [wrap(each.heading, width) for each, width in zip(self._columns, widths, strict=True)]
        rule = "-" if console.options.ascii_only else "─"
        console.print(Text(f"{self._title}\n", style="bold"))
        console.print(Text(self._lines(headings, widths), style="bold"), end="")
        console.print(Text(" " + rule * (self._width_of(widths) - 1)))
        aligned = zip(self._columns, widths, strict=True)
        pattern = (
            "".join(f"{self._gap}%{-width if each.is_text else width}s" for each, width in aligned) + "\n"
        )
        length = self._width_of(widths) + 1
        self._rows.seek(0)
        for row in self._rows:
            cells = tuple(row[:-1].decode().split("\t"))
            line = pattern % cells
            if len(line) != length or not (line.isascii() or cell_len(line[:-1]) == length - 1):
                line = self._lines(list(map(chop_cells, cells, widths)), widths)
            console.file.write(line)
        console.print()

    def close(self) -> None:
        self._rows.close()

    def _widths(self, room: int) -> list[int]:
        """To fit the room, headings break between words, then text folds, gaps close, and words break."""
        pairs = list(zip(self._columns, self._widest, strict=True))
        widths = [max(widest, len(column.heading)) for column, widest in pairs]
        by_words = [max(widest, *map(len, column.heading.split())) for column, widest in pairs]
        folded = [min(widest, _NARROWEST_TEXT) if column.is_text else widest for column, widest in pairs]
        folded_by_words = [
            max(least, *map(len, column.heading.split()))
            for column, least in zip(self._columns, folded, strict=True)
        ]
        if self._width_of(folded_by_words) > room:
            self._gap = " "
        for least in (by_words, folded_by_words, folded):
            while self._width_of(widths) > room and widths != least:
                spare = [width - floor for width, floor in zip(widths, least, strict=True)]
                widths[spare.index(max(spare))] -= 1
        return widths

    def _lines(self, cells: Sequence[Sequence[str]], widths: Sequence[int]) -> str:
        """A row whose cells are each given as lines."""
        text = ""
        for line in zip_longest(*cells, fillvalue=""):
            for column, width, part in zip(self._columns, widths, line, strict=True):
                padding = " " * (width - cell_len(part))
                text += self._gap + (part + padding if column.is_text else padding + part)
            text += "\n"
        return text

    def _width_of(self, widths: Sequence[int]) -> int:
        return sum(widths) + len(self._gap) * len(widths)
