"""Builds a history anew, from whatever can be read of earlier ones and from the records that are kept."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from rig.api.record import require
from rig.party.scores.league import SeriesResult
from rig.store.history.database import DamagedHistory, transaction, unpack
from rig.store.history.record_folder import RecordFile
from rig.store.history.tables import History, Played, evening_after
from rig.store.history.version_1 import version_1_games
from rig.store.moments import Moment
from rig.store.records.journal import Journal

Reader = Callable[[sqlite3.Connection, str], Iterator[Played | None]]


def copy_games(source: Path, history: History) -> bool:
    """Adds the sound games of a history of any version. Returns whether all of them were sound."""
    if not source.exists():
        return True
    return any(_copied(source, read, history) for read in (_version_2_games, version_1_games))


def _copied(source: Path, read: Reader, history: History) -> bool:
    for order in ("ASC", "DESC"):  # a damaged page ends a query, so the games beyond it are read backwards
        sound = order == "ASC"
        with suppress(DamagedHistory), transaction(source, writing=False) as database:
            if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                return True
            for played in read(database, order):
                if played is None:
                    sound = False
                elif not (history.find(played.record) or history.numbered(played.number)):
                    history.insert(played)
            return sound
    return False


def _version_2_games(database: sqlite3.Connection, order: str) -> Iterator[Played | None]:
    for (stored,) in database.execute(f"SELECT played FROM games ORDER BY number {order}"):
        try:
            yield unpack(stored, Played)
        except DamagedHistory:
            yield None


def copy_series(source: Path, history: History) -> None:
    """Adds the matches and tournaments that can still be read. Their records are kept too."""
    if source.exists():
        with suppress(DamagedHistory), transaction(source, writing=False) as database:
            for number, stored in database.execute("SELECT number, result FROM series"):
                with suppress(DamagedHistory):
                    history.add_series(unpack(stored, SeriesResult), number)


def add_series_records(files: list[tuple[int, Path]], history: History) -> list[Path]:
    """Returns those that are damaged, and that the history does not have either."""
    lost = []
    for number, path in files:
        try:
            record = Journal.load(path).series()
            require(record.ended, "it is cut short")
            history.add_series(record.result(), number)
        except (ValueError, OSError):
            if not any(path.stem.endswith(result.id) for result in history.league()):
                lost.append(path)
    return lost


def add_records(files: list[RecordFile], history: History) -> None:
    """Adds each game that is missing, under its own number and evening where those are known."""
    for file in files:
        if history.find(file.record):
            continue
        try:
            result = Journal.load(file.path).result()
            ended = Moment(file.path.stat().st_mtime)
        except (ValueError, OSError):
            continue
        last = history.last()
        number = last.number + 1 if last and history.numbered(file.number) else file.number
        evening = file.evening or evening_after(history.before(number), ended, None)
        if following := history.after(number):
            evening = min(evening, following.evening)
        history.insert(Played(number, file.record, evening, ended, result))
