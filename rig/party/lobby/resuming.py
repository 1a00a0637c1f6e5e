"""Picking up a game, a match or a tournament that the plug cut short."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rig.api.record import Event, RecordError, read_field, reading, require, seat_key
from rig.api.replay import Replay
from rig.api.scene import Item
from rig.api.speech import Line
from rig.party.catalogue import Catalogue
from rig.party.effects import Abandoned
from rig.party.hosting.launch import resume_game
from rig.party.lobby.single_game import show_ending
from rig.party.menus.menu import Entry, Menu
from rig.party.scores.results import Memory
from rig.party.series.match.host import MatchHost
from rig.party.series.match.scoring import Match
from rig.party.series.rounds import Series, saved_state
from rig.party.series.tournament.bracket import Bracket
from rig.party.series.tournament.host import TournamentHost
from rig.party.settings.values import LEVELS, SEATS, Player
from rig.party.table import Table
from rig.party.ui.mode import Ui

CARRY_ON = Line("Carry on with the last game?")
CARRY_ON_MATCH = Line("Carry on with the match?")
CARRY_ON_TOURNAMENT = Line("Carry on with the tournament?")

Choose = Callable[[int], object]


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


def offer_to_resume(table: Table, memory: Memory) -> None:
    """Asks about whatever was cut short. `memory.unfinished` must be `resumable`."""
    record = memory.unfinished
    bracket, match = saved_state(table.notes, "tournament", Bracket), saved_state(table.notes, "match", Match)
    series: Series[Any] | None = None
    if bracket and (game := table.games.get(bracket.game)):
        series, line = TournamentHost(table, bracket, game), CARRY_ON_TOURNAMENT
        text = f"{game.title}, for {len(bracket.people)} people"
    elif match and _can_seat(match.players):
        series, line, text = MatchHost(table, match), CARRY_ON_MATCH, _names(table, match.players)
    elif record:
        line, text = CARRY_ON, f"{table.games.game_of(record).title}: {_names(table, record[0]['players'])}"
    else:
        return

    def carry_on(seat: int) -> None:
        table.ui.modes.close()
        if series:
            table.ui.modes.open(series)
            series.take_up(memory)
        else:
            table.roster.seat_as_recorded(record[0]["players"])
            resume_game(table, table.games.game_of(record), record, partial(show_ending, table))

    def start_afresh(seat: int) -> None:
        table.ui.voice.emit(Abandoned())
        for name in ("tournament", "match"):
            table.notes.keep(name, None)
        table.ui.modes.close()

    table.ui.modes.open(OfferToResume(table.ui, line, text, carry_on, start_afresh))


def _can_seat(players: Event) -> bool:
    try:
        _check_players({"players": players}, [seat_key(seat) for seat in players])
    except ValueError:
        return False
    return True


def _names(table: Table, players: Event) -> str:
    known = ((table.people.get(str(player.get("person"))), player) for player in players.values())
    return ", ".join(person.name if person else player["name"] for person, player in known)


class OfferToResume(Menu):
    """The host button does nothing here, so that a stray press loses no game."""

    fixes_seats = True

    def __init__(self, ui: Ui, line: Line, text: str, carry_on: Choose, start_afresh: Choose) -> None:
        entries = [
            Entry(Item("Carry on", help="The same seats and the same hands."), carry_on),
            Entry(Item("Start afresh"), start_afresh),
        ]
        super().__init__(ui, line.text, lambda: entries, text, back="")
        self._line = line

    def begin(self) -> None:
        self.ui.voice.say(self._line, written=True)

    def host(self) -> None:
        """Only a choice ends it."""
