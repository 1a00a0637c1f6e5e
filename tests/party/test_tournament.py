"""A tournament, and the league."""

import csv
import json

import pytest

from rig.cli import run
from rig.party.effects import Noted, PersonSaved, Recorded
from rig.party.inputs import HOST
from rig.party.people.known import Person
from rig.party.scores.league import League
from rig.party.scores.results import Memory
from rig.party.series.tournament.bracket import Bracket
from tests.party.box import Box
from tests.party.crowds import play_on
from tests.party.harness import Evening
from tests.store.evenings import give


def crowd(count):
    return Memory(people=tuple(Person(f"p{n}", f"Runner {n}") for n in range(count)))


def started(count, kind=Evening, **options):
    table = kind([1], memory=crowd(count), **options)
    table.choose("More", "Tournament", "Enter everybody", "Start")
    return table


def speed_of(table):
    """The lower a runner's number, the quicker."""
    return lambda seat: 200 + 12 * int(table.table.seating.people[seat].id[1:])


def bracket_of(table):
    return list(table.table.ui.modes)[1].state


@pytest.mark.parametrize("buttons", [2, 3, 4, 8])
def test_every_size_has_balanced_heats_and_one_champion(buttons):
    for count in range(3, 65):
        bracket = Bracket(id="", game="", buttons=buttons)
        bracket.start_round([f"{n:02}" for n in range(count)])
        while bracket.heats:
            sizes = list(map(len, bracket.heats))
            assert max(sizes) <= buttons and max(sizes) - min(sizes) <= 1
            bracket.add_result(sorted(bracket.heats[0]))
        assert (bracket.finalists[0], sum(map(len, bracket.places()))) == ("00", count)
        assert len(bracket.finalists) >= 2


def test_24_people_through_the_buttons_need_no_host_between_heats():
    table, heats, presses = started(24, Box), [], []
    push = table.panel.push
    table.panel.push = lambda seat, *rest: (presses.append(seat), push(seat, *rest))
    while table.table.ui.modes.top.fixes_seats:
        rows = table.scene.pieces[0].rows
        assert f"{rows[0].name} on button 1." in table.said[-1]
        heats.append([row.name for row in rows])
        for seat in range(1, len(rows) + 1):
            table.tap(seat)
        table.play_races(speed_of(table))
        table.wait(7100)
    assert ([len(heat) for heat in heats], len(set().union(*heats[:3]))) == ([8, 8, 8, 6], 24)
    assert (table.scene.headline, presses.count(HOST)) == ("The champion is Runner 0!", 0)


def test_a_no_show_costs_the_host_two_presses():
    table = started(10)
    absent = table.table.seating.people[5].id
    for seat in range(1, 5):
        table.tap(seat)
    table.host()
    table.hold(1)
    table.wait_until(lambda: table.game)
    assert list(table.record[0]["players"]) == ["1", "2", "3", "4"]
    play_on(table, speed_of(table))
    assert absent not in League.read(table.table.notes).totals()


def test_a_latecomer_joins_the_first_round_and_undo_plays_a_heat_again():
    table = started(10)
    first = bracket_of(table).heats[0]
    play_on(table, speed_of(table), lambda: bracket_of(table).played)
    table.host()
    table.choose("Add a latecomer", "Mum")
    table.host()
    table.choose("Undo the last result")
    bracket = bracket_of(table)
    assert (bracket.heats[0], bracket.through, list(map(len, bracket.heats))) == (first, [], [5, 6])
    play_on(table, lambda seat: 300 + 10 * seat, lambda: len(bracket.out) == 2)
    table.host()
    assert "Add a latecomer" not in table.labels()


def test_a_tournament_survives_a_pulled_plug_at_any_moment():
    whole = started(9)
    play_on(whole, speed_of(whole))
    saves = [n for n, effect in enumerate(whole.effects) if isinstance(effect, Noted | Recorded)]
    notes = [n for n in saves if getattr(whole.effects[n], "name", "") == "tournament"]
    whole.effects[:0] = known = list(map(PersonSaved, crowd(9).people))
    for cut in [n + 1 + len(known) for n in saves if notes[0] <= n < notes[-1]][::2]:
        table = Evening(memory=whole.memory(cut))
        table.choose("Carry on")
        play_on(table, speed_of(table))
        assert [row.name for row in table.scene.rows] == [row.name for row in whole.scene.rows]
        assert League.read(table.table.notes).totals() == League.read(whole.table.notes).totals()


def test_the_league_adds_up_the_weeks_on_the_box_and_in_stats(capsys):
    notes = {}
    for week in range(2):
        table = Evening([1], seed=week, memory=Memory(people=crowd(3).people, notes=notes))
        table.choose("More", "Tournament", "Enter everybody", "Start")
        play_on(table, speed_of(table))
        notes = {"league": table.table.notes["league"]}
    table.host()
    table.choose(
        "More", "Options", "People", "Runner 2", "Merge", "Runner 1", "Yes", "Back", "Back", "League"
    )
    rows = table.scene.pieces[0].rows
    assert [(row.name, *row.cells) for row in rows] == [
        ("Runner 0", "1st", "20", "2", "2"),
        ("Runner 1", "2nd", "12", "0", "4"),
    ]
    give(*table.effects)
    assert run(["stats", "--league", "--json"]) == 0
    assert [(row["name"], row["points"]) for row in json.loads(capsys.readouterr().out)["league"]] == [
        ("Runner 0", 20),
        ("Runner 1", 12),
    ]
    assert run(["stats", "--league", "--csv"]) == 0
    assert [row["points"] for row in csv.DictReader(capsys.readouterr().out.splitlines())] == ["20", "12"]
    assert run(["stats", "--league"]) == 0 and "Runner 1" in capsys.readouterr().out
