"""What the party asks of the devices. Each takes the effects that it knows and passes over the rest."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from rig.api.record import Event
from rig.party.settings import Settings
from rig.party.speech import Words


@dataclass(frozen=True, slots=True)
class Say:
    """Cuts off whatever is being said, so that speech never queues behind the game. No words: be quiet."""

    words: tuple[Words, ...]


class Sfx(Enum):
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
class Reveal:
    """Draw the view now, and answer with `Shown`."""

    ticket: int


@dataclass(frozen=True, slots=True)
class Think:
    """Run `work` off the loop, and answer with `Thought`."""

    ticket: int
    work: Callable[[], object]


@dataclass(frozen=True, slots=True)
class Recorded:
    """The next event of the game's record. `start` opens a record and `end` finishes it."""

    event: Event


@dataclass(frozen=True, slots=True)
class Abandoned:
    """The unfinished game will not be resumed."""


@dataclass(frozen=True, slots=True)
class SettingsChanged:
    settings: Settings


@dataclass(frozen=True, slots=True)
class Rewired:
    """The button test's findings. For each seat in order: the channel that its button and its lamp are on."""

    buttons: tuple[int, ...]
    lamps: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ToPhone:
    phone: str
    message: dict[str, object]


@dataclass(frozen=True, slots=True)
class Stop:
    power_off: bool = False
    restart: bool = False  # to take up a changed configuration


Effect = Say | Sfx | Reveal | Think | Recorded | Abandoned | SettingsChanged | Rewired | ToPhone | Stop
