"""Everything that can happen to the party. Times are integer nanoseconds on the host's clock."""

from dataclasses import dataclass
from typing import Any, Literal

from rig.api.context import HOST as HOST
from rig.party.results import GameResult
from rig.party.usb_news import UsbInput

US = 1_000
MS = 1_000_000
SECOND = 1_000_000_000


@dataclass(frozen=True, slots=True)
class Press:
    """The contact closed between `at_ns - uncertain_ns` and `at_ns`."""

    at_ns: int
    seat: int
    uncertain_ns: int = 0
    device: int = 0  # presses on different USB devices are in order only if `allowance_ns` apart
    allowance_ns: int = 0


@dataclass(frozen=True, slots=True)
class Release:
    at_ns: int
    seat: int


@dataclass(frozen=True, slots=True)
class ButtonTrouble:
    """A button cannot be believed for now, or, with no `kind`, can be again."""

    at_ns: int
    seat: int
    kind: Literal["jammed", "noisy"] | None


@dataclass(frozen=True, slots=True)
class PanelLost:
    """Presses after `at_ns` may be missing until `PanelBack`."""

    at_ns: int
    reason: str


@dataclass(frozen=True, slots=True)
class PanelBack:
    at_ns: int


PanelInput = Press | Release | ButtonTrouble | PanelLost | PanelBack

BurstKind = Literal[
    "press",
    "opening",  # a closed contact settled open
    "dropout",  # the contact broke during a hold and came back
    "noise",  # spikes on an open contact, rejected
    "chatter",  # it would not settle, or came while the line was muted for that
]


@dataclass(frozen=True, slots=True)
class Burst:
    """A run of edges on one seat's line, from the first to the one after which it was still."""

    at_ns: int
    seat: int
    kind: BurstKind
    edges: int
    length_ns: int

    @property
    def shows_wear(self) -> bool:
        """The switch broke contact while held, or bounced for over 10 ms. A sound one takes 6 ms at most."""
        return self.kind == "dropout" or (self.kind == "press" and self.length_ns > 10 * MS)


@dataclass(frozen=True, slots=True)
class Shown:
    """The view that asked with `Reveal(ticket)` reached the players' eyes."""

    at_ns: int
    ticket: int


@dataclass(frozen=True, slots=True)
class Thought:
    """The answer to `Think(ticket)`, or the exception that its work raised."""

    at_ns: int
    ticket: int
    answer: object


@dataclass(frozen=True, slots=True)
class Command:
    """The simulator's mouse and spare keys. `item` and `card` carry an index into the menu or hand shown."""

    at_ns: int
    action: Literal["next", "previous", "choose", "item", "card", "sort", "mute", "louder", "quieter"]
    index: int = 0


@dataclass(frozen=True, slots=True)
class Typed:
    """A key typed while the view is `typing`. A backspace rubs out."""

    at_ns: int
    text: str


@dataclass(frozen=True, slots=True)
class FromPhone:
    """A message from the phone that the server knows as `phone`."""

    at_ns: int
    phone: str
    message: Any


@dataclass(frozen=True, slots=True)
class Notice:
    """A device has something that the table should read once, such as a full disk."""

    at_ns: int
    text: str


ScreenState = Literal[
    "seen",  # which the party assumes until it is told otherwise
    "absent",  # there has been no screen since the start
    "lost",
    "starting",  # a display is about to be opened, which can hold up the loop for a second or two
]


@dataclass(frozen=True, slots=True)
class ScreenChanged:
    """Whether the players can see the view."""

    at_ns: int
    state: ScreenState


@dataclass(frozen=True, slots=True)
class SpeakersChanged:
    """The key and label of each speaker that can be chosen, and the key of the one in use, if any is."""

    at_ns: int
    speakers: tuple[tuple[str, str], ...]
    playing: str


@dataclass(frozen=True, slots=True)
class EveningCorrected:
    """The store has learnt the time, or that a new evening began. These games replace `Memory.evening`."""

    at_ns: int
    games: tuple[GameResult, ...]


@dataclass(frozen=True, slots=True)
class BoxReport:
    """The answer to `AskBox`. Each address is with its interface, and phones are given the first."""

    at_ns: int
    version: str
    addresses: tuple[tuple[str, str], ...]
    on_hotspot: bool | None = None  # None on a box that has no hotspot


DeviceInput = Notice | ScreenChanged | SpeakersChanged | EveningCorrected | BoxReport | UsbInput

Input = PanelInput | Burst | Shown | Thought | Command | Typed | FromPhone | DeviceInput
