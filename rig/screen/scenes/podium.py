"""The end of a match: three steps, and the awards beside them."""

from rig.api.scene import Row
from rig.party.view import Award, PodiumScene, View
from rig.screen.art.palette import CREAM, GOLD, INK, MINT, MIST
from rig.screen.canvas import Canvas
from rig.screen.geometry import Box
from rig.screen.pieces import slide
from rig.screen.scenes.confetti import throw_confetti

_STEPS = {"1st": (GOLD, 0.5), "2nd": ("#cfd8e0", 0.38)}
_LOWEST_STEP = "#dd9557", 0.28


def draw(canvas: Canvas, box: Box, scene: PodiumScene, view: View) -> None:
    headline, box = box.cut_top(box.h * 0.16, 2)
    canvas.text(scene.headline, headline, 54, GOLD, raised=True)
    if others := scene.rows[3:]:
        line, box = box.cut_bottom(40, 6)
        canvas.text("  ·  ".join(f"{row.cells[0]} {row.name}" for row in others), line, 17, MIST)
    if scene.awards:
        side, box = box.cut_bottom(box.h * 0.42, 4) if view.tabletop else box.cut_right(box.w * 0.34, 14)
        columns = side.columns(2, 4) if view.tabletop else [side]
        slots = (slot for column in columns for slot in column.rows(4 // len(columns), 5))
        for award, slot in zip(scene.awards, slots, strict=False):
            _draw_award(canvas, slot, award)
    top = [scene.rows[index] for index in (1, 0, 2) if index < len(scene.rows)]
    for row, slot in zip(top, box.columns(len(top), 6, widest=190), strict=True):
        _draw_step(canvas.moving(slide(("step", row), 0, 14, ms=600)), slot, row)
    throw_confetti(canvas.once(), scene.headline)


def _draw_step(canvas: Canvas, box: Box, row: Row) -> None:
    place, score = row.cells
    colour, share = _STEPS.get(place, _LOWEST_STEP)
    step, above = box.cut_bottom(box.h * share, 2)
    canvas.plate(step, colour, INK + "60", radius=8)
    number, points = step.inset(4, 2).middle(step.w, 96).cut_top(min(step.h, 96) * 0.6)
    canvas.text(place, number, 46, INK, bold=True)
    canvas.text(score, points, 21, INK)
    name, above = above.cut_bottom(box.h * 0.15)
    canvas.text(row.name, name, 30, CREAM, raised=True)
    size = min(box.h * 0.2, box.w / max(len(row.seats), 1))
    tokens, above = above.cut_bottom(size if row.seats else 0)
    for seat, slot in zip(row.seats, tokens.columns(len(row.seats), widest=size), strict=True):
        canvas.token(seat, slot.centre, size)
    if place == "1st":
        crown = above.cut_bottom(box.h * 0.13)[0]
        canvas.icon("crown", crown.centre, crown.h, GOLD)


def _draw_award(canvas: Canvas, box: Box, award: Award) -> None:
    canvas.plate(box)
    top, who = box.inset(10, 4).cut_top(box.h * 0.4)
    figure, title = top.cut_right(top.w * 0.42, 2)
    canvas.text(award.title, title, 17, GOLD, "left", bold=True)
    canvas.text(award.figure, figure, 16, MINT, "right")
    canvas.text(award.who, who, 26, CREAM, "left", bold=True)
