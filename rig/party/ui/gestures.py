"""Turns presses and releases into taps and holds."""

from collections.abc import Callable

from rig.party.inputs import MS
from rig.party.timers import Timer, Timers
from rig.party.ui.mode import Mode
from rig.party.view import Hold

RING_DELAY_NS = 150 * MS  # so that a tap does not flash the ring


class Gestures:
    """One at a time, so that nobody can move the highlight from under a hand that is choosing."""

    def __init__(self, timers: Timers, now: Callable[[], int]) -> None:
        self._timers = timers
        self._now = now
        self._current: tuple[int, Mode] | None = None
        self._pending: list[Timer] = []
        self.ring: Hold | None = None

    def begin(self, seat: int, mode: Mode) -> None:
        if self._current:
            return
        self._current = (seat, mode)
        ring = Hold(seat, self._now() + RING_DELAY_NS, self._now() + mode.hold_ns)

        def show_ring() -> None:
            self.ring = ring

        def held() -> None:
            self.cancel()
            mode.hold(seat)

        self._pending = [self._timers.after(RING_DELAY_NS, show_ring), self._timers.after(mode.hold_ns, held)]

    def release(self, seat: int) -> None:
        if self._current and self._current[0] == seat:
            mode = self._current[1]
            self.cancel()
            mode.tap(seat)

    def cancel(self, seat: int | None = None) -> None:
        """Forgets the gesture under way: anyone's, or only `seat`'s."""
        if self._current and seat in (None, self._current[0]):
            for timer in self._pending:
                timer.cancel()
            self._current = self.ring = None
