"""What the building guide promises of its circuits."""

from dataclasses import replace
from statistics import median

import pytest

from rig.kit.parts import DRIVER, FUSE, LAMP, SERIES
from rig.pins import GpioPins
from tests.circuits import bounce, button, lamps
from tests.tools import needs

pytestmark = needs("ngspice")

CLOSINGS = bounce.generated(6)
ALLOWED_US = GpioPins().uncertainty_us - button.INTERRUPT_US


def test_the_generated_bounce_has_the_statistics_of_the_recordings():
    closings = bounce.generated(55)
    assert all(list(edges) == sorted(edges) and len(edges) <= 57 and edges[-1] < 1000 for edges in closings)
    assert median(edges[1] for edges in closings) == pytest.approx(5, abs=1)
    first_long = [
        next(at for at, end in zip(edges[::2], [*edges[1::2], 9999], strict=True) if end - at >= 30)
        for edges in closings
    ]
    assert median(first_long) == pytest.approx(330, abs=20)


def test_a_clean_closing_agrees_with_the_formula_for_a_resistor_and_capacitor():
    (response,) = button.respond([0], [button.Corner(3.3, 2200, 1000, 10e-9, 1e9)])
    assert response.delays_us == pytest.approx([14.2, 5.0], abs=0.2)  # 10 µs × ln(3.3 V / threshold)


@pytest.mark.parametrize("active_high", [False, True])
def test_the_default_uncertainty_holds_at_every_corner(active_high):
    responses = [each for edges in CLOSINGS for each in button.respond(edges, button.corners(), active_high)]
    assert all(0 < delay <= ALLOWED_US for response in responses for delay in response.delays_us)
    assert max(response.closed_v for response in responses) < 0.03


def test_the_pin_follows_the_first_contact_if_that_lasts_4_us():
    assert max(button.delays_us([[0, 4, 500]], button.corners())) < 4


def test_a_series_resistor_of_1_kilohm_would_need_450_us():
    slowest_us = max(button.delays_us(CLOSINGS, button.extremes(replace(SERIES, value=1000))))
    assert ALLOWED_US < slowest_us <= 450 - button.INTERRUPT_US


def test_a_pin_driven_high_into_a_closed_switch_stays_within_its_16_ma():
    assert max(button.RAIL_V) / min(SERIES.limits) <= 0.016


@pytest.mark.parametrize(("board", "least"), [("pi", 0.7), ("nano", 0.6)])
@pytest.mark.parametrize("colour", lamps.FORWARD_V)
def test_the_lamps_are_bright_on_a_low_supply_and_safe_on_a_high_one(board, least, colour):
    all_lit = lamps.shares(DRIVER, board, colour, lit=8)
    assert min(all_lit) >= least
    assert 8 * max(all_lit) * LAMP.value < FUSE.value
    assert max(lamps.shares(DRIVER, board, colour, lit=1)) <= 1.1


@pytest.mark.parametrize("board", lamps.SUPPLY_V)
def test_a_darlington_driver_would_give_a_white_lamp_under_half_of_its_current(board):
    assert min(lamps.shares("ULN2803A", board, "white", lit=8)) < 0.5
