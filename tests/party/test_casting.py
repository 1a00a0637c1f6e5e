"""Who has which character, and what the characters do."""

from random import Random

import pytest

from rig.api import Sfx
from rig.party.effects import Noted, SlapSound
from rig.party.inputs import Notice
from rig.party.memory import Memory
from rig.party.people.casting import CHARACTERS
from tests.party.harness import Evening
from tests.party.test_phones import Phone

NAMES = {1: "Aoife", 2: "Oisín", 3: "Niamh"}


def cast(table):
    table.feed(Notice(table.now_ns, ""))
    return {role.seat: role.character for role in table.view.cast}


def moods(table):
    return {role.seat: role.mood for role in table.view.cast}


def pick(table, seat, character):
    """With that seat's button alone."""
    table.choose("Characters", seat=seat)
    for _ in CHARACTERS:
        table.tap(seat)
        if cast(table)[seat] == character:
            break
    assert cast(table)[seat] == character
    table.host()


def name(table, seat, who):
    roster = table.table.roster
    roster.name_seat(seat, roster.person_named(who))


def slap_sounds(table):
    return [effect.character for effect in table.effects if isinstance(effect, SlapSound)]


def test_at_first_everybody_has_the_character_of_their_button():
    assert cast(Evening([3, 7], table={"players": 4})) == {1: 1, 2: 2, 3: 3, 7: 7}


def test_a_slap_takes_the_next_free_character_which_makes_its_sound_and_says_its_name():
    table = Evening([1, 2], table={"players": 3})
    table.choose("Characters")
    table.tap(1)
    now = cast(table)
    assert (now[1], now[2]) == (3, 2) and now[3] not in (2, 3)  # the computer gives way
    assert (slap_sounds(table), table.said[-1]) == ([3], "Twinkle")
    table.wait(6100)
    assert "Characters" in table.labels()


def test_at_a_table_of_sixteen_those_who_have_not_picked_give_way():
    table = Evening(range(1, 17), buttons=16)
    pick(table, 2, 3)
    pick(table, 1, 4)
    assert [cast(table)[seat] for seat in (1, 2)] == [4, 3]
    assert sorted(cast(table).values()) == list(range(1, 17))


def test_a_character_goes_with_a_change_of_seat():
    table = Evening([1, 2])
    pick(table, 1, 9)
    table.table.roster.swap(1, 2)
    assert cast(table) == {1: 2, 2: 9}


def test_a_guest_who_is_named_keeps_their_character_on_another_evening_and_in_another_seat():
    table = Evening([1, 2])
    pick(table, 1, 4)
    name(table, 1, "Orla")
    assert cast(table)[1] == 4
    table.party.end_the_evening()
    later = table.restarted(people=[4, 6])
    name(later, 6, "Orla")
    assert cast(later) == {4: 6, 6: 4}  # the guest at the green button had not picked it


def test_somebody_whose_character_is_taken_borrows_one_until_it_is_free():
    table = Evening([1])
    for who in ("Orla", "Tadhg"):
        table.table.roster.clear_seats()
        table.tap(5)
        name(table, 5, who)
        pick(table, 5, 9)
    table.tap(3)
    name(table, 3, "Orla")
    assert (cast(table)[3], cast(table)[5]) == (3, 9)
    table.table.roster.leave(5)
    assert cast(table)[3] == 9


@pytest.mark.parametrize(("picks", "kept"), [({}, 2), ({1: 9}, 9), ({1: 9, 2: 11}, 11)])
def test_a_merge_keeps_a_picked_character_over_one_that_was_given(picks, kept):
    table = Evening([1, 2], names=NAMES)
    for seat, character in picks.items():
        pick(table, seat, character)
    people = table.table.people
    table.table.roster.merge(people.named("Aoife"), people.named("Oisín"))
    assert cast(table)[2] == kept


def test_a_person_who_is_deleted_leaves_nothing_behind():
    table = Evening([1, 2], names=NAMES)
    aoife = table.table.people.named("Aoife")
    assert aoife.id in str(table.memory().notes["cast"])
    table.table.roster.delete(aoife)
    assert cast(table)[2] == 2
    assert aoife.id not in str(table.memory().notes["cast"])


def test_guests_who_are_long_gone_are_forgotten_but_people_are_not():
    table = Evening([1], names=NAMES)
    for _ in range(80):
        table.tap(5)
        table.table.roster.leave(5)
    cast(table)
    own = table.memory().notes["cast"]["own"]
    assert len(own) == 1 + 64 and table.table.people.named("Aoife").id in own


