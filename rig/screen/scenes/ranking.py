"""A table of players or teams."""

from rig.api.scene import Ranking, Row
from rig.screen.art.palette import CREAM, EDGE, FAINT_GLASS, GLASS, MIST, tone_colour
from rig.screen.canvas import Canvas
from rig.screen.geometry import Box

_NARROWEST_CELL = 90
_WIDEST_CELL = 130


def draw_ranking(canvas: Canvas, box: Box, ranking: Ranking) -> None:
    """A narrow table leaves out its last columns."""
    cells = min(max((len(row.cells) for row in ranking.rows), default=0), int(box.w * 0.7 / _NARROWEST_CELL))
    box = box.middle(330 + _WIDEST_CELL * max(cells, 1), 22 + 54 * len(ranking.rows))
    cells_w = min(cells * _WIDEST_CELL, box.w * (0.7 if cells > 2 else 0.5))
    if ranking.headings:
        line, box = box.cut_top(20, 1)
        for heading, cell in zip(ranking.headings, line.cut_right(cells_w)[0].columns(cells), strict=False):
            canvas.text(heading, cell.inset(2), 14, MIST)
    for frame, (row, line) in enumerate(zip(ranking.rows, box.rows(len(ranking.rows), 3), strict=True)):
        figures, who = line.cut_right(cells_w)
        if cells < 2 or canvas.by_frame(frame):
            _draw_row(canvas, line, who.inset(6), figures.columns(cells), row)


def _draw_row(canvas: Canvas, line: Box, who: Box, cells: list[Box], row: Row) -> None:
    colour, marked = tone_colour(row.tone, canvas.accent), row.tone not in ("plain", "dim")
    canvas.plate(
        line, GLASS if marked else FAINT_GLASS, colour if marked else EDGE, radius=9, line=1 + marked
    )
    token = min(36, line.h - 3, who.w * 0.5 / max(len(row.seats), 1))
    for seat in row.seats:
        badge, who = who.cut_left(token, 2)
        canvas.token(seat, badge.centre, token, faded=row.tone == "dim")
    size = min(25, max(15, line.h * 0.68))
    canvas.text(row.name, who.cut_left(4)[1], size, MIST if row.tone == "dim" else CREAM, "left", bold=True)
    for figure, cell in zip(row.cells, cells, strict=False):
        canvas.text(figure, cell.inset(3), size * 0.92, colour, bold=marked)
