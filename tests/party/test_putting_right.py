"""Swapping seats, correcting a result and marking one no-show, on the box."""

import pytest

from rig.api.record import RecordError
from rig.party.records import events
from rig.party.records.record import Record
from rig.party.view import LobbyScene
from tests.party.harness import Evening
from tests.party.series import host_picks, match, play_games, points, shown, tournament
from tests.party.test_menus import Counting
from tests.party.test_phones import Phone

THREE = {1: "Ann", 2: "Bo", 3: "Cy"}


def seated(table):
    return {seat: person.name for seat, person in sorted(table.table.seating.people.items())}


def record_of(table):
    return table.table.shelf.in_play


def after_a_round(names=THREE, **options):
    table = match(names, **options)
    play_games(table)
    table.wait_until(lambda: table.scene.title.startswith("After round"))
    return table


def after_a_heat(people=8, buttons=4):
    table = tournament(people, buttons=buttons)
    play_games(table)
    table.wait_until(lambda: not table.game and table.called)
    return table


def swap(table, one, other):
    table.host()
    table.choose("Swap seats", seat=one)
    table.tap(other)


def test_two_people_swap_seats_in_the_lobby_in_four_presses():
    table = Counting([1, 2, 3], names=THREE)
    table.host()
    table.tap(8)
    table.hold(1)
    table.tap(3)
    assert (seated(table), table.count) == ({1: "Cy", 2: "Bo", 3: "Ann"}, 4)
    assert isinstance(table.scene, LobbyScene)


def test_two_people_swap_between_rounds_in_four_presses_and_keep_their_points_teams_and_phones():
    table = after_a_round({1: "Ann", 2: "Bo", 3: "Cy", 4: "Di"}, teams=True)
    phone = Phone(table, "Ann")
    table.tap(1)

    def cards():
        return {id: (card.team, card.points, card.team_points) for id, card in table.series.cards.items()}

    before, presses, press = cards(), [], table.press
    table.press = lambda seat: (presses.append(seat), press(seat))
    swap(table, 1, 2)
    assert (len(presses), cards(), phone.state["seat"]) == (4, before, 2)
    assert table.scene.title == "After round 1"
    again = table.restarted()
    again.pick("Carry on")
    again.wait_until(lambda: again.game)
    assert seated(again) == {1: "Bo", 2: "Ann", 3: "Cy", 4: "Di"}


def test_guests_take_their_points_and_head_starts_to_their_new_seats():
    table = after_a_round({}, guests=[1, 2])
    table.table.roster.set_head_start(1, 300)
    assert points(table) == {"Pinch": 10, "Peanut": 1}
    swap(table, 1, 2)
    assert points(table) == {"Pinch": 10, "Peanut": 1}
    swap(table, 2, 5)
    assert points(table) == {"Pinch": 10, "Peanut": 1}
    assert seated(table) == {1: "Player 1", 5: "Player 5"}
    assert {s: p.head_start_ms for s, p in table.table.seating.people.items()} == {1: 0, 5: 300}


def test_somebody_who_chooses_a_swap_for_others_slaps_their_own_button_to_stay():
    table = Evening([1, 2, 3], names=THREE)
    swap(table, 1, 1)
    table.tap(2)
    table.tap(3)
    assert seated(table) == {1: "Ann", 2: "Cy", 3: "Bo"}


def test_a_result_is_corrected_by_slapping_in_order_and_that_survives_the_plug():
    table = after_a_round()
    host_picks(table, "Correct the last result", "Slap in order")
    for seat in (3, 3, 7, 1, 2):
        table.tap(seat)
    assert record_of(table).lines[-1]["event"] == "round"
    table.pick("Save the new order")
    assert points(table) == {"Cy": 10, "Ann": 5, "Bo": 1}
    assert [line["event"] for line in record_of(table).lines[-3:]] == ["round", "correct", "round"]
    again = table.restarted()
    again.pick("Carry on")
    assert points(again) == {"Cy": 10, "Ann": 5, "Bo": 1}
    story = Record.read(record_of(again).lines).story
    at = story.index("The result is corrected to 1st Cy; 2nd Ann; 3rd Bo.")
    assert story[at + 2] == "  Totals: Cy 10, Ann 5, Bo 1."


