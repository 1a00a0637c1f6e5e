"""People keep their scores through a change of name, a merge, and a rebuild of the history."""

import json

import pytest

from rig.party.effects import Noted, PersonRemoved, PersonSaved
from rig.party.people.known import Person, person_id
from rig.party.scores.results import Bests
from tests.store.evenings import give, play, rows, running, scored_game, short_game

AOIFE, OISIN = person_id("Aoife"), person_id("Oisín")


@pytest.fixture(params=["history kept", "history lost", "history damaged"])
def restart(request, rig_home):
    def memory():
        if request.param == "history lost":
            (rig_home / "history.sqlite3").unlink()
        elif request.param == "history damaged":
            (rig_home / "history.sqlite3").write_bytes(b"rubbish" * 1000)
        return play().memory

    return memory


def scores(**options):
    return {row["name"]: (row["wins"], row["losses"], row["typical_ms"]) for row in rows(**options)}


def test_a_person_is_known_before_they_finish_a_game():
    gran = Person("g", "Gran", "Grann", 300, 4)
    give(PersonSaved(Person("g", "Granny")), PersonSaved(gran))
    assert play().memory.people == (gran,)


def test_names_in_old_records_become_people_and_guests_do_not():
    play(short_game(names=("Aoife", "Player 2")), short_game(names=("AOIFE", "Oisín")))
    memory = play().memory
    assert {person.id for person in memory.people} == {AOIFE, OISIN}
    assert [seat.person for seat in memory.evening[0].seats] == [AOIFE, None, None]
    assert memory.bests["", "snap"] == Bests(300_000)
    assert scores() == {"AOIFE": (2, 0, 250), "Oisín": (0, 1, 300), "Player 2": (0, 1, 300)}


def test_a_renamed_person_keeps_their_scores(restart):
    play(short_game())
    give(PersonSaved(Person(AOIFE, "Mum")))
    assert Person(AOIFE, "Mum") in restart().people
    assert scores() == {"Mum": (1, 0, 250), "Oisín": (0, 1, 300)}
    assert rows(each_game=True)[0]["name"] == "Mum"


def test_a_merged_person_gains_the_others_history(restart):
    play(short_game(), short_game(1, (200_000, 300_000), ("Eefa", "Oisín")))
    play(short_game(2, (400_000, 300_000), ("Mum", "Oisín")))
    give(PersonRemoved(person_id("Eefa"), person_id("Mum")), PersonRemoved(person_id("Mum"), AOIFE))
    memory = restart()
    assert {person.name for person in memory.people} == {"Aoife", "Oisín"}
    assert [game.seats[0].person for game in memory.evening] == [AOIFE] * 3
    assert memory.bests[AOIFE, "snap"] == Bests(200_000)
    assert scores() == scores(last_evening=True) == {"Aoife": (2, 1, 250), "Oisín": (1, 2, 300)}


def test_a_deleted_person_is_gone_and_a_newcomer_of_that_name_starts_afresh(restart):
    play(short_game())
    give(PersonRemoved(AOIFE))
    memory = restart()
    assert ([person.name for person in memory.people], memory.retired) == (["Oisín"], {AOIFE: None})
    assert [row["name"] for row in rows(each_game=True)] == ["Player 1", "Oisín", "Robot"]
    assert list(scores()) == list(scores(last_evening=True)) == ["Oisín"]
    again = short_game(loser=1)
    again[0]["players"]["1"]["person"] = person_id("Aoife", memory.retired)
    play(again)
    assert scores()["Aoife"] == (0, 1, 250)


def test_places_and_scores_of_a_game_that_is_not_installed(restart):
    play(scored_game([[2], [1, 3]], {"1": 4, "2": 9, "3": 4}), scored_game([[1], [3], [2]], {"1": 7, "2": 0}))
    assert restart().bests["b", "darts"] == Bests(None, 0, 9)
    assert [(row["person"], row["wins"], row["mean_place"], row["highest_score"]) for row in rows()] == [
        ("a", 1, 1.5, 7),
        ("b", 1, 2.0, 9),
        ("c", 0, 2.0, 4),
    ]
    assert [(row["place"], row["score"]) for row in rows(each_game=True)[3:]] == [(1, 7), (3, 0), (2, None)]


def test_a_game_that_a_computer_played_for_someone_is_not_scored_to_them():
    play(scored_game([[1], [2], [3]], {"1": 9}, covered=[1]))
    (away,) = [row for row in rows() if row["person"] == "a"]
    assert (away["games"], away["wins"], away["highest_score"]) == (0, 0, None)


def test_people_with_scores_outlast_a_damaged_file(rig_home):
    play(short_game())
    (rig_home / "people.json").write_text('{"format": 1, "people": [{"id": 3')
    box = play()
    assert ({person.id for person in box.memory.people}, len(box.notices)) == ({AOIFE, OISIN}, 1)
    assert (rig_home / "people.json.damaged-1").exists()


def test_a_newer_file_is_left_alone(rig_home):
    (rig_home / "people.json").write_text('{"format": 2}')
    box = give(PersonSaved(Person("g", "Gran")))
    assert (json.loads((rig_home / "people.json").read_text()), len(box.notices)) == ({"format": 2}, 1)


def test_two_copies_keep_each_others_people():
    with running() as first, running() as second:
        first.handle(PersonSaved(Person("a", "A")))
        second.handle(PersonSaved(Person("b", "B")))
    assert {person.id for person in play().memory.people} == {"a", "b"}


def test_notes_are_kept_replaced_and_forgotten():
    give(Noted("ladder", {"format": 1, "round": 1}), Noted("phones", {"format": 1}))
    give(Noted("ladder", {"format": 1, "round": 2}), Noted("phones", None), Noted("never kept", None))
    assert play().memory.notes == {"ladder": {"format": 1, "round": 2}}
