"""Both kinds of Snap, as the lobby knows them."""

from collections.abc import Sequence

from rig.api.record import Event
from rig.games.snap.game import SnapGame
from rig.games.snap.real_cards import RealCardsGame
from rig.games.snap.replay import replay, replay_real_cards
from rig.party.game_mode import GameKind, GameMode
from rig.party.snap.how_to_play import real_cards_pages, snap_pages
from rig.party.snap.mode import SnapMode
from rig.party.snap.practice import Practice
from rig.party.snap.race import credits_us
from rig.party.snap.real_cards import RealCardsMode
from rig.party.table import Table


def _start(table: Table) -> GameMode:
    seats, rules = table.seating.playing, table.settings.snap
    game = SnapGame.deal(seats, table.next_dealer(seats), rules, table.rng)
    return SnapMode(table, SNAP, game, credits_us(table, rules, seats))


def _resume(table: Table, record: Sequence[Event]) -> GameMode:
    told = replay(record)
    return SnapMode(table, SNAP, told.game, told.credits_us, record, frozenset(told.forgiven))


def _start_real(table: Table) -> GameMode:
    seats, rules = tuple(sorted(table.seating.people)), table.settings.snap
    game = RealCardsGame(seats, table.next_dealer(seats), rules)
    return RealCardsMode(table, REAL_SNAP, game, credits_us(table, rules, seats))


def _resume_real(table: Table, record: Sequence[Event]) -> GameMode:
    told = replay_real_cards(record)
    return RealCardsMode(table, REAL_SNAP, told.game, told.credits_us, record)


SNAP: GameKind = GameKind(
    "snap",
    "Irish Snap",
    "Slap when the card matches the call. Last hand takes the pile.",
    _start,
    _resume,
    replay,
    snap_pages,
    lambda table: Practice(table, SNAP),
    "Snap practice round",
)
REAL_SNAP: GameKind = GameKind(
    "real_snap",
    "Snap with real cards",
    "Your own deck. The box calls the ranks and judges the slaps.",
    _start_real,
    _resume_real,
    replay_real_cards,
    real_cards_pages,
    min_people=2,
)
