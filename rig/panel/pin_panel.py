"""A panel of gpiozero devices, on any pin factory that can drain its edges."""

from collections.abc import Callable
from contextlib import ExitStack
from math import inf

from gpiozero import LED, InputDevice

from rig.panel.contract import Report
from rig.panel.debounce import Debouncer
from rig.panel.edges import Edge, EdgeFactory
from rig.party.inputs import HOST, Burst
from rig.pins import GpioPins

PI_4B_REVISION = 0xC03111  # the board whose header gpiozero is told that it has


def button_pins(pins: GpioPins) -> dict[int, int]:
    """Each seat's pin, the host button's among them."""
    return {HOST: pins.host, **dict(enumerate(pins.buttons, start=1))}


class PinPanel:
    """Takes over the factory. Set `on_edge` or `on_burst` to see, during `poll`, what the debounce sees."""

    def __init__(
        self,
        factory: EdgeFactory,
        pins: GpioPins,
        start_ns: int,
        uncertain_ns: int = 0,
        most_edges: float = inf,
        pull_up: bool = True,
    ) -> None:
        self.on_edge: Callable[[Edge], None] = lambda edge: None
        self.on_burst: Callable[[Burst], None] = lambda burst: None
        self._factory = factory
        self._uncertain_ns = uncertain_ns
        self._pin_of = button_pins(pins)
        self._seat_of = {pin: seat for seat, pin in self._pin_of.items()}
        self._lit: frozenset[int] = frozenset()
        with ExitStack() as devices:
            devices.callback(factory.close)
            # `Button` is this plus a debounce and a hold thread, both of which would be in the way.
            buttons = {
                seat: devices.enter_context(InputDevice(pin, pull_up=pull_up, pin_factory=factory))
                for seat, pin in self._pin_of.items()
            }
            self._lamps = {
                seat: devices.enter_context(LED(pin, pin_factory=factory))
                for seat, pin in enumerate(pins.lamps, start=1)
            }
            closed = [seat for seat, button in buttons.items() if button.is_active]
            self._devices = devices.pop_all()
        self._debouncer = Debouncer(buttons, start_ns, closed, lambda burst: self.on_burst(burst), most_edges)

    @property
    def seats(self) -> int:
        return len(self._pin_of) - 1

    def poll(self) -> Report:
        drained = self._factory.drain()
        stirred = (self._seat_of[pin] for pin in drained.stirred)
        touched = frozenset(filter(self._debouncer.armed, stirred))
        if drained.lost:
            self._debouncer.void("The buttons sent more than the box could read.")
        for at_ns, pin, closed, uncertain_ns in drained.edges:
            edge = Edge(at_ns, self._seat_of[pin], closed, uncertain_ns + self._uncertain_ns)
            self.on_edge(edge)
            self._debouncer.feed(edge)
        report = self._debouncer.report(drained.complete_ns)
        return Report(report.inputs, report.complete_ns, touched, report.settling or drained.more)

    def set_lamps(self, lit: frozenset[int]) -> None:
        for seat in (lit ^ self._lit) & self._lamps.keys():
            self._lamps[seat].value = seat in lit
        self._lit = lit

    def close(self) -> None:
        self._lamps = {}
        self._devices.close()  # a pin goes dark as it is closed
