"""The pin maps of both builds."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta


@dataclass(frozen=True)
class GpioPins:
    """The `[gpio]` table of the configuration. Pins are BCM numbers, in seat order."""

    chip: Annotated[str, Meta(max_length=255, extra={"mend": str.strip})] = ""  # a label or a path
    buttons: tuple[int, ...] = (5, 6, 7, 8, 9, 10, 11, 26)
    lamps: tuple[int, ...] = (12, 13, 16, 17, 22, 23, 24, 25)  # pulled down at boot, so dark
    host: int = 27
    uncertainty_us: Annotated[int, Meta(ge=0, le=100_000)] = 250  # 50 without the input filter
    amplifier: bool = True  # keep the I2S pins free for it
    active_high: bool = False  # the switches close to 3.3 V, not to ground


PULLED_UP_PINS = frozenset({2, 3})  # by resistors on the Pi, for I2C
SPARE_LAMP_PINS = (18, 19, 20, 21, 26, 27, 9, 10, 11)  # the others that are pulled down, less the UART's
AMPLIFIER_PINS = {18: "BCLK", 19: "LRC", 20: "I2S data in", 21: "DIN"}

# BCM number to position on the 40-pin header.
HEADER_POSITION = {
    0: 27, 1: 28, 2: 3, 3: 5, 4: 7, 5: 29, 6: 31, 7: 26, 8: 24, 9: 21, 10: 19, 11: 23, 12: 32, 13: 33,
    14: 8, 15: 10, 16: 36, 17: 11, 18: 12, 19: 35, 20: 38, 21: 40, 22: 15, 23: 16, 24: 18, 25: 22,
    26: 37, 27: 13,
}  # fmt: skip

ARDUINO_BUTTONS = ("D2", "D3", "D4", "D5", "D6", "D7", "D8", "D9")
ARDUINO_LAMPS = ("D10", "D11", "D12", "A0", "A1", "A2", "A3", "A4")
ARDUINO_HOST = "A5"
ARDUINO_STATUS = "D13"
