"""Which games make one evening, also on a Pi that does not know the time, and after a rebuild."""

import os

import pytest

from rig.party.effects import Abandoned
from rig.store import store
from rig.store.moments import Moment
from tests.store.evenings import HOUR, give, play, rows, running, short_game, wait_for

GAME = short_game()


def at(hours, right=True, boot="", up_hours=0):
    return lambda: Moment(1.8e9 + hours * HOUR, right, boot, up_hours * HOUR)


def evenings():
    return [row["evening"] for row in rows(each_game=True) if row["seat"] == 1]


def lose_the_history(home):
    """And the files' dates, as a careless copy would."""
    (home / "history.sqlite3").unlink()
    for path in home.glob("records/*"):
        os.utime(path)


def test_an_evening_is_the_games_since_the_last_gap_of_six_hours():
    for hours in (0, 7, 12, 17):
        play(GAME, now=at(hours))
    assert len(play(now=at(22.9)).memory.evening) == 3
    assert play(now=at(23)).memory.evening == ()


@pytest.mark.parametrize(
    ("start", "cut_short", "remembered"),
    [
        pytest.param(at(0.02, False, "b"), False, 0, id="next week, but the clock stood still"),
        pytest.param(at(0.02, False, "b"), True, 1, id="plug pulled in mid-game"),
        pytest.param(at(-0.9, False, "b"), True, 1, id="clock restored from its hourly save"),
        pytest.param(at(-500_000, False, "b"), True, 1, id="clock back in 1970"),
        pytest.param(at(170, True, "b"), True, 0, id="next week, says the network"),
        pytest.param(at(170, True, "a", 2), False, 1, id="same boot, and the clock jumped"),
        pytest.param(at(7, False, "a", 8), True, 0, id="left on overnight"),
    ],
)
def test_the_evening_on_a_pi_that_does_not_know_the_time(rig_home, start, cut_short, remembered):
    play(GAME, GAME[:2] if cut_short else [], now=at(0, False, "a", 1))
    assert len(play(GAME[2:] if cut_short else GAME, now=start).memory.evening) == remembered
    assert len(play(now=start).memory.evening) == remembered + 1
    lose_the_history(rig_home)
    assert evenings() == [1, 2 - remembered]


def test_starting_afresh_with_no_clock_begins_a_new_evening():
    play(GAME, GAME[:2], now=at(0, False, "a", 1))
    assert give(Abandoned(), now=at(0.02, False, "b")).corrections == [0]
    play(GAME, now=at(0.3, False, "b", 0.3))
    assert evenings() == [1, 2]


def test_a_cut_in_an_evenings_first_game_does_not_join_it_to_the_last_evening():
    play(GAME, now=at(0, False, "a", 1))
    play(GAME[:2], now=at(0.1, False, "b"))
    assert play(GAME[2:], now=at(0.2, False, "c")).memory.evening == ()
    assert evenings() == [1, 2]


@pytest.mark.parametrize(("true_hours", "expected"), [(0.6, [1, 1]), (170, [1, 2])])
def test_a_reboot_is_dated_once_the_clock_is_set(rig_home, monkeypatch, true_hours, expected):
    monkeypatch.setattr(store, "RETRY_S", 0.01)
    play(GAME, now=at(0, True, "a", 1))
    clock = [at(0.4, False, "b", 0.4)]
    with running(now=lambda: clock[0]()) as box:
        box.play(GAME)
        wait_for(lambda: any(rig_home.glob("records/000002-*")))
        clock[0] = at(true_hours, True, "b", 0.5)
        wait_for(lambda: box.corrections)
    assert (box.corrections, evenings()) == ([expected.count(expected[-1])], expected)
    lose_the_history(rig_home)
    assert evenings() == expected


def test_a_box_left_on_overnight_begins_a_new_evening(rig_home):
    clock = [at(0)]
    with running(now=lambda: clock[0]()) as box:
        box.play(GAME)
        wait_for(lambda: any(rig_home.glob("records/*")))
        clock[0] = at(20)
        box.play(GAME)
    assert evenings() == [1, 2]


def test_a_rebuilt_history_has_the_same_numbers_evenings_and_times(rig_home):
    for hours in (0, 1, 30, 31, 200):
        play(GAME, now=at(hours))
    before = rows(each_game=True)
    next(rig_home.glob("records/000001-*")).unlink()
    (rig_home / "history.sqlite3").unlink()
    assert rows(each_game=True) == before[3:]
