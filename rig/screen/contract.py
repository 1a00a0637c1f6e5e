"""What the loop asks of a screen, and what a screen asks of simulated buttons."""

from collections.abc import Sequence
from typing import Protocol

from rig.party.inputs import Input
from rig.party.view import View


class Closed(Exception):
    """The player closed the window."""


class NoDisplay(Exception):
    """There is nowhere to open a window."""


class Screen(Protocol):
    def pump(self) -> Sequence[Input]:
        """Reads keys and clicks. Those that stand for buttons go straight to the `Contacts`."""

    def draw(self, view: View, now_ns: int) -> None:
        """Called on every turn of the loop, so nearly free when nothing changed. Returns once it shows."""

    def due_ns(self, now_ns: int) -> int:
        """When it next wants `pump` and `draw`, if the view stays as it is."""

    def close(self) -> None: ...


class Contacts(Protocol):
    """The simulated panel's switches and lamps. Seat 0 is the host button."""

    @property
    def seats(self) -> int: ...

    def push(self, seat: int, down: bool, at_ns: int, uncertain_ns: int = 0) -> None: ...

    def lit(self) -> frozenset[int]: ...
