"""Every finished game's result, in SQLite.

Totals are brought up to date as each game is added, so that nothing done at start grows with the history.
A game's row keeps the ids that its people had when it ended. Merges and deletions apply as it is read.
"""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from rig.party.people.known import person_id
from rig.party.scores.results import GameResult, SeatResult
from rig.store.history.database import DamagedHistory, pack, transaction, unpack
from rig.store.history.totals import Tally, Total
from rig.store.moments import Moment, began_in, same_evening

VERSION = 2
FILE_NAME = "history.sqlite3"

_SCHEMA = """
CREATE TABLE games (
    number INTEGER PRIMARY KEY, record TEXT NOT NULL UNIQUE, evening INTEGER NOT NULL, played TEXT NOT NULL);
CREATE INDEX games_by_evening ON games (evening);
CREATE TABLE totals (
    player TEXT NOT NULL, game TEXT NOT NULL, total TEXT NOT NULL, slaps_by_ms TEXT NOT NULL,
    PRIMARY KEY (player, game));
CREATE TABLE retired (change TEXT NOT NULL)
"""
_GUEST = re.compile("Player [0-9]+")

Retired = Mapping[str, str | None]
"""For each person who was removed: the person whom they were merged into, or None if they were deleted."""


class NewerHistory(Exception):
    """A later version of the program wrote the file, so this one must not."""


class OlderHistory(Exception):
    """The file is of version 1, or is empty, and must be built anew."""


@dataclass(frozen=True)
class Played:
    """A game in the history. The names of its fields, and of theirs, are part of the file's format."""

    number: int
    record: str  # the name of its journal, which is unique
    evening: int
    ended: Moment
    result: GameResult


@contextmanager
def opened(path: Path, writing: bool, create: bool = False) -> Iterator["History"]:
    """One transaction. Raises `DamagedHistory`, `NewerHistory`, `OlderHistory` or `OSError`."""
    if not (create or path.exists()):
        raise OlderHistory
    with transaction(path, writing) as database:
        if create:
            for statement in (*_SCHEMA.split(";"), f"PRAGMA user_version = {VERSION}"):
                database.execute(statement)
        else:
            _check_version(database, path)
        history = History(database)
        yield history
        history.save_totals()


def _check_version(database: sqlite3.Connection, path: Path) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise NewerHistory
    (page_size,) = database.execute("PRAGMA page_size").fetchone()
    if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise OlderHistory
    # SQLite reads a last page that was cut short as if the rest were zeros.
    if path.stat().st_size % page_size or version < 1:
        raise DamagedHistory
    if version < VERSION:
        raise OlderHistory


