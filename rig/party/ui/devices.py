"""What the party knows of the box's devices."""

from collections.abc import Mapping
from dataclasses import dataclass

from rig.party.inputs import HOST, BoxReport, ScreenState, SpeakersChanged


@dataclass
class Devices:
    """As last reported."""

    screen: ScreenState = "seen"
    playing_blind: bool = False  # the table chose to carry on when the screen was lost
    speakers: SpeakersChanged | None = None
    panel_lost: str | None = None  # why
    usb: bool = False
    host_button: bool = True
    report: BoxReport | None = None
    complaints: tuple[str, ...] = ()  # about the configuration


@dataclass(frozen=True)
class Wires:
    """The pin that each channel is on, in a builder's words. A channel with no lamp has no entry."""

    buttons: Mapping[int, str]
    lamps: Mapping[int, str]

    @classmethod
    def numbered(cls, seats: range) -> "Wires":
        buttons = {HOST: "the host input", **{seat: f"input {seat}" for seat in seats}}
        return cls(buttons, {seat: f"output {seat}" for seat in seats})
