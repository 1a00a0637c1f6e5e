"""The list of those who are down for a tournament."""

from tests.party.harness import Evening
from tests.party.test_phones import Phone


def entered(table):
    return [item.label for item in table.scene.choices.items if item.value == "In"]


def test_the_list_is_kept_when_the_menu_is_left_and_follows_a_merge():
    table = Evening([1])
    Phone(table).become_host().say("enter", names=["Ann", "Ben", "Benn", "Cat"])
    table.host()
    table.pick("More", "Options", "People", "Benn", "Merge", "Ben", "Yes")
    table.table.ui.modes.home()
    table.pick("More", "Tournament")
    assert len(table.table.entry_list.ids) == 3
    assert entered(table) == ["Ann", "Ben", "Cat"]


def test_somebody_seated_who_was_taken_off_the_list_stays_off():
    table = Evening()
    Phone(table, "Ann", 1), Phone(table, "Ben", 2)
    table.pick("More", "Tournament", "Ann")
    table.table.ui.modes.home()
    table.pick("More", "Tournament")
    assert entered(table) == ["Ben"]
