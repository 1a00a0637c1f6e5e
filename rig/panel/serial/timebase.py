"""Puts the panel's ticks on the host's clock.

Invariants:
- Ticks are converted in rising order, and the results rise too: no correction can reorder two presses.
- Conversion follows one straight line, which is redrawn only between slaps, so a margin is the panel's own.
"""

from collections import deque
from itertools import pairwise
from typing import NamedTuple

from rig.panel.serial.protocol import CLOCK_HZ
from rig.party.inputs import MS, SECOND

NOMINAL_NS_PER_TICK = SECOND / CLOCK_HZ
WRAP = 1 << 32

HISTORY_SECONDS = 60
RECENT_SECONDS = 3  # longer than any stall that the link survives
JITTER_NS = 2 * MS  # drift smaller than this cannot be told from USB delay
WORST_RATE_ERROR = 0.05  # further out, the UART would not be understood

# The line is redrawn when no press has come for this many ticks and it is out by at least this much.
REDRAW_WHEN = (
    (10 * CLOCK_HZ, 0),  # the longest slap window
    (3 * CLOCK_HZ, 5 * MS),  # the usual one
    (CLOCK_HZ // 50, 100 * MS),  # so far out that fair slaps would be called early, as after a suspend
)


def unwrap(ticks: int, near: int) -> int:
    """The full count that ends in these 32 bits and is closest to `near`."""
    return near + (ticks - near + WRAP // 2) % WRAP - WRAP // 2


class ClockLine(NamedTuple):
    ticks: int
    ns: int
    ns_per_tick: float = NOMINAL_NS_PER_TICK

    def at(self, ticks: int) -> int:
        return self.ns + round((ticks - self.ticks) * self.ns_per_tick)


def _slope(one: ClockLine, other: ClockLine) -> float:
    return (other.ns - one.ns) / (other.ticks - one.ticks)


def _fit_rate(sightings: list[ClockLine]) -> float:
    """Delay only ever adds, so the truth is the lower hull of the sightings: take its slope at the middle."""
    hull: list[ClockLine] = []
    for point in sightings:
        while len(hull) > 1 and _slope(hull[-2], hull[-1]) >= _slope(hull[-1], point):
            hull.pop()
        hull.append(point)
    middle = (hull[0].ticks + hull[-1].ticks) / 2
    one, other = next(edge for edge in pairwise(hull) if edge[1].ticks >= middle)
    error = _slope(one, other) / NOMINAL_NS_PER_TICK - 1
    if abs(error) * (sightings[-1].ns - sightings[0].ns) < JITTER_NS or abs(error) > WORST_RATE_ERROR:
        return NOMINAL_NS_PER_TICK
    return NOMINAL_NS_PER_TICK * (1 + error)


class Timebase:
    def __init__(self, after_ns: int) -> None:
        self._sightings: deque[ClockLine] = deque(maxlen=HISTORY_SECONDS)  # the least delayed of each second
        self._rate = NOMINAL_NS_PER_TICK
        self._line: ClockLine | None = None
        self._latest = (0, after_ns)  # the last conversion
        self._pressed_at: int | None = None

    def observe(self, ticks: int, arrived_ns: int) -> None:
        """A message stamped `ticks` had arrived by `arrived_ns`. Stamps must rise."""
        sightings = self._sightings
        if sightings and sightings[-1].ticks // CLOCK_HZ == ticks // CLOCK_HZ:
            if arrived_ns < sightings[-1].at(ticks):
                sightings[-1] = ClockLine(ticks, arrived_ns, self._rate)
            return
        if len(sightings) > RECENT_SECONDS:
            self._rate = _fit_rate(list(sightings))
        sightings.append(ClockLine(ticks, arrived_ns, self._rate))

    def to_ns(self, ticks: int, *, press: bool = False) -> int:
        latest_ticks, latest_ns = self._latest
        if self._line is None or (ticks > latest_ticks and self._may_redraw(self._line, ticks)):
            self._line = ClockLine(ticks, max(self._best_guess(ticks), latest_ns + 1), self._rate)
        if press:
            self._pressed_at = ticks
        self._latest = ticks, self._line.at(ticks)
        return self._latest[1]

    def span_ns(self, ticks: int) -> int:
        return round(ticks * (self._line.ns_per_tick if self._line else self._rate))

    def date_back(self, ticks: int) -> int:
        """For times that decide nothing, and so may come in any order."""
        return self._line.at(ticks) if self._line else self._best_guess(ticks)

    def _best_guess(self, ticks: int) -> int:
        recent = list(self._sightings)[-RECENT_SECONDS:]
        return min(seen.ns + round((ticks - seen.ticks) * self._rate) for seen in recent)

    def _may_redraw(self, line: ClockLine, ticks: int) -> bool:
        if self._pressed_at is None:
            return True
        error_ns = abs(line.at(ticks) - self._best_guess(ticks))
        return any(ticks - self._pressed_at > quiet and error_ns >= out for quiet, out in REDRAW_WHEN)
