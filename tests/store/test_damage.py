"""Files cut short or damaged, files from a later version, and disks that refuse."""

import os
import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from rig.party.effects import Noted, PersonSaved, SettingsChanged
from rig.party.memory import Memory
from rig.party.people.known import Person
from rig.party.settings.values import SoundSettings
from rig.store import store
from rig.store.config.loading import load_config
from rig.store.moments import Moment
from rig.store.records.files import encode_events, read_record
from tests.store.evenings import counted, full_disk, play, rows, running, short_game, wait_for
from tests.store.mutations import mutants

GAME = short_game()
NAME = "20260101-2000-snap-0123abcd.jsonl"


def leave_journal(home, data):
    shutil.rmtree(home)
    path = home / "playing" / "1" / NAME
    path.parent.mkdir(parents=True)
    path.write_bytes(data)
    return path


def set_aside(home):
    return [path.read_bytes() for path in sorted(home.rglob("*.damaged-*"))]


@pytest.mark.parametrize("padding", [b"", bytes(64)], ids=["cut", "zeroed"])
def test_a_journal_cut_at_every_length_resumes_from_its_last_whole_line(rig_home, padding):
    whole = encode_events(GAME)
    for length in range(len(whole) - 1):
        data = whole[:length] + padding
        leave_journal(rig_home, data)
        lines = whole[: length + (not padding)].count(b"\n")
        near_a_line_end = b"\n" in whole[max(length - 2, 0) : length + 2]
        box = play(GAME[lines:] if near_a_line_end else [])
        assert box.memory.unfinished == tuple(GAME[:lines])
        assert set_aside(rig_home) == ([] if lines else [data])
        assert [read_record(path) for path in rig_home.glob("records/*")] == [GAME] * near_a_line_end


def test_a_game_that_ended_as_the_plug_was_pulled_is_counted_once(rig_home):
    journal = leave_journal(rig_home, encode_events(GAME))
    assert play().memory.evening == (counted(GAME),)
    (record,) = rig_home.glob("records/*")
    record.rename(journal)  # as if the plug came between counting it and moving it
    assert play().memory.evening == (counted(GAME),)
    assert (record.exists(), journal.exists()) == (True, False)


def test_a_damaged_or_refused_journal_is_set_aside_and_none_is_overwritten(rig_home):
    damaged = encode_events(GAME[:3]).replace(b"flip", b"\0\0\0\0")
    journal = leave_journal(rig_home, damaged)
    box = play()
    assert (box.memory, len(box.notices)) == (Memory(), 1)
    journal.write_bytes(encode_events(GAME[:2]))
    assert play(resumable=lambda events: False).memory == Memory()
    assert set_aside(rig_home) == [damaged, encode_events(GAME[:2])]


def test_no_journal_stops_the_box_from_starting_and_keeping_score(rig_home):
    for data in mutants(encode_events(GAME), ("null", "[]", "{}", '"x"', "1e9", "9" * 30, "true"), 200):
        leave_journal(rig_home, data)
        play(short_game(loser=1))
        assert play().memory.evening[-1] == counted(short_game(loser=1))


def test_a_history_cut_short_is_set_aside_and_rebuilt_from_the_records(rig_home):
    play(GAME, short_game(loser=1))
    memory = play().memory
    path = rig_home / "history.sqlite3"
    whole = path.read_bytes()
    for length in [*range(2, len(whole), 509), *range(4096, len(whole), 4096), len(whole) - 1]:
        path.write_bytes(whole[:length])
        box = play()
        assert (box.memory, len(box.notices), set_aside(rig_home)) == (memory, 1, [whole[:length]])
        (rig_home / "history.sqlite3.damaged-1").unlink()
    for length in (0, 1):  # which SQLite takes for a new file
        path.write_bytes(whole[:length])
        assert play().memory == memory


def test_no_flaw_in_the_history_stops_the_box(rig_home):
    play(GAME)
    path = rig_home / "history.sqlite3"
    whole, chance = path.read_bytes(), random.Random(1)
    used = [index for index, byte in enumerate(whole) if byte]
    for index in chance.sample(used, 150):
        shutil.rmtree(rig_home / "records", ignore_errors=True)
        path.write_bytes(whole[:index] + chance.randbytes(1) + whole[index + 1 :])
        assert not [text for text in play(GAME).notices if "history" not in text], index


