"""The two builds as a builder meets them: what each pin is called, and what it is for."""

from dataclasses import dataclass
from typing import Literal

from rig import pins
from rig.pins import AMPLIFIER_PINS, HEADER_POSITION, GpioPins

SPI_PINS = frozenset(range(7, 12))
LAMPS_A_DRIVER = 8

Kind = Literal["button", "host", "lamp", "amplifier", "logic", "power", "ground"]


@dataclass(frozen=True)
class Pin:
    name: str  # as printed on the board, or in its pinout
    position: int | None = None  # on a numbered header

    def __str__(self) -> str:
        return f"{self.name} (pin {self.position})" if self.position else self.name


@dataclass(frozen=True)
class Use:
    pin: Pin
    kind: Kind
    purpose: str


@dataclass(frozen=True)
class Build:
    key: str
    title: str
    rows: tuple[tuple[Pin, Pin], ...]  # the board's two columns of pins, from the top
    bearings: str  # how to hold the board so that it matches `rows`
    buttons: tuple[Pin, ...]
    lamps: tuple[Pin, ...]
    host: Pin
    logic: Pin  # the logic supply
    lamp_feed: Pin
    button_ground: Pin
    lamp_ground: Pin
    filtered: bool  # a capacitor at each button's pin
    amplifier: dict[str, Pin]  # by the name on the amplifier's board; empty without one
    active_high: bool = False  # switches close to the logic supply, and the resistors pull down

    @property
    def logic_rail(self) -> str:
        return "Switch rail" if self.active_high else "Pull-up rail"

    def driver_lamps(self, second: bool = False) -> dict[int, Pin]:
        """The lamps on one driver, by seat. A second driver has a fuse and a rail of its own."""
        return {seat: pin for seat, pin in enumerate(self.lamps, 1) if (seat > LAMPS_A_DRIVER) == second}

    def uses(self) -> list[Use]:
        amplifier_kinds: dict[str, Kind] = {"VIN": "power", "GND": "ground"}
        return [
            *(Use(pin, "button", f"Button {seat}") for seat, pin in enumerate(self.buttons, 1)),
            Use(self.host, "host", "Host button"),
            *(Use(pin, "lamp", f"Lamp {seat}") for seat, pin in enumerate(self.lamps, 1)),
            Use(self.logic, "logic", self.logic_rail),
            Use(self.lamp_feed, "power", "Lamp fuse"),
            Use(self.button_ground, "ground", "Button ground"),
            Use(self.lamp_ground, "ground", "Lamp ground"),
            *(
                Use(pin, amplifier_kinds.get(name, "amplifier"), f"Amplifier {name}")
                for name, pin in self.amplifier.items()
            ),
        ]


def driver_legs(channel: int) -> tuple[int, int]:
    """The lamp driver's input and output legs for one of its channels, which face each other."""
    return channel, 19 - channel


def gpio_pin(bcm: int) -> Pin:
    return Pin(f"GPIO{bcm}", HEADER_POSITION[bcm])


def pi_build(gpio: GpioPins) -> Build:
    supplies = {"3.3 V": (1, 17), "5 V": (2, 4), "GND": (6, 9, 14, 20, 25, 30, 34, 39)}
    header = {position: gpio_pin(bcm) for bcm, position in HEADER_POSITION.items()}
    header |= {position: Pin(name, position) for name, places in supplies.items() for position in places}
    signals = {name: gpio_pin(bcm) for bcm, name in AMPLIFIER_PINS.items() if name in ("LRC", "BCLK", "DIN")}
    return Build(
        key="pi",
        title="Raspberry Pi",
        rows=tuple((header[odd], header[odd + 1]) for odd in range(1, 40, 2)),
        bearings="From above, SD card at the top: the even pins run along the board's edge.",
        buttons=tuple(map(gpio_pin, gpio.buttons)),
        lamps=tuple(map(gpio_pin, gpio.lamps)),
        host=gpio_pin(gpio.host),
        logic=header[1],
        lamp_feed=header[4],
        button_ground=header[39],
        lamp_ground=header[34],
        filtered=True,
        amplifier={**signals, "GND": header[6], "VIN": header[2]} if gpio.amplifier else {},
        active_high=gpio.active_high,
    )


def arduino_build() -> Build:
    left = ["D13", "3V3", "REF", *(f"A{n}" for n in range(8)), "5V", "RST", "GND (by VIN)", "VIN"]
    right = [*(f"D{n}" for n in range(12, 1, -1)), "GND (by D2)", "RST", "RX0", "TX1"]
    return Build(
        key="arduino",
        title="Arduino Nano",
        rows=tuple(zip(map(Pin, left), map(Pin, right), strict=True)),
        bearings="From above, USB socket at the top. An Uno has the same pin names in other places.",
        buttons=tuple(map(Pin, pins.ARDUINO_BUTTONS)),
        lamps=tuple(map(Pin, pins.ARDUINO_LAMPS)),
        host=Pin(pins.ARDUINO_HOST),
        logic=Pin("5V"),
        lamp_feed=Pin("5V"),
        button_ground=Pin("GND (by D2)"),
        lamp_ground=Pin("GND (by VIN)"),
        filtered=False,
        amplifier={},
    )
