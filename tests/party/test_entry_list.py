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


def known(table):
    return [person.name for person in table.table.people.recent_first()]


def test_a_corrected_list_replaces_the_last_and_its_misspelling_is_forgotten():
    table = Evening()
    Phone(table, "Di", 1)
    host = Phone(table).become_host()
    host.say("enter", names=["Ann", "Bne", "Cat"], replace=True)
    host.say("enter", names=["Ann", "Ben", "Cat"], replace=True)
    assert entered(table) == known(table) == ["Di", "Ann", "Ben", "Cat"]
    host.say("enter", names=["Ed"])
    assert host.state["setup"]["tournament"]["entered"] == 5


def test_somebody_who_has_played_is_not_forgotten_with_a_list():
    table = Evening()
    host = Phone(table).become_host()
    host.say("enter", names=["Ann", "Ben"])
    Phone(table, "Ann", 1)
    host.say("enter", names=["Ben"], replace=True)
    assert (known(table), entered(table)) == (["Ann", "Ben"], ["Ben"])


def test_every_refusal_is_named_and_nobody_refused_is_saved():
    table = Evening([1])
    host = Phone(table).become_host()
    host.say("enter", names=["x" * 21, *(f"Runner {n}" for n in range(65)), "y" * 21])
    assert all(each in host.refusal for each in ("xxx", "Runner 64", "yyy"))
    assert len(known(table)) == 64


def test_a_review_saves_nothing_and_a_correction_keeps_the_person():
    table = Evening()
    zoe, host = Phone(table, "Zoe", 1), Phone(table).become_host()
    host.say("review", names=["Zoë", "Al", "al"])
    near, new, twice = host.heard("reviewed")[-1]["rows"]
    assert (near["near"], new, known(table)) == ("Zoe", {"known": False, "near": None}, ["Zoe"])
    assert "in the list already" in twice["problem"]
    host.say("enter", names=["Zoë", "Al"], corrections=["Zoë"])
    assert (known(table), zoe.state["name"]) == (["Zoë", "Al"], "Zoë")


def test_only_the_host_can_ask_whom_the_box_knows():
    stranger = Phone(Evening([1]))
    stranger.say("review", names=["Zoe"])
    assert (stranger.heard("reviewed"), "locked" in stranger.refusal) == ([], True)