def test_corrections_from_the_list_allow_ties_and_are_undone_one_at_a_time():
    table = after_a_round()
    host_picks(table, "Correct the last result")
    assert "Save the new order" not in table.labels()
    table.pick("Cy", "Level with Ann", "Save the new order")
    assert points(table) == {"Ann": 8, "Cy": 8, "Bo": 1}
    host_picks(table, "Correct the last result", "Bo", "1st", "Save the new order")
    assert points(table) == {"Bo": 10, "Ann": 3, "Cy": 3}
    host_picks(table, "Undo the correction")
    assert points(table) == {"Ann": 8, "Cy": 8, "Bo": 1}
    host_picks(table, "Undo the correction")
    assert points(table) == {"Ann": 10, "Bo": 5, "Cy": 1}
    host_picks(table, "Put it back")
    assert points(table) == {"Ann": 8, "Cy": 8, "Bo": 1}
    play_games(table)
    table.wait_until(lambda: table.scene.title == "After round 2")
    for label in ("Undo the last result", "Undo the correction", "Undo the last result"):
        host_picks(table, label)
    assert Record.read(record_of(table).lines).state.rounds == table.series.rounds == 0


def test_a_cancelled_correction_changes_nothing():
    table = after_a_round()
    lines = len(record_of(table).lines)
    host_picks(table, "Correct the last result", "Cy", "1st", "Cancel", "Carry on")
    assert (len(record_of(table).lines), points(table)["Cy"]) == (lines, 1)


def test_a_corrected_heat_sends_other_people_through():
    table = after_a_heat()
    last = record_of(table).last(events.Result).places[-1][0]
    name = table.series.entrants[last].name
    assert not table.series.is_in(last)
    host_picks(table, "Correct the last result", name, "1st", "Save the new order")
    assert (table.series.is_in(last), next(iter(shown(table)))) == (True, name)
    play_games(table, 2)
    assert last in record_of(table).last(events.Deal).players.values()


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda ids: events.Correct(2, (ids,)), "could not be corrected"),
        (lambda ids: events.Correct(1, (ids[:2],)), "not the people who played"),
        (lambda ids: events.Correct(1, (ids, ids[:1])), "not the people who played"),
        (lambda ids: events.Correct(1, ((), ids)), "a place is empty"),
    ],
)
def test_a_correction_that_could_not_have_happened_is_refused(change, why):
    record = record_of(after_a_round())
    event, places = change(tuple(record.state.entrants)), record.state.places()
    with pytest.raises(ValueError, match=why):
        record.add(event)
    assert record.state.places() == places
    record._write(event)
    with pytest.raises(RecordError, match=why):
        Record.read(record.lines)


def test_a_correction_is_not_undone_if_a_latecomer_would_then_have_been_too_late():
    players = tuple(events.Enter(id, id) for id in "abcd")
    record = Record(events.TournamentStart("t", players, "quick_draw", 2))
    for number in (1, 2):
        record.add(heat := record.state.next_heat())
        record.add(events.Deal(number, dict(enumerate(heat.players, 1))))
        record.add(events.Result(number, tuple((id,) for id in heat.players), 1000))
    record.add(events.Correct(2, (heat.players,)))
    assert record.undoable
    record.add(events.Enter("e", "e"))
    assert record.undoable is None


def test_one_named_person_is_dropped_and_the_rest_are_still_waited_for():
    table = tournament(8, buttons=4)
    called = seated(table)
    host_picks(table, "Mark a no-show", called[2], "Yes")
    assert (table.view.lamps, record_of(table).last(events.Absent).players) == (
        {1, 3, 4},
        (table.table.people.named(called[2]).id,),
    )
    host_picks(table, "Undo the no-show")
    assert set(seated(table).values()) == set(called.values())


@pytest.mark.parametrize("seat", [2, 5])
def test_a_computer_keeps_its_points_when_somebody_moves(seat):
    table = match({1: "Ann"})
    play_games(table, speed=lambda seat: 1500)
    assert points(table) == {"Gizmo": 10, "Ann": 1}
    swap(table, 1, seat)
    assert points(table) == {"Rusty": 10, "Ann": 1}
    table = table.restarted()
    table.pick("Carry on")
    play_games(table, speed=lambda seat: 1500)
    assert points(table) == {"Rusty": 20, "Ann": 2}
    swap(table, seat, 1)
    assert points(table) == {"Gizmo": 20, "Ann": 2}
