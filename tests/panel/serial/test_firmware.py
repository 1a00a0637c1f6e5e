"""The shipped binary, in emulated time."""

import subprocess
from pathlib import Path
from random import Random

import pytest

from rig.panel.debounce import Debouncer
from rig.panel.edges import Edge
from rig.panel.serial import FIRMWARE, protocol
from rig.panel.serial.protocol import NO_SESSION, VERSION, Status, Welcome, frame
from rig.party.inputs import HOST, MS, SECOND, US, ButtonTrouble, Press, Release
from rig.pins import ARDUINO_BUTTONS, ARDUINO_HOST, ARDUINO_LAMPS, ARDUINO_STATUS
from tests.panel.serial.board import Board, needs_simavr
from tests.panel.serial.direct import SESSION, Direct, unharmed
from tests.panel.serial.faults import Mangler
from tests.panel.serial.races import race
from tests.panel.signals import chatter, edges, slap, spike, tap
from tests.tools import needs

pytestmark = needs_simavr

SOURCE = Path(__file__).parents[3] / "firmware"


@pytest.fixture
def direct():
    return Direct()


def seats_of(inputs, kind=Press):
    return [each.seat for each in inputs if isinstance(each, kind)]


@needs("avr-gcc", "make")
def test_the_shipped_hex_is_what_the_source_builds(tmp_path):
    subprocess.run(["make", "-s", "-C", SOURCE, f"BUILD={tmp_path}"], check=True, capture_output=True)
    built = (tmp_path / "panel.hex").read_text().split()
    assert built == FIRMWARE.read_text().split(), "run `make -C firmware ship`"


def test_presses_5_us_apart_are_all_ordered(direct):
    tally = race(direct, Random(1), 60, lambda: 5)
    assert (tally.missing, tally.reversed, tally.tied_gaps_ns) == (0, 0, [])


def test_closer_presses_may_tie_but_are_never_reversed(direct):
    random = Random(2)
    tally = race(direct, random, 120, lambda: random.choice([0, random.uniform(0, 5)]))
    assert (tally.missing, tally.reversed) == (0, 0)
    assert 0 < max(tally.tied_gaps_ns) < 5 * US
    assert tally.worst_error_ns <= 2250  # the uncertainty that each press reports


def test_the_stack_stays_well_clear_of_the_variables(direct):
    race(direct, Random(3), 10, lambda: 1)
    assert sum(direct.board.ram_used) < 1792


