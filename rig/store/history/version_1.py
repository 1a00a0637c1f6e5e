"""Reads the games of a version 1 history, which knew names and wins, but neither people nor places."""

import sqlite3
from collections.abc import Iterator
from itertools import groupby
from typing import Annotated, Any

import msgspec

from rig.party.scores.results import GameResult, SeatResult
from rig.store.history.tables import Played
from rig.store.moments import Moment

_Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
_Time = Annotated[float, msgspec.Meta(ge=-1e10, le=1e11)]
_Flag = Annotated[int, msgspec.Meta(ge=0, le=1)]
_Game = tuple[_Count, str, str, _Count, _Time, _Flag, str, _Time]
_Seat = tuple[_Count, str, _Flag, _Flag, str, _Count]


def version_1_games(database: sqlite3.Connection, order: str) -> Iterator[Played | None]:
    """None stands for a game whose rows are damaged. `order` is "ASC" or "DESC"."""
    rows = database.execute(
        "SELECT id, record, game, evening, ended_s, clock_was_right, boot, uptime_s, "
        "seat, name, computer, won, reactions_us, false_slaps "
        f"FROM games LEFT JOIN seats ON game_id = id ORDER BY id {order}, seat"
    )
    for game, seats in groupby(rows, key=lambda row: row[:8]):
        try:
            yield _played(_read(game, _Game), [_read(row[8:], _Seat) for row in seats])
        except (ValueError, msgspec.DecodeError):
            yield None


def _read(row: tuple[object, ...], kind: Any) -> Any:
    return msgspec.convert([each.decode() if isinstance(each, bytes) else each for each in row], kind)


def _played(game: _Game, seats: list[_Seat]) -> Played:
    number, record, key, evening, ended_s, clock_was_right, boot, uptime_s = game
    winners = sum(seat[3] for seat in seats)
    results = tuple(
        SeatResult(
            seat,
            name,
            bool(computer),
            bool(won),
            msgspec.json.decode(reactions_us, type=tuple[int, ...]),
            false_slaps,
            place=1 if won else winners + 1,
        )
        for seat, name, computer, won, reactions_us, false_slaps in seats
    )
    ended = Moment(ended_s, bool(clock_was_right), boot, uptime_s)
    return Played(number, record, evening, ended, GameResult(key, results))
