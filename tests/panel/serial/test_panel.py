"""The serial panel through real pyserial, on a pty, with the shipped binary at the far end."""

import threading
from contextlib import closing, contextmanager
from itertools import pairwise
from random import Random

import pytest

from rig.errors import UserError
from rig.panel.serial.panel import RESTARTED, SILENT, UNPLUGGED, SerialPanel
from rig.party.inputs import MS, SECOND, US, ButtonTrouble, PanelBack, PanelLost, Press, Release
from tests.panel.contract import Outcome, PanelContract
from tests.panel.serial.board import Board, needs_simavr
from tests.panel.serial.direct import unharmed
from tests.panel.serial.faults import Mangler
from tests.panel.serial.plugged import CH340, Plugged, Pty, wait_for
from tests.panel.signals import edges, inputs, slap, spike, tap, to_ns

pytestmark = needs_simavr


class Host:
    """A panel, and every report that it has given."""

    def __init__(self, plugged, named):
        self.plugged = plugged
        self.woken = threading.Event()
        self.panel = SerialPanel(plugged.port if named else None, self.woken.set, plugged.clock)
        self.reports = []

    def poll(self):
        self.reports.append(self.panel.poll())
        return self.reports[-1]

    def complete_to(self, at_ns):
        wait_for(lambda: self.poll().complete_ns >= at_ns)

    def play(self, signal, tail_us=100_000):
        zero_ns = self.plugged.play(signal)
        self.complete_to(zero_ns + to_ns(max(signal, default=[0])[0] + tail_us))
        return zero_ns

    def until(self, kind, count=1):
        wait_for(lambda: self.poll() and len(self.told(kind)) >= count)
        return self.told(kind)[count - 1]

    def told(self, kind=object):
        return inputs(self.reports, kind)

    def lamps_become(self, lit):
        wait_for(lambda: self.plugged.board.lamps == lit)
        return self.plugged.board.lamps

    def close(self):
        self.panel.close()
        for earlier, later in pairwise(self.reports):
            assert later.complete_ns >= earlier.complete_ns
            assert all(each.at_ns >= earlier.complete_ns for each in later.inputs)


@contextmanager
def connect(plugged, named=True):
    with plugged, closing(Host(plugged, named)) as host:
        host.complete_to(plugged.clock() + 100 * MS)
        yield host


@pytest.fixture
def host():
    with connect(Plugged(speed=3)) as host:
        yield host


class TestSerialPanel(PanelContract):
    margin_error_ns = 250 * US  # the host button's; the seats' 2 µs is in test_firmware.py
    clock_error_ns = 20 * MS  # the emulator may run on for one report before the host reads the clock

    @pytest.fixture
    def perform(self):
        def perform(scene):
            board = Board()
            board.play((0, seat, True) for seat in scene.closed_at_start)
            with connect(Plugged(board)) as host:
                zero_ns = host.play(scene.signal, scene.tail_us)
                lit = []
                for lamps in scene.lamps:
                    host.panel.set_lamps(frozenset(lamps))
                    lit.append(host.lamps_become(lamps))
                host.panel.close()
                return Outcome(host.panel.seats, host.reports, zero_ns, [*lit, host.lamps_become(set())])

        return perform


def test_closing_turns_the_lamps_off_without_waiting_for_the_panel_to_miss_us(host):
    host.panel.set_lamps(frozenset({3}))
    host.lamps_become({3})
    host.plugged.limit_ns = host.plugged.clock()
    host.panel.close()
    host.plugged.limit_ns += 50 * MS
    host.lamps_become(set())


def test_it_wakes_the_loop_for_news_and_not_otherwise(host):
    host.play([])
    assert not host.woken.is_set()
    host.plugged.play(tap(1, 0))
    assert host.woken.wait(60)


def test_it_passes_on_bounce_and_noise(host):
    bursts = []
    host.panel.on_burst = bursts.append
    host.play(tap(2, 0, closing=(0, 500, 1000)) + spike(5, 10_000))
    assert [(burst.seat, burst.kind, burst.edges) for burst in bursts] == [
        (2, "press", 3),
        (5, "noise", 2),
        (2, "opening", 1),
    ]
    assert bursts[0].at_ns == pytest.approx(host.told(Press)[0].at_ns, abs=20 * MS)


