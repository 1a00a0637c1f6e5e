"""The commands on made-up HID devices."""

import json

import pytest

from tests.gpio_vm.guest import needs_guest
from tests.gpio_vm.trials import trial
from tests.tools import rig

pytestmark = [needs_guest, pytest.mark.timeout(900)]

NAMES = ("whole_game", "choosing", "offer", "scope", "doctor_timing", "permissions")
TRIALS = {name: trial(f"usb_commands:{name}") for name in NAMES}


def test_a_whole_game_on_a_buzz_set_that_changes_port(result, tmp_path):
    record, lit, status, lit_after = result("whole_game")
    (tmp_path / "game.jsonl").write_text("".join(f"{json.dumps(event)}\n" for event in record))
    assert rig("replay", tmp_path / "game.jsonl").returncode == 0
    assert record[-1]["event"] == "end"
    assert {(each["seat"], each["reason"]) for each in record if each["event"] == "pickup"} == {(1, "last")}
    assert (lit, status, lit_after) == ({2}, 143, set())


def test_with_two_encoders_the_box_asks_for_each_button_and_remembers(result):
    assert result("choosing") == ("2", "More", True)


def test_an_encoder_that_is_plugged_into_the_simulator_is_offered(result):
    assert result("offer") == "5"


def test_scope_listens_to_the_first_joystick(result):
    (one, other), status = result("scope")
    assert ({one["seat"], other["seat"]}, one["time_us"], status) == ({3, 8}, other["time_us"], 0)


def test_the_timing_test_fails_an_allowance_that_is_too_small_and_suggests_another(result):
    status, report = result("doctor_timing")
    assert (status, report["seats"], report["presses"], report["false_verdicts"]) == (1, [1, 4], 20, 20)
    assert 30_000 < report["worst_error_us"] < 32_500
    assert 33 <= report["suggested_allowance_ms"] <= 42


def test_each_missing_permission_gets_its_fix(result):
    keyboard_only, as_root, unreadable, no_lamps = result("permissions")
    assert "keyboard-style encoder: Run `rig play --panel usb`" in keyboard_only
    assert (as_root.status, unreadable.status, no_lamps.status) == ("ok", "fail", "warn")
    assert as_root.detail.startswith("4 seats and no host button, on Logitech Buzz")
    assert "usermod -aG input" in unreadable.fix
    assert "rig install" in no_lamps.fix
