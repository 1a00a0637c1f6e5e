"""A party match."""

from collections import Counter
from itertools import pairwise
from statistics import mean

import pytest

from rig.finding import find_games
from rig.party.effects import Music, Noted, Recorded
from rig.party.scores.league import League, points_for
from rig.party.series.match.choosing import start_match
from rig.party.series.match.programme import plan
from rig.party.series.match.scoring import Match
from tests.party.crowds import play_on
from tests.party.harness import Evening

NAMES = {1: "Aoife", 2: "Bo", 3: "Cy", 4: "Di"}
QUICK = {"minutes": 3, "without": ("snap", "switch", "ratscrew", "blitz", "tug", "hot_potato", "pictures")}


def speed_ms(seat):
    return 250 + 40 * seat


def started(people=(1, 2, 3), **party):
    table = Evening(people, names=NAMES, party=party)
    table.choose("Party", "Start")
    return table


def match_of(table):
    return list(table.table.ui.modes)[1].state


def records(table):
    found = []
    for event in (effect.event for effect in table.effects if isinstance(effect, Recorded)):
        found += [[]] * (event["event"] == "start")
        found[-1].append(event)
    return found


@pytest.mark.parametrize(
    ("places", "points"),
    [("a b", [10, 1]), ("a b c d", [10, 7, 4, 1]), ("ab c d", [9, 9, 4, 1]), ("abc", [5, 5, 5]), ("a", [10])],
)
def test_points_for_places(places, points):
    assert list(points_for(places.split()).values()) == points


@pytest.mark.parametrize("minutes", [10, 20, 40])
def test_computers_play_a_match_of_about_the_length_asked(minutes):
    table = Evening(party={"minutes": minutes})
    table.table.seating.seat_computers(dict.fromkeys(range(1, 5), "normal"))
    start_match(table.table)
    play_on(table, speed_ms)
    assert 0.8 * minutes <= table.now_ns / 60e9 <= 1.2 * minutes


def test_the_run_of_games_is_varied_and_suits_the_style():
    games, reading = find_games(), Counter()
    for style in ("Classic", "Kids"):
        table = Evening([1, 2])
        table.choose("More", "Style", style)
        for seed in range(20):
            match = Match(id=str(seed), minutes=20)
            plan(table.table.games, table.table.preferences, table.table.seating, match)
            assert len(set(match.games)) >= 7 and all(one != other for one, other in pairwise(match.games))
            assert not {"buzzer", "real_snap"} & set(match.games)
            reading[style] += mean(games.get(key).needs_reading for key in match.games)
    assert reading["Kids"] < 0.8 * reading["Classic"]


def test_one_choice_runs_a_whole_match_with_a_double_final_and_true_awards():
    table = Evening([1, 2, 3], names=NAMES, party=QUICK)
    table.choose("Party")
    play_on(table, speed_ms)
    rounds = records(table)
    assert [(row.place, row.score) for row in table.scene.rows] == [
        (place, f"{points * (len(rounds) + 1)} points") for place, points in ((1, 10), (2, 5), (3, 1))
    ]
    assert (table.scene.headline, Music("podium") in table.effects) == ("The champion is Aoife!", True)
    assert [(a.title, a.who, a.figure) for a in table.scene.awards] == [
        ("Fastest hand", "Aoife", "290 ms"),
        ("Closest shave", "Aoife", "by 40 ms"),
    ]
    assert {record[0]["game"] for record in rounds} == {"quick_draw", "stop_clock"}
    assert [line.points for line in League.read(table.memory().notes).totals().values()] == [10, 5, 1]


def test_a_comeback_and_an_itchy_finger_are_awarded():
    table = started(**QUICK)
    play_on(table, speed_ms, lambda: table.record)
    table.next_signal()
    table.slap({3: 50})
    play_on(table, speed_ms, lambda: match_of(table).played == 1)
    play_on(table, lambda seat: 900 - 200 * seat)
    awards = {award.title: (award.who, award.figure) for award in table.scene.awards}
    assert (awards["Best comeback"], awards["Itchiest finger"]) == (("Cy", "up 2 places"), ("Cy", "1 false"))


def test_each_game_is_taught_only_the_first_time():
    table, practices = started(**QUICK), []

    def note():
        if table.game and table.game.stage.practice and table.game not in practices:
            practices.append(table.game)

    for _ in range(2):
        play_on(table, speed_ms, note)
        table.table.ui.modes.home()
        start_match(table.table)
    assert sorted(host.game.key for host in practices) == ["quick_draw", "stop_clock"]


def test_teams_are_evened_out_and_win_together():
    table = started((1, 2, 3, 4), **QUICK, teams=True)
    play_on(table, speed_ms)
    assert records(table)[0][0]["teams"] == [[1, 3], [2, 4]]
    assert [(row.name, row.seats) for row in table.scene.rows] == [("Lions", (1, 3)), ("Tigers", (2, 4))]


def test_people_join_leave_and_are_named_between_rounds():
    table = started((1, 2, 5), **QUICK)
    play_on(table, speed_ms, lambda: match_of(table).played == 1)
    table.tap(4)
    table.host()
    table.choose("Leave the table")
    table.tap(2)
    table.host()
    table.choose("Names")
    table.tap(5)
    table.choose("Gran")
    table.host()
    table.host()
    play_on(table, speed_ms)
    assert list(records(table)[1][0]["players"]) == ["1", "4", "5"]
    assert {row.name: row.score for row in table.scene.rows} == {
        "Aoife": "40 points",
        "Di": "15 points",
        "Bo": "5 points",
        "Gran": "4 points",
    }


def test_the_host_chooses_the_games_and_is_told_if_none_is_left():
    table = Evening([1], party={"without": tuple(key for key in find_games().keys if key != "tug")})
    table.choose("Party", "Games", "Tug of war", "Back", "Start")
    assert "No game" in table.view.notice


def test_a_match_survives_a_pulled_plug_at_any_moment():
    whole = started(**QUICK)
    play_on(whole, speed_ms)
    saves = [n for n, effect in enumerate(whole.effects) if isinstance(effect, Noted | Recorded)]
    notes = [n for n in saves if getattr(whole.effects[n], "name", "") == "match"]
    for cut in (n + 1 for n in saves if notes[0] <= n < notes[-1]):
        memory = whole.memory(cut)
        table = Evening(memory=memory, party=QUICK)
        table.choose("Carry on")
        play_on(table, speed_ms)
        ends = sum(isinstance(e, Recorded) and e.event["event"] == "end" for e in table.effects)
        shares = len(memory.evening) + ends + 1  # every game counts once, and the final twice
        assert [row.score for row in table.scene.rows] == [f"{n * shares} points" for n in (10, 5, 1)]
        assert League.read(table.table.notes).totals() == League.read(whole.table.notes).totals()


def test_a_damaged_note_is_no_match():
    table = started(**QUICK)
    memory = table.memory()
    for damage in ({"games": 3}, {"format": 2}, {"players": {"99": {}}}):
        memory.notes["match"] |= damage
        assert Evening([1], memory=memory).labels()[0] == "Irish Snap"
        memory = table.memory()
