"""What the party and the USB buttons tell each other, apart from presses and lamps."""

from msgspec import Struct


class ButtonsChanged(Struct, frozen=True):
    """The USB panel has seats 1 to `seats` from now on."""

    at_ns: int
    seats: int
    host: bool  # the table has chosen a host button. An encoder's ninth may have no wire
    lamps: bool
    unsure: bool = False  # the table should be asked which button is whose


class ButtonFound(Struct, frozen=True):
    """A button that is nobody's for now was pressed and let go. Each has a number of its own, from 1."""

    at_ns: int
    number: int
    name: str
    held_ns: int


class FindButtons(Struct, frozen=True):
    """Report `ButtonFound` in place of presses, and take the lamps to be numbered as those are."""


class KeepButtons(Struct, frozen=True):
    """Ends `FindButtons`. With no `seats`, the buttons stay as they were."""

    seats: tuple[int, ...] = ()
    host: int | None = None


UsbInput = ButtonsChanged | ButtonFound
UsbEffect = FindButtons | KeepButtons
