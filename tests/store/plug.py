"""A party that plays until its plug is pulled, and the check of what that left on the disk.

The party tells a witness of each thing before the store gets it, and again once the store has finished with
it. So the disk must hold everything up to the last "kept", and at most the one thing after it.
"""

import json
import os
import sqlite3
import sys
import threading
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

from rig.party.effects import Recorded, SettingsChanged
from rig.party.scores.results import result_of
from rig.party.settings.values import SoundSettings
from rig.store.config.loading import load_config
from rig.store.records.files import read_record
from rig.store.store import Store
from tests.party.harness import Evening
from tests.store.evenings import play, resumable, rows


class WitnessedStore(Store):
    def __init__(self, witness):
        self._witness, self._kept = witness, threading.Semaphore(0)
        super().__init__(load_config(None), lambda notice: witness({"notice": notice.text}), resumable)

    def give(self, effect, **testimony):
        self._witness(testimony)
        self.handle(effect)
        self._kept.acquire()
        self._witness({"kept": True})

    def _save(self, effect):
        try:
            super()._save(effect)
        finally:
            self._kept.release()


def hands(mode):
    game = mode.stage.recorder.replay.engine
    held = game.hands if mode.game.key == "snap" else {seat: game.view(seat).hand for seat in game.seats}
    return {str(seat): [str(card) for card in cards] for seat, cards in held.items()}


def resumed(memory, seed=1):
    evening = Evening(memory=memory, seed=seed, names={1: "Aoife"}, table={"players": 3, "hands": "open"})
    if memory.unfinished:
        evening.choose("Carry on")
    return evening


def party(witness, seed, games=("snap", "switch")):
    """Never returns. Aoife joins and walks off, so that computers play every hand."""
    chance = Random(seed)
    store = WitnessedStore(witness)
    evening = resumed(store.recall(), seed)
    for turn in count():
        if turn or not evening.game:
            evening.table.ui.modes.home()
            evening.table.roster.join(1)
            evening.start(chance.choice(games))
        mode = evening.game
        if mode:
            mode.stage.cover.begin(1)
        while True:
            evening.run.step()
            events = [effect.event for effect in evening.effects if isinstance(effect, Recorded)]
            evening.effects.clear()
            for event in events:
                held = hands(mode) if mode and event is events[-1] and not mode.stage.recorder._held else None
                store.give(Recorded(event), event=event, hands=held)
            if events and events[-1]["event"] == "end":
                break
            if events and chance.random() < 0.03:
                sound = SoundSettings(volume=chance.randrange(100))
                store.give(
                    SettingsChanged(replace(load_config(None).settings, sound=sound)), volume=sound.volume
                )


@dataclass(frozen=True)
class Disk:
    finished: tuple = ()
    unfinished: tuple = ()
    volume: int = SoundSettings().volume
    hands: dict | None = None  # unknown between two events of one move

    def after(self, told):
        if "volume" in told:
            return replace(self, volume=told["volume"])
        event = told["event"]
        record = (event,) if event["event"] == "start" else (*self.unfinished, event)
        if event["event"] == "end":
            return Disk((*self.finished, record), (), self.volume)
        return replace(self, unfinished=record, hands=told["hands"])


def possible(disk, testimony):
    """What the disk may hold, if it held `disk` when the witness began."""
    pending = None
    for line in testimony.split("\n")[:-1]:
        told = json.loads(line)
        assert "notice" not in told, told
        disk, pending = (disk.after(pending), None) if "kept" in told else (disk, told)
    return [disk, disk.after(pending)] if pending else [disk]


def check(home, allowed):
    """Starts the box on `home`, and returns which of `allowed` it found there."""
    with patch.dict(os.environ, RIG_HOME=str(home)):
        box = play(resumable=resumable)
    assert (box.notices, list(home.rglob("*.damaged-*"))) == ([], [])
    records = tuple(tuple(read_record(path)) for path in sorted(home.glob("records/*")))
    found = Disk(records, box.memory.unfinished, box.config.settings.sound.volume)
    matches = [disk for disk in allowed if replace(disk, hands=None) == found]
    assert matches, [(len(each.finished), len(each.unfinished), each.volume) for each in (found, *allowed)]
    assert box.memory.evening == tuple(map(result_of, records))
    if records:
        with closing(sqlite3.connect(home / "history.sqlite3")) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        with patch.dict(os.environ, RIG_HOME=str(home)):
            scored = sum(
                not (seat.computer or seat.covered) for game in box.memory.evening for seat in game.seats
            )
            assert sum(row["games"] for row in rows()) == scored
    if matches[0].hands and (resumed_host := resumed(box.memory).game):
        assert hands(resumed_host) == matches[0].hands
    return matches[0]


def witness_in(path):
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    return lambda told: os.write(descriptor, json.dumps(told).encode() + b"\n")


if __name__ == "__main__":
    party(witness_in(Path(sys.argv[1])), seed=1, games=sys.argv[2:])