def test_no_flipped_bit_changes_a_score(rig_home):
    for day in range(3):
        play(GAME, short_game(loser=1), now=lambda day=day: Moment(1.8e9 + day * 86400))
    path = rig_home / "history.sqlite3"
    whole, right, chance = path.read_bytes(), (rows(each_game=True), rows()), random.Random(1)
    for index in chance.sample([index for index, byte in enumerate(whole) if byte and index >= 100], 120):
        path.write_bytes(
            whole[:index] + bytes([whole[index] ^ 1 << chance.randrange(8)]) + whole[index + 1 :]
        )
        assert (rows(each_game=True), rows()) == right, index


def test_a_rebuild_keeps_the_sound_games_whose_records_were_pruned(rig_home):
    play(GAME, short_game(names=("Cara", "Dara")), GAME)
    right = rows(each_game=True)
    next(rig_home.glob("records/000001-*")).unlink()
    path = rig_home / "history.sqlite3"
    path.write_bytes(path.read_bytes().replace(b"Cara", b"Bara"))
    assert (rows(each_game=True), len(set_aside(rig_home))) == (right, 1)


def test_newer_files_are_left_untouched_and_games_wait_for_the_upgrade(rig_home):
    newer = encode_events([{**GAME[0], "format": 2}])
    journal = leave_journal(rig_home, newer)
    play(GAME)
    path = rig_home / "history.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 4")
        before = path.read_bytes()
        box = play(GAME, GAME)
        assert (path.read_bytes(), journal.read_bytes(), box.memory) == (before, newer, Memory())
        assert ["newer Slapbox" in text for text in box.notices] == [True, True]
        database.execute("PRAGMA user_version = 3")
    assert len(play().memory.evening) == 3


def quieter(box):
    return SettingsChanged(replace(box.config.settings, sound=SoundSettings(volume=10)))


def test_a_full_disk_gets_one_notice_and_harms_nothing(rig_home):
    (rig_home / "config.toml").write_text("[sound]\nvolume = 50  # not too loud\n")
    play(GAME, GAME[:2])
    with full_disk(), running() as box:
        box.play([*GAME[2:], *GAME, *GAME[:2]])
        box.handle(quieter(box))
    assert len(box.memory.unfinished) == 2
    assert ["Play goes on" in text for text in box.notices] == [True]
    after = play()
    assert (len(after.memory.evening), after.memory.unfinished, after.notices) == (1, (), [])
    assert after.config.settings.sound.volume == 50


def test_what_a_full_disk_refused_is_saved_once_there_is_room(rig_home):
    with running() as box:
        with full_disk():
            box.handle(quieter(box))
            box.play(GAME[:2])
            wait_for(lambda: box.notices)
        box.play(GAME[2:])
    assert [read_record(path) for path in rig_home.glob("records/*")] == [GAME]
    assert load_config(None).settings.sound.volume == 10


def test_a_game_that_ended_on_a_full_disk_is_saved_as_soon_as_there_is_room(rig_home, monkeypatch):
    monkeypatch.setattr(store, "RETRY_S", 0.01)
    with running() as box:
        with full_disk():
            box.handle(PersonSaved(Person("g", "Gran")))
            box.handle(Noted("match", {"format": 1}))
            box.play([*GAME, *GAME[:1]])
            wait_for(lambda: box._games.current and box._games._unfiled)
        saved = ("records/*.jsonl", "playing/1/*.jsonl", "people.json", "notes.json")
        wait_for(lambda: all(any(rig_home.glob(pattern)) for pattern in saved))
        assert [row["games"] for row in rows()] == [1, 1]


def test_a_home_that_cannot_be_made_gets_one_notice(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("RIG_HOME", str(tmp_path / "file" / "home"))
    with running() as box:
        box.play([*GAME, *GAME])
        box.handle(quieter(box))
    assert (box.memory, len(box.notices)) == (Memory(), 1)


def test_nothing_is_written_in_the_working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tmp_path.chmod(0o555)
    with running() as box:
        box.play(GAME)
        box.handle(quieter(box))
    assert (box.notices, os.listdir(), len(play().memory.evening)) == ([], [], 1)  # noqa: PTH208
