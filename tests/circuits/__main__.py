"""Prints the figures in wiring/simulation.md. Name a capture to use its bounce, not generated bounce."""

import argparse
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import median

from rig.kit.parts import CAPACITOR, SERIES
from tests.circuits import bounce, button, lamps

FILTERS = ((SERIES.value, CAPACITOR.value), (1000, 10e-9), (1000, 2.2e-9))

parser = argparse.ArgumentParser(prog="python -m tests.circuits", description=__doc__)
parser.add_argument("capture", nargs="?", type=Path)
capture = parser.parse_args().capture
closings = bounce.recorded(capture) if capture else bounce.generated(20)
if not closings:
    parser.error("the capture holds no press")

print(f"{len(closings)} closings, at the fastest and the slowest corner")
for ohms, farads in FILTERS:
    series, capacitor = replace(SERIES, value=ohms), replace(CAPACITOR, value=farads)
    corners = button.extremes(series, capacitor)
    responses = [response for closing in closings for response in button.respond(closing, corners)]
    delays = [delay for response in responses for delay in response.delays_us]
    edges = [len(response.edges_us) for response in responses]
    gaps = [response.edges_us[1] - response.edges_us[0] for response in responses if response.edges_us[1:]]
    print(
        f"{series} and {capacitor}: delay {min(delays):.1f} to {max(delays):.1f} µs;",
        f"median {median(edges):g} edges",
        f"at the pin; second edge after a median {median(gaps):.0f} µs" if gaps else "at the pin",
    )
for active_high in (False, True):
    delays = button.delays_us(closings, button.corners(), active_high)
    print(f"The guide's parts, every corner, {active_high=}: delay {min(delays):.1f} to {max(delays):.1f} µs")

print("Lamp current over its rating, at the lowest, usual and highest supply")
for driver, board, colour, lit in product(lamps.DRIVERS, lamps.SUPPLY_V, lamps.FORWARD_V, (1, 8)):
    print(
        driver,
        board,
        colour,
        f"{lit} lit:",
        *(f"{share:.0%}" for share in lamps.shares(driver, board, colour, lit)),
    )
