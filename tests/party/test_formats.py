"""Tournaments that fill a time, and double elimination."""

import re
from collections import Counter
from itertools import combinations, pairwise
from random import Random
from statistics import mean

import pytest

from rig.party.effects import Recorded, SeriesRecorded
from rig.party.records import events
from rig.party.records.record import Record
from tests.party.crowds import play_on
from tests.party.room import Room
from tests.party.series import host_picks, play_games, shown
from tests.party.test_phones import Phone


def heats_of(room):
    """From the games' own records: who played each heat, best first, with those who tie in one list."""
    heats = []
    for game in room.table.memory().evening:
        places = sorted({seat.place for seat in game.seats})
        heats.append([[seat.name for seat in game.seats if seat.place == place] for place in places])
    return heats


def add_points(points, heat):
    size, ahead = sum(map(len, heat)), 0
    for place in heat:
        behind = size - 1 - ahead - (len(place) - 1) / 2
        points.update(dict.fromkeys(place, 1 + round(9 * behind / (size - 1))))
        ahead += len(place)


@pytest.mark.parametrize(
    ("people", "buttons", "length", "minutes"),
    [(9, 4, "20 minutes", 20), (14, 8, "Half an hour", 30), (40, 8, "An hour", 60)],
)
def test_it_does_what_it_proposed_and_ends_about_on_time(people, buttons, length, minutes):
    room = Room(people, buttons, length).play()
    games_each, top = map(int, re.findall(r"\d+", room.proposal))
    heats = list(zip(room.titles, heats_of(room), strict=True))
    points, wins, played, final = Counter(), Counter(), Counter(), Counter()
    for title, heat in heats:
        if "up: round" in title or "up: last round" in title:
            add_points(points, heat)
            wins.update(heat[0])
            played.update(name for place in heat for name in place)
        elif title.startswith("The final"):
            add_points(final, heat)
    assert (
        len(played) == people and len(set(played.values())) == 1 and min(played.values()) >= games_each >= 3
    )
    line = sorted(((points[name], wins[name]) for name in played), reverse=True)[top - 1]
    qualified = {name for title, heat in heats if "play-offs" in title for place in heat for name in place}
    assert qualified == {name for name in played if (points[name], wins[name]) >= line}
    assert final[room.table.scene.rows[0].name] == max(final.values())
    league = {name: line[2] for name, line in room.table.league.items()}
    assert min(league[name] for name in final) >= max(league[name] for name in played.keys() - final.keys())
    out = played.keys() - qualified
    assert all(league[a] >= league[b] for a in played for b in out if a in qualified or points[a] > points[b])
    qualifying = [title for title in room.titles if "round, heat" in title or "up: round" in title]
    last = [title for title in qualifying if "last round" in title]
    assert last == qualifying[-len(last) :] and sum("heat 1 of" in title for title in last) == 1
    assert room.minutes == pytest.approx(minutes, rel=0.15)


