"""Writes edges as a Value Change Dump, which PulseView and GTKWave open."""

from collections.abc import Collection, Sequence
from typing import TextIO

from vcd.writer import VCDWriter

from rig.panel.edges import Edge
from rig.panel.scope.capture import HOST_NAME
from rig.party.inputs import HOST, MS, SECOND

_TIMESCALES = {1000: "1 us", 100: "100 ns", 10: "10 ns", 1: "1 ns"}
MARGIN_NS = MS  # before the first edge and after the last, so that a viewer shows both


def write_vcd(file: TextIO, edges: Sequence[Edge], closed_at_start: Collection[int] = ()) -> None:
    """Levels are those of the recommended wiring: 1 is open and 0 is closed."""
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
