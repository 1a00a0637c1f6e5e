"""What the box remembers from one start to the next."""

import os
import threading

from rig.api import Sfx
from rig.party.effects import Abandoned
from rig.party.memory import Memory
from rig.store.records.files import read_record
from tests.store.evenings import counted, play, running, scored_game, short_game, wait_for

GAME = short_game()


def records(home):
    return [read_record(path) for path in sorted(home.glob("records/*.jsonl"))]


def test_a_new_box_remembers_nothing():
    box = play()
    assert (box.memory, box.notices) == (Memory(), [])


def test_finished_games_are_counted_and_their_records_kept(rig_home):
    games = [GAME, GAME, short_game(loser=1, us=(400_000, 199_999))]
    play(*games)
    memory = play().memory
    assert memory.evening == tuple(map(counted, games))
    assert [memory.bests[person.id, "snap"].quickest_us for person in memory.people] == [250_000, 199_999]
    assert records(rig_home) == games


def test_an_unfinished_game_waits_until_it_is_resumed(rig_home):
    play(GAME[:2])
    assert play().memory.unfinished == tuple(GAME[:2])
    assert play(GAME[2:3]).memory.unfinished == tuple(GAME[:2])
    assert play(GAME[3:]).memory.unfinished == tuple(GAME[:3])
    assert (play().memory.unfinished, play().memory.evening) == ((), (counted(GAME),))
    assert records(rig_home) == [GAME]


def test_a_new_game_replaces_an_unfinished_one(rig_home):
    play(GAME[:3])
    play(short_game(mark=1)[:2], short_game(mark=2)[:1])
    assert play().memory.unfinished == tuple(short_game(mark=2)[:1])
    assert len(list(rig_home.glob("playing/*/*.jsonl*"))) == 1


def test_a_missing_games_unfinished_record_waits_for_its_return(rig_home):
    darts = scored_game([], {})[:1]
    play(darts)
    box = play(GAME, GAME[:2], resumable=lambda events: None if events == darts else True)
    assert (box.memory, box.notices) == (Memory(), [])
    assert play(GAME[2:]).memory.unfinished == tuple(GAME[:2])
    assert play().memory.unfinished == tuple(darts)
    assert list(rig_home.rglob("*.damaged-*")) == []


def test_an_abandoned_game_is_not_offered_again():
    play(GAME[:2])
    with running() as box:
        box.handle(next(iter(Sfx)))
        box.handle(Abandoned())
    assert play().memory == Memory()


def test_the_loop_never_waits_for_the_disk(monkeypatch):
    syncing, disk_answers = threading.Event(), threading.Event()
    with running() as box:
        monkeypatch.setattr(os, "fsync", lambda descriptor: (syncing.set(), disk_answers.wait()))
        box.play(GAME[:1])
        assert syncing.wait(60)
        box.play(GAME[1:])
        disk_answers.set()
    assert len(play().memory.evening) == 1


def test_the_oldest_records_are_pruned_and_their_scores_kept(rig_home):
    (rig_home / "config.toml").write_text("[store]\nrecords_mb = 1")
    (rig_home / "records").mkdir()
    (rig_home / "records" / "favourite.jsonl").write_text("mine")
    padding = [{"event": "note", "text": "x" * 50_000}] * 6
    play(*([short_game(mark=mark)[0], *padding, *GAME[1:]] for mark in range(6)))
    (rig_home / "records" / "favourite.jsonl").unlink()
    assert [record[0]["mark"] for record in records(rig_home)] == [3, 4, 5]
    assert len(play().memory.evening) == 6


def test_two_copies_keep_their_games_apart(rig_home):
    other = short_game(names=("Cara", "Dara"))
    with running() as first:
        first.play(GAME[:2])
        wait_for(lambda: any(rig_home.glob("playing/1/*.jsonl")))
        with running() as second:
            assert second.memory.unfinished == ()
            first.play(GAME[2:])
            for _ in range(10):
                second.play(other)
                first.play(GAME)
            second.play(other[:2])
    memory = play().memory
    assert (memory.evening.count(counted(GAME)), memory.evening.count(counted(other))) == (11, 10)
    assert memory.unfinished == tuple(other[:2])
    assert len({path.name[:6] for path in rig_home.glob("records/*")}) == 21
    assert first.notices == second.notices == []
