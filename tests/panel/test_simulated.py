"""The simulated panel, in virtual time."""

import subprocess
import sys
import threading

import pytest

from rig.panel.pin_panel import button_pins
from rig.panel.simulated import SimulatedPanel
from rig.panel.untouched import UntouchedPanel
from rig.party.inputs import HOST, MS, PanelLost, Press, Release
from rig.pins import GpioPins
from tests.panel.contract import Outcome, PanelContract
from tests.panel.signals import inputs, to_ns

PIN_OF = button_pins(GpioPins())


class Desk:
    """A simulated panel and the clock that it runs on."""

    def __init__(self, **options):
        self.now_ns = 0
        self.panel = SimulatedPanel(clock=lambda: self.now_ns, **options)

    def run(self, until_ns):
        reports = []
        while self.now_ns < until_ns:
            self.now_ns += MS
            reports.append(self.panel.poll())
        return reports


class TestSimulatedPanel(PanelContract):
    @pytest.fixture
    def perform(self):
        def perform(scene):
            desk = Desk(closed_at_start=[PIN_OF[seat] for seat in scene.closed_at_start])
            panel = desk.panel
            for at_us, seat, closed in scene.signal:
                panel.edge(PIN_OF[seat], closed, to_ns(at_us))
            reports = desk.run(to_ns(scene.end_us))
            lit = []
            for lamps in scene.lamps:
                panel.set_lamps(frozenset(lamps))
                lit.append(panel.lit())
            panel.close()
            return Outcome(panel.seats, reports, 0, [*lit, panel.lit()])

        return perform


def test_a_key_bounces_but_keeps_its_time_and_uncertainty():
    desk, bursts = Desk(), []
    desk.panel.on_burst = bursts.append
    desk.panel.push(3, True, 5 * MS + 7, uncertain_ns=900)
    assert inputs(desk.run(20 * MS)) == [Press(5 * MS + 7, 3, 900)]
    assert [(burst.seat, burst.kind, burst.edges > 1) for burst in bursts] == [(3, "press", True)]


def test_strokes_handed_over_together_are_each_a_press_whose_span_holds_the_truth():
    desk = Desk()
    for down in (True, False, True, False):
        desk.panel.push(HOST, down, MS)
    told = inputs(desk.run(200 * MS))
    assert [type(each) for each in told] == [Press, Release, Press, Release]
    assert [press.at_ns - press.uncertain_ns for press in told[::2]] == [MS, MS]


def test_a_repeating_key_and_a_seat_with_no_button_do_nothing():
    desk = Desk(pins=GpioPins(buttons=(5, 6)))
    for at_ms in (1, 50, 90):
        desk.panel.push(2, True, at_ms * MS)
        desk.panel.push(3, True, at_ms * MS)
    assert inputs(desk.run(200 * MS)) == [Press(MS, 2)]


def test_a_key_dated_before_the_last_poll_is_uncertain_but_voids_nothing():
    desk = Desk()
    desk.run(10 * MS)
    desk.panel.push(1, True, 9 * MS)
    reports = desk.run(20 * MS)
    assert inputs(reports, Press | PanelLost) == [Press(10 * MS, 1, MS)]


def test_it_wakes_the_loop_and_asks_for_polls_until_it_has_decided():
    woken = []
    desk = Desk(wake=lambda: woken.append(True))
    assert not desk.panel.poll().settling
    desk.panel.push(1, True, 0)
    assert woken
    first = desk.panel.poll()
    assert (first.touched, first.settling, first.inputs) == ({1}, True, ())
    last = desk.run(10 * MS)[-1]
    assert (last.settling, last.complete_ns) == (False, 10 * MS)


def test_letting_go_lights_no_lamp():
    desk = Desk()
    desk.panel.push(1, True, 0)
    desk.run(50 * MS)
    desk.panel.push(1, False, 50 * MS)
    assert not any(report.touched for report in desk.run(100 * MS))


@pytest.mark.parametrize(("lamps", "lit"), [((), set()), ((12, 13), {2})])
def test_seats_may_lack_lamps(lamps, lit):
    panel = SimulatedPanel(pins=GpioPins(lamps=lamps))
    panel.set_lamps(frozenset({HOST, 2, 5}))
    assert panel.lit() == lit


def test_it_starts_no_thread():
    threads = set(threading.enumerate())
    panel = SimulatedPanel()
    panel.push(1, True, 0)
    panel.poll()
    assert set(threading.enumerate()) <= threads


def test_it_needs_nothing_that_only_linux_has():
    blocked = "import sys; sys.modules.update(dict.fromkeys(['gpiod', 'fcntl', 'termios']))"
    use = "from rig.panel.simulated import SimulatedPanel; print(SimulatedPanel().seats)"
    assert subprocess.check_output([sys.executable, "-c", f"{blocked}; {use}"], text=True) == "8\n"


def test_an_untouched_panel_keeps_the_time_of_a_first_tap_that_is_over_before_it_is_made():
    desk, bursts = Desk(), []
    desk.panel = panel = UntouchedPanel(lambda: None, GpioPins(), lambda: desk.now_ns)
    panel.on_burst = bursts.append
    assert [report.complete_ns for report in desk.run(2 * MS)] == [1 * MS, 2 * MS]
    desk.now_ns = 200 * MS
    panel.push(3, True, 5 * MS)
    panel.push(3, False, 45 * MS)
    press, release = inputs(desk.run(300 * MS))
    assert (press.seat, press.at_ns, press.uncertain_ns, type(release)) == (3, 5 * MS, 0, Release)
    assert bursts


def test_an_untouched_panel_lights_its_lamps():
    panel = UntouchedPanel(lambda: None, GpioPins())
    lit = []
    for lamps in ((), (2, 5), ()):
        panel.set_lamps(frozenset(lamps))
        lit.append(panel.lit())
    assert (panel.seats, lit) == (8, [set(), {2, 5}, set()])
