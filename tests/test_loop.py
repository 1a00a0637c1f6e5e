"""What the loop does when a part fails, and how it times a card."""

import signal
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest
from msgspec import structs

from rig.games.switch.bots import BOTS
from rig.loop import Mailbox
from rig.party.effects import Think
from rig.party.hosting.launch import start_game
from rig.party.inputs import MS
from rig.thinker import Thinker
from tests.party.box import Box
from tests.party.harness import Evening


def broken(*_):
    raise OSError("unplugged")


def test_a_speaker_and_the_phones_can_both_fail_in_mid_game():
    speaker = SimpleNamespace(handle=lambda effect: None)
    phones = SimpleNamespace(handle=lambda effect: None, want=lambda wanted: None)
    table = Box([1, 2], parts={"phones": phones}, speaker=speaker)
    table.choose("Irish Snap")
    table.next_card()
    speaker.handle = phones.handle = broken
    table.next_card()
    table.wait(10)
    assert table.view.notice == "The speaker has stopped working (unplugged)."
    assert table.play_races(lambda seat: 200 * seat)[-1]["loser"] == 2


def test_reactions_count_from_when_the_card_really_showed():
    table = Box([1, 2], parts={"display_lag_ns": 40 * MS})
    table.start("stop_clock")
    draw = table.eyes.draw

    def slow_draw(view, now_ns):
        if len(view.scene.pieces) > len(table.view.scene.pieces):
            table.clock_ns += 25 * MS
        draw(view, now_ns)

    table.eyes.draw = slow_draw
    table.wait_until(lambda: len(table.scene.pieces) > 1)
    for seat in (1, 2):
        table.panel.push(seat, True, table.now_ns + seat * 300 * MS)
    table.wait(700)
    assert sorted(time.us for time in table.scene.finish.times) == [260_000, 560_000]


def test_the_screen_is_told_when_the_next_card_may_come():
    table = Box([1, 2])
    table.choose("Irish Snap")
    table.next_card()
    table.wait(10)
    assert table.now_ns < table.eyes.view.next_timer_ns == table.party.next_timer_ns()


def test_a_card_is_still_the_upcoming_one_in_its_first_frame():
    table, firsts = Box([1, 2]), []
    table.choose("Irish Snap")
    table.next_card()
    draw = table.eyes.draw
    table.eyes.draw = lambda view, ns: (
        firsts.append(view) if view.scene != table.scene else None,
        draw(view, ns),
    )
    table.next_card()
    assert firsts and firsts[-1].scene == firsts[-1].upcoming


def test_a_lamp_answers_its_first_edge_before_the_press_is_confirmed():
    table = Box()
    table.press(4)
    table.wait(0)
    assert (table.lit, table.table.seating.people) == ({4}, {})


def test_thinking_is_done_on_another_thread():
    mailbox = Mailbox()
    thinker = Thinker(mailbox.post)
    thinker.handle(Think(7, lambda in_time: threading.current_thread()))
    mailbox.wait(60_000 * MS)
    (thought,) = mailbox.take()
    thinker.close()
    assert (thought.ticket, thought.answer is threading.current_thread()) == (7, False)


def test_a_computer_that_fails_while_thinking_stops_its_game_and_not_the_box(monkeypatch):
    monkeypatch.setattr("rig.games.switch.turns.search", broken)
    monkeypatch.setitem(BOTS, "hard", broken)
    table = Evening(table={"computers": "hard"})
    table.party.survives_games = True
    table.table.seating.seat_computers({1: "hard", 2: "hard"})
    start_game(
        table.table, table.table.games.get("switch"), lambda ending: None, seats=table.table.seating.playing
    )
    mailbox = Mailbox()
    with closing(Thinker(mailbox.post)) as thinker:
        thinker.handle(next(effect for effect in table.party.take_effects() if isinstance(effect, Think)))
        mailbox.wait(60_000 * MS)
    table.feed(structs.replace(mailbox.take()[0], at_ns=0))
    assert (table.game, table.view.notice) == (
        None,
        "Switch went wrong, and has been stopped: OSError('unplugged')",
    )


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs setitimer")
def test_ctrl_c_at_any_moment_of_a_wait_stays_ctrl_c():
    script = """
import signal
from rig.loop import Mailbox
signal.signal(signal.SIGALRM, signal.default_int_handler)
for number in range(3000):
    mailbox = Mailbox()
    try:
        signal.setitimer(signal.ITIMER_REAL, (20 + number % 50) / 1e6)
        while True:
            mailbox.wait(0)
    except KeyboardInterrupt:
        pass
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
