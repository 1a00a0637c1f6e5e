"""What a race and a game's context use of the table."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rig.api.game import Game
from rig.api.record import Event
from rig.api.sounds import Sound
from rig.api.speech import Line, phrases
from rig.party.effects import Recorded, SoundsWanted
from rig.party.hosting.clock import PlayClock
from rig.party.hosting.commentary import Commentator
from rig.party.hosting.cover import Cover
from rig.party.hosting.mashing import MashGuard
from rig.party.hosting.recorder import Recorder
from rig.party.table import Table
from rig.party.timers import Timers

T = TypeVar("T")

PRACTICE_LEVEL = "1500"  # slow enough for a newcomer to beat


class Stage:
    """The parts of one game that last through its pauses. While `skipping`, it is silent and instant."""

    def __init__(
        self,
        table: Table,
        timers: Timers,
        game: Game,
        record: Sequence[Event],
        saved: int,
        cover_changed: Callable[[int], object],
    ) -> None:
        self.table = table
        self.timers = timers
        self.game = game
        self.practice = record[0].get("practice") is True
        self.skipping = False
        played_ms = max((event["ms"] for event in record if type(event.get("ms")) is int), default=0)
        self.clock = PlayClock(lambda: table.now_ns, played_ms)
        self.recorder = Recorder(game, record, saved, self.clock, self._save)
        self.seats = self.recorder.replay.setup.seats
        self.cover = Cover(table, self.recorder, cover_changed)
        self.mashing = MashGuard(table)
        self.commentator = Commentator(table, game.key)

    def _save(self, event: Event) -> None:
        if not self.practice:
            self.table.emit(Recorded(event))

    def racing_level(self, seat: int) -> str | None:
        level = self.table.seating.level(seat)
        return PRACTICE_LEVEL if level and self.practice else level

    def credit_us(self, seat: int) -> int:
        return 0 if seat in self.table.seating.covered else self.recorder.replay.ledger.credit_us(seat)

    def say(self, *lines: Line, written: bool = False) -> None:
        if not self.skipping:
            self.table.say(*lines, written=written)

    def sound(self, sound: Sound) -> None:
        if not self.skipping:
            self.table.emit(sound)

    def prepare(self, line: Line | None, sound: Sound | None) -> None:
        if (line or sound) and not self.skipping:
            self.table.emit(SoundsWanted(phrases(line) if line else (), sound))

    def reveal(self, then: Callable[[], object]) -> None:
        if self.skipping:
            self.timers.after(0, then)
        else:
            self.table.reveal(then)

    def think(self, work: Callable[[Callable[[], bool]], T], then: Callable[[T], object]) -> None:
        if self.skipping:
            self.timers.after(0, lambda: then(work(lambda: False)))
        else:
            self.table.think(work, then)
