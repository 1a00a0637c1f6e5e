"""The simulator as a player meets it: a real X window, and key presses from outside the program."""

import json
import time

from tests.phones.wire import wait_until
from tests.screen.desktop import desktop
from tests.tools import needs


@needs("Xvfb", "xdotool")
def test_two_people_join_and_the_later_key_takes_the_pile(rig_home):
    # With this seed the third card is a match.
    def events(name):
        lines = [
            line for path in rig_home.glob("playing/*/*.jsonl") for line in path.read_text().split("\n")[:-1]
        ]
        return [event for event in map(json.loads, lines) if event["event"] == name]

    with desktop() as display, display.playing("--seed", "0") as process:
        time.sleep(2)
        for key in "12":
            display.tap(key)
        display.tap("1", seconds=1.5)
        wait_until(lambda: any(flip["card"][:-1] == flip["call"] for flip in events("flip")))
        time.sleep(0.5)
        display.xdotool("key", "--delay", 400, "2", "1")
        (pickup,) = wait_until(lambda: events("pickup"))
    assert (pickup["seat"], pickup["reason"]) == (1, "last")
    assert process.returncode == 143
