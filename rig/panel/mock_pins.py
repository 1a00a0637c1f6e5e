"""gpiozero's mock pins, moved by edges that carry their own time."""

import heapq
from collections.abc import Callable, Collection
from itertools import count

from gpiozero.pins.mock import MockFactory, MockPin

from rig.panel.edges import Drained, Edge
from rig.panel.pin_panel import PI_4B_REVISION

COMPUTE_MODULE_3_REVISION = 0xA020A0  # it has 46 pins, where a header has 28


class _Pin(MockPin):  # type: ignore[misc]
    def close(self) -> None:
        if self.function == "output":
            self.state = False
        super().close()

    def _change_state(self, value: bool) -> bool:
        # MockPin also keeps every change for ever, which a long night cannot afford.
        changed: bool = value != self._state
        self._state: bool = value
        return changed

    def _set_pull(self, value: str) -> None:
        super()._set_pull(value)
        if self._number in self.factory.closed_at_start:
            self.drive_low()


class TimedMockFactory(MockFactory):  # type: ignore[misc]
    def __init__(
        self,
        clock: Callable[[], int],
        start_ns: int,
        closed_at_start: Collection[int] = (),
        more_pins: bool = False,
    ) -> None:
        revision = COMPUTE_MODULE_3_REVISION if more_pins else PI_4B_REVISION
        super().__init__(revision=f"{revision:x}", pin_class=_Pin)
        self.closed_at_start = closed_at_start
        self._clock = clock
        self._drained_ns = start_ns
        self._coming: list[tuple[int, int, Edge]] = []
        self._order = count()
        self._by_number: dict[int, MockPin] = {}

    def schedule(self, edge: Edge) -> None:
        """The pin moves when the clock gets there. A time that has been drained becomes uncertainty."""
        if (late_ns := self._drained_ns - edge.at_ns) > 0:
            edge = edge._replace(at_ns=self._drained_ns, uncertain_ns=edge.uncertain_ns + late_ns)
        if edge.line not in self._by_number:  # gpiozero searches the whole header for a pin
            self._by_number[edge.line] = self.pin(edge.line)
        heapq.heappush(self._coming, (edge.at_ns, next(self._order), edge))

    def drain(self) -> Drained:
        now_ns = self._drained_ns = self._clock()
        edges = []
        while self._coming and self._coming[0][0] <= now_ns:
            edge = heapq.heappop(self._coming)[-1]
            pin = self._by_number[edge.line]
            if pin.state == edge.closed:  # a closed switch pulls its pin low
                (pin.drive_low if edge.closed else pin.drive_high)()
                edges.append(edge)
        return Drained(edges, now_ns, {edge.line for edge in edges}, more=bool(self._coming))