def test_a_resumed_game_has_the_same_cast():
    table = Evening([1, 2], table={"players": 4})
    pick(table, 1, 3)
    pick(table, 2, 4)
    before = cast(table)
    table.start("snap")
    table.next_card(match=True)
    table.slap({1: 300, 2: 350})
    table.wait(4000)
    again = table.restarted()
    again.command("item", 0)
    again.wait_until(lambda: again.game)
    assert cast(again) == before


def test_a_latecomer_to_a_match_takes_nobodys_character():
    table = Evening([5], names={5: "Orla"})
    pick(table, 5, 1)
    table.table.roster.clear_seats()
    table.tap(1)
    table.tap(2)
    table.choose("Party")
    while not table.table.shelf.in_play:
        table.command("choose")
    table.table.roster.sit(5, table.table.people.named("Orla"))
    assert (cast(table)[1], cast(table)[5]) == (1, 5)


def test_no_two_ever_share_a_character():
    rng, table = Random(4), Evening(buttons=16, table={"players": 16})
    roster, casting, seated = table.table.roster, table.table.casting, table.table.seating.people
    for _ in range(300):
        seat, other = rng.sample(range(1, 17), 2)
        if seat not in seated:
            roster.join(seat)
        else:
            rng.choice(
                [
                    lambda seat, other: casting.step(seat),
                    lambda seat, other: name(table, seat, f"Jo {other}"),
                    lambda seat, other: roster.leave(seat),
                    roster.swap,
                ]
            )(seat, other)
        assert not seated or sorted(cast(table).values()) == list(range(1, 17))


def test_a_phone_picks_a_free_character_but_not_during_a_game():
    table = Evening([1, 2])
    phone, watcher = Phone(table, "Orla", 3), Phone(table, "Tadhg")
    watcher.say("character", character=9)
    assert watcher.refusal == "Take a seat first."
    phone.say("character", character=2)
    assert phone.refusal == "Somebody else is Peanut."
    phone.say("character", character=17)
    assert "did not understand" in phone.refusal
    phone.say("character", character=15)
    assert {"seat": 3, "character": 15} in watcher.state["cast"]
    table.start("snap")
    phone.say("character", character=9)
    assert "after this game" in phone.refusal
    assert cast(table) == {1: 1, 2: 2, 3: 15}


def test_a_damaged_note_is_set_aside():
    table = Evening([1, 2], memory=Memory(notes={"cast": {"format": 1, "own": {"p1": {"character": 17}}}}))
    assert cast(table) == {1: 1, 2: 2}
    assert "cast.damaged" in [effect.name for effect in table.effects if isinstance(effect, Noted)]


def test_only_a_table_with_room_says_slap_to_join():
    table = Evening(range(1, 8))
    assert "Slap to join" in table.view.hint
    table.tap(8)
    assert "join" not in table.view.hint


def test_a_character_cheers_as_it_arrives_and_then_waits():
    table = Evening([1])
    assert moods(table)[1] == "cheer"
    table.wait(2000)
    assert moods(table)[1] == "wait"


def test_they_wind_up_slap_and_then_cheer_or_sulk():
    table = Evening([1, 2, 3])
    pick(table, 2, 12)
    table.effects.clear()
    table.start("snap")
    table.next_card(match=True)
    table.slap({2: 300})
    assert moods(table) == {1: "wind_up", 2: "slap", 3: "wind_up"}
    table.slap({3: 50, 1: 200})
    table.wait(100)
    assert moods(table) == {1: "sulk", 2: "cheer", 3: "cheer"}
    assert slap_sounds(table) == [12, 3, 1]


def test_a_slap_in_stop_the_clock_is_neither_seen_nor_heard():
    table = Evening([1, 2, 3])
    table.start("stop_clock")
    table.next_signal(slap=True)
    before = table.view.cast
    table.slap({2: 900})
    assert table.view.cast == before
    assert slap_sounds(table) == [] and Sfx.SLAP not in table.effects


@pytest.mark.parametrize("game", ["snap", "ratscrew", "quick_draw", "pictures"])
def test_the_cast_gives_no_signal_away(game):
    """From the start of a game to its first real signal, through every decoy, nothing in it changes."""
    decoys = set()
    for seed in range(4):
        table = Evening([1, 2, 3], seed=seed, sound={"offset_ms": 300})
        table.start(game)
        table.wait_until(lambda table=table: table.game)
        seen = {table.view.cast}
        while not (table.signal and table.signal.slap):
            if signal := table.signal:
                decoys.add(id(signal))
            if signal and signal.next_by in table.view.lamps:
                table.press(signal.next_by)
                table.release(signal.next_by)
            assert table.step()
            seen.add(table.view.cast)
        assert len(seen) == 1
    assert decoys
