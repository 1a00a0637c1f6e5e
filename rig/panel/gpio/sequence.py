"""Puts the kernel's edge events in time order, and turns holes in their numbering into uncertainty.

The interrupt handler writes a time and a number into one slot a line, and a thread collects them later. If
the contact bounces in between, the slot is overwritten: the event carries a later edge's time, and a number
goes missing. Nothing says whose it was, so each line is taken to own every missing number that it could.
"""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from rig.panel.contact import BOUNCE_NS, QUIET_NS
from rig.panel.edges import Edge

_MEMORY_NS = BOUNCE_NS + QUIET_NS  # no older hole can widen a press


class LineEvent(NamedTuple):
    at_ns: int
    number: int  # shared by all the lines of one request, from 1; it can repeat
    pin: int
    closed: bool


@dataclass(slots=True)
class _LineState:
    at_ns: int  # of its latest event
    number: int = 0
    began_ns: int = 0  # the earliest that the bounce which that event belongs to can have begun


class Sequencer:
    def __init__(self, pins: Iterable[int], start_ns: int) -> None:
        self._lines = {pin: _LineState(start_ns, began_ns=start_ns) for pin in pins}
        self._waiting: list[LineEvent] = []
        self._times = {0: start_ns}
        self._floor = 0  # numbers below it are too old to matter

    @property
    def waiting(self) -> bool:
        return bool(self._waiting)

    def add(self, event: LineEvent) -> None:
        heapq.heappush(self._waiting, event)
        self._times[event.number] = min(event.at_ns, self._times.get(event.number, event.at_ns))

    def take(self, until_ns: int) -> list[Edge]:
        """The edges up to a time by which all have arrived, so that a number still missing is a lost edge."""
        edges = []
        while self._waiting and self._waiting[0].at_ns <= until_ns:
            event = heapq.heappop(self._waiting)
            line = self._lines[event.pin]
            if event.at_ns - line.at_ns > QUIET_NS:
                earliest_ns = self._earliest(event, line.number)
                if earliest_ns - line.at_ns > QUIET_NS:
                    line.began_ns = earliest_ns
            line.at_ns, line.number = event.at_ns, event.number
            uncertain_ns = min(event.at_ns - line.began_ns, BOUNCE_NS)
            edges.append(Edge(event.at_ns, event.pin, event.closed, uncertain_ns))
        if edges:
            self._forget(edges[-1].at_ns - _MEMORY_NS)
        return edges

    def _earliest(self, event: LineEvent, previous_number: int) -> int:
        """Steps back through the holes since the line's previous event, one bounce gap to a lost edge."""
        times, after, earliest_ns = self._times, event.number, event.at_ns
        if after < self._floor or after == self._floor != previous_number:
            return event.at_ns - BOUNCE_NS  # so late that what came before it has been forgotten
        for before in range(after - 1, max(previous_number, self._floor) - 1, -1):
            if before not in times:
                continue
            lost = after - before - 1
            if lost and max(times[before], times[after]) >= earliest_ns - QUIET_NS:
                earliest_ns = min(earliest_ns, max(times[before], earliest_ns - lost * QUIET_NS))
            if times[before] < event.at_ns - _MEMORY_NS:
                break  # or a backlog would cost more an edge the longer it grew
            after = before
        return earliest_ns

    def _forget(self, before_ns: int) -> None:
        old = (number for number, at_ns in self._times.items() if at_ns < before_ns)
        self._floor = floor = max(self._floor, max(old, default=0))
        self._times = {number: at_ns for number, at_ns in self._times.items() if number >= floor}
