"""Motion as data: how the actors on a game's stage move.

The stage is 800 wide and 360 high, from its top left corner, with the seats below it. Its top 48 are under
the title and the captions. A game only describes a motion. The window plays it, and a terminal, a phone and a
screen that lies flat show the scene's `pieces` instead.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Mood = Literal["wait", "wind_up", "slap", "cheer", "sulk", "pull", "hold", "oops"]
"""What a character is doing. In "pull" its hands are out in front, and in "hold" they are over its head."""

_WIDEST_PLACE = 204  # as for a seat's tile


@dataclass(frozen=True, slots=True)
class Move:
    """One leg of a motion: in `ms`, to whichever of these are given. With none, it is a wait.

    Attributes:
        hop: How high it rises on the way, as a thrown thing does.
        squash: Its width, from 0 (edge on) to 1. Turn a card over with two actors and this.
        ease: "smooth" starts and ends gently, "in" gathers speed, "out" loses it, "spring" overshoots.
        mood: A character takes it up as the move begins.
    """

    ms: int
    x: float | None = None
    y: float | None = None
    size: float | None = None
    turn: float | None = None
    opacity: float | None = None
    squash: float | None = None
    hop: float = 0
    ease: Literal["smooth", "steady", "in", "out", "spring"] = "smooth"
    mood: Mood | None = None


@dataclass(frozen=True, slots=True)
class Paw:
    """The hand of a seat's character, seen from above with its fingers pointing up."""

    seat: int


def line_up(seats: Sequence[int], left: float = 10, right: float = 790) -> dict[int, float]:
    """An `x` for each seat, in one row. By default, up to eight stand each above their own tile.

    >>> line_up([3, 1])
    {1: 298.0, 3: 502.0}
    """
    step = min((right - left) / max(len(seats), 1), _WIDEST_PLACE)
    first = (left + right - step * (len(seats) - 1)) / 2
    return {seat: first + place * step for place, seat in enumerate(sorted(seats))}
