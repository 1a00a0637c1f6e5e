"""Snap with the players' own deck, through the simulated buttons."""

from rig.party.view import MenuScene
from tests.party.box import Box
from tests.party.harness import replayed


def started(**settings):
    table = Box([1, 2, 3], **settings)
    table.start("real_snap", dealer=1)
    table.tap(1)
    table.wait(400)
    return table


def next_call(table):
    return table.next_signal().note, table.view.lamps


def slap_and_wait_to_be_asked(table, slaps):
    next_call(table)
    table.slap(slaps)
    table.wait_until(lambda: table.scene.choices)


def test_it_calls_at_the_pace_and_lights_whose_turn_it_is():
    table = started(snap={"pace_ms": 900})
    assert next_call(table) == ("A", {1})
    began_ns = table.now_ns
    assert [next_call(table) for _ in range(3)] == [("2", {2}), ("3", {3}), ("4", {1})]
    assert table.now_ns - began_ns == 2_700_000_000
    assert table.said[-4:] == ["Ace", "Two", "Three", "Four"]


def test_it_stops_at_the_first_slap_and_a_tap_says_match():
    table = started()
    next_call(table)
    slap_and_wait_to_be_asked(table, {2: 400, 1: 450, 3: 1500})
    assert table.scene.pieces[0].text == "2"
    assert [time.seat for time in table.scene.finish.times] == [2, 1, 3]
    table.tap(1)
    assert (table.scene.finish.headline, table.scene.finish.margin) == (
        "Twinkle was last",
        "by a mile: 1.1 s",
    )
    assert next_call(table) == ("A", {3})


def test_a_hold_says_false_slap_and_the_earliest_takes_the_pile():
    table = started()
    slap_and_wait_to_be_asked(table, {2: 400, 1: 450})
    table.hold(3)
    assert (table.scene.finish.headline, table.scene.finish.seat) == ("False slap by Peanut", 2)


def test_players_mark_themselves_out_and_the_last_one_in_loses():
    table = started()
    next_call(table)
    table.hold(1, ms=1600)
    assert [next_call(table)[1] for _ in range(3)] == [{2}, {3}, {2}]
    table.hold(3, ms=1600)
    assert table.scene.headline == "Peanut loses!"
    assert replayed(table.record).finished


def test_a_mistaken_out_can_be_undone():
    table = started()
    table.hold(1, ms=1600)
    assert table.view.seats[0].out
    table.pause()
    table.choose("Pinch", "Carry on")
    assert not any(seat.out for seat in table.view.seats)


def test_a_table_that_has_walked_off_is_paused():
    table = started()
    table.wait(200_000)
    assert isinstance(table.scene, MenuScene)


def test_it_needs_two_people():
    table = Box([1])
    table.choose("All games", "Snap with real cards")
    assert (table.game, table.view.notice) == (None, "Snap with real cards needs at least 2 people.")


def test_it_waits_for_the_deck_to_be_dealt():
    table = Box([1, 2])
    table.start("real_snap")
    table.wait(60_000)
    assert not table.events("call")


def test_a_slap_that_is_never_let_go_still_takes_the_pile():
    table = started()
    next_call(table)
    table.slap({1: 300, 2: 350})
    table.press(3)
    table.wait(9000)
    table.tap(1)
    table.wait(400)
    assert ([each["seat"] for each in table.events("pile")], table.events("out")) == ([3], [])


def test_a_head_start_counts_with_real_cards():
    table = started(snap={"handicap": {"3": 300}})
    slap_and_wait_to_be_asked(table, {1: 300, 2: 350, 3: 600})
    table.tap(1)
    assert table.scene.finish.seat == 2
