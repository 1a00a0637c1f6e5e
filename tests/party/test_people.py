"""People, who are not seats."""

import unicodedata

from rig.party.effects import PersonRemoved
from rig.party.inputs import Typed
from rig.party.memory import Memory
from rig.party.people.known import Person
from tests.party.harness import Evening

KNOWN = Memory(people=(Person("a", "Aoife", "Eefa", seen=1), Person("b", "Bo", seen=2)))


def names(table):
    return {seat.seat: seat.name for seat in table.view.seats if seat.kind == "person"}


def name(table, seat, *path):
    table.choose("Names")
    table.tap(seat)
    table.choose(*path)
    table.host()


def play(table, slowest):
    table.start("snap")
    table.play_races(lambda seat: 900 if seat == slowest else 300 + seat)
    table.host()


def test_the_picker_has_the_most_recent_first_then_ready_made_names():
    table = Evening([1], memory=KNOWN)
    table.choose("Names")
    assert table.labels()[:4] == ["Bo", "Aoife", "Spell a name", "Mum"]
    table.choose("Gran")
    assert (names(table), table.said[-1]) == ({1: "Gran"}, "Welcome, Gran Your character is Pinch")


def test_a_solo_player_spells_a_name_with_one_button_in_options():
    table = Evening([1])
    table.choose("More", "Options", "Names", "Spell a name")
    table.choose("A B C D E", "B", "U V W X Y Z", "X", "Rub out", "K L M N O", "O", "Done")
    assert names(table) == {1: "Bo"}


def test_a_name_can_be_typed_with_its_accents_apart_and_a_known_one_is_asked_about():
    table, long = Evening([1], memory=KNOWN), "Róisín Ní Dhúbhghall"
    table.choose("Names")
    table.feed(Typed(table.now_ns, unicodedata.normalize("NFD", long) + "xyz"))
    table.command("choose")
    assert names(table) == {1: long}
    table.choose("Names")
    table.feed(Typed(table.now_ns, "aoifq\be"))
    table.command("choose")
    table.choose("Yes, the same person")
    assert table.table.seating.people[1].id == "a"


def test_what_is_no_name_is_refused_and_can_be_corrected():
    table = Evening([1])
    table.choose("Names")
    table.feed(Typed(table.now_ns, "player 3"))
    table.command("choose")
    assert "guest" in table.view.notice and table.scene.title == "player 3_"


def test_scores_credit_and_how_a_name_is_said_follow_a_change_of_seat():
    table = Evening([1, 2], memory=KNOWN, names={1: "Aoife", 2: "Bo"}, snap={"handicap": "auto"})
    table.table.evening.warm_ups_us = {"a": None, "b": None}
    play(table, slowest=1)
    name(table, 5, "Aoife")
    assert (names(table), table.table.seating.name(5).say_as) == ({2: "Bo", 5: "Aoife"}, "Eefa")
    table.choose("More", "Scores")
    assert {row.name: row.wins + row.losses for row in table.scene.rows} == {"Aoife": 1, "Bo": 1}
    table.table.ui.modes.home()
    table.start("snap")
    assert table.scene.title.endswith(" for Aoife?")  # its size depends on how many races were dealt
    table.command("choose")
    table.wait_until(lambda: table.game)
    assert list(table.record[0]["credits_us"]) == ["5"]


def test_whoever_takes_a_seat_that_was_left_is_a_guest_with_no_head_start():
    table = Evening([1, 2], names={2: "Bo"}, table={"players": 2})
    table.choose("More", "Head starts")
    table.tap(2)
    table.host()
    table.choose("Leave the table")
    table.tap(2)
    table.table.ui.modes.home()
    table.start("snap")
    assert (table.record[0]["players"]["2"]["computer"], table.record[0]["credits_us"]) == ("normal", {})
    table.pause()
    table.choose("End this game")
    table.tap(2)
    assert names(table)[2] == "Peanut"


def test_a_guest_who_is_named_keeps_their_evening():
    table = Evening([1, 2])
    play(table, slowest=2)
    name(table, 1, "Mum")
    table.choose("More", "Scores")
    assert (table.scene.rows[0].name, table.scene.rows[0].wins) == ("Mum", 1)


def test_people_are_renamed_merged_and_deleted():
    table = Evening([1], memory=KNOWN)
    table.choose("More", "Options", "People", "Bo", "Rename")
    table.feed(Typed(table.now_ns, "b"))
    table.command("choose")
    table.choose("Bob", "Merge", "Aoife", "Yes")
    assert table.labels() == ["Aoife", "Back"]
    table.choose("Aoife", "Delete", "No", "Delete", "Yes")
    assert [each for each in table.effects if isinstance(each, PersonRemoved)] == [
        PersonRemoved("b", "a"),
        PersonRemoved("a"),
    ]


def test_a_person_renamed_before_resuming_is_one_person_on_the_screen_and_in_the_scores():
    first = Evening([1, 2], memory=KNOWN, names={1: "Aoife"})
    first.start("quick_draw")
    table = Evening(memory=Memory(unfinished=first.memory().unfinished, people=(Person("a", "Eva"),)))
    table.choose("Carry on")
    assert names(table)[1] == "Eva"
    table.play_races(lambda seat: 200 * seat)
    assert (table.scene.rows[0].name, table.scene.rows[0].wins) == ("Eva", 1)


def test_after_six_idle_hours_it_is_a_new_evening():
    table = Evening([1, 2], snap={"handicap": "auto"})
    table.warmed_up({1: None, 2: None})
    play(table, slowest=2)
    table.wait(6 * 3600 * 1000)
    table.tap(3)
    assert (list(names(table)), table.table.evening.games, table.table.evening.forms) == ([3], 0, {})
