"""Picking up a game that the plug cut short."""

from collections.abc import Sequence

from rig.api.record import Event, RecordError, field, reading, seat_key
from rig.party.catalogue import GAMES
from rig.party.effects import Abandoned
from rig.party.game_mode import GameKind
from rig.party.menu import Entry, Menu
from rig.party.settings import LEVELS, SEATS
from rig.party.speech import Line
from rig.party.table import Table
from rig.party.view import Item

CARRY_ON = Line("Carry on with the last game?")


def kind_of(record: Sequence[Event]) -> GameKind:
    with reading(1):
        if not record or record[0].get("event") != "start":
            raise ValueError("a record must begin with a 'start' event")
        game = field(record[0], "game", str)
        if game not in GAMES:
            raise ValueError(f"'game' must be one of {', '.join(GAMES)}, not {game!r:.40}")
    return GAMES[game]


def _levels(start: Event) -> dict[int, str | None]:
    """Each seat's computer level, or None for a person."""
    with reading(1):
        players = field(start, "players", dict)
        levels = {seat_key(seat): field(players, seat, dict).get("computer", "") for seat in players}
        if any(seat > SEATS or level not in (*LEVELS, None) for seat, level in levels.items()):
            raise ValueError("'players' holds a seat or a computer that this box does not have")
        if set(players) != set(field(start, "hands", dict)):
            raise ValueError("'players' and 'hands' must list the same seats")
        for player in players.values():
            field(player, "name", str)
    return levels


def resumable(record: Sequence[Event]) -> bool:
    try:
        kind = kind_of(record)
        _levels(record[0])
        kind.replay(record)
    except RecordError:
        return False
    return True


class OfferToResume(Menu):
    """`record` must be `resumable`."""

    def __init__(self, table: Table, record: Sequence[Event]) -> None:
        self._record = record
        self._kind = kind_of(record)
        names = ", ".join(player["name"] for player in record[0]["players"].values())
        entries = [
            Entry(Item("Carry on", help="The same seats and the same hands."), self._resume),
            Entry(Item("Start afresh"), self._discard),
        ]
        super().__init__(table, CARRY_ON.text, lambda: entries, f"{self._kind.title}: {names}", back="")

    def begin(self) -> None:
        self.table.say(CARRY_ON, written=True)

    def _resume(self, seat: int) -> None:
        table = self.table
        levels = _levels(self._record[0])
        table.seating.people = {seat for seat, level in levels.items() if level is None}
        table.seating.computers = {seat: level for seat, level in levels.items() if level}
        table.dealer = self._record[0]["dealer"]
        table.swap(self._kind.resume(table, self._record))

    def _discard(self, seat: int) -> None:
        self.table.emit(Abandoned())
        self.table.close()
