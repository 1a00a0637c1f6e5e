"""Takes each game from its first event to the archive, and picks up whatever a power cut left half done.

Each running copy of the program locks a numbered folder in `playing/` for its journal. When a game ends:
the journal gets its `end`, the history gets its result, and the journal moves to the records. The second
step may be repeated, so a journal found with an `end` simply goes through the last two again.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import BaseFileLock, Timeout

from rig.api.record import Event
from rig.party.results import Memory
from rig.store.archive import Archive, checked_result
from rig.store.durable import set_aside
from rig.store.evening import Moment
from rig.store.history import Newer
from rig.store.journal import Journal
from rig.store.locks import lock
from rig.store.records import NewerRecord

MOST_COPIES = 16


class Warnings:
    """Tells the table of each kind of trouble once."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._told: set[str] = set()

    def tell(self, text: str, kind: str = "") -> None:
        if (kind or text) not in self._told:
            self._told.add(kind or text)
            self._tell(text)

    @contextmanager
    def of_the_disk(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.tell(
                f"Cannot save: {(error.strerror or 'the files are busy').lower()}. Play goes on.", "disk"
            )
        except Newer:
            self.tell("The score history is from a newer Slapbox, and is left as it is. Upgrade to use it.")


class Games:
    def __init__(self, folder: Path, limit_bytes: int, warnings: Warnings, now: Callable[[], Moment]) -> None:
        self._playing = folder / "playing"
        self._archive = Archive(folder, limit_bytes, warnings.tell)
        self._warnings = warnings
        self._now = now
        self._slot: tuple[Path, BaseFileLock] | None = None
        self._current: Journal | None = None
        self._unfiled: list[tuple[Journal, Moment]] = []
        self._interrupted = False

    def recall(self, resumable: Callable[[list[Event]], bool]) -> Memory:
        with self._warnings.of_the_disk():
            own = self._folder()
            self._current = self._sweep(own, resumable)
            for other in self._playing.iterdir():
                if other != own and any(other.glob("*.jsonl")):
                    with suppress(Timeout), lock(other / "lock", wait_s=0):
                        orphan = self._sweep(other, resumable)
                        if orphan and not self._current:
                            orphan.move_to(own)
                            self._current = orphan
        memory = Memory()
        with self._warnings.of_the_disk():
            memory = self._archive.recall(self._now(), self._interrupted)
        return replace(memory, unfinished=tuple(self._current.events if self._current else ()))

    def record(self, event: Event) -> None:
        if event["event"] == "start":
            self.abandon()
            self._current = Journal.begin(event)
        elif self._current:
            self._current.events.append(event)
        else:
            return
        if self._current.ended:
            self._unfiled.append((self._current, self._now()))
            self._current = None
            self._file_finished()
        else:
            with self._warnings.of_the_disk():
                self._current.save(self._folder())

    def abandon(self) -> None:
        journal, self._current = self._current, None
        if journal:
            with self._warnings.of_the_disk():
                journal.delete()

    def close(self) -> None:
        """Makes a last try at whatever the disk refused."""
        self._file_finished()
        if self._current and self._current.behind:
            with self._warnings.of_the_disk():
                self._current.save(self._folder())
        if self._slot:
            self._slot[1].release()
            self._slot = None

    def _folder(self) -> Path:
        for number in range(1, MOST_COPIES + 1):
            if self._slot:
                break
            folder = self._playing / str(number)
            with suppress(Timeout):
                held = lock(folder / "lock", wait_s=0)
                held.acquire()
                self._slot = folder, held
        if not self._slot:
            raise OSError(None, "too many copies of the program are running")
        return self._slot[0]

    def _file_finished(self) -> None:
        waiting, self._unfiled = self._unfiled, []
        self._unfiled = [each for each in waiting if not self._filed(*each)]

    def _filed(self, journal: Journal, ended: Moment) -> bool:
        # On a disk that is nearly full, either of these may work without the other.
        with self._warnings.of_the_disk():
            journal.save(self._folder())
        with self._warnings.of_the_disk():
            self._archive.count(journal, ended, self._interrupted)
            if journal.path and not journal.behind:
                self._archive.shelve(journal.path)
                return True
        if journal.behind:
            with self._warnings.of_the_disk():
                journal.delete()  # or the next start would offer to resume a game that is over
        return False

    def _sweep(self, folder: Path, resumable: Callable[[list[Event]], bool]) -> Journal | None:
        """Files the finished games in a locked folder, and returns the one that can be resumed."""
        unfinished = None
        for path in sorted(folder.glob("*.jsonl"), key=lambda path: (path.stat().st_mtime_ns, path)):
            with self._warnings.of_the_disk():
                journal = self._sound(path, resumable)
                if journal is None:
                    continue
                self._interrupted = True
                if journal.ended:
                    ended = Moment(path.stat().st_mtime, self._now().wall_is_right)
                    self._archive.count(journal, ended, interrupted=True)
                    self._archive.shelve(path)
                elif self._archive.has(journal.name):
                    self._archive.shelve(path)  # its end was counted, but never reached the file
                else:
                    if unfinished and unfinished.path:
                        set_aside(unfinished.path)
                    unfinished = journal
        with self._warnings.of_the_disk():
            for draft in folder.glob(".*.draft"):
                draft.unlink()
        return unfinished

    def _sound(self, path: Path, resumable: Callable[[list[Event]], bool]) -> Journal | None:
        try:
            journal = Journal.load(path)
            if journal.ended:
                checked_result(journal)
                return journal
            if resumable(list(journal.events)):
                return journal
        except NewerRecord:
            self._warnings.tell("The last game was saved by a newer Slapbox, and is left as it is.")
            return None
        except (ValueError, LookupError, TypeError, AttributeError):
            pass  # JSON that parses may still hold anything
        set_aside(path)
        self._warnings.tell("The last game's record was damaged, and has been set aside.")
        return None
