"""Picking up a game that the plug cut short."""

from collections.abc import Sequence
from functools import partial

from rig.api.record import Event, RecordError, read_field, reading, require, seat_key
from rig.api.replay import Replay
from rig.api.scene import Item
from rig.api.speech import Line
from rig.party.catalogue import Catalogue
from rig.party.effects import Abandoned
from rig.party.hosting.launch import resume_game
from rig.party.menu import Entry, Menu
from rig.party.people import Person
from rig.party.roster import is_guest_name, person_named, sit
from rig.party.seating import guest
from rig.party.settings import LEVELS, SEATS, Player
from rig.party.single_game import show_ending
from rig.party.table import Table

CARRY_ON = Line("Carry on with the last game?")


def resumable(games: Catalogue, record: Sequence[Event]) -> bool | None:
    """None if its game is not installed or does not load, so that nothing can be said of it."""
    key = record[0].get("game") if record else None
    if isinstance(key, str) and games.get(key) is None:
        return None
    try:
        _check_players(record[0], Replay(games.game_of(record), record).setup.seats)
    except RecordError:
        return False
    except Exception:  # the game's fault, not the record's
        return None
    return True


def _check_players(start: Event, seats: Sequence[int]) -> None:
    with reading(1):
        players = read_field(start, "players", dict)
        require(sorted(map(seat_key, players)) == sorted(seats), "'players' must list the game's seats")
        for seat in players:
            player = read_field(players, seat, dict)
            Player(read_field(player, "name", str))
            known = seat_key(seat) <= SEATS and player.get("computer", "") in (*LEVELS, None)
            require(known, "'players' holds a seat or a computer that this box does not have")


def seat_as_recorded(table: Table, start: Event) -> None:
    """Seats the people and computers of a `start` event."""
    players = {int(seat): player for seat, player in start["players"].items()}
    table.seating.people.clear()
    for seat, player in players.items():
        if player["computer"] is None:
            sit(table, seat, _person(table, seat, player))
    table.seating.computers = {seat: each["computer"] for seat, each in players.items() if each["computer"]}


def _person(table: Table, seat: int, player: Event) -> Person:
    if "person" in player:
        person = table.people.get(str(player["person"]))
    else:
        unnamed = is_guest_name(player["name"]) or not player["name"].strip()
        person = None if unnamed else person_named(table, player["name"])
    return person if person and not table.seating.seat_of(person.id) else guest(seat)


class OfferToResume(Menu):
    """`record` must be `resumable`."""

    def __init__(self, table: Table, record: Sequence[Event]) -> None:
        self._record = record
        self._game = table.games.game_of(record)
        known = [(table.people.get(str(p.get("person"))), p) for p in record[0]["players"].values()]
        names = ", ".join(person.name if person else player["name"] for person, player in known)
        entries = [
            Entry(Item("Carry on", help="The same seats and the same hands."), self._resume),
            Entry(Item("Start afresh"), self._discard),
        ]
        super().__init__(table, CARRY_ON.text, lambda: entries, f"{self._game.title}: {names}", back="")

    def begin(self) -> None:
        self.table.say(CARRY_ON, written=True)

    def _resume(self, seat: int) -> None:
        self.table.close()
        seat_as_recorded(self.table, self._record[0])
        resume_game(self.table, self._game, self._record, partial(show_ending, self.table))

    def _discard(self, seat: int) -> None:
        self.table.emit(Abandoned())
        self.table.close()
