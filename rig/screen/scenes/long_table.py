"""A table of more than eight rows: two columns, read downwards, each only as wide as its figures need."""

from rig.api.scene import Ranking, Row
from rig.screen.art.palette import CREAM, EDGE, FAINT_GLASS, GLASS, MIST, tone_colour
from rig.screen.canvas import Canvas
from rig.screen.geometry import Box

_GAP = 8
_TALLEST_ROW = 46
_WIDEST_HALF = 390
_HEADING_SIZE = 12
_NAME_SHARE = 0.37  # of a row, at least
_LEAST_FOR_A_NAME = 96


def draw(canvas: Canvas, box: Box, ranking: Ranking) -> None:
    """A narrow table leaves out its last columns."""
    down = (len(ranking.rows) + 1) // 2
    heading_h = 30 if ranking.headings else 0
    box = box.middle(2 * _WIDEST_HALF + _GAP, heading_h + (_TALLEST_ROW + 3) * down)
    headings, body = box.cut_top(heading_h)
    lines = body.halves(len(ranking.rows), _GAP, 3)
    size = min(22, lines[0].h * 0.62, max(16, lines[0].w / 14))
    if any(len(row.cells) > 3 for row in ranking.rows):
        size = min(size, 17)
    widths = _widths(canvas, ranking, lines[0].w, size * 0.85)
    for half in headings.columns(2, _GAP):
        for heading, cell in zip(ranking.headings, _cut(half, widths)[1], strict=False):
            wraps = canvas.width_of(heading, _HEADING_SIZE) > cell.w - 4
            below = cell.inset(2).cut_bottom(cell.h if wraps else 16)[0]
            canvas.text(heading, below, _HEADING_SIZE, MIST)
    for frame, (row, line) in enumerate(zip(ranking.rows, lines, strict=True)):
        if canvas.by_frame(frame):
            _draw_row(canvas, line, row, widths, size)


def _widths(canvas: Canvas, ranking: Ranking, room: float, size: float) -> list[float]:
    spare = room - max(room * _NAME_SHARE, _LEAST_FOR_A_NAME)
    widths: list[float] = []
    for index in range(max(len(row.cells) for row in ranking.rows)):
        figures = ("".join(row.cells[index : index + 1]) for row in ranking.rows)
        words = "".join(ranking.headings[index : index + 1]).split()
        needs = [canvas.width_of(figure, size, bold=True) for figure in figures]
        need = 6 + max(needs + [canvas.width_of(word, _HEADING_SIZE) for word in words])
        if widths and sum(widths) + need > spare:
            break
        widths.append(min(need, room / 2, max(room - 125, 36)))
    air = min(14, max(0, spare - sum(widths)) / max(1, 2 * len(widths)))
    return [width + air for width in widths]


def _cut(line: Box, widths: list[float]) -> tuple[Box, list[Box]]:
    """The room for the name, and for each figure."""
    figures, who = line.inset(4).cut_right(sum(widths))
    cells = []
    for width in widths:
        cell, figures = figures.cut_left(width)
        cells.append(cell)
    return who, cells


def _draw_row(canvas: Canvas, line: Box, row: Row, widths: list[float], size: float) -> None:
    colour, marked = tone_colour(row.tone, canvas.accent), row.tone not in ("plain", "dim")
    canvas.plate(
        line, GLASS if marked else FAINT_GLASS, colour if marked else EDGE, radius=9, line=1 + marked
    )
    who, cells = _cut(line, widths)
    token = min(34, line.h - 3, max(22, line.w / 9), who.w * 0.5 / max(len(row.seats), 1))
    for seat in row.seats:
        badge, who = who.cut_left(token, 1)
        canvas.token(seat, badge.centre, token, faded=row.tone == "dim")
    canvas.name(row.name, who.inset(2), size, MIST if row.tone == "dim" else CREAM, "left")
    for figure, cell in zip(row.cells, cells, strict=False):
        canvas.text(figure, cell.inset(2), size * 0.85, colour, bold=marked)
