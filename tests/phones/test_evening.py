"""Three phones finish a game with the real program, through every mishap. Nobody scans twice."""

import json
import os
import re
import subprocess
import sys
import threading
import time

import pytest
from playwright.sync_api import expect

from tests.phones.browser import button, cards_of, give_name, hand_of, has_the_turn, shoot, sit, take_a_turn
from tests.phones.wire import PATIENCE, wait_until
from tests.tools import RIG, needs

pytestmark = [needs("chromium"), pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")]

CARD = re.compile(r'"((?:10|[2-9AJQK])[CDHS])"')
OFFLINE_S = 61


class Program:
    """`rig` with no display: keys go in through a terminal, and its lines come out through a pipe."""

    def __init__(self):
        self.lines, (self._keys, inside) = [], os.openpty()
        env = os.environ | {"SDL_VIDEODRIVER": "none"}
        self.process = subprocess.Popen(
            [*RIG, "--seed", "11"], stdin=inside, stdout=subprocess.PIPE, encoding="utf-8", env=env
        )
        os.close(inside)
        threading.Thread(
            target=lambda: [self.lines.append(line) for line in self.process.stdout], daemon=True
        ).start()
        self.read("== ")

    def read(self, pattern, after=0):
        return wait_until(lambda: re.search(pattern, "".join(self.lines[after:])))

    def press(self, key, then):
        seen = len(self.lines)
        os.write(self._keys, key.encode())
        return self.read(then, seen)

    def choose(self, *labels):
        for label in labels:
            while not re.findall(r"^> (.*)", "".join(self.lines), re.MULTILINE)[-1].startswith(label):
                self.press("\x1b[B", "> ")
            self.press("\r", ".")
            time.sleep(0.2)

    def kill(self):
        self.process.kill()
        self.process.wait()
        os.close(self._keys)


@pytest.fixture
def start(rig_home):
    (rig_home / "config.toml").write_text("[phones]\nport = 0\n")
    started = []
    yield lambda: started.append(Program()) or started[-1]
    started[-1].kill()


def next_to_play(pages):
    """None once the game is over."""
    deadline = time.monotonic() + PATIENCE
    while not pages[0].get_by_text("wins!").count():
        assert time.monotonic() < deadline
        for page in filter(has_the_turn, pages):
            return page
        pages[0].wait_for_timeout(30)
    return None


def play(pages, turns):
    for _ in range(turns):
        if not (page := next_to_play(pages)):
            return
        heard = len(page.heard)
        before = hand_of(page)
        take_a_turn(page)
        wait_until(
            lambda page=page, heard=heard, before=before: hand_of(page) != before and len(page.heard) > heard
        )


def test_a_whole_game(start, phone, rig_home):
    box = start()
    box.press("\x1b", "== More")
    box.choose("Phones")
    url = box.read(r"http://\S+")[0]
    pages = [sit(phone(url), name, seat) for seat, name in enumerate(("Aoife", "Sam"), 1)]

    pages.append(third := phone(url))
    give_name(third, "sam")
    expect(third.get_by_text("Sam is in seat 2.")).to_be_visible()
    shoot(third, "same-name")
    button(third, "No, I will change my name").tap()
    sit(third, "Sam B", 3)
    box.read("Seat 3: Sam B")
    box.choose("Done", "Back", "Switch", "Start")
    play(pages, 3)

    late = sit(phone(url), "Dee", 4)
    expect(late.get_by_text("You are in the next game.")).to_be_visible()
    shoot(late, "latecomer")

    hands = list(map(hand_of, pages))
    time.sleep(0.5)
    box.kill()
    box = start()
    box.choose("Carry on")
    for page, hand in zip(pages, hands, strict=True):
        expect(cards_of(page)).to_have_count(len(hand))
        assert hand_of(page) == hand
    play(pages, 2)

    away = next_to_play(pages)
    hand = hand_of(away)
    away.context.set_offline(True)
    away.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    box.read("Waiting for .*'s phone")
    away.wait_for_timeout(OFFLINE_S * 1000)
    away.context.set_offline(False)
    expect(away.get_by_text("Your turn.")).to_be_visible()
    assert hand_of(away) == hand
    shoot(away, "turn")

    old, hand = pages[0], hand_of(pages[0])
    pages[0] = new = phone(box.read(r"http://\S+")[0])
    give_name(new, "Aoife")
    button(new, "Yes, that is me").tap()
    box.read("Pause to answer")
    box.press("\x1b", "== A phone asks")
    assert not CARD.findall(json.dumps([json.loads(text).get("scene", {}).get("hand") for text in new.heard]))
    box.choose("Yes", "Carry on")
    expect(old.get_by_text("Signed out", exact=True)).to_be_visible()
    expect(cards_of(new)).to_have_count(len(hand))

    play(pages, 300)
    shoot(new, "result")
    expect(late.get_by_text("You are in seat 4.")).to_be_visible()
    (record,) = wait_until(lambda: list(rig_home.glob("records/*.jsonl")))
    assert "away" not in {json.loads(line)["event"] for line in record.read_text().splitlines()}
    for seat, page in (*enumerate(pages, 1), (None, late)):
        shown = (json.loads(text).get("scene", {}).get("hand") for text in page.heard)
        assert {hand["seat"] for hand in shown if hand} == {seat} - {None}