@pytest.mark.parametrize(("people", "buttons"), [(9, 16), (16, 4), (24, 8), (40, 8), (64, 4), (64, 16)])
def test_people_meet_new_rivals_and_nobody_sits_out_much_longer(people, buttons):
    players = tuple(events.Enter(str(n), "") for n in range(people))
    record = Record(events.TournamentStart("", players, "g", buttons, "timed", 0, {"g": 1}, 4, 4))
    heats = []
    while (heat := record.state.next_heat()).part == "qualifying":
        heats.append(heat.players)
        play(record, heat.players)
    met = Counter(pair for heat in heats for pair in combinations(sorted(heat), 2))
    rivals = Counter(id for pair in met for id in pair)
    each_round, size = len(heats) // 4, min(map(len, heats))
    by_chance = (people - 1) * (1 - (1 - (size - 1) / (people - 1)) ** 4)  # in four shuffled rounds
    assert mean(rivals.values()) >= by_chance and min(rivals.values()) >= 0.85 * by_chance
    turns = ([n for n, heat in enumerate(heats) if id in heat] for id in rivals)
    assert max(b - a for each in turns for a, b in pairwise(each)) <= each_round + max(each_round // 3, 2)


def play(record, *order):
    heat = record.state.next_heat()
    record.add(heat)
    record.add(events.Deal(record.deals + 1, dict(enumerate(heat.players, 1))))
    record.add(events.Result(record.deals, tuple((id,) for id in order[0]), 0))


def timed(people, buttons, rounds, games=None, minutes=0):
    players = tuple(events.Enter(str(n), str(n)) for n in range(people))
    games = games or {"g": 1}
    return Record(
        events.TournamentStart("", players, min(games), buttons, "timed", minutes, games, rounds, 4)
    )


def test_wins_part_those_who_are_level_on_points():
    record = timed(4, 4, 3)
    play(record, "0123")
    play(record, "2301")
    assert record.state.table() == [["0", "2"], ["1", "3"]]  # 10 + 4 each, and 7 + 1
    play(record, "1320")
    assert record.state.table() == [["1", "2"], ["0"], ["3"]]  # 0 and 3 have 15, and only 0 has won


def test_somebody_left_alone_in_the_last_heat_of_a_round_gets_five_points():
    record = timed(2, 4, 3)
    record.add(record.state.next_heat())
    record.add(events.Absent(("0",)))
    assert record.state.points == {"1": 5}


@pytest.mark.parametrize(("merged", "into"), ["03", "30"])
def test_of_two_entrants_who_are_merged_the_better_placed_plays_on(merged, into):
    record = timed(4, 4, 3)
    play(record, "0123")
    record.add(events.Link(merged, into, "Al"))
    assert set(record.state.next_heat().players) == set("012")


def test_a_final_that_loses_buttons_keeps_those_who_lead_it():
    record = timed(4, 4, 1, {"g": 60_000}, minutes=4)
    while not record.state.final_points:
        play(record, "0123")
    assert record.state.next_heat().of > 1
    record.add(events.Buttons(2))
    while heat := record.state.next_heat():
        assert set(heat.players) == {"0", "1"}
        play(record, "01")
    assert record.state.places() == [["0"], ["1"], ["2"], ["3"]]


def test_buttons_that_come_back_are_used_in_the_same_round():
    record = timed(32, 16, 3)
    record.add(events.Buttons(4))
    record.add(events.Buttons(16))
    assert record.state.next_heat().of == 2


def test_an_undo_does_not_bring_back_a_game_that_the_host_changed():
    record = timed(4, 4, 3, {"a": 1, "b": 1})
    play(record, "0123")
    record.add(events.Swap("c", instead_of="b"))
    record.add(events.Undo())
    assert (record.state.game, record.state.games) == ("a", ["a", "c"])


def test_a_time_that_is_too_short_is_refused_beforehand():
    room = Room(64, 4, "Half an hour")
    assert room.proposal == room.table.view.notice and "need about" in room.proposal
    assert not room.table.table.shelf.records


def test_a_no_show_keeps_their_points_and_can_come_back_with_a_latecomer():
    room = Room(10, 4, "Half an hour")
    table = room.table
    room.play(lambda: "round 2" in getattr(table.scene, "title", ""))
    absent = table.table.seating.people[1].name
    for seat in sorted(table.table.seating.people)[1:]:
        table.tap(seat)
    host_picks(table, "Start without them")
    host_picks(table, "Add a latecomer", absent)
    host_picks(table, "Add a latecomer", "Mum")
    host_picks(table, "Standings")
    assert int(shown(table)[absent][1]) > 0 and shown(table)["Mum"] == ("11th", "0", "0")
    table.tap(1)
    table.host()
    room.speeds["Mum"], room.strolls_ms["Mum"] = 400, 3000
    assert {absent, "Mum"} <= room.play().table.league.keys()


@pytest.mark.parametrize(("length", "games"), [("15 minutes", 2), ("Double elimination", 5)])
def test_a_pulled_plug_and_an_undo_change_nothing(length, games):
    """These are all of Quick draw, which has no luck in it."""
    whole = Room(6, 4, length).table
    speed = {person.name: 250 + 30 * int(person.id[1:]) for person in whole.table.people.recent_first()}

    def by_name(table):
        return lambda seat: speed[table.table.seating.people[seat].name]

    play_games(whole, games, by_name(whole))
    host_picks(whole, "Standings")
    standings = shown(whole)
    saves = [n for n, effect in enumerate(whole.effects) if isinstance(effect, SeriesRecorded | Recorded)]
    for cut in saves[-3:]:
        table = whole.restarted(cut)
        table.pick("Carry on")
        play_on(
            table, by_name(table), lambda table=table: table.table.evening.games == games and not table.game
        )
        host_picks(table, "Undo the last result")
        play_games(table, 1, by_name(table))
        host_picks(table, "Standings")
        assert shown(table) == standings


@pytest.mark.parametrize("people", [3, 4, 5, 8, 13, 32])
def test_in_double_elimination_everybody_but_the_champion_loses_twice(people):
    for seed in range(5):
        players, rng = tuple(events.Enter(str(n), "") for n in range(people)), Random(seed)
        record, losses, last = Record(events.TournamentStart("", players, "g", 8, "double")), Counter(), {}
        while heat := record.state.next_heat():
            order = rng.sample(heat.players, 2)
            assert heat.final or losses[order[0]] == losses[order[1]] == (heat.part == "beaten")
            losses[order[1]] += 1
            last |= dict.fromkeys(order, heat.stage)
            play(record, order)
        [champion], *others = record.state.places()
        assert losses.pop(champion, 0) < 2 and list(losses.values()) == [2] * (people - 1)
        assert all(last[better[0]] > last[worse[0]] for better, worse in pairwise(others))
        record.end()
        assert Record.read(record.lines).result() == record.result()


def test_a_no_show_after_a_level_duel_does_not_crown_whoever_has_the_bye():
    record = Record(events.TournamentStart("", tuple(events.Enter(id, id) for id in "abc"), "g", 2, "double"))
    record.add(heat := record.state.next_heat())
    record.add(events.Deal(1, dict(enumerate(heat.players, 1))))
    record.add(events.Result(1, (heat.players,), 0))
    record.add(record.state.next_heat())
    record.add(events.Absent(heat.players[:1]))
    assert set(record.state.next_heat().players) == set("abc") - {heat.players[0]}


def test_the_screen_shows_the_bracket_between_duels():
    table = Room(4, 8, "Double elimination").table
    winner, loser = shown(table)
    play_games(table)
    assert shown(table) == {winner: ("1st", "Through"), loser: ("2nd", "Lost once")}
    table.wait(7100)
    halves = {half.headings: {row.name: row.cells for row in half.rows} for half in table.scene.pieces}
    assert halves[("Unbeaten",)][winner] == ("Through",) and halves[("Lost once",)] == {loser: ("Through",)}


def test_each_phone_says_where_its_person_stands_and_when_and_where_they_play():
    room = Room(12, 4, "Half an hour")
    table = room.table
    phones = {name: Phone(table, name) for name in room.speeds}

    def status(name):
        return phones[name].heard("state")[-1]["status"]

    room.play(lambda: "round 2, heat 1" in getattr(table.scene, "title", ""))
    told = {name: status(name) for name in phones}
    points = Counter()
    for heat in heats_of(room):
        add_points(points, heat)
    assert all(f"of 12, with {points[name]} point" in told[name] for name in phones)
    assert {told[name].split()[2] for name in phones if points[name] == 10} == {"1st"}
    for heat, when in enumerate(("are on now", "play after this heat", "play after 2 more heats"), 1):
        room.play(lambda heat=heat: f"round 2, heat {heat}" in getattr(table.scene, "title", ""))
        for seat, person in table.table.seating.people.items():
            assert told[person.name].endswith(f"You {when}, on button {seat}.")


@pytest.mark.parametrize("heats_played", [4, 5])
def test_a_latecomer_to_a_full_last_round_still_gets_a_game(heats_played):
    players = tuple(events.Enter(str(n), "") for n in range(8))
    record = Record(events.TournamentStart("", players, "g", 4, "timed", 0, {"g": 1}, 3, 4))
    for _ in range(heats_played):
        play(record, record.state.next_heat().players)
    record.add(events.Enter("late", "Zed"))
    while (heat := record.state.next_heat()).part == "qualifying":
        assert len(heat.players) <= 4
        play(record, heat.players)
    assert record.state.games_played == {str(n): 3 for n in range(8)} | {"late": 1}
