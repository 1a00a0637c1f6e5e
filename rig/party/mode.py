"""The one protocol that the lobby, the menus, each game and the button test follow."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rig.api.cards import Card
from rig.party.inputs import MS, Command, Input, Press
from rig.party.timers import Timers
from rig.party.view import HandView, Scene, SeatView

if TYPE_CHECKING:
    from rig.party.table import Table


@dataclass(frozen=True)
class PrivateView:
    """What one seat's phone may know. Only `hand` is secret."""

    version: int  # changes with every move; a move must quote it
    hand: HandView
    top: Card
    suit: str
    clockwise: bool
    penalty: int
    turn: int
    counts: dict[int, int]
    prompt: str
    can_draw: bool = False
    can_pass: bool = False


@dataclass(frozen=True)
class PhoneMove:
    version: int
    action: str  # "play", "draw" or "pass"
    cards: tuple[Card, ...] = ()
    suit: str | None = None


class Mode(ABC):
    """Modes stand in a stack. Only the top one gets inputs, and only its timers run."""

    hold_ns = 700 * MS
    racing = False
    echo = True
    hears_bounce = False

    def __init__(self, table: Table) -> None:
        self.table = table
        self.timers = Timers(lambda: table.now_ns)

    @abstractmethod
    def scene(self) -> Scene: ...

    def hint(self) -> str:
        return ""

    def seat_views(self) -> tuple[SeatView, ...]:
        return tuple(self.table.seat_view(seat) for seat in self.table.seating.playing)

    def lamps(self) -> frozenset[int]:
        return frozenset(self.table.seating.people)

    def begin(self) -> None:
        """It has just been put on the stack."""

    def suspend(self) -> None:
        """Another mode is about to open over it. Its timers stand still until `carry_on`."""

    def carry_on(self) -> None:
        """It is on top again."""

    def overhear(self, happened: Input) -> None:
        """Sees each input before the party acts on it, and with `hears_bounce` each `Burst` too."""

    def press(self, press: Press) -> bool:
        """Returns whether the press may go on to become a `tap` or a `hold`."""
        return True

    def tap(self, seat: int) -> None: ...

    def hold(self, seat: int) -> None: ...

    def host(self) -> None:
        self.table.close()

    def command(self, command: Command) -> None: ...

    def phone_move(self, seat: int, move: PhoneMove) -> str | None:
        """Makes the move, or changes nothing and returns the reason."""
        return "No game is waiting for a move."