class History:
    """The history, within one transaction. Any method may raise `DamagedHistory`."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute
        self._run_many = database.executemany
        self._changed: dict[tuple[str, str], Tally] = {}
        rows = self._run("SELECT change FROM retired")
        self.retired = dict(unpack(change, tuple[str, str | None]) for (change,) in rows)

    def find(self, record: str) -> Played | None:
        return self._one("record = ?", record)

    def numbered(self, number: int) -> Played | None:
        return self._one("number = ?", number)

    def before(self, number: int) -> Played | None:
        return self._one("number < ? ORDER BY number DESC", number)

    def after(self, number: int) -> Played | None:
        return self._one("number > ? ORDER BY number", number)

    def last(self) -> Played | None:
        return self.before(2**62)

    def _one(self, condition: str, value: object) -> Played | None:
        row = self._run(f"SELECT played FROM games WHERE {condition} LIMIT 1", (value,)).fetchone()
        return unpack(row[0], Played) if row else None

    def games(self, evening: int | None = None) -> Iterator[Played]:
        """In the order played, with each seat's present person. Without `evening`, all of them."""
        where, values = ("", ()) if evening is None else ("WHERE evening = ?", (evening,))
        for *columns, stored in self._run(f"SELECT * FROM games {where} ORDER BY number", values):
            played = unpack(stored, Played)
            if columns != [played.number, played.record.encode(), played.evening]:
                raise DamagedHistory
            seats = tuple(self._now(seat) or _as_guest(seat) for seat in played.result.seats)
            yield replace(played, result=replace(played.result, seats=seats))

    def totals(self, evening: int | None = None) -> list[Total]:
        if evening is None:
            self.save_totals()
            return [unpack(total, Total) for (total,) in self._run("SELECT total FROM totals")]
        tallies: dict[tuple[str, str], Tally] = {}
        for (stored,) in self._run("SELECT played FROM games WHERE evening = ?", (evening,)):
            for tally in self._tallies_of(unpack(stored, Played)):
                if tallies.setdefault(tally.sums.key, tally) is not tally:
                    tallies[tally.sums.key].add(tally)
        return [tally.total() for tally in tallies.values()]

    def add(self, record: str, result: GameResult, ended: Moment) -> Played:
        """Adds the latest game, unless the game of that `record` is already here."""
        if found := self.find(record):
            return found
        last = self.last()
        played = Played(
            last.number + 1 if last else 1, record, evening_after(last, ended, record), ended, result
        )
        self.insert(played)
        return played

    def insert(self, played: Played) -> None:
        self._write("INSERT", played)
        for tally in self._tallies_of(played):
            self._tally(tally.sums).add(tally)

    def set_clock(self, now: Moment) -> list[Played]:
        """Redates the games that ended in this boot before its clock was set, and returns them."""
        early: list[Played] = []
        last = self.last()
        while last and last.ended.can_be_dated_by(now):
            early.insert(0, last)
            last = self.before(last.number)
        for index, played in enumerate(early):
            ended = played.ended.dated_by(now)
            last = early[index] = replace(
                played, ended=ended, evening=evening_after(last, ended, played.record)
            )
            self._write("REPLACE", last)
        return early

    def retire(self, retired: Retired) -> None:
        """Applies the merges and deletions that are not yet here."""
        new = {person: into for person, into in retired.items() if person not in self.retired}
        if not new:
            return
        self.retired |= new
        self._run_many("INSERT INTO retired VALUES (?)", [(pack(change),) for change in new.items()])
        for total in self.totals():
            if total.person in new:
                tally = self._tally(total)
                del self._changed[total.key]
                self._run("DELETE FROM totals WHERE player = ? AND game = ?", total.key)
                if heir := self._heir(total.person):
                    tally.sums = replace(total, person=heir, last_game=0)
                    self._tally(tally.sums).add(tally)

    def save_totals(self) -> None:
        rows = [
            (*key, pack(each.total()), pack(dict(each.slaps_by_ms))) for key, each in self._changed.items()
        ]
        if rows:
            self._run_many("REPLACE INTO totals VALUES (?, ?, ?, ?)", rows)
        self._changed.clear()

    def _write(self, verb: str, played: Played) -> None:
        row = (played.number, played.record, played.evening, pack(played))
        self._run(f"{verb} INTO games VALUES (?, ?, ?, ?)", row)

    def _tally(self, of: Total) -> Tally:
        """The stored tally of that player and game, which `save_totals` will write back."""
        if of.key not in self._changed:
            row = self._run(
                "SELECT total, slaps_by_ms FROM totals WHERE player = ? AND game = ?", of.key
            ).fetchone()
            self._changed[of.key] = (
                Tally(unpack(row[0], Total), Counter(unpack(row[1], dict[int, int])))
                if row
                else Tally(Total(of.person, of.name, of.game))
            )
        return self._changed[of.key]

    def _tallies_of(self, played: Played) -> Iterator[Tally]:
        for then in played.result.seats:
            if (seat := self._now(then)) and not seat.computer:
                is_own = seat.person in (None, then.person or person_id(then.name))
                yield Tally.of(seat, played.result.game, played.number if is_own else 0)

    def _now(self, seat: SeatResult) -> SeatResult | None:
        """The seat with its person's present id, or None if deleted. Old records give only names."""
        if seat.computer or (seat.person is None and _GUEST.fullmatch(seat.name)):
            return seat
        heir = self._heir(seat.person or person_id(seat.name))
        return replace(seat, person=heir) if heir else None

    def _heir(self, person: str | None) -> str | None:
        for _ in self.retired:  # bounded, since two copies of the program could merge in a circle
            if person is None or person not in self.retired:
                break
            person = self.retired[person]
        return person


def evening_after(last: Played | None, moment: Moment, record: str | None) -> int:
    """The evening of `last`, or the next if `moment` is no part of it. `record` names the game then."""
    if last is None:
        return 1
    carried_on = record is not None and began_in(record, last.ended.boot)
    return last.evening + (not same_evening(last.ended, moment, carried_on))


def _as_guest(seat: SeatResult) -> SeatResult:
    return replace(seat, person=None, name=f"Player {seat.seat}")
