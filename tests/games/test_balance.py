"""What simulation shows of the games: their length, their fairness, and that cheating loses."""

from collections import Counter
from functools import cache, partial
from itertools import pairwise
from statistics import mean

import pytest

from rig.finding import find_games
from rig.kit.conformance.trial import Trial
from tests.games.cheats import AVERAGE_PLACE, CHEATS, SEATS, cheats_place, mash

LONGEST_S = {"blitz": 180, "pictures": 120} | dict.fromkeys(
    ("quick_draw", "stop_clock", "tug", "hot_potato"), 75
)
GAMES = 120


@cache
def simulated(key):
    """Each game's record, and its seconds from start to result, between four normal players."""
    trials = [Trial(find_games().get(key), computers=SEATS, seed=seed).start() for seed in range(GAMES)]
    for trial in trials:
        trial.run(3_600_000)
    return [(trial.record, trial.record[-1]["ms"] / 1000) for trial in trials]


@pytest.mark.parametrize("key", LONGEST_S)
def test_it_ends_in_time(key):
    assert max(seconds for _, seconds in simulated(key)) <= LONGEST_S[key]


def test_blitz_gives_ten_slaps_a_minute_with_no_long_wait_and_ends_on_a_slap():
    for record, seconds in simulated("blitz"):
        slaps_ms = [event["ms"] for event in record if event.get("reason") in ("first", "dead_heat")]
        assert len(slaps_ms) / seconds * 60 >= 10
        assert max(later - earlier for earlier, later in pairwise([0, *(e["ms"] for e in record)])) <= 20_000
        assert record[-2]["ms"] == slaps_ms[-1]


@pytest.mark.parametrize("key", [*LONGEST_S, "ratscrew"])
def test_no_seat_is_favoured(key):
    places = Counter()
    for record, _ in simulated(key):
        ahead = 0
        for tied in record[-1]["places"]:
            places.update(dict.fromkeys(tied, (ahead + (len(tied) + 1) / 2) / GAMES))
            ahead += len(tied)
    assert all(abs(place - AVERAGE_PLACE) < 0.33 for place in places.values()), places  # 3.2 standard errors


@pytest.mark.parametrize("cheat", CHEATS)
@pytest.mark.parametrize(
    "key", ["snap", "ratscrew", "blitz", "quick_draw", "stop_clock", "hot_potato", "pictures"]
)
def test_no_cheat_beats_honest_play(key, cheat):
    assert cheats_place(key, cheat, games=16 if cheat == "gamble" else 4) > AVERAGE_PLACE


@pytest.mark.parametrize("cheat", ["mash", "guess", "gamble"])
@pytest.mark.parametrize("key", ["snap", "quick_draw", "pictures"])
def test_nor_with_gentle_penalties(key, cheat):
    assert (
        cheats_place(key, cheat, games=8 if cheat == "gamble" else 2, rules={"gentle": True}) > AVERAGE_PLACE
    )


@pytest.mark.parametrize("cheat", ["hold", "never", partial(mash, gap_ms=30), partial(mash, gap_ms=60)])
def test_in_tug_of_war_neither_does_a_rate_that_no_hand_can_reach(cheat):
    assert cheats_place("tug", cheat, games=4) > AVERAGE_PLACE


@pytest.mark.parametrize("key", ["ratscrew", "blitz", "quick_draw", "hot_potato", "pictures", "tug"])
def test_a_head_start_helps_a_slower_player(key):
    def mean_place(handicap):
        places = []
        for seed in range(12):
            trial = Trial(find_games().get(key), seed=seed)
            trial.table.seating.seat_computers({1: "900", 2: "500"})
            trial.start({"handicap": handicap}).run(3_600_000)
            places.append(trial.ending.result.seats[0].place)
        return mean(places)

    assert mean_place("off") > mean_place({"1": 600})
