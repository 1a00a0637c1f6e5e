"""The one protocol that the lobby, the menus, a game and the button test follow."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal

from rig.api.scene import Look, Scene
from rig.party.effects import Track
from rig.party.inputs import MS, Command, Input, Press
from rig.party.timers import Timers
from rig.party.view import AnyScene, SeatView


class Mode(ABC):
    """Modes stand in a stack. Only the top one gets inputs, and only its timers run."""

    hold_ns = 700 * MS
    racing = False  # a slap is possible
    echo = True  # a lamp answers its own button
    hears_bounce = False
    typing = False
    is_game = False
    fixes_seats = False  # it says who sits where, so phones may not
    on_phones = False  # phones show its scene
    music: Track | None = None
    invites: Literal["never", "if in use", "always"] = "never"  # whether the QR code shows

    def __init__(self, now: Callable[[], int]) -> None:
        self.timers = Timers(now)

    @abstractmethod
    def scene(self) -> AnyScene: ...

    @abstractmethod
    def seat_views(self) -> tuple[SeatView, ...]: ...

    @abstractmethod
    def lamps(self) -> frozenset[int]: ...

    def hint(self) -> str:
        return ""

    def look(self) -> Look | None:
        return None

    def upcoming(self) -> Scene | None:
        """A scene that may show next, for the screen to prepare."""
        return None

    def begin(self) -> None:
        """It has just been put on the stack."""

    def suspend(self) -> None:
        """Another mode is about to open over it. Its timers stand still until `carry_on`."""

    def carry_on(self) -> None:
        """It is on top again."""

    def observe(self, happened: Input) -> None:
        """Sees each input before the party acts on it, and with `hears_bounce` each `Burst` too."""

    def press(self, press: Press) -> bool:
        """Returns whether the press may go on to become a `tap` or a `hold`."""
        return True

    def tap(self, seat: int) -> None: ...

    def hold(self, seat: int) -> None: ...

    def takes_host_button(self) -> bool:
        """Whether the host button comes to `press` like any other, and not to `host`."""
        return False

    @abstractmethod
    def host(self) -> None:
        """The host button was pressed."""

    def command(self, command: Command) -> None: ...

    def player_changed(self, player: str, into: str | None, name: str) -> None:
        """Every mode on the stack hears that one `Seating.key` has become another, or has gone."""

    def typed(self, text: str) -> None:
        """A key, while `typing`."""
