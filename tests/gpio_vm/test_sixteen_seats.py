"""Sixteen people join and play Irish Snap, on real GPIO lines and on four made-up Buzz! sets."""

import pytest

from tests.gpio_vm.guest import needs_guest
from tests.gpio_vm.trials import trial
from tests.party.harness import replayed

pytestmark = [needs_guest, pytest.mark.timeout(900)]

TRIALS = {name: trial(f"sixteen:{name}") for name in ("on_gpio", "on_four_buzz_sets")}
SEATS = range(1, 17)


@pytest.mark.parametrize("name", TRIALS)
def test_all_sixteen_slaps_are_put_in_order(result, name):
    record = result(name)[0]
    assert len(replayed(record).engine.seats) == 16
    pickups = [event for event in record if event["event"] == "pickup"]
    assert [(each["seat"], each["reason"]) for each in pickups] == [(16, "last"), (9, "last"), (1, "last")]
    order = [slap["seat"] for slap in sorted(pickups[0]["slaps"], key=lambda slap: slap["us"])]
    assert order == list(SEATS)


def test_gpio_lights_the_eight_lamps_that_the_pins_leave_and_frees_every_pin(result):
    assert result("on_gpio")[1:] == (set(range(1, 9)), set(), {})


def test_four_buzz_sets_light_all_sixteen_lamps(result):
    assert result("on_four_buzz_sets")[1:] == (set(SEATS), set())
