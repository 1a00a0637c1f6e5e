"""The end of a game or a match, and the evening's scoreboard, with confetti for a winner."""

import math
from collections.abc import Hashable
from math import ceil
from random import Random

from pygame import Surface

from rig.party.view import Award, PodiumRow, PodiumScene, ScoresScene, View, ordinal
from rig.screen.art import shapes
from rig.screen.art.cache import kept
from rig.screen.art.palette import CREAM, FAINT_GLASS, GOLD, INK, MINT, MIST, seat_colour
from rig.screen.canvas import Canvas
from rig.screen.crowds import is_crowd
from rig.screen.geometry import Box
from rig.screen.pieces import Motion, Pose, slide
from rig.screen.scenes.kit import draw_ranking

# By place, from left to right: the colour, and the share of the height.
_STEPS = {2: ("#cfd8e0", 0.38), 1: (GOLD, 0.5), 3: ("#dd9557", 0.28)}
_STEP_WIDTH = 190
_GAP = 6
_MOST_PLAQUES = 15

_SCRAPS = 48
_FALL_MS = 3200


def draw_scores(canvas: Canvas, box: Box, scene: ScoresScene, view: View) -> None:
    crowded = len(scene.rows) > 5
    heading, table = box.cut_top(box.h * (0.16 if crowded else 0.25))
    if scene.seat is not None:
        size = min(60, heading.h - 6)
        heading = heading.middle(canvas.width_of(scene.headline, size * 0.9, True) + size + 24, heading.h)
        badge, heading = heading.cut_left(size, 10)
        canvas.token(scene.seat, badge.centre, size)
    canvas.text(scene.headline, heading, 54, canvas.accent, raised=True)
    if scene.note:
        note, table = table.cut_top(26, 1)
        canvas.text(scene.note, note, 20, MINT, bold=True)
    if scene.rows:
        draw_ranking(canvas, table.cut_top(min(table.h, 22 + 54 * len(scene.rows)))[0], scene.ranking())
    if scene.won:
        _throw_confetti(canvas.once(), scene.headline)


def draw_podium(canvas: Canvas, box: Box, scene: PodiumScene, view: View) -> None:
    """Up to three steps, and the awards beside them. Those who tie share a step."""
    crowded = is_crowd([row for row in scene.rows if row.seats])
    headline, box = box.cut_top(box.h * (0.12 if crowded else 0.16), 2)
    canvas.text(scene.headline, headline, 54, GOLD, raised=True)
    others = [row for row in scene.rows if row.place not in _STEPS]
    if crowded and 0 < len(others) <= _MOST_PLAQUES:
        down = ceil(len(others) / (3 if view.tabletop else 5))
        field, box = box.cut_bottom(down * (24 if view.tabletop else 34), 6)
        field = field.middle(240 * ceil(len(others) / down), field.h)
        for frame, (row, slot) in enumerate(zip(others, field.grid(len(others), down, 3), strict=True), 1):
            if canvas.by_frame(frame):
                _draw_plaque(canvas, slot, row)
    elif others:
        listed = "  ·  ".join(f"{ordinal(row.place)} {row.name}" for row in others)
        line, box = box.cut_bottom(max(40, _least_height(canvas, listed, box.w)), 6)
        canvas.text(listed, line, 17, MIST)
    if scene.awards:
        low = box.h * (0.32 if crowded else 0.42)
        side, box = box.cut_bottom(low, 4) if view.tabletop else box.cut_right(box.w * 0.34, 14)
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
    _throw_confetti(canvas.once(), scene.headline)


def _draw_plaque(canvas: Canvas, box: Box, row: PodiumRow) -> None:
    """For somebody who missed the steps."""
    canvas.plate(box, FAINT_GLASS, radius=8)
    place, rest = box.inset(4, 1).cut_left(box.h * 1.15, 2)
    canvas.text(ordinal(row.place), place, box.h * 0.5, MIST, "right")
    for seat in row.seats[:1]:
        badge, rest = rest.cut_left(rest.h - 2)
        canvas.token(seat, badge.centre, badge.w - 2)
    canvas.name(row.name, rest.cut_left(3)[1], 17, CREAM, "left")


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
    down = 2 if len(seats) > 4 and size < min(30, above.h * 0.36) else 1
    if down == 2:
        size = min(above.h * 0.36, box.w / ceil(len(seats) / 2))
    tokens, above = above.cut_bottom(size * down if seats else 0)
    tokens = tokens.middle(size * ceil(len(seats) / down), tokens.h)
    for seat, slot in zip(seats, tokens.grid(len(seats), down), strict=True):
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


@kept
def _scrap(colour: str, size: int, turn: int) -> Surface:
    body = (
        f'<rect x="1.5" y="3.2" width="7" height="3.6" fill="{colour}" transform="rotate({turn * 15} 5 5)"/>'
    )
    return shapes.svg(body, size, size, "0 0 10 10")


def _throw_confetti(canvas: Canvas, occasion: Hashable) -> None:
    rng = Random(str(occasion))
    size, sky = canvas.px(17), canvas.bleed
    for number in range(_SCRAPS):
        colour = seat_colour(number % 8 + 1)

        def pose(
            done: float, colour: str = colour, late: float = rng.random(), phase: float = rng.random() * 6
        ) -> Pose:
            fallen = (done - 0.45 * late) / (0.4 + 0.025 * phase)
            scrap = _scrap(colour, size, int(fallen * 26 + phase * 2) % 12)
            return Pose(22 * math.sin(phase + fallen * 7), fallen * (sky.h - 8), scrap, not 0 < fallen < 1)

        falling = canvas.moving(Motion(("confetti", occasion), _FALL_MS, pose))
        falling.put(_scrap(colour, size, 0), (sky.x + rng.random() * sky.w, sky.y))
