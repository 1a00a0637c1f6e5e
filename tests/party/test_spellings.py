"""When two spellings are one person."""

import pytest

from rig.party.memory import Memory
from rig.party.people.known import Person, person_id
from rig.party.people.spellings import name_key, tidy_name
from tests.party.harness import Evening
from tests.party.test_phones import Phone


def known(table):
    return [person.name for person in table.table.people.recent_first()]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Una O'Dea", "Una O\u2019Dea"),
        ("Una O'Dea", "una o´dea"),
        ("Orla", "\u2060Orla"),
        ("Orla", "\u202aOrla\u202c"),
        ("Orla", "\u2068Or\xadla\u2069\u200e"),
        ("Anne-Marie", "Anne\u2011Marie"),
        ("Ken", "Ｋｅｎ"),
        ("Zoë", "Zoe\u0308"),
        ("محمد", "محـــمد"),
    ],
)
def test_two_spellings_are_one_person_in_a_list_and_on_a_phone(first, second):
    table = Evening([1])
    Phone(table).become_host().say("enter", names=[first, second])
    assert Phone(table, second).state["name"] == first
    assert known(table) == [first]


def test_accents_tell_people_apart_and_joiners_inside_a_name_are_kept():
    assert name_key("Zoe") != name_key("Zoë")
    assert tidy_name("\u200cعلی\u200cرضا") == "علی\u200cرضا"


@pytest.mark.parametrize("blank", ["\u3164", "\u2800 \u2800", "\u200b", "\uffa0\u115f", "\ufe0f", "\u200d"])
def test_a_name_that_draws_nothing_is_refused(blank):
    table = Evening()
    assert Phone(table, blank).refusal == "Type a name first."
    assert known(table) == []


def test_stored_people_who_are_spelt_alike_stay_apart_until_they_are_merged():
    names = "O'Dea", "O\u2019Dea"
    assert [person_id(name) for name in names] == ["p8d442dd6", "pa751ea97"]  # as version 0.2.0 made them
    table = Evening([1], memory=Memory(people=tuple(Person(person_id(name), name) for name in names)))
    assert [table.table.people.named(name).id for name in names] == [person_id(name) for name in names]
    table.pick("More", "Options", "People", "Merge O'Dea", "Yes")
    assert known(table) == ["O'Dea"]
    assert "Merge O'Dea" not in table.labels()


@pytest.mark.parametrize("corrected", ["Zoë", "Zoey", "Zoe Martin"])
def test_correcting_a_name_asks_whether_to_rename_and_the_phone_follows(corrected):
    table = Evening()
    zoe, host = Phone(table, "Zoe", 1), Phone(table).become_host()
    host.say("rename", seat=1, name=corrected)
    assert known(table) == ["Zoe"]
    host.send(host.heard("confirm")[-1]["then"])
    assert (zoe.state["name"], zoe.state["seat"], known(table)) == (corrected, 1, [corrected])
    assert table.table.people.named(corrected).id == person_id("Zoe")


def test_a_name_much_like_the_last_may_be_somebody_elses():
    table = Evening()
    Phone(table, "Zoe", 1)
    host = Phone(table).become_host()
    host.say("rename", seat=1, name="Zoë")
    host.send(host.heard("confirm")[-1]["otherwise"]["then"])
    assert known(table) == ["Zoë", "Zoe"]
