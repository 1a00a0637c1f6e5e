"""What the party knows of the box's devices."""

from dataclasses import dataclass

from rig.party.inputs import BoxReport, ScreenState, SpeakersChanged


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
