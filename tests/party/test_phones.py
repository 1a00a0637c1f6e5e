"""What phones may do, with no server in between."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rig.party.switch.kind import SWITCH
from rig.party.switch.mode import SwitchMode

from rig.party.effects import ToPhone
from rig.party.inputs import FromPhone, Notice
from rig.party.phones.messages import Link
from tests.games.switch.deals import scripted
from tests.party.harness import Evening


class Phone:
    def __init__(self, table, name):
        self.table, self.name = table, name
        self.say(Link.UP)

    def say(self, message):
        """Returns the reason, if it is refused."""
        before = len(self.heard)
        self.table.feed(FromPhone(self.table.now_ns, self.name, message))
        return next((each["reason"] for each in self.heard[before:] if each["type"] == "refused"), None)

    def claim(self, seat=None):
        return self.say({"type": "claim", "name": self.name, "seat": seat})

    def move(self, action, *cards, **more):
        version = self.state["game"]["version"]
        return self.say({"type": "move", "version": version, "action": action, "cards": list(cards), **more})

    @property
    def heard(self):
        return [e.message for e in self.table.effects if isinstance(e, ToPhone) and e.phone == self.name]

    @property
    def state(self):
        return [message for message in self.heard if message["type"] == "state"][-1]


def gathering():
    table = Evening([1, 2])
    table.choose("Switch")
    return table


def playing(*hands, stock=None):
    table = gathering()
    phones = [Phone(table, name) for name in ("Aoife", "Brian")]
    for seat, phone in enumerate(phones, 1):
        phone.claim()
        table.tap(seat)
    table.table.swap(SwitchMode(table.table, SWITCH, scripted("9C", *hands, stock=stock)))
    table.feed(Notice(table.now_ns, ""))
    return table, *phones


def test_phones_are_wanted_only_for_switch_with_several_people():
    table = Evening([1, 2])
    assert not table.table.phones.wanted
    table.choose("Switch")
    assert table.table.phones.wanted
    table.choose("Play")
    assert not table.table.phones.wanted


def test_one_claim_is_pending_at_a_time_and_is_named():
    table = gathering()
    first, second = Phone(table, "Aoife"), Phone(table, "Brian")
    first.claim()
    second.claim()
    assert table.view.notice == "Aoife: slap your button to take your seat."
    table.tap(5)
    assert (first.state["seat"], second.state["seat"], table.said[-1]) == (5, None, "Welcome, Aoife")
    table.wait(31_000)
    assert (second.state["ask"], table.view.notice) == (None, "")


def test_a_connected_phones_seat_takes_the_host_button_too():
    table = gathering()
    first, second = Phone(table, "Aoife"), Phone(table, "Brian")
    for phone in (first, second):
        phone.claim()
        table.tap(1)
    assert (first.state["seat"], second.state["seat"]) == (1, None)
    table.host()
    assert (first.heard[-1], second.state["seat"]) == ({"type": "revoked"}, 1)


def test_a_seat_in_mid_game_is_not_given_on_a_slap_alone_even_if_its_phone_is_asleep():
    table, aoife, _ = playing("5C 6C", "4S 6S")
    aoife.say(Link.DOWN)
    other = Phone(table, "Cian")
    other.claim(1)
    table.tap(1)
    table.wait(31_000)
    assert "5C" not in json.dumps(other.heard)
    assert table.scene.hand is None


def test_a_drawn_card_reaches_no_other_phone_and_not_the_screen():
    table, aoife, brian = playing("4D 5D", "4S 6S", stock="QH 3S")
    assert aoife.move("draw") is None
    assert "QH" in aoife.state["game"]["hand"]
    assert "QH" not in json.dumps(brian.heard)
    assert (table.scene.hand, table.scene.last_play) == (None, ())
    assert not any("queen" in each.lower() for each in table.said)


def test_a_phone_that_sleeps_has_its_seat_and_hand_back():
    _, aoife, _ = playing("5C 6C", "4S 6S")
    before, count = aoife.state, len(aoife.heard)
    aoife.say(Link.DOWN)
    aoife.say(Link.UP)
    assert aoife.heard[count:] == [before]


def test_a_player_whose_phone_dies_carries_on_by_button():
    table, aoife, _ = playing("AD 5S 6S", "4S 6H")
    aoife.say(Link.DOWN)
    assert table.scene.cover
    table.tap(1)
    table.hold(1)
    table.hold(1)
    assert (table.events("play")[0]["suit"], table.scene.turn) == ("S", 2)


@pytest.mark.parametrize(
    ("action", "cards", "more", "reason"),
    [
        ("play", ["4D"], {}, "clubs"),
        ("play", ["KC"], {}, "king of clubs"),
        ("play", ["5C", "5C"], {}, "five of clubs"),
        ("play", ["5C", "4D"], {}, "rank"),
        ("play", ["AH"], {}, "suit"),
        ("play", ["5C"], {"suit": "H"}, "ace"),
        ("play", ["5X"], {}, "5X"),
        ("play", ["5C"], {"version": 0}, "moved on"),
        ("draw", [], {}, "must"),
        ("cheat", [], {}, "play"),
    ],
)
def test_a_bad_move_is_refused_with_its_reason_and_changes_nothing(action, cards, more, reason):
    table, aoife, _ = playing("5C 4D AH", "4S 6S")
    before = aoife.state
    assert reason in aoife.move(action, *cards, **more)
    assert (aoife.state, len(table.record)) == (before, 1)


def test_a_move_that_is_repeated_out_of_turn_or_paused_is_refused():
    table, aoife, brian = playing("8C 8D 3S", "4C 6S")
    assert "turn" in brian.move("play", "4C")
    version = aoife.state["game"]["version"]
    assert aoife.move("play", "8C") is None
    assert "moved on" in aoife.move("play", "8D", version=version)
    table.host()
    assert aoife.move("play", "8D") == "The game is paused."
    assert len(table.events("play")) == 1


@pytest.mark.parametrize("name", ["", " \u200b ", "x" * 21, "a\x1b[2J", "a\u202eb", "\ud800", 7])
def test_a_name_that_is_not_plain_text_is_refused(name):
    table = gathering()
    assert Phone(table, "phone").say({"type": "claim", "name": name})
    assert table.view.notice == ""


def test_setup_is_for_one_phone_for_a_short_while():
    table = Evening([1])
    table.choose("More", "Set up from a phone")
    first, second = Phone(table, "first"), Phone(table, "second")
    edit = {"type": "choose", "key": "sound.volume", "value": 40}
    first.say({"type": "unlock"})
    assert "locked" in first.say(edit)
    table.host()
    assert "locked" in second.say(edit)
    assert first.say(edit) is None
    assert table.table.settings.sound.volume == 40
    table.wait(121_000)
    assert first.state["setup"] is None
    assert "locked" in first.say(edit)


_words = st.sampled_from(["play", "draw", "5C", "H", "snap.pace_ms", "snap.pairs", "credit.1", "Kids"])
_leaves = st.none() | st.booleans() | st.integers(-1, 9) | st.integers() | st.floats() | st.text() | _words
_json = st.recursive(_leaves, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner))
_KEYS = ("name", "say_as", "seat", "version", "action", "cards", "suit", "key", "value")
_types = st.sampled_from(["claim", "move", "choose", "preset", "rename", "pronounce", "unlock", "cancel"])
messages = _json | st.fixed_dictionaries({"type": _types | _json}, optional=dict.fromkeys(_KEYS, _json))


@given(st.lists(messages, max_size=4))
def test_no_message_breaks_the_party_or_moves_for_another(messages):
    table, _, brian = playing("5C 4D AH", "4S 6S")
    lobby = Evening([1])
    lobby.choose("More", "Set up from a phone")
    unlocked = Phone(lobby, "unlocked")
    unlocked.say({"type": "unlock"})
    lobby.host()
    for message in messages:
        for phone in (brian, unlocked):
            assert len(phone.say(message) or "") < 1000
    assert len(table.record) == 1
    assert json.dumps([brian.heard, unlocked.heard], allow_nan=False)
