"""What a person does at the box. It runs in the guest, so it shares the box's clock.

All that the tests know of views, menus and records is in this file.
"""

import json
import re
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

HOST = 0
PINS = (27, 5, 6, 7, 8, 9, 10, 11, 26)  # the host button, then the seats
VIEW = Path("/run/probe/view.json")
NOTICES = Path("/run/probe/notices")
DATA = Path("/home/pi/.local/share/slapbox")
PATIENCE_S = 90


def run(command):
    done = subprocess.run(
        ["bash", "-c", command], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    return done.returncode, done.stdout.decode(errors="replace")


def _until(look, what, patience_s=PATIENCE_S, every_s=0.05):
    deadline = time.monotonic() + patience_s
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {patience_s} s for {what}. The box shows: {words()}")
        time.sleep(every_s)
    return found


def wait_for(command):
    _until(lambda: run(command)[0] == 0, command, every_s=0.5)


# The screen


def _view():
    with suppress(FileNotFoundError):
        view = json.loads(VIEW.read_text())
        if Path(f"/proc/{view['pid']}").exists():
            return view
    return {}


def _parts(value):
    yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _parts(each)


def words():
    return " | ".join(part for part in _parts(_view()) if isinstance(part, str) and part)


def read(pattern):
    """Waits for the box to show these words, and returns them."""
    return _until(lambda: re.search(pattern, words()), pattern)[0]


def was_told(pattern):
    """Waits until a notice with these words has been put up, however briefly, since the box started."""
    _until(lambda: NOTICES.exists() and re.search(pattern, NOTICES.read_text()), f"the notice {pattern}")


def _menu():
    """The labels on offer, and the place of the highlighted one."""
    for part in _parts(_view()):
        if isinstance(part, dict) and {"items", "index"} <= part.keys():
            return [item["label"] for item in part["items"]], part["index"]
    return [], None


def labels():
    return _menu()[0]


# The buttons


def _set(seat, closed):
    (pull,) = Path("/sys/devices/platform").glob(f"gpio-sim.*/gpiochip*/sim_gpio{PINS[seat]}/pull")
    pull.write_text("pull-down" if closed else "pull-up")


@contextmanager
def _holding(seat):
    _set(seat, True)
    try:
        yield
    finally:
        _set(seat, False)
        time.sleep(0.1)


def tap(seat):
    with _holding(seat):
        time.sleep(0.05)


def _answered(act, what, look=_menu):
    """The box rightly ignores some presses, such as one just after a result. A person presses again."""
    before = look()
    for _ in range(10):
        with suppress(TimeoutError):
            return act(lambda: _until(lambda: look() != before, what, patience_s=6))
    raise TimeoutError(f"the box does not answer {what}. It shows: {words()}")


def _tap_until_answered(seat, look=_menu):
    _answered(lambda wait: (tap(seat), wait()), f"button {seat}", look)


def _people():
    return {seat["seat"] for seat in _view().get("seats", ()) if seat["kind"] == "person"}


def join(*seats):
    _until(_view, "the box to start")
    for seat in seats:
        for _ in range(3):  # the first press may only wake the box
            if seat not in _people():
                _tap_until_answered(seat, lambda: (_people(), _view().get("scene", {}).keys()))
    assert _people() >= set(seats), words()


def _offers(name):
    return any(re.match(name, label) for label in labels())


def _point_at(name):
    _until(lambda: _offers(name), f"the entry {name}")
    for _ in range(3 * len(labels())):
        if re.match(name, labels()[_menu()[1]]):
            return
        _tap_until_answered(1)
    raise AssertionError(f"tapping does not reach {name}. The box shows: {words()}")


def choose(*path):
    """Taps along to each entry in turn, and holds. An entry is named by a pattern that starts its label."""

    def hold(wait):
        with _holding(1):
            wait()

    for name in path:
        _point_at(name)
        _answered(hold, f"a hold on {name}", lambda: _view().get("scene"))


def back_to(name):
    """Presses the host button until this entry is on offer."""
    for _ in range(8):
        if _offers(name):
            return
        _tap_until_answered(HOST, lambda: _view().get("scene"))
    raise AssertionError(f"the host button does not lead to {name}. The box shows: {words()}")


# The ways through the menus

MORE, SNAP = "More", "Irish Snap"


def _lobby():
    """With seats 1 and 2 taken."""
    _until(_view, "the box to start")
    if labels() or _people():
        back_to(SNAP)
    join(1, 2)


def start_snap():
    _lobby()
    choose(SNAP)


def carry_on():
    choose("Carry on")


def start_afresh():
    choose("Start afresh")


def invite_phones():
    _lobby()
    choose(MORE, "Phones")


def this_box(*path):
    _lobby()
    choose(MORE, "This box")
    read("Version")
    for name in path:
        _point_at(name)
        with _holding(1):
            read("Switching the Wi-Fi")


def shut_down():
    _lobby()
    choose(MORE, "Shut down")
    _point_at("Shut down now")
    _set(1, True)


# The game


def _events(paths):
    with suppress(FileNotFoundError):  # a finished record moves
        for path in paths[-1:]:
            return [json.loads(line) for line in path.read_text().split("\n")[:-1]]
    return []


def game_in_progress():
    return _events(sorted(DATA.glob("playing/*/*.jsonl")))


def finished_games():
    return [_events([path]) for path in sorted(DATA.glob("records/*.jsonl"))]


RESUME = "Carry on|Resume"


def play_snap(flips=None):
    """Seat 1 slaps each match before seat 2. Plays that many cards, or to the end. Returns the record."""
    finished = len(list(DATA.glob("records/*.jsonl")))
    seen = _until(game_in_progress, "a game")
    enough = flips and _flips(seen) + flips

    def news():
        if len(list(DATA.glob("records/*.jsonl"))) > finished:
            return finished_games()[-1]
        if _offers(RESUME):  # a lost screen pauses the game
            choose(RESUME)
        return len(events := game_in_progress()) > len(seen) and events

    while seen[-1]["event"] != "end":
        if seen[-1]["event"] == "flip" and seen[-1]["card"][:-1] == seen[-1]["call"]:
            time.sleep(0.5)
            tap(1)
            tap(2)
        elif enough and _flips(seen) >= enough:
            break
        seen = _until(news, "the next card", every_s=0.2)
    if seen[-1]["event"] == "end":  # it is written a moment before the record moves
        _until(lambda: len(list(DATA.glob("records/*.jsonl"))) > finished, "the record to be filed")
    return seen


def _flips(events):
    return sum(event["event"] == "flip" for event in events)
