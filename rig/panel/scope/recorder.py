"""Saves edges to a new file: as VCD if its name ends in `.vcd`, and otherwise as the box's own capture."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from decimal import Decimal
from pathlib import Path
from typing import TextIO

from vcd.writer import VCDWriter

from rig.errors import UserError
from rig.panel.contact import RELEASE_NS, SOLID_NS
from rig.panel.edges import Edge
from rig.panel.scope.capture import HEADER, HOST_NAME, LIMIT_BYTES
from rig.panel.scope.channels import MOST_EDGES
from rig.party.inputs import HOST, MS, SECOND, US, PanelInput, Press, Release
from rig.text_files import printable

_TIMESCALES = {1000: "1 us", 100: "100 ns", 10: "10 ns", 1: "1 ns"}
MARGIN_NS = MS  # before the first edge and after the last, so that a viewer shows both


def microseconds(time_ns: int) -> Decimal:
    return Decimal(time_ns) / US


def is_vcd(path: Path) -> bool:
    return path.suffix.lower() == ".vcd"


class CaptureWriter:
    """A capture is written as its edges arrive. VCD is written on closing, as its header depends on them."""

    def __init__(self, path: Path, closed_at_start: frozenset[int] = frozenset()) -> None:
        self._name = printable(str(path))
        self._closed_at_start = closed_at_start
        self._latest: dict[int, Edge] = {}
        self._for_vcd: list[Edge] | None = [] if is_vcd(path) else None
        self._size = 0
        with self._writing():
            if path.is_file() and path.stat().st_size:
                raise UserError(f"{self._name} exists already. Record to a new file, or delete that one.")
            self._file = path.open("w", encoding="ascii", newline="")
        if self._for_vcd is None:
            self._write(HEADER)

    def edge(self, edge: Edge) -> None:
        latest = self._latest.get(edge.line)
        # A capture is sorted when it is read, so its edges need distinct times. VCD keeps their order.
        apart_ns = 1 if self._for_vcd is None else 0
        at_ns = max(edge.at_ns, latest.at_ns + apart_ns) if latest else edge.at_ns
        if edge.closed == (latest.closed if latest else edge.line in self._closed_at_start):
            # It moved and was back before it was read. A capture has only changes, so write both.
            self._row(Edge(at_ns, edge.line, not edge.closed))
            at_ns += apart_ns
        self._row(Edge(at_ns, edge.line, edge.closed))

    def debounced(self, news: PanelInput) -> None:
        """For a panel that keeps its raw edges to itself: a clean edge for each press and release."""
        if isinstance(news, Press):
            self.edge(Edge(news.at_ns, news.seat, True))
        elif isinstance(news, Release) and (pressed := self._latest.get(news.seat)):
            self.edge(Edge(max(news.at_ns - RELEASE_NS, pressed.at_ns + SOLID_NS), news.seat, False))

    def flush(self) -> None:
        with self._writing():
            self._file.flush()

    def close(self) -> None:
        if self._for_vcd is None:
            with suppress(OSError):  # `flush` has said why
                self._file.close()
        else:
            with self._writing(), self._file:
                write_vcd(self._file, self._for_vcd, self._closed_at_start)

    def _row(self, edge: Edge) -> None:
        self._latest[edge.line] = edge
        if self._for_vcd is None:
            seat = HOST_NAME if edge.line == HOST else edge.line
            self._write(f"{microseconds(edge.at_ns):.3f},{seat},{edge.closed:d}")
        elif len(self._for_vcd) < MOST_EDGES:
            self._for_vcd.append(edge)
        else:
            raise UserError(f"{self._name} has reached a capture's limit of {MOST_EDGES:,} edges.")

    def _write(self, line: str) -> None:
        self._size += len(line) + 1
        if self._size > LIMIT_BYTES:
            raise UserError(f"{self._name} has reached a capture's limit of {LIMIT_BYTES // 10**6} MB.")
        with self._writing():
            self._file.write(f"{line}\n")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UserError(f"cannot write {self._name}: {error.strerror}. Record somewhere else.") from None


def write_vcd(file: TextIO, edges: Sequence[Edge], closed_at_start: Collection[int] = ()) -> None:
    """For PulseView and GTKWave. Levels are those of the recommended wiring: 1 is open and 0 is closed."""
    edges = sorted(edges, key=lambda edge: edge.at_ns)
    first_ns = edges[0].at_ns if edges else MARGIN_NS
    # PulseView makes a sample of every tick, so ticks are as long as they can be without moving an edge.
    tick_ns = next(tick for tick in _TIMESCALES if all(edge.at_ns % tick == 0 for edge in edges))
    shift_ns = MARGIN_NS - first_ns if first_ns <= 0 else 0  # VCD has no time before 0
    start_ns = first_ns - MARGIN_NS if first_ns > SECOND else 0
    comment = "1 is open and 0 is closed." + (f" Every time has {shift_ns} ns added." if shift_ns else "")
    writer = VCDWriter(
        file, _TIMESCALES[tick_ns], date="", comment=comment, init_timestamp=start_ns // tick_ns
    )
    used = {edge.line for edge in edges} | set(closed_at_start)
    names = {seat: f"seat{seat}" for seat in range(1, max(used - {HOST}, default=1) + 1)}
    names |= {HOST: HOST_NAME} if HOST in used else {}
    wires = {
        seat: writer.register_var("slapbox", name, "wire", size=1, init=int(seat not in closed_at_start))
        for seat, name in names.items()
    }
    for edge in edges:
        writer.change(wires[edge.line], (edge.at_ns + shift_ns) // tick_ns, int(not edge.closed))
    writer.close(((edges[-1].at_ns if edges else 0) + shift_ns + MARGIN_NS) // tick_ns)
