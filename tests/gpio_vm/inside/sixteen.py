"""Trials of the real program with sixteen seats, in the guest."""

import json
import signal
import time
from contextlib import ExitStack
from pathlib import Path

from rig.store.config.parsing import parse_config
from tests.gpio_vm.inside.access import held_lines
from tests.gpio_vm.inside.commands import BOUNCE, FLIP, GUEST, play, read_until, running
from tests.gpio_vm.inside.hid import Buzz
from tests.panel.signals import tap

GUIDE = Path(__file__).parents[3] / "wiring/sixteen/config.toml"
SEATS = range(1, 17)
SNAP = "[snap]\npace_ms = 500\n"


def _three_piles(game, slap):
    """Seat 16, then 9 and then 1 is the last to slap. Gives the game's record, once it has been stopped."""
    for last in (16, 9, 1):
        while (seen := read_until(game, FLIP))[1] != seen[2]:
            pass
        slap([*(seat for seat in SEATS if seat != last), last])
        read_until(game, "takes the pile")
    time.sleep(1)
    game.send_signal(signal.SIGTERM)
    game.wait()
    (record,) = game.home.rglob("*.jsonl")
    return list(map(json.loads, record.read_text().splitlines()))


def on_gpio(header):
    """On the wiring guide's pins. Slaps bounce, and come 2 ms apart."""

    def slap(order):
        play(
            header, [e for n, seat in enumerate(order) for e in tap(seat, 200_000 + n * 2000, closing=BOUNCE)]
        )

    header.wire(parse_config(GUIDE.read_text(), GUIDE).gpio)
    with running("play", "--seed", "1", config=SNAP + GUIDE.read_text()) as game:
        read_until(game, "== Lobby")
        play(header, [edge for seat in SEATS for edge in tap(seat, seat * 150_000)])
        read_until(game, f"Seat 16: {GUEST}")
        lit = header.lit()
        play(header, tap(16, 0, hold_us=900_000))
        return _three_piles(game, slap), lit, header.lit(), held_lines()


def on_four_buzz_sets(header):
    """The box asks for each button. Slaps come 25 ms apart, which is more than the allowance between sets."""
    with ExitStack() as stack:
        sets = [stack.enter_context(Buzz(f"usb-{port}/input0")) for port in range(1, 5)]
        red = dict(enumerate(((buzz, button) for buzz in sets for button in (1, 6, 11, 16)), 1))

        def press(seat, seconds=0.05):
            red[seat][0].tap(red[seat][1], seconds=seconds)

        def slap(order):
            time.sleep(0.2)
            for closed in (True, False):
                for buzz, button in map(red.get, order):
                    buzz.move({button: closed})
                    time.sleep(0.025 if closed else 0)

        def lit():
            return {4 * number + lamp for number, buzz in enumerate(sets) for lamp in buzz.lit()}

        game = stack.enter_context(running("play", "--seed", "1", config=SNAP, panel="usb"))
        read_until(game, "first player")
        for seat in SEATS:
            press(seat)
            read_until(game, f"Seat {seat}: Logitech")
        sets[0].tap(2)  # the host's is a coloured button
        read_until(game, "== Lobby")
        time.sleep(0.3)
        for seat in SEATS:
            press(seat)
        read_until(game, f"Seat 16: {GUEST}")
        time.sleep(0.3)
        lit_in_the_lobby = lit()
        press(16, seconds=0.9)
        record = _three_piles(game, slap)
        time.sleep(0.1)
        return record, lit_in_the_lobby, lit()
