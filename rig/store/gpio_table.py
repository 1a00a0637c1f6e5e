"""Reads the `[gpio]` table: pins in any usual spelling, each with one use."""

import re
from collections.abc import Collection

from rig.api.checks import check_choice, check_range
from rig.party.settings import SEATS, is_plain
from rig.pins import AMPLIFIER_PINS, HEADER_POSITION, GpioPins
from rig.store.values import known_items, lax, listed, shown, text

_PIN = re.compile(r"(?:(?P<header>board|j8:)|gpio|bcm)?[ _-]?(?P<number>[0-9]{1,4})", re.IGNORECASE)
_BCM_AT_POSITION = {position: bcm for bcm, position in HEADER_POSITION.items()}
_LOWER_CASE_CHIPS = ("pinctrl-", "gpiochip", "/dev/gpiochip")
_DEFAULT = GpioPins()


def read_gpio(table: object, elsewhere: Collection[str]) -> GpioPins:
    given = known_items(_DEFAULT, table, "gpio", elsewhere)
    amplifier = lax(given.get("amplifier", _DEFAULT.amplifier), bool)
    check_choice("gpio.amplifier", amplifier, (True, False))
    uncertainty_us = lax(given.get("uncertainty_us", _DEFAULT.uncertainty_us), int)
    check_range("gpio.uncertainty_us", uncertainty_us, 0, 100_000)

    uses = _Uses(amplifier, set(given))
    buttons = uses.claim_list("buttons", given.get("buttons", list(_DEFAULT.buttons)), fewest=1)
    host = uses.claim("host", "", given.get("host", _DEFAULT.host))
    if "lamps" in given:
        lamps = uses.claim_list("lamps", given["lamps"], fewest=0)[: len(buttons)]
    else:
        # A box with buttons on the usual lamp pins is not wired to our guide, so nothing is driven.
        lamps = _DEFAULT.lamps[: len(buttons)]
        lamps = lamps if {*buttons, host}.isdisjoint(lamps) else ()
    return GpioPins(_chip(given.get("chip", _DEFAULT.chip)), buttons, lamps, host, uncertainty_us, amplifier)


class _Uses:
    """Who holds each pin."""

    def __init__(self, amplifier: bool, given: set[str]) -> None:
        self._amplifier = amplifier
        self._given = given
        self._holders: dict[int, str] = {}

    def claim_list(self, key: str, value: object, fewest: int) -> tuple[int, ...]:
        pins = listed(f"gpio.{key}", value)
        if not fewest <= len(pins) <= SEATS:
            raise ValueError(f"gpio.{key} must list from {fewest} to {SEATS} pins, not {len(pins)}")
        return tuple(self.claim(key, f" (seat {seat})", pin) for seat, pin in enumerate(pins, 1))

    def claim(self, key: str, seat: str, value: object) -> int:
        use = f"gpio.{key}{seat}" if key in self._given else f"the default gpio.{key}{seat}"
        pin = _pin(use, value)
        if self._amplifier and pin in AMPLIFIER_PINS:
            raise ValueError(
                f"GPIO{pin} is both {use} and the amplifier's {AMPLIFIER_PINS[pin]}. "
                "Choose another pin, or set gpio.amplifier = false if there is no I2S amplifier."
            )
        if self._holders.setdefault(pin, use) != use:
            raise ValueError(f"GPIO{pin} is both {self._holders[pin]} and {use}. Give each its own pin.")
        return pin


def _pin(use: str, value: object) -> int:
    written = _PIN.fullmatch(value.strip()) if isinstance(value, str) else None
    pin = int(written["number"]) if written else lax(value, int)
    if written and written["header"]:
        if pin not in _BCM_AT_POSITION:
            valid = ", ".join(map(str, sorted(_BCM_AT_POSITION)))
            raise ValueError(f"{use} is {shown(value)}, which is no GPIO. The header has them at {valid}.")
        return _BCM_AT_POSITION[pin]
    if type(pin) is not int or pin not in HEADER_POSITION:
        raise ValueError(
            f"{use} must be a BCM number from 0 to {max(HEADER_POSITION)}, "
            f'or a name like "GPIO17" or "BOARD11", not {shown(value)}'
        )
    return pin


def _chip(value: object) -> str:
    chip = text("gpio.chip", value).strip()
    if len(chip) > 255 or not all(map(is_plain, chip)):
        raise ValueError('gpio.chip must be a label like "pinctrl-rp1" or a path like "/dev/gpiochip0"')
    return chip.lower() if chip.lower().startswith(_LOWER_CASE_CHIPS) else chip
