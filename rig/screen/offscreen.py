"""Draws a view with no window, for the conformance test and for pictures in the manual."""

import os
from contextlib import closing

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from rig.api.scene import Scene
from rig.party.inputs import MS
from rig.party.view import View
from rig.screen.art import backdrop, fonts
from rig.screen.canvas import Canvas
from rig.screen.compositor import Compositor
from rig.screen.geometry import STAGE
from rig.screen.layout import cloth_of, lay_out
from rig.screen.painter import Painter
from rig.screen.pieces import Sprite
from rig.screen.text.frame import compose


def start_unseen() -> None:
    """Gets pygame ready to draw, unless a window is open."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
    if not pygame.font.get_init():
        fonts.start()


class Unseen:
    """A screen that nobody sees, drawn as a window is. `size` has the shape of 800 by 480."""

    def __init__(self, size: tuple[int, int]) -> None:
        start_unseen()
        self._size, self._scale = size, size[0] / STAGE.w
        self._painter = Painter(pygame.Window(size=size, hidden=True), software=True)
        self._compositor = Compositor()
        self._cloth: backdrop.Cloth | None = None
        self._view = View(Scene(()))

    @property
    def moving(self) -> bool:
        return self._compositor.running

    def show(self, view: View) -> None:
        if (cloth := cloth_of(view)) != self._cloth:
            self._cloth = cloth
            self._painter.fit(backdrop.spread(cloth, self._size, self._scale, (0, 0)))
        canvas = Canvas(self._scale, (0, 0))
        lay_out(canvas, view)
        self._compositor.place(canvas.pieces)
        self._view = view

    def advance(self, now_ns: int) -> list[Sprite]:
        return self._compositor.frame(now_ns, self._view.racing, self._view.still)

    def picture(self, now_ns: int) -> pygame.Surface:
        self._painter.begin(self.advance(now_ns))
        return self._painter.picture()

    def close(self) -> None:
        self._painter.close()


def picture_of(view: View, size: tuple[int, int] = (800, 480), after_ms: int = 1200) -> pygame.Surface:
    """The view as it is `after_ms` from when it appeared. `size` has the shape of 800 by 480."""
    with closing(Unseen(size)) as screen:
        screen.show(view)
        screen.advance(0)
        return screen.picture(after_ms * MS)


def text_of(view: View, size: tuple[int, int] = (80, 24)) -> str:
    """The view in a terminal."""
    return "\n".join(row.plain.rstrip() for row in compose(view, 0, size, {}, [("Ctrl-C", "quit")]))
