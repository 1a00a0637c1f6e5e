"""What a match and a tournament share: a state that is saved at each step, and games that are its rounds.

A power cut may fall between the saving of a game's end and of the state. So the state notes how many games
the evening had when a round began. If the evening has more on restarting, its last game was that round.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

import msgspec

from rig.api.game import Game
from rig.api.record import Event
from rig.api.sounds import Sfx
from rig.api.speech import Line
from rig.party.hosting.dealing import Teams
from rig.party.hosting.ending import Ending
from rig.party.hosting.launch import resume_game, start_game
from rig.party.inputs import SECOND, Command, Press
from rig.party.scores.league import League
from rig.party.scores.results import GameResult, Memory
from rig.party.table import Table
from rig.party.ui.mode import Mode, Ui
from rig.party.view import PodiumScene

CHAMPION = Line("The champion is {who}!")
SHARED = Line("We have joint champions!")

ADMIRING_NS = 4 * SECOND
PODIUM_NS = 120 * SECOND


@dataclass(kw_only=True)
class SeriesState:
    """`games_before` is set while a round is being played."""

    format: Literal[1] = 1
    id: str
    games_before: int | None = None


S = TypeVar("S", bound=SeriesState)


def saved_state(notes: Mapping[str, Any], name: str, kind: type[S]) -> S | None:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(notes.get(name), kind)
    return None


def new_id(table: Table) -> str:
    return f"{table.rng.getrandbits(48):012x}"


class Series(Mode, Generic[S]):
    """Stands on the stack under each of its games."""

    note_name: ClassVar[str]
    invites = "if in use"
    on_phones = True

    def __init__(self, table: Table, state: S) -> None:
        super().__init__(table.ui)
        self.table = table
        self.state = state

    @abstractmethod
    def go_on(self) -> None:
        """Moves to whatever the state has next."""

    @abstractmethod
    def count(self, result: GameResult | None, record: Sequence[Event]) -> None:
        """Adds a round, which has no result if it was abandoned. It saves the state, and goes on."""

    def take_up(self, memory: Memory) -> None:
        """Carries on after a restart."""
        table, before, record = self.table, self.state.games_before, memory.unfinished
        if before is not None and record and record[0].get("series") == self.state.id:
            table.roster.seat_as_recorded(record[0]["players"])
            resume_game(table, table.games.game_of(record), record, self._ended)
        elif before is not None and len(memory.evening) > before:
            self.state.games_before = None
            self.count(memory.evening[-1], ())
        else:
            self.state.games_before = None
            self.go_on()

    def save(self) -> None:
        self.table.notes.keep(self.note_name, msgspec.to_builtins(self.state))

    def play(self, game: Game, teams: Teams = ()) -> None:
        """Starts a round for those who are seated."""
        self.timers.clear()
        self.state.games_before = self.table.evening.games
        self.save()
        fields = {"series": self.state.id}
        start_game(
            self.table, game, self._ended, rules=game.match_rules, teams=teams, fields=fields, fill=False
        )

    def _ended(self, ending: Ending) -> None:
        self.state.games_before = None
        self.count(ending.result, ending.record)

    def abandon(self) -> None:
        self.table.notes.keep(self.note_name, None)
        self.ui.modes.close_from(self)

    def crown(self, places: Sequence[Sequence[str]], scene: PodiumScene, *lines: Line) -> None:
        """Adds the result to the league, and ends on the podium."""
        league = League.read(self.table.notes)
        league.add(self.state.id, places)
        for key in [key for key in league.latest if not self.table.people.get(key)]:
            league.move(key, None)
        self.table.notes.keep("league", league.note())
        self.abandon()
        self.ui.modes.open(Podium(self.ui, scene, lines))


class Podium(Mode):
    """It ignores the buttons at first, since hands are still falling."""

    music = "podium"
    on_phones = True

    def __init__(self, ui: Ui, scene: PodiumScene, lines: Sequence[Line]) -> None:
        super().__init__(ui)
        self._scene = scene
        self._lines = lines
        self._since_ns = ui.clock.now_ns

    def scene(self) -> PodiumScene:
        return self._scene

    def hint(self) -> str:
        return "Hold: back to the lobby"

    def lamps(self) -> frozenset[int]:
        return frozenset(seat for row in self._scene.rows if row.place == 1 for seat in row.seats)

    def begin(self) -> None:
        self.ui.voice.emit(Sfx.FANFARE)
        self.ui.voice.say(*self._lines, written=True)
        self.timers.after(PODIUM_NS, self.ui.modes.home)

    def press(self, press: Press) -> bool:
        return press.at_ns - self._since_ns >= ADMIRING_NS

    def hold(self, seat: int) -> None:
        self.ui.modes.home()

    def command(self, command: Command) -> None:
        if command.action == "choose":
            self.ui.modes.home()
