"""Confetti, for a winner."""

import math
from collections.abc import Hashable
from random import Random

from pygame import Surface

from rig.screen.art import shapes
from rig.screen.art.cache import kept
from rig.screen.art.palette import seat_colour
from rig.screen.canvas import Canvas
from rig.screen.pieces import Motion, Pose

_SCRAPS = 48
_FALL_MS = 3200


@kept
def _scrap(colour: str, size: int, turn: int) -> Surface:
    body = (
        f'<rect x="1.5" y="3.2" width="7" height="3.6" fill="{colour}" transform="rotate({turn * 15} 5 5)"/>'
    )
    return shapes.svg(body, size, size, "0 0 10 10")


def throw_confetti(canvas: Canvas, occasion: Hashable) -> None:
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
