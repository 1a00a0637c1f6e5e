"""What the party knows of the box's devices."""

from collections.abc import Mapping
from dataclasses import dataclass

from rig.party.inputs import HOST, BoxReport, ScreenState, SpeakersChanged


@dataclass(frozen=True)
class Wires:
    """The pin that each channel is on, in a builder's words. A channel with no lamp has no entry."""

    buttons: Mapping[int, str]
    lamps: Mapping[int, str]

    @classmethod
    def numbered(cls, seats: range) -> "Wires":
        buttons = {HOST: "the host input", **{seat: f"input {seat}" for seat in seats}}
        return cls(buttons, {seat: f"output {seat}" for seat in seats})


@dataclass
class Devices:
    """As last reported."""

    buttons: range  # the seats that have one
    screen: ScreenState = "seen"
    playing_blind: bool = False  # the table chose to carry on when the screen was lost
    speakers: SpeakersChanged | None = None
    panel_lost: str | None = None  # why
    usb: bool = False
    host_button: bool = True
    report: BoxReport | None = None
    complaints: tuple[str, ...] = ()  # about the configuration
    can_power_off: bool = False
    wires: Wires | None = None
    display_lag_ns: int = 0

    @property
    def last_button(self) -> int | None:
        """The one that goes backwards in menus."""
        return self.buttons[-1] if len(self.buttons) > 1 else None