def play_rounds(host, random, rounds):
    order = [seat for _ in range(rounds) for seat in random.sample(range(1, 9), 8)]
    slaps = [slap(random, seat, turn // 8 * 250_000 + turn % 8 * 10) for turn, seat in enumerate(order)]
    host.play([edge for each in slaps for edge in each])
    presses = host.told(Press)
    assert [press.seat for press in presses] == order
    assert len(host.told(Release)) == len(order)
    assert not host.told(PanelLost)
    margins = [last.at_ns - first.at_ns for first, last in zip(presses[::8], presses[7::8], strict=True)]
    assert margins == pytest.approx([70 * US] * rounds, abs=2.5 * US)


def test_a_bad_cable_loses_doubles_and_reorders_nothing_even_as_the_timer_wraps(host):
    host.plugged.to_board = to_board = Mangler(Random(1), 0.03)
    host.plugged.to_host = to_host = Mangler(Random(2), 0.008)
    play_rounds(host, Random(3), 16)  # the first wrap is 3 s after the start
    assert min(to_board.faults, to_host.faults) > 10


def test_modem_chatter_in_both_directions_harms_nothing():
    random = Random(4)
    plugged = Plugged(speed=3)
    plugged.to_board = lambda data: random.choice([b"AT\r", b"AT+GCAP\r", b"~\x00x\xf0~"]) + data
    plugged.to_host = lambda data: data.replace(b"~~", b"~\r\nOK\r\n~") + b"RING\r\n" * data.endswith(b"~")
    with connect(plugged) as host:
        play_rounds(host, Random(5), 3)


def begin_a_slap(host):
    """Seat 1 has slapped and is still down."""
    host.panel.set_lamps(frozenset({7}))
    host.plugged.play(edges(1, [0]))
    host.until(Press)


def check_it_plays_on(host, reason):
    host.until(PanelBack)
    host.lamps_become({7})
    host.play(edges(1, [0], first_closed=False) + tap(4, 50_000) + tap(3, 50_010))
    assert [(type(each), getattr(each, "seat", None)) for each in host.told()[:8]] == [
        (Press, 1),
        (PanelLost, None),
        (Release, 1),
        (PanelBack, None),
        (ButtonTrouble, 1),  # a hand that is still down has not slapped again
        (ButtonTrouble, 1),
        (Press, 4),
        (Press, 3),
    ]
    assert [lost.reason for lost in host.told(PanelLost)] == [reason]


@pytest.mark.parametrize("mishap", ["reset", "hang"])
def test_a_restart_in_mid_slap(host, mishap):
    begin_a_slap(host)
    with host.plugged.lock:
        getattr(host.plugged.board, mishap)()
    check_it_plays_on(host, RESTARTED)


@pytest.mark.parametrize("named", [True, False])
def test_an_unplug_in_mid_slap_and_a_return_under_another_name(usb, named):
    plugged, elsewhere = Plugged(speed=3), Pty()
    usb[plugged.port] = CH340
    with closing(Pty()) as printer:
        if named:
            usb[printer.name] = CH340
        with connect(plugged, named) as host:
            begin_a_slap(host)
            assert elsewhere.name != plugged.port
            del usb[plugged.port]
            plugged.unplug()
            lost = host.until(PanelLost)
            host.complete_to(lost.at_ns + SECOND)  # time goes on, so that the screen can say what is wrong
            plugged.plug_in(elsewhere)
            usb[elsewhere.name] = CH340
            check_it_plays_on(host, UNPLUGGED)
        assert not printer.just_opened()


def test_the_search_goes_on_when_listing_the_ports_fails(host, monkeypatch):
    listings = []

    def comports():
        listings.append(None)
        raise TypeError("int() can't convert non-string with explicit base")

    monkeypatch.setattr("serial.tools.list_ports.comports", comports)
    begin_a_slap(host)
    host.plugged.to_host = lambda data: b""
    host.until(PanelLost)
    wait_for(lambda: listings)
    host.plugged.to_host = unharmed
    check_it_plays_on(host, SILENT)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_reader_that_dies_is_an_error_and_not_silence(host, monkeypatch):
    monkeypatch.setattr("rig.panel.serial.link.SerialLink.receive", lambda link: 1 / 0)
    with pytest.raises(UserError, match="reader has stopped"):
        host.until(PanelLost)


def test_a_panel_that_falls_silent_is_lost_and_opened_afresh(host):
    begin_a_slap(host)
    host.plugged.to_host = lambda data: b""
    host.until(PanelLost)
    host.plugged.to_host = unharmed
    check_it_plays_on(host, SILENT)


def test_nothing_is_called_complete_while_a_press_may_be_held_up(host):
    host.plugged.to_host = lambda data: b""
    pressed_ns = host.plugged.play(tap(5, 50_000)) + 50 * MS
    host.plugged.limit_ns = pressed_ns + 500 * MS
    wait_for(lambda: host.plugged.clock() >= host.plugged.limit_ns)
    assert host.poll().complete_ns < pressed_ns
    host.plugged.to_host = unharmed
    host.plugged.limit_ns += 60 * SECOND
    assert host.until(Press).at_ns == pytest.approx(pressed_ns, abs=20 * MS)


def test_a_jam_is_forgotten_with_the_panel_that_had_it():
    board = Board()
    board.play([(0, 2, True)])
    with connect(Plugged(board, speed=3)) as host:
        with host.plugged.lock:
            board.play([(board.now_ns, 2, False)])
            board.reset()
        host.until(PanelBack)
        host.play([])
        assert [trouble.kind for trouble in host.told(ButtonTrouble)] == ["jammed", None]


def test_closing_while_it_is_lost_ends_the_search(host):
    host.plugged.unplug()
    host.until(PanelLost)
    assert "serial panel" in [thread.name for thread in threading.enumerate()]
    host.panel.close()
    assert "serial panel" not in [thread.name for thread in threading.enumerate()]
