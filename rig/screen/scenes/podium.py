"""The end of a match: up to three steps, and the awards beside them. Those who tie share a step."""

from math import ceil

from rig.party.view import Award, PodiumRow, PodiumScene, View, ordinal
from rig.screen.art.palette import CREAM, GOLD, INK, MINT, MIST
from rig.screen.canvas import Canvas
from rig.screen.geometry import Box
from rig.screen.pieces import slide
from rig.screen.scenes.confetti import throw_confetti

# By place, from left to right: the colour, and the share of the height.
_STEPS = {2: ("#cfd8e0", 0.38), 1: (GOLD, 0.5), 3: ("#dd9557", 0.28)}
_STEP_WIDTH = 190
_GAP = 6


def draw(canvas: Canvas, box: Box, scene: PodiumScene, view: View) -> None:
    headline, box = box.cut_top(box.h * 0.16, 2)
    canvas.text(scene.headline, headline, 54, GOLD, raised=True)
    if others := [row for row in scene.rows if row.place not in _STEPS]:
        listed = "  ·  ".join(f"{ordinal(row.place)} {row.name}" for row in others)
        line, box = box.cut_bottom(max(40, _least_height(canvas, listed, box.w)), 6)
        canvas.text(listed, line, 17, MIST)
    if scene.awards:
        side, box = box.cut_bottom(box.h * 0.42, 4) if view.tabletop else box.cut_right(box.w * 0.34, 14)
        columns = side.columns(2, 4) if view.tabletop else [side]
        slots = (slot for column in columns for slot in column.rows(4 // len(columns), 5))
        for award, slot in zip(scene.awards, slots, strict=False):
            _draw_award(canvas, slot, award)
    steps = [rows for place in _STEPS if (rows := [row for row in scene.rows if row.place == place])]
    shares = [len(rows) ** 0.5 for rows in steps]  # so that a crowded step leaves room for the others
    box = box.middle(_STEP_WIDTH * sum(shares), box.h)
    room = box.w - _GAP * (len(steps) - 1)
    for rows, share in zip(steps, shares, strict=True):
        slot, box = box.cut_left(room * share / sum(shares), _GAP)
        _draw_step(canvas.moving(slide(("step", *rows), 0, 14, ms=600)), slot, rows)
    throw_confetti(canvas.once(), scene.headline)


def _least_height(canvas: Canvas, words: str, width: float) -> float:
    """Of words that are wrapped in small type."""
    return min(16 * ceil(canvas.width_of(words, 13, bold=True) / width), 96)


def _draw_step(canvas: Canvas, box: Box, rows: list[PodiumRow]) -> None:
    place, seats = rows[0].place, [seat for row in rows for seat in row.seats]
    colour, share = _STEPS[place]
    names = ", ".join(row.name for row in rows)
    extra = max(_least_height(canvas, names, box.w) - box.h * 0.15, 0)
    step, above = box.cut_bottom(max(box.h * share - extra, box.h * 0.28), 2)
    canvas.plate(step, colour, INK + "60", radius=8)
    number, points = step.inset(4, 2).middle(step.w, 96).cut_top(min(step.h, 96) * 0.6)
    canvas.text(ordinal(place), number, 46, INK, bold=True)
    canvas.text(", ".join(dict.fromkeys(row.score for row in rows if row.score)), points, 21, INK)
    line, above = above.cut_bottom(box.h * 0.15 + extra)
    canvas.text(names, line, 30, CREAM, raised=True)
    size = min(box.h * 0.2, above.h * 0.6, box.w / max(len(seats), 1))
    tokens, above = above.cut_bottom(size if seats else 0)
    for seat, slot in zip(seats, tokens.columns(len(seats), widest=size), strict=True):
        canvas.token(seat, slot.centre, size)
    if place == 1:
        crown = above.cut_bottom(min(box.h * 0.13, above.h))[0]
        canvas.icon("crown", crown.centre, crown.h, GOLD)


def _draw_award(canvas: Canvas, box: Box, award: Award) -> None:
    canvas.plate(box)
    top, who = box.inset(10, 4).cut_top(box.h * 0.4)
    figure, title = top.cut_right(top.w * 0.42, 2)
    canvas.text(award.title, title, 17, GOLD, "left", bold=True)
    canvas.text(award.figure, figure, 16, MINT, "right")
    canvas.text(award.who, who, 26, CREAM, "left", bold=True)
