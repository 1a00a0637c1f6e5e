"""A running store, and short records to give it."""

import signal
import time
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import pytest

from rig.finding import find_games
from rig.party.effects import Recorded
from rig.party.inputs import Notice
from rig.party.lobby import resuming
from rig.party.people.known import person_id
from rig.party.scores.results import result_of
from rig.store.config.loading import load_config
from rig.store.moments import Moment
from rig.store.stats.sheets import open_sheet
from rig.store.store import Store

HOUR = 3600


def short_game(loser=2, us=(250_000, 300_000), names=("Aoife", "Oisín"), mark=0):
    """What the store needs of a record, with a computer in the last seat. It is no legal game."""
    players = {str(seat): {"name": name, "computer": None} for seat, name in enumerate(names, 1)}
    players[str(len(names) + 1)] = {"name": "Robot", "computer": "easy"}
    slaps = [{"seat": seat, "us": each} for seat, each in enumerate([*us, 111_000], 1)]
    return [
        {"event": "start", "format": 1, "game": "snap", "players": players, "mark": mark},
        {"event": "flip", "seat": 1, "card": "AS", "call": "A"},
        {"event": "pickup", "seat": loser, "reason": "last", "cards": ["AS"], "slaps": slaps},
        {"event": "end", "loser": loser},
    ]


def scored_game(places, scores, **end):
    """A whole record of a game that is not installed, between the people "a", "b" and "c"."""
    players = {
        str(seat): {"name": id.upper(), "computer": None, "person": id} for seat, id in enumerate("abc", 1)
    }
    return [
        {"event": "start", "format": 1, "game": "darts", "players": players},
        {"event": "end", "places": places, "scores": scores, **end},
    ]


def counted(events):
    """The result of `short_game`, as the history gives it back."""
    result = result_of(events)
    seats = (seat if seat.computer else replace(seat, person=person_id(seat.name)) for seat in result.seats)
    return replace(result, seats=tuple(seats))


class Box(Store):
    def __init__(self, config, resumable, now):
        self.config, self.notices, self.corrections = config, [], []
        super().__init__(config, self._hear, resumable, now)
        self.memory = self.recall()

    def _hear(self, news):
        if isinstance(news, Notice):
            self.notices.append(news.text)
        else:
            self.corrections.append(len(news.games))

    def play(self, events):
        for event in events:
            self.handle(Recorded(event))


def resumable(record):
    return resuming.resumable(find_games(), record)


@contextmanager
def running(path=None, kind="auto", resumable=lambda events: True, now=lambda: Moment(time.time())):
    config = load_config(path)
    box = Box(replace(config, panel=replace(config.panel, kind=kind)), resumable, now)
    try:
        yield box
    finally:
        box.close()


def play(*games, **options):
    with running(**options) as box:
        for game in games:
            box.play(game)
    return box


def give(*effects, **options):
    with running(**options) as box:
        for effect in effects:
            box.handle(effect)
    return box


def rows(each_game=False, last_evening=False):
    with open_sheet(each_game, last_evening, print) as sheet:
        return list(sheet)


@contextmanager
def full_disk():
    """The kernel refuses to let any file grow past a few bytes."""
    resource = pytest.importorskip("resource")
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, limits[1]))
    try:
        with patch("sys.dont_write_bytecode", True):  # an import would leave a truncated .pyc
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)
