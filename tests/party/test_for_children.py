"""What a child who cannot read relies on: one name for each guest, and a match that one hold starts."""

import pytest

from rig.party.effects import SettingsChanged
from rig.party.menus.ready import Ready
from rig.party.series.podium import Podium
from tests.party.harness import Evening


def shown(table):
    return {seat.seat: seat.name for seat in table.view.seats if seat.kind == "person"}


def test_a_guest_is_told_their_character_and_goes_by_it_but_is_stored_by_seat():
    table = Evening([1, 2])
    assert table.said[-1] == "Welcome! You are Peanut"
    table.choose("Characters")
    table.tap(2)
    table.wait(7000)
    table.tap(3)  # whose own character has just been taken
    names = shown(table)
    assert (names[2], len(set(names.values()))) == ("Twinkle", 3)
    assert table.said[-1] == f"Welcome! You are {names[3]}"
    table.start("quick_draw")
    table.next_signal(True)
    table.slap({2: 300, 1: 400, 3: 500})
    table.wait_until(lambda: table.scene.finish)
    assert table.scene.finish.headline == "Twinkle was first"
    assert table.record[0]["players"]["2"]["name"] == "Player 2"
    again = table.restarted()
    assert ", ".join(names.values()) in str(again.scene)
    assert "Player 2" not in str(again.scene)


def test_a_guest_does_not_share_a_name_with_a_person():
    assert shown(Evening([1, 2], names={1: "peanut"})) == {1: "peanut", 2: "Player 2"}


def test_no_screen_or_sentence_of_a_kids_match_calls_a_guest_by_number():
    table = Evening([1, 2, 3], party={"minutes": 10})
    table.table.seating.simulate({1: "400", 2: "500", 3: "900"})
    table.choose("Kids match")
    kinds = set()
    while not isinstance(table.table.ui.modes.top, Podium):
        table.wait(2000)
        if (kind := (table.game and table.game.game.key, type(table.scene))) not in kinds:
            kinds.add(kind)
            assert "Player " not in str(table.view)
        assert not (table.game and table.game.game.needs_reading and table.game.game.key != "warm_up")
    assert {row.name for row in table.scene.rows} == {"Pinch", "Peanut", "Twinkle"}
    assert "Player " not in " ".join(table.said)


def kids_match():
    table = Evening([1, 2], snap={"pairs": True}, stop_clock={"shown_ms": 500}, table={"hands": "buttons"})
    own = table.table.preferences.settings
    while table.labels()[table.scene.choices.index] != "Kids match":
        table.tap(1)
    assert table.said[-1] == "A match for kids! Hold your button down to start."
    table.hold(2)
    assert table.series.start.kids
    assert not table.table.ui.modes.find(Ready)
    return table, own


@pytest.mark.parametrize("power_cut", [False, True])
def test_a_kids_match_borrows_the_style_and_gives_the_tables_own_rules_back(power_cut):
    table, own = kids_match()
    if power_cut:
        table = table.restarted(settings=own)
        assert table.table.preferences.settings == own
        table.pick("Carry on")
    table.wait_until(lambda: table.game and table.game.game.key != "warm_up")
    assert table.record[0]["rules"]["handicap"] == "auto"
    assert table.table.preferences.settings.rules["stop_clock"]["shown_ms"] == 2500
    table.table.ui.modes.home()
    assert table.table.preferences.settings == own
    assert not any(isinstance(effect, SettingsChanged) for effect in table.effects)


def test_a_setting_changed_in_a_kids_match_is_stored_without_the_style():
    table, own = kids_match()
    table.command("mute")
    (stored,) = (effect.settings for effect in table.effects if isinstance(effect, SettingsChanged))
    assert (stored.sound.muted, stored.rules, stored.table) == (True, own.rules, own.table)
    assert table.table.preferences.settings.table.hands == "open"
