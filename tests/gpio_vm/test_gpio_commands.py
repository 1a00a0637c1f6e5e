"""The commands on real GPIO lines."""

import pytest

from tests.gpio_vm.guest import needs_guest
from tests.gpio_vm.trials import trial
from tests.party.harness import replayed

pytestmark = [needs_guest, pytest.mark.timeout(900)]

NAMES = ("whole_game", "scope", "doctor", "doctor_buttons", "doctor_timing")
TRIALS = {name: trial(f"commands:{name}") for name in NAMES}


def test_a_whole_game_then_sigterm_turns_the_lamps_off_and_frees_the_pins(result):
    record, lit, status, lit_after, held_after = result("whole_game")
    assert replayed(record).finished
    assert {(each["seat"], each["reason"]) for each in record if each["event"] == "pickup"} == {(1, "last")}
    assert (lit, status, lit_after, held_after) == ({2}, 143, set(), {})


def test_scope_then_ctrl_c(result):
    (first, second), *ending = result("scope")
    assert (first["seat"], second["seat"], first["uncertain_us"]) == (3, 7, 250)
    assert second["time_us"] - first["time_us"] == pytest.approx(1000, abs=150)
    assert ending == [{7}, 0, set(), {}]


def test_the_doctor_finds_the_chip_and_names_who_holds_a_pin(result):
    status, report = result("doctor")
    checks = {check["name"]: check for check in report["checks"]}
    assert (status, report["ok"], checks["gpio_chip"]["status"]) == (1, False, "ok")
    assert checks["pins"]["detail"] == "GPIO9 is held by 'doorbell'."


def test_the_guided_test_saves_swapped_buttons(result):
    status, report, config = result("doctor_buttons")
    assert (status, [fault["kind"] for fault in report["faults"]]) == (1, ["swapped", "swapped"])
    assert "buttons = [6, 5]" in config


def test_the_timing_test(result):
    status, report = result("doctor_timing")
    assert (status, report["seats"], report["presses"], report["false_verdicts"]) == (0, [1, 2], 20, 0)
    assert 0 < report["worst_error_us"] < 250
