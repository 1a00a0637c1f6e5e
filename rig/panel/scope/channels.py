"""Turns a logic analyser's channels into seats, and their levels into edges."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rig.panel.edges import Edge
from rig.panel.scope.capture import HOST_NAME, LATEST_US, MOST_SEATS, Capture
from rig.panel.scope.wording import quoted, who
from rig.party.inputs import HOST, US

MOST_EDGES = 1_000_000
TOO_MANY_EDGES = f"it has more than {MOST_EDGES:,} edges. Export a shorter time, or pick fewer --channels."

Active = Literal["low", "high"]


@dataclass(frozen=True)
class FileChoices:
    """What the user says of an analyser's file. Each is None where the file is left to decide."""

    channels: str | None = None  # like "D2,D0,5=D1,host=D7"
    active: Active | None = None  # the level of a closed switch
    sample_rate: str | None = None  # like "24 MHz"


def assign_seats(names: Sequence[str], wanted: str | None) -> dict[int, int]:
    """Each seat's channel, as an index into `names`. Raises ValueError."""
    if not names:
        raise ValueError("it has no channel that is one bit wide.")
    if wanted is not None:
        return _picked(names, wanted)
    host = next((index for index, name in enumerate(names) if name.lower() == HOST_NAME), None)
    seats = dict(enumerate((index for index in range(len(names)) if index != host), start=1))
    if len(seats) > MOST_SEATS:
        raise ValueError(f"it has {len(seats)} channels. Pick up to {MOST_SEATS} with --channels.")
    return seats if host is None else {**seats, HOST: host}


def _picked(names: Sequence[str], wanted: str) -> dict[int, int]:
    seats: dict[int, int] = {}
    next_seat = 1
    for item in filter(str.strip, wanted.split(",")):
        given, _, name = (part.strip() for part in item.rpartition("="))
        seat = _seat(given or str(next_seat))
        next_seat = next_seat if seat == HOST else seat + 1
        index = _find(names, name)
        if seat in seats or index in seats.values():
            twice = who(seat) if seat in seats else quoted(names[index])
            raise ValueError(f"--channels uses {twice} twice. Give each seat its own channel.")
        seats[seat] = index
    if not seats:
        raise ValueError(f"--channels is empty. The channels are {_listed(names)}.")
    return seats


def _seat(given: str) -> int:
    seats = {HOST_NAME: HOST, **{str(seat): seat for seat in range(1, MOST_SEATS + 1)}}
    if given.lower() not in seats:
        raise ValueError(
            f"--channels names the seat {quoted(given)}; it must be from 1 to {MOST_SEATS}, or {HOST_NAME}."
        )
    return seats[given.lower()]


def _find(names: Sequence[str], name: str) -> int:
    """By its whole name, or else by its end: `3` finds `D3` and `Channel 3`, and `a` finds `top.a`."""
    boundary = "[^0-9]" if name.isdecimal() else r"\."
    for pattern in (re.escape(name), f".*{boundary}{re.escape(name)}"):
        found = [index for index, each in enumerate(names) if re.fullmatch(pattern, each, re.IGNORECASE)]
        if len(found) == 1:
            return found[0]
        if found:
            raise ValueError(f"{quoted(name)} could be any of {_listed([names[index] for index in found])}.")
    raise ValueError(f"it has no channel {quoted(name)}. The channels are {_listed(names)}.")


def _listed(names: Sequence[str]) -> str:
    return ", ".join(map(quoted, names[:32])) + (" and more" if names[32:] else "")


@dataclass(slots=True)
class _Channel:
    name: str
    closed_level: bool | None
    level: bool | None = None
    unknown_since_ns: int | None = None


class Levels:
    """Is told each seat's level in time order, and keeps only the changes."""

    def __init__(self, names: dict[int, str], active: Active | None) -> None:
        closed_level = None if active is None else active == "high"
        self._channels = {seat: _Channel(name, closed_level) for seat, name in names.items()}
        self._edges: list[Edge] = []
        self._closed_at_start: set[int] = set()
        self._start_ns: int | None = None

    def add(self, at_ns: int, seat: int, level: bool | None) -> None:
        """A level of None is a gap in the data. A change during a gap is uncertain by the gap's length."""
        if abs(at_ns) >= LATEST_US * US:
            raise ValueError("a time is more than 300 years from the start. Check the unit of time.")
        channel = self._channels[seat]
        if self._start_ns is None:
            self._start_ns = at_ns
        since_ns = at_ns if channel.unknown_since_ns is None else channel.unknown_since_ns
        if level is None:
            channel.unknown_since_ns = since_ns
            return
        if channel.closed_level is None:
            channel.closed_level = not level
        closed = level == channel.closed_level
        if channel.level is None:
            self._closed_at_start |= {seat} if closed else set()
        elif level != channel.level:
            if len(self._edges) == MOST_EDGES:
                raise ValueError(TOO_MANY_EDGES)
            self._edges.append(Edge(at_ns, seat, closed, at_ns - since_ns))
        channel.level, channel.unknown_since_ns = level, None

    def capture(self) -> Capture:
        legend = tuple(
            f"{who(seat)} is {quoted(channel.name)}, "
            + (
                "which has no data"
                if channel.level is None
                else f"closed when {'high' if channel.closed_level else 'low'}"
            )
            for seat, channel in self._channels.items()
        )
        return Capture(self._edges, {}, frozenset(self._closed_at_start), self._start_ns, legend)