def a_hard_life(random, seat):
    """Taps, spikes, breaks and long rattles, with no gap so near a threshold that either answer is right."""
    times_us, at_us = [], 1000
    for _ in range(30):
        for _ in range(random.choice([1, 1, 2, 3, 4, 7, 40])):
            times_us.append(at_us := at_us + 900)
        at_us += random.choice([2200, 7000, 14_000, 30_000, 60_000])
    return edges(seat, times_us[: len(times_us) // 2 * 2])


@pytest.mark.parametrize("seed", range(4))
def test_it_debounces_as_the_other_panels_do(direct, seed):
    random = Random(seed)
    signal = a_hard_life(random, 1) + a_hard_life(random, 7)
    signal += edges(3, [500, *range(30_000, 400_000, 900)])[:400]  # a hold that turns to chatter
    debouncer = Debouncer(range(9), 0)
    for at_us, seat, closed in sorted(signal):
        debouncer.feed(Edge(at_us * US, seat, closed))
    expected = debouncer.report(10 * SECOND).inputs
    told = direct.play(signal, 1100 * MS)
    offset_ns = next(each for each in told if each.seat == 3).at_ns - 500 * US
    assert len(seats_of(expected)) > 8
    for seat in (1, 3, 7):
        ours, theirs = ([each for each in inputs if each.seat == seat] for inputs in (told, expected))
        assert list(map(type, ours)) == list(map(type, theirs))
        for one, other in zip(ours, theirs, strict=True):
            assert one.at_ns - offset_ns == pytest.approx(other.at_ns, abs=400 * US)


@pytest.mark.parametrize("seat", [HOST, 1, 8])
@pytest.mark.parametrize(
    ("width_us", "period_us"), [(200, 210), (200, 227), (100, 113.5), (1, 50), (20, 3000)]
)
def test_no_train_of_spikes_is_a_press(direct, seat, width_us, period_us):
    train = [edge for turn in range(40) for edge in spike(seat, turn * period_us, width_us)]
    assert direct.play(train) == []
    assert {(burst.seat, burst.kind) for burst in direct.news.bursts} == {(seat, "noise")}


def test_it_reports_each_burst(direct):
    direct.play(tap(2, 0, closing=(0, 500, 1000, 1500, 2000)) + spike(5, 10_000))
    press, noise, opening = direct.news.bursts
    assert (press.seat, press.kind, press.edges) == (2, "press", 5)
    assert press.length_ns == pytest.approx(2 * MS, abs=5 * US)
    assert (noise.seat, noise.kind, noise.edges, opening.kind) == (5, "noise", 2, "opening")


@pytest.mark.parametrize("noisy", [(4,), (HOST, 1, 2, 3, 4, 5, 6)])
def test_lines_chattering_at_10_khz_are_named_and_harm_no_other(direct, noisy):
    signal = [edge for seat in noisy for edge in chatter(seat, seat * 7, 1_500_000)]
    direct.lit = frozenset({8})
    told = direct.play(signal + tap(8, 1_300_000) + tap(7, 1_300_005), then_ns=0)
    assert seats_of(told) == [8, 7]
    assert direct.board.lamps == {8}
    assert {(each.seat, each.kind) for each in told if isinstance(each, ButtonTrouble)} == {
        (seat, "noisy") for seat in noisy
    }
    later = direct.play(tap(4, 1_100_000))
    assert sorted(seats_of(later, ButtonTrouble)) == sorted(noisy)
    assert seats_of(later) == [4]


@pytest.mark.parametrize("seat", [HOST, 1, 8])
def test_a_button_closed_at_power_on_is_jammed_until_it_opens(seat):
    board = Board()
    board.play([(0, seat, True)])
    direct = Direct(board)
    assert [(each.seat, each.kind) for each in direct.news.inputs] == [(seat, "jammed")]
    told = direct.play(edges(seat, [0], first_closed=False) + tap(seat, 40_000))
    assert list(map(type, told)) == [ButtonTrouble, Press, Release]


@pytest.mark.parametrize("lead_us", [2, 700, 3000, 30_000])
def test_a_slap_across_the_timers_wrap(direct, lead_us):
    began_ns = direct.board.now_ns
    direct.play(tap(1, 0))
    reports = [message for message in direct.messages if isinstance(message, Status)]
    began = next(event.at for report in reports for event in report.events)
    at_us = (2**32 - began) / 16 - (direct.board.now_ns - began_ns) / US - lead_us
    first, second = direct.presses(tap(5, at_us) + tap(2, at_us + 1000))
    assert direct.messages[-1].now < began
    assert (first.seat, second.seat) == (5, 2)
    assert second.at_ns - first.at_ns == pytest.approx(MS, abs=3 * US)


@pytest.mark.parametrize("seed", range(3))
def test_a_bad_link_loses_doubles_and_reorders_nothing(direct, seed):
    random = Random(seed)
    direct.to_board, direct.to_host = Mangler(random, 0.03), Mangler(random, 0.008)
    order = [seat for _ in range(20) for seat in random.sample(range(1, 9), 8)]  # the sequence number wraps
    signal = [slap(random, seat, turn // 8 * 200_000 + turn % 8 * 10) for turn, seat in enumerate(order)]
    told = direct.play([edge for each in signal for edge in each], then_ns=SECOND)
    assert min(direct.to_board.faults, direct.to_host.faults) > 100
    assert seats_of(told) == order
    assert len(seats_of(told, Release)) == len(order)


def test_a_press_is_resent_until_it_is_acknowledged(direct):
    direct.to_host = lambda data: b""
    assert direct.play(tap(6, 0), then_ns=500 * MS) == []
    direct.to_host = unharmed
    direct.run(80 * MS)
    assert list(map(type, direct.news.inputs)) == [Press, Release]
    assert (direct.messages[-1].first_event, direct.messages[-1].backlog) == (4, 0)


def test_a_repeated_hello_costs_no_press(direct):
    direct.talking = False
    direct.to_host = lambda data: b""
    direct.play(tap(6, 0))
    direct.board.write(frame(protocol.hello(SESSION)))
    direct.to_host = unharmed
    direct.run(80 * MS)
    assert seats_of(direct.news.inputs) == [6]


def test_it_ends_the_session_rather_than_drop_a_press(direct):
    direct.to_host = lambda data: b""
    direct.play([edge for turn in range(8) for seat in range(9) for edge in tap(seat, turn * 100_000)])
    direct.to_host = unharmed
    direct.run(30 * MS)
    assert direct.messages[-1] == Welcome(VERSION, NO_SESSION)
    assert direct.news.inputs == []


def test_each_lamp_is_on_its_pin(direct):
    # The emulated board is wired to this map.
    assert " ".join(ARDUINO_LAMPS) == "D10 D11 D12 A0 A1 A2 A3 A4"
    assert " ".join((*ARDUINO_BUTTONS, ARDUINO_HOST, ARDUINO_STATUS)) == "D2 D3 D4 D5 D6 D7 D8 D9 A5 D13"
    for seat in range(1, 9):
        direct.lit = frozenset({seat, HOST, 9})
        direct.run(6 * MS)
        assert (direct.board.lamps, direct.board.status_lamp) == ({seat}, True)
    assert not direct.news


def test_lamps_go_dark_when_the_host_goes_quiet_and_presses_wait_for_it(direct):
    direct.lit = frozenset({1, 8})
    direct.run(10 * MS)
    direct.talking = False
    direct.run(900 * MS)
    assert direct.board.lamps == {1, 8}
    direct.run(200 * MS)
    assert direct.board.lamps == set()
    assert direct.play(tap(3, 0)) == []
    direct.talking = True
    direct.run(30 * MS)
    assert (direct.board.lamps, seats_of(direct.news.inputs)) == ({1, 8}, [3])


def test_the_session_ends_after_a_long_silence_and_the_status_lamp_blinks(direct):
    direct.talking = False
    direct.run(9 * SECOND)
    shown = set()
    for _ in range(12):
        direct.run(100 * MS)
        shown.add(direct.board.status_lamp)
    direct.talking = True
    direct.run(10 * MS)
    assert (direct.messages[-1], shown) == (Welcome(VERSION, NO_SESSION), {True, False})


@pytest.mark.parametrize("hangs", [1, 2])
def test_the_watchdog_restarts_a_hung_program(direct, hangs):
    for number in range(1, hangs + 1):
        direct.lit = frozenset({2})
        direct.run(10 * MS)
        direct.board.hang()
        direct.run(300 * MS)
        assert (direct.messages[-1], direct.board.lamps) == (Welcome(VERSION, NO_SESSION), set())
        direct.greet(number)
    assert seats_of(direct.play(tap(2, 0))) == [2]


def test_no_rubbish_lights_a_lamp_or_costs_a_press(direct):
    random = Random(5)
    others = [protocol.sync(SESSION + 1, 0, frozenset({1})), protocol.sync(SESSION, 0, frozenset({1})) + b"!"]
    rubbish = [b"AT\r", b"AT+GCAP\r", b"\x7e\x00\x78\xf0\x7e", b"\x7d\x7e", bytes(300), *map(frame, others)]
    rubbish += [random.randbytes(random.randrange(60)) for _ in range(40)]
    rubbish += [frame(b"X" + random.randbytes(length)) for length in range(30)]
    for data in rubbish:
        direct.board.write(data)
        assert seats_of(direct.play(tap(4, 0, hold_us=8000))) == [4]
        assert direct.board.lamps == set()
    assert isinstance(direct.messages[-1], Status)
