"""What the party asks of the devices. Each takes the effects that it knows and passes over the rest."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from rig.api.record import Event
from rig.api.sounds import Sound
from rig.api.speech import Words
from rig.party.people import Person
from rig.party.settings import Settings
from rig.party.usb_news import UsbEffect

Track = Literal["lobby", "podium"]


@dataclass(frozen=True, slots=True)
class Say:
    """Cuts off whatever is being said, so that speech never queues behind the game. No words: be quiet."""

    words: tuple[Words, ...]  # names, and lines with no slots


@dataclass(frozen=True, slots=True)
class NamesWanted:
    """These spellings may be spoken soon, so a voice that is slow can prepare them."""

    spellings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SoundsWanted:
    """The next signal's call and sound, to be made ready in silence."""

    words: tuple[Words, ...]
    sound: Sound | None


@dataclass(frozen=True, slots=True)
class Music:
    """Play this track over and over, or with None stop."""

    track: Track | None


@dataclass(frozen=True, slots=True)
class Reveal:
    """Draw the view now, and answer with `Shown`."""

    ticket: int


@dataclass(frozen=True, slots=True)
class Think:
    """Run `work` off the loop, and answer with `Thought`."""

    ticket: int
    work: Callable[[Callable[[], bool]], object]  # is passed a function that says whether time remains


@dataclass(frozen=True, slots=True)
class Recorded:
    """The next event of the game's record. `start` opens a record and `end` finishes it."""

    event: Event


@dataclass(frozen=True, slots=True)
class Abandoned:
    """The unfinished game will not be resumed."""


@dataclass(frozen=True, slots=True)
class SettingsChanged:
    """The table has changed a setting."""

    settings: Settings


@dataclass(frozen=True, slots=True)
class PersonSaved:
    """A person is new to the box, or has changed."""

    person: Person


@dataclass(frozen=True, slots=True)
class PersonRemoved:
    """A person is merged `into` another, who gains their history, or else deleted with their scores."""

    person: str
    into: str | None = None


@dataclass(frozen=True, slots=True)
class Noted:
    """Keep this JSON object, which has its own `format`, as `Memory.notes[name]`. None forgets the note."""

    name: str
    note: dict[str, Any] | None


@dataclass(frozen=True, slots=True)
class Rewired:
    """The button test's findings. For each seat in order: the channel that its button and its lamp are on."""

    buttons: tuple[int, ...]
    lamps: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ToPhone:
    """A message for the phone that the server knows as `phone`."""

    phone: str
    message: dict[str, object]


@dataclass(frozen=True, slots=True)
class PhonesSignedOut:
    """This phone's token no longer lets it in. With None, no phone's does, and the code changes."""

    phone: str | None


@dataclass(frozen=True, slots=True)
class AskBox:
    """Answer with `BoxReport`, after giving phones this `address`, or switching the `hotspot` on or off."""

    address: str | None = None
    hotspot: bool | None = None


@dataclass(frozen=True, slots=True)
class Stop:
    """End the program."""

    power_off: bool = False
    restart: bool = False  # to take up a changed configuration


Effect = (
    Say
    | NamesWanted
    | SoundsWanted
    | Sound
    | Music
    | Reveal
    | Think
    | Recorded
    | Abandoned
    | SettingsChanged
    | PersonSaved
    | PersonRemoved
    | Noted
    | Rewired
    | ToPhone
    | PhonesSignedOut
    | AskBox
    | UsbEffect
    | Stop
)
