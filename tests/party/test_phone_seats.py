"""Names, seats and cover, as phones change them."""

import pytest

from rig.party.effects import PhonesSignedOut
from rig.party.inputs import ButtonTrouble
from rig.party.phones.messages import Presence
from rig.party.view import Trouble
from tests.party.harness import Evening
from tests.party.test_phones import Phone, names, two_on_phones


def form_names(host):
    return {each["seat"]: each["name"] for each in host.state["setup"]["players"] if each["name"]}


def test_clearing_a_name_leaves_a_guest_in_the_seat_or_nobody_expected():
    table = Evening([1], names={1: "Aoife", 2: "Bo"})
    host = Phone(table).become_host()
    for seat in (1, 2):
        host.say("rename", seat=seat, name=" ")
    table.tap(2)
    assert (form_names(host), names(table)) == ({}, {1: "Player 1", 2: "Player 2"})


@pytest.mark.parametrize("seated", [[1], [1, 2], [2]])
def test_a_name_from_another_seat_moves_only_after_a_question(seated):
    table = Evening(seated, names={1: "Aoife"})
    host = Phone(table).become_host()
    host.say("rename", seat=2, name="aoife")
    (asked,) = host.heard("confirm")
    assert (asked["question"], form_names(host)) == ("Aoife is in seat 1. Move them to seat 2?", {1: "Aoife"})
    host.send(asked["then"])
    assert (form_names(host), names(table)) == ({2: "Aoife"}, {2: "Aoife"})


def test_locking_the_menus_takes_set_up_away_and_a_phone_that_asks_is_told_why():
    table = Evening([1])
    host, other = Phone(table).become_host(), Phone(table)
    table.pick("More", "Lock the menus")
    assert (host.state["host"], host.state["setup"]) == (False, None)
    host.say("choose", key="snap.pairs", label="On")
    other.say("word", word="unlock")
    assert (table.table.preferences.settings.rules, other.state["asking"]) == ({}, None)
    assert host.refusal == other.refusal and "menus are locked" in other.refusal


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_a_waiting_latecomers_name_is_in_use_and_their_seat_goes_with_it(answer):
    table, _, _ = two_on_phones()
    old, new = Phone(table, "Cy", 3), Phone(table, "Cy")
    assert (old.state["next_seat"], new.state["name"]) == (3, None)
    table.pause()
    table.choose(answer)
    moved = answer == "Yes"
    assert (PhonesSignedOut(old.id) in table.effects, new.state["next_seat"]) == (moved, 3 if moved else None)


def test_a_seat_that_a_latecomer_has_reserved_is_shown_as_taken_until_they_give_it_up():
    table, _, _ = two_on_phones()
    late, later = Phone(table, "Cy", 3), Phone(table, "Di")
    assert later.state["buttons"][2] == {"seat": 3, "name": "Cy", "free": False}
    late.say("word", word="leave")
    assert later.state["buttons"][2]["free"]


def restarted_after_leaving(key):
    first = Evening()
    leaver, *_ = (Phone(first, name, seat) for seat, name in enumerate(("Aoife", "Bo", "Cy"), 1))
    first.start(key)
    leaver.say("word", word="leave")
    table = first.restarted()
    return table, Phone(table, id=leaver.id)


@pytest.mark.parametrize("key", ["switch", "snap", "buzzer"])
def test_whoever_left_is_still_gone_after_a_restart(key):
    table, leaver = restarted_after_leaving(key)
    table.choose("Carry on")
    assert (leaver.state["status"].startswith("You have left."), table.events("back")) == (True, [])
    table.game.finish(completed=False)
    table.wait(100)
    assert names(table) == {2: "Bo", 3: "Cy"}


def test_whoever_left_is_not_seated_when_the_table_starts_afresh():
    table, leaver = restarted_after_leaving("switch")
    table.choose("Start afresh")
    assert (names(table), leaver.state["seat"]) == ({}, None)


def test_after_a_restart_a_phone_says_what_the_box_is_waiting_for():
    _, phone = restarted_after_leaving("switch")
    assert "Carry on" in phone.state["status"]
    assert phone.state["scene"]["pieces"][0]["caption"] == "Switch: Aoife, Bo, Cy"


def covered_in_snap():
    table = Evening([2])
    phone = Phone(table, "Aoife", 1)
    table.start("snap")
    table.pause()
    table.choose("Who is playing", "Aoife", "Back", "Carry on")
    assert phone.state["covered"]
    return table, phone


def test_a_phone_takes_over_in_a_slap_game_unless_its_button_is_jammed():
    table, phone = covered_in_snap()
    phone.say("word", word="back")
    assert not phone.state["covered"]
    table.feed(ButtonTrouble(table.now_ns, 1, Trouble.JAMMED))
    phone.say("word", word="back")
    assert (phone.state["covered"], phone.refusal) == (True, "You can come back when button 1 works.")


def test_a_new_game_starts_with_cover_only_for_a_button_that_does_not_work():
    table, _ = covered_in_snap()
    table.feed(ButtonTrouble(table.now_ns, 2, Trouble.JAMMED))
    table.pause()
    table.choose("End this game")
    table.pick("Irish Snap", "Start")
    assert (bool(table.game), table.table.seating.covered) == (True, {2})


def test_the_code_shows_while_the_table_waits_for_a_lost_phone_but_not_beside_its_cards():
    table, one, _ = two_on_phones()
    one.send(Presence.DOWN)
    assert (table.scene.prompt, table.party.invites_phones) == ("Waiting for Aoife's phone", True)
    table.hold(1)
    assert (bool(table.scene.hand.cards), table.party.invites_phones) == (True, False)
