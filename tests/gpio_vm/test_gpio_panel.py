"""The GPIO panel against a real Linux kernel."""

from random import Random

import pytest

from rig.party.inputs import MS, US, ButtonTrouble, PanelBack, PanelLost, Press
from rig.pins import GpioPins
from tests.gpio_vm.guest import needs_guest
from tests.gpio_vm.trials import trial
from tests.panel.contract import SCENES, Outcome, PanelContract
from tests.panel.signals import chatter, inputs, slap

pytestmark = [needs_guest, pytest.mark.timeout(900)]

SLAPS = [edge for seat in range(1, 9) for edge in slap(Random(seat), seat, seat * 150_000)]
CHATTER = sorted(
    chatter(8, 0, 1_300_000)
    + [edge for seat in range(1, 8) for edge in slap(Random(seat), seat, seat * 170_000 + 25)]
    + slap(Random(8), 8, 3_000_000)
)
PINS = GpioPins()
ALL_HELD = dict.fromkeys((*PINS.buttons, *PINS.lamps, PINS.host), "slapbox")

TRIALS = {
    **{
        each.name: trial(
            "timing:scene",
            signal=each.signal,
            end_us=each.end_us,
            closed_at_start=each.closed_at_start,
            lamps=each.lamps,
        )
        for each in SCENES
    },
    "promptness": trial("timing:promptness", signal=SLAPS),
    "chatter": trial("timing:promptness", signal=CHATTER),
    "active high": trial("timing:active_high", signal=CHATTER, end_us=3_200_000),
    "undelivered": trial("timing:undelivered", held_ns=80 * MS),
    "overflow": trial("timing:overflow"),
    "by default": trial("access:opening"),
    "by label": trial("access:opening", chip="pinctrl-bcm2711"),
    "by path": trial("access:opening", chip="/dev/gpiochip4"),
    "no lamps": trial("access:opening", buttons=(5,), lamps=()),
    "unknown label": trial("access:opening", chip="pinctrl-rp1"),
    "missing path": trial("access:opening", chip="/dev/gpiochip9"),
    "not a chip": trial("access:opening", chip="/dev/null"),
    "busy button": trial("access:busy", pin=9, holder="doorbell"),
    "busy lamp": trial("access:busy", pin=24, holder="doorbell"),
    "busy with SPI": trial("access:busy", pin=8, holder="spi0 CS0"),
    "busy with us": trial("access:busy", pin=5, holder="slapbox"),
    "forbidden": trial("access:forbidden"),
    "forbidden path": trial("access:forbidden", chip="/dev/gpiochip4"),
}


class TestGpioPanel(PanelContract):
    # The guest's one processor makes the edges too, and is late with them when they crowd.
    margin_error_ns = clock_error_ns = 150 * US

    @pytest.fixture
    def perform(self, result):
        return lambda scene: Outcome(*result(scene.name))


def delays_ns(polls):
    """For each press, how long it took until the panel was complete up to it."""
    return [
        next(at_ns for report, at_ns in polls if report.complete_ns >= press.at_ns) - press.at_ns
        for press in inputs([report for report, _ in polls], Press)
    ]


def test_a_press_can_light_its_lamp_within_3_ms_and_be_judged_within_20(result):
    polls, _ = result("promptness")
    presses = inputs([report for report, _ in polls], Press)
    assert [press.seat for press in presses] == list(range(1, 9))
    for press in presses:
        assert next(at_ns for report, at_ns in polls if press.seat in report.touched) - press.at_ns < 3 * MS
    assert max(delays_ns(polls)) < 20 * MS


def test_a_line_chattering_at_10_khz_is_named_harms_nobody_and_comes_back(result):
    polls, spans = result("chatter")
    reports = [report for report, _ in polls]
    assert [(each.seat, each.kind) for each in inputs(reports, ButtonTrouble)] == [(8, "noisy"), (8, None)]
    assert not inputs(reports, PanelLost)
    presses = inputs(reports, Press)
    assert [press.seat for press in presses] == list(range(1, 9))
    for press in presses[:-1]:
        began_ns, ended_ns = spans[[seat for _, seat, _ in CHATTER].index(press.seat)]
        assert began_ns <= press.at_ns <= ended_ns
        assert press.uncertain_ns == PINS.uncertainty_us * US


def test_switches_that_close_to_the_supply_work_too_even_after_a_noisy_line_has_rested(result):
    reports, spans = result("active high")
    assert [(each.seat, each.kind) for each in inputs(reports, ButtonTrouble)] == [(8, "noisy"), (8, None)]
    presses = inputs(reports, Press)
    assert [press.seat for press in presses] == list(range(1, 9))
    for press in presses[:-1]:
        began_ns, ended_ns = spans[[seat for _, seat, _ in CHATTER].index(press.seat)]
        assert began_ns <= press.at_ns <= ended_ns


def test_completeness_waits_for_an_edge_that_the_pin_shows_but_the_kernel_has_not_delivered(result):
    closed_ns, last_report, during, after = result("undelivered")
    assert not during
    assert last_report.settling
    assert last_report.complete_ns < closed_ns
    (press,) = after
    assert 0 <= press.at_ns - closed_ns < MS


def test_an_overflowing_queue_voids_the_slap_and_the_lost_press_is_still_found(result):
    closed_ns, told = result("overflow")
    assert [type(each) for each in told] == [PanelLost, PanelBack, Press]
    assert told[-1].seat == 1
    assert told[-1].at_ns - told[-1].uncertain_ns <= closed_ns


@pytest.mark.parametrize("how", ["by default", "by label", "by path"])
def test_it_finds_the_header_at_gpiochip4_and_frees_it(result, how):
    assert result(how) == (ALL_HELD, {})


def test_it_claims_only_the_pins_that_it_is_given(result):
    assert result("no lamps") == ({5: "slapbox", PINS.host: "slapbox"}, {})


@pytest.mark.parametrize(
    ("name", "cause", "fix"),
    [
        ("unknown label", "no GPIO chip is labelled 'pinctrl-rp1'", "pinctrl-bcm2711 (/dev/gpiochip4)"),
        ("missing path", "'/dev/gpiochip9' is not a GPIO chip", "gpio.chip"),
        ("not a chip", "'/dev/null' is not a GPIO chip", "gpio.chip"),
        ("busy button", "GPIO9 is held by 'doorbell'", "Stop that program"),
        ("busy lamp", "GPIO24 is held by 'doorbell'", "Stop that program"),
        ("busy with SPI", "GPIO8 is held by 'spi0 CS0'", "Turn SPI off"),
        ("busy with us", "GPIO5 is held by 'slapbox'", "systemctl stop slapbox"),
        ("forbidden", "no permission", "usermod -aG gpio"),
        ("forbidden path", "no permission to use /dev/gpiochip4", "usermod -aG gpio"),
    ],
)
def test_a_refusal_gives_the_cause_then_the_fix_and_keeps_no_pin(result, name, cause, fix):
    message, still_held = result(name)
    first_line, second_line = message.splitlines()
    assert cause in first_line
    assert fix in second_line
    assert len(still_held) == name.startswith("busy")
