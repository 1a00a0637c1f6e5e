"""Sounds other than speech."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal


class Sfx(Enum):
    """The box's own sound effects."""

    JOIN = auto()
    TICK = auto()
    CHOOSE = auto()
    BACK = auto()
    DEAL = auto()
    CARD = auto()
    SLAP = auto()
    FALSE_SLAP = auto()
    PICKUP = auto()
    OUT = auto()
    RECORD = auto()
    FANFARE = auto()


@dataclass(frozen=True, slots=True)
class Jingle:
    """A short sound of a game's own, which the box synthesises.

    `notes` are played in turn, each for `ms`. "+" joins notes into a chord, and "-" is a rest.

    >>> WON = Jingle("C5 E5 G5 C5+E5+C6", ms=90, voice="bell")
    """

    notes: str
    ms: int = 100
    voice: Literal["bell", "pluck", "horn", "beep", "drum"] = "bell"


Sound = Sfx | Jingle
