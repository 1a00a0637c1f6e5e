"""Switch, as the lobby knows it."""

from collections.abc import Sequence
from dataclasses import replace

from rig.api.record import Event
from rig.games.switch.game import Switch
from rig.games.switch.replay import replay
from rig.games.switch.rules import SwitchRules
from rig.party.game_mode import GameKind, GameMode
from rig.party.switch.how_to_play import switch_pages
from rig.party.switch.mode import SwitchMode
from rig.party.switch.tutorial import Tutorial, instructive_deal
from rig.party.table import Table


def _rules(table: Table) -> SwitchRules:
    rules, players = table.settings.switch, len(table.seating.playing)
    if rules.deal_fits(players):
        return rules
    table.notice.show(f"One deck is too few for {players} players, so this game has two.")
    return replace(rules, decks=2)


def _start(table: Table) -> GameMode:
    seats = table.seating.playing
    return SwitchMode(table, SWITCH, Switch.deal(_rules(table), seats, table.next_dealer(seats), table.rng))


def _resume(table: Table, record: Sequence[Event]) -> GameMode:
    told = replay(record)
    told.game.shuffle = table.rng.shuffle
    return SwitchMode(table, SWITCH, told.game, record, told.unwritten)


def _lesson(table: Table) -> GameMode:
    seats = table.seating.playing
    game = instructive_deal(_rules(table), seats, min(table.seating.people), table.rng)
    return Tutorial(table, SWITCH, game, practice=True)


SWITCH: GameKind = GameKind(
    "switch",
    "Switch",
    "Match the suit or the rank. First to empty their hand wins.",
    _start,
    _resume,
    replay,
    switch_pages,
    _lesson,
    "Switch tutorial",
    uses_phones=True,
)
