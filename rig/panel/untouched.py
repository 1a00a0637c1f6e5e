"""The simulator's panel, left unmade until a switch or a lamp first moves. gpiozero is slow to import."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rig.clock import now_ns
from rig.panel.contract import Report
from rig.party.inputs import Burst
from rig.pins import GpioPins

if TYPE_CHECKING:
    from rig.panel.simulated import SimulatedPanel


class UntouchedPanel:
    """Acts as a `SimulatedPanel`. The first press keeps its time, however long the making takes."""

    def __init__(self, wake: Callable[[], None], pins: GpioPins, clock: Callable[[], int] = now_ns) -> None:
        self.on_burst: Callable[[Burst], None] = lambda burst: None
        self.seats = len(pins.buttons)
        self._wake, self._pins, self._clock = wake, pins, clock
        self._reported_ns = clock()
        self._panel: SimulatedPanel | None = None

    def _made(self) -> "SimulatedPanel":
        if self._panel is None:
            from rig.panel.simulated import SimulatedPanel

            self._panel = SimulatedPanel(self._wake, self._clock, self._pins, start_ns=self._reported_ns)
            self._panel.on_burst = lambda burst: self.on_burst(burst)
        return self._panel

    def push(self, seat: int, down: bool, at_ns: int, uncertain_ns: int = 0) -> None:
        self._made().push(seat, down, at_ns, uncertain_ns)

    def edge(self, pin: int, closed: bool, at_ns: int, uncertain_ns: int = 0) -> None:
        self._made().edge(pin, closed, at_ns, uncertain_ns)

    def poll(self) -> Report:
        if self._panel:
            return self._panel.poll()
        self._reported_ns = self._clock()
        return Report((), self._reported_ns)

    def set_lamps(self, lit: frozenset[int]) -> None:
        if lit or self._panel:
            self._made().set_lamps(lit)

    def lit(self) -> frozenset[int]:
        return self._panel.lit() if self._panel else frozenset()

    def close(self) -> None:
        if self._panel:
            self._panel.close()
