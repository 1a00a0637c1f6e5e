"""Real buttons and lamps, on a Pi's header."""

from collections.abc import Callable

from rig.clock import now_ns
from rig.panel.gpio.factory import GpiodFactory
from rig.panel.gpio.reader import STORM_EDGES
from rig.panel.pin_panel import PinPanel, button_pins
from rig.party.inputs import US
from rig.pins import GpioPins


class GpioPanel(PinPanel):
    def __init__(self, pins: GpioPins, wake: Callable[[], None]) -> None:
        start_ns = now_ns()
        factory = GpiodFactory(pins.chip, tuple(button_pins(pins).values()), wake, pins.active_high)
        super().__init__(
            factory, pins, start_ns, pins.uncertainty_us * US, STORM_EDGES, pull_up=not pins.active_high
        )
