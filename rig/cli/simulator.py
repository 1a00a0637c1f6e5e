"""How many buttons the simulator has, and the mock pin and the key of each."""

from dataclasses import replace

from rig.party.settings.values import USUAL_SEATS
from rig.pins import GpioPins
from rig.store.config.schema import Config

MORE_KEYS = "qwertyuiop"  # the row under the digits. It has none of the keys that are commands


def simulator_pins(config: Config, seats: int | None = None) -> GpioPins:
    """Those of `[gpio]`, unless another number of seats is asked for, or more than eight keys are set."""
    if seats is None and len(config.simulator.keys) > USUAL_SEATS:
        seats = len(config.simulator.keys)
    if seats is None or seats == len(config.gpio.buttons):
        return config.gpio
    # More pins than a header has, so that every seat has a lamp. GPIO2 and GPIO3 have fixed pull-ups.
    buttons, lamps = range(5, 5 + seats), range(5 + seats, 5 + 2 * seats)
    return replace(config.gpio, host=4, buttons=tuple(buttons), lamps=tuple(lamps))


def simulator_keys(config: Config, seats: int) -> tuple[str, ...]:
    """Seats after the eighth that have no key of their own get one."""
    keys, host_key = config.simulator.keys, config.simulator.host_key
    if seats <= len(keys) or len(keys) < USUAL_SEATS:
        return keys
    spare = [key for key in (*MORE_KEYS, *"1234567890") if key not in (*keys, host_key)]
    return (*keys, *spare[: seats - len(keys)])
