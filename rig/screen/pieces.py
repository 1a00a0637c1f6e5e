"""What a layout produces: pictures with places, some of which move for a moment."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Rect, Surface

from rig.party.inputs import Command
from rig.screen.art.shapes import upside_down


class Pose(NamedTuple):
    """How a piece differs from its resting state, in stage units."""

    dx: float = 0
    dy: float = 0
    picture: Surface | None = None
    hidden: bool = False
    degrees: float = 0  # clockwise, about its middle
    zoom: float = 1
    squash: float = 1  # of its width alone
    alpha: float = 1
    mirrored: bool = False


class Motion(NamedTuple):
    """Runs once, from when its `key` first appears or else from `since_ns`. `pose` takes 0 to 1."""

    key: Hashable
    ms: float
    pose: Callable[[float], Pose]
    since_ns: int | None = None
    keeps_time: bool = False  # a race does not hurry it
    repeats: bool = False
    is_clock: bool = False  # it tells the time, so it runs even when nothing else may move


def slide(key: Hashable, dx: float, dy: float, ms: float = 180) -> Motion:
    """Comes to rest from an offset, in full view all the way."""
    return Motion(key, ms, lambda done: Pose(dx * (1 - done) ** 3, dy * (1 - done) ** 3))


class Piece(NamedTuple):
    picture: Surface
    rect: Rect
    scale: float
    motion: Motion | None = None
    pivot: tuple[int, int] | None = None  # twice the point about which it is turned to face the far side
    text: str = ""  # the words as they came out

    def posed(self, done: float) -> tuple[Surface, Rect] | None:
        picture, rect = self.picture, self.rect
        if self.motion:
            pose = self.motion.pose(done)
            if pose.hidden:
                return None
            picture = pose.picture or picture
            moved = rect.move(round(pose.dx * self.scale), round(pose.dy * self.scale))
            rect = picture.get_rect(center=moved.center)
        return (upside_down(picture), turned(rect, self.pivot)) if self.pivot else (picture, rect)


def turned(rect: Rect, pivot: tuple[int, int]) -> Rect:
    return Rect(pivot[0] - rect.right, pivot[1] - rect.bottom, rect.width, rect.height)


class ClickTarget(NamedTuple):
    """What a click here means: a command, or a seat's button."""

    rect: Rect
    meaning: Command | int
