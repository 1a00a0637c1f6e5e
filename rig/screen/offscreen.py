"""Draws a view with no window, for the conformance test and for pictures in the manual."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from rig.party.inputs import MS
from rig.party.view import View
from rig.screen.art import backdrop, fonts
from rig.screen.canvas import Canvas
from rig.screen.compositor import Compositor
from rig.screen.geometry import STAGE
from rig.screen.layout import lay_out
from rig.screen.text.frame import compose


def start_unseen() -> None:
    """Gets pygame ready to draw, unless a window is open."""
    if not pygame.display.get_surface():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.display.set_mode((1, 1))
        fonts.start()


def picture_of(view: View, size: tuple[int, int] = (800, 480), after_ms: int = 1200) -> pygame.Surface:
    """The view as it is `after_ms` from when it appeared. `size` has the shape of 800 by 480."""
    start_unseen()
    canvas, picture = Canvas(size[0] / STAGE.w, (0, 0)), pygame.Surface(size)
    lay_out(canvas, view)
    compositor = Compositor(
        picture, backdrop.felt(*size, canvas.scale, view.look.felt if view.look else None)
    )
    for ms in (0, after_ms):
        compositor.paint(canvas.pieces, ms * MS, view.racing)
    return picture


def text_of(view: View, size: tuple[int, int] = (80, 24)) -> str:
    """The view in a terminal."""
    return "\n".join(row.plain.rstrip() for row in compose(view, 0, size, {}, [("Ctrl-C", "quit")]))
