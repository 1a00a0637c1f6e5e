"""Whole games on the shipped firmware: emulator, pty, pyserial, the loop and the party."""

from contextlib import closing, contextmanager
from random import Random

from rig.panel.reordered import Reordered
from rig.panel.serial.panel import SerialPanel
from rig.party.inputs import MS
from tests.games.switch.playing import deal, play_out
from tests.panel.serial.board import needs_simavr
from tests.panel.serial.plugged import Plugged, wait_for
from tests.panel.signals import slap, tap
from tests.party.box import Box
from tests.party.harness import replayed

pytestmark = needs_simavr


class SerialBox(Box):
    """Seats 1, 2 and 3 are wired to channels 3, 1 and 8. Time waits for the host at every step."""

    CHANNELS = (0, 3, 1, 8)

    def __init__(self, plugged, **options):
        self.plugged = plugged
        panel = SerialPanel(plugged.port, lambda: None, plugged.clock)
        plugged.limit_ns = plugged.clock()
        super().__init__(panel=Reordered(panel, self.CHANNELS[1:], self.CHANNELS[1:]), **options)

    def move_clock(self, to_ns):
        self.plugged.limit_ns = max(to_ns, self.clock_ns + 20 * MS)
        wait_for(lambda: self.plugged.clock() >= self.plugged.limit_ns)
        self.clock_ns = self.plugged.clock()

    def tap(self, seat, ms=60):
        self.plugged.play(tap(self.CHANNELS[seat], 0, ms * 1000))
        self.wait(ms + 100)

    def slap(self, after_ms, uncertain_us=0):
        bounce = Random(self.clock_ns)
        self.plugged.play(
            [e for seat, ms in after_ms.items() for e in slap(bounce, self.CHANNELS[seat], ms * 1000)]
        )
        self.wait(max(after_ms.values()) + 100)


@contextmanager
def serial_box(**options):
    with Plugged(speed=50) as plugged:
        box = SerialBox(plugged, **options)
        with closing(box.panel):
            for seat in (1, 2, 3):
                box.tap(seat)
            yield box


def test_a_whole_game_of_snap_with_slaps_10_us_apart():
    with serial_box(snap={"pace_ms": 500}) as box:
        box.choose("Irish Snap")
        record = box.play_races(lambda seat: {3: 200, 1: 200.01, 2: 200.02}[seat])
        box.wait(4000)  # until the winner has been cheered
        assert box.plugged.board.lamps == {SerialBox.CHANNELS[2]}
    assert replayed(record).finished
    pickups = box.events("pickup")
    assert {(each["seat"], each["reason"]) for each in pickups} == {(2, "last")}
    assert [each["seat"] for each in pickups[0]["slaps"]] == [3, 1, 2]


def test_a_game_of_switch():
    with serial_box(table={"hands": "open"}) as box:
        deal(box, "9C", "5C 6C", "4C 6S", "3C 7S")
        box.wait(50)
        assert play_out(box)[-1]["winner"] == 1
