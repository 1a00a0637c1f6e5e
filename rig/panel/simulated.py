"""The simulator's panel: keys and clicks work bouncing switches on gpiozero's mock pins. It has no thread."""

from collections.abc import Callable, Collection
from itertools import cycle

from rig.clock import now_ns
from rig.panel.edges import Edge
from rig.panel.mock_pins import TimedMockFactory
from rig.panel.pin_panel import PinPanel
from rig.party.inputs import MS, US
from rig.pins import HEADER_POSITION, GpioPins

# Each switch movement takes the next of these: its edges, in µs from the first.
BOUNCES = ((0, 5, 310, 330, 620), (0, 40, 180), (0, 6, 90, 240, 450, 470, 1100))
SHORTEST_TAP_NS = 10 * MS
SHORTEST_PAUSE_NS = 30 * MS


class SimulatedPanel(PinPanel):
    """Both a `Panel` and a screen's `Contacts`. `closed_at_start` holds BCM numbers."""

    def __init__(
        self,
        wake: Callable[[], None] = lambda: None,
        clock: Callable[[], int] = now_ns,
        pins: GpioPins = GpioPins(),  # noqa: B008 (frozen)
        closed_at_start: Collection[int] = (),
        start_ns: int | None = None,
    ) -> None:
        if start_ns is None:
            start_ns = clock()
        more_pins = not HEADER_POSITION.keys() >= {*pins.buttons, *pins.lamps}
        self._mock = TimedMockFactory(clock, start_ns, closed_at_start, more_pins)
        super().__init__(self._mock, pins, start_ns)
        self._wake = wake
        self._bounces = cycle(BOUNCES)
        self._down = {self._seat_of[pin] for pin in closed_at_start}
        self._busy_until_ns: dict[int, int] = {}

    def push(self, seat: int, down: bool, at_ns: int, uncertain_ns: int = 0) -> None:
        """Moves a seat's switch at `at_ns`, which may be still to come. A seat with no button is ignored."""
        if seat not in self._pin_of or down == (seat in self._down):
            return
        self._down ^= {seat}
        # A slow frame hands over several key events with one time. Spread them out as a finger would have.
        start_ns = at_ns
        if at_ns < (busy_ns := self._busy_until_ns.get(seat, at_ns)):
            start_ns = busy_ns + SHORTEST_PAUSE_NS if down else busy_ns
        uncertain_ns += start_ns - at_ns
        bounce = next(self._bounces)
        for after_us, closed in zip(bounce, cycle((down, not down))):
            self._mock.schedule(Edge(start_ns + after_us * US, self._pin_of[seat], closed, uncertain_ns))
        self._busy_until_ns[seat] = start_ns + (SHORTEST_TAP_NS if down else bounce[-1] * US + 1)
        self._wake()

    def edge(self, pin: int, closed: bool, at_ns: int, uncertain_ns: int = 0) -> None:
        """Puts one raw edge on a button's BCM pin, with no bounce added."""
        self._mock.schedule(Edge(at_ns, pin, closed, uncertain_ns))
        self._wake()

    def lit(self) -> frozenset[int]:
        return frozenset(seat for seat, lamp in self._lamps.items() if lamp.pin.state)
