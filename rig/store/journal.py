"""The record of a game in progress, on disk after every event.

The file is born whole, by a rename, and each line is synced before the next is written. So a power cut
can tear only the last line, and any other flaw is damage.
"""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from rig.api.record import Event
from rig.store.durable import move, sync_folder, write_whole
from rig.store.records import LIMIT_BYTES, decode_event, encode_events


class Journal:
    def __init__(self, name: str, events: list[Event], path: Path | None = None) -> None:
        self.name = name  # unique, and the game's key in the history
        self.events = events
        self.path = path
        self._saved = len(events) if path else 0
        self._may_be_torn = True

    @classmethod
    def begin(cls, start: Event) -> "Journal":
        return cls(f"{time.strftime('%Y%m%d-%H%M')}-{start['game']}-{secrets.token_hex(4)}", [start])

    @classmethod
    def load(cls, path: Path) -> "Journal":
        """Raises `ValueError` if it is damaged, or `NewerRecord`."""
        with path.open("rb") as file:
            lines = file.read(LIMIT_BYTES).removesuffix(b"\n").split(b"\n")
        events: list[Event] = []
        for number, line in enumerate(lines, 1):
            try:
                events.append(decode_event(line.decode(), first=not events))
            except ValueError:
                if not events or number < len(lines):
                    raise
        return cls(path.stem, events, path)

    @property
    def ended(self) -> bool:
        return bool(self.events[-1]["event"] == "end")

    @property
    def behind(self) -> bool:
        return self._saved < len(self.events)

    def save(self, folder: Path) -> None:
        """Brings the file up to date. After a failure, the next call writes all of it afresh."""
        if not self.behind:
            return
        may_be_torn, self._may_be_torn = self._may_be_torn, True
        self.path = self.path or folder / f"{self.name}.jsonl"
        if not may_be_torn and self.path.exists():
            with self.path.open("ab") as file:
                for event in self.events[self._saved :]:
                    file.write(encode_events([event]))
                    file.flush()
                    os.fsync(file.fileno())
        else:
            write_whole(self.path, encode_events(self.events))
        self._saved, self._may_be_torn = len(self.events), False

    def move_to(self, folder: Path) -> None:
        if self.path:
            move(self.path, folder / self.path.name)
            self.path = folder / self.path.name

    def delete(self) -> None:
        if self.path:
            with suppress(FileNotFoundError):
                self.path.unlink()
                sync_folder(self.path.parent)
