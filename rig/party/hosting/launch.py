"""Starts a game, or takes one up from its record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rig.api.game import Game
from rig.api.record import Event
from rig.api.rules import RaceRules, Rules
from rig.party.catalogue import GameFailed
from rig.party.hosting.dealing import Teams, start_event
from rig.party.hosting.ending import Ending
from rig.party.hosting.host import GameHost
from rig.party.hosting.pause import PauseMenu
from rig.party.hosting.warm_up import WARM_UP, typical_us
from rig.party.table import Table

Then = Callable[[Ending], object]


def why_not(table: Table, game: Game) -> str:
    """Why the people at the table cannot play this game, or "" if they can."""
    people, (fewest, most) = len(table.seating.people), game.players
    if people > most:
        return f"{game.title} is for at most {most} players."
    if people < fewest and not game.computers:
        return f"{game.title} needs at least {fewest} people."
    return ""


def start_game(
    table: Table,
    game: Game,
    then: Then,
    *,
    rules: Mapping[str, Any] | None = None,
    teams: Teams = (),
    practice: bool = False,
    fields: Event | None = None,
    fill: bool = True,
) -> None:
    """Opens a game for those who are seated, after a warm-up if one is due.

    `rules` go on top of the table's house rules, and `fields` are added to the `start` event. Without `fill`
    the computers stay as they are seated.
    """
    seating, settings, (fewest, most) = table.seating, table.preferences.settings, game.players
    if fill:
        seating.fill(min(max(settings.table.players, fewest), most), settings.table.computers)
    seats = seating.playing if game.computers else tuple(sorted(seating.people))
    in_force, change = replace(settings.rules_of(game), **(rules or {})).for_table(len(seats))
    computers = dict(seating.computers)

    def deal() -> None:
        seating.seat_computers(computers)
        try:
            start = start_event(seating, table.evening, table.rng, game, seats, in_force, teams, practice)
            start |= fields or {}
            host = game_host(table, game, [start], 0, then)
        except Exception as error:
            raise GameFailed(f"{game.title} went wrong, and could not start: {error!r:.80}") from error
        table.ui.modes.open(host)
        if change:
            table.ui.voice.notice.show(change)

    if not practice and _warm_up_is_due(table, game, in_force):
        _warm_up(table, deal, lambda: then(Ending(game, ())))
    else:
        deal()


def resume_game(table: Table, game: Game, record: Sequence[Event], then: Then) -> None:
    """The seats must already be as the record has them."""
    table.evening.dealer = record[0]["dealer"]
    table.ui.modes.open(game_host(table, game, record, len(record), then))


def game_host(table: Table, game: Game, record: Sequence[Event], saved: int, then: Then) -> GameHost:
    return GameHost(table, game, record, saved, partial(PauseMenu, table.phones, table.people), then)


def _present(table: Table) -> list[int]:
    return sorted(seat for seat in table.seating.people if seat not in table.seating.covered)


def _warm_up_is_due(table: Table, game: Game, rules: Rules) -> bool:
    automatic = isinstance(rules, RaceRules) and rules.handicap == "auto" and game.warms_up
    return automatic and any(table.seating.key(s) not in table.evening.warm_ups_us for s in _present(table))


def _warm_up(table: Table, done: Callable[[], object], stopped: Callable[[], object]) -> None:
    seats = _present(table)

    def ended(ending: Ending) -> None:
        if not ending.completed:
            stopped()
            return
        for seat in seats:
            table.evening.warm_ups_us.setdefault(table.seating.key(seat), typical_us(ending.record, seat))
        table.roster.remember_evening()
        done()

    start = start_event(table.seating, table.evening, table.rng, WARM_UP, seats, Rules(), practice=True)
    table.ui.modes.open(game_host(table, WARM_UP, [start], 0, ended))
