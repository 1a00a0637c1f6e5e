"""Small JSON objects that the party keeps through a restart."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rig.party.effects import Noted

Note = dict[str, Any]


class Notes(Mapping[str, Note]):
    """By name. Each has its own `format`."""

    def __init__(self, stored: Mapping[str, Note], emit: Callable[[Noted], object]) -> None:
        self._notes = dict(stored)
        self._emit = emit

    def __getitem__(self, name: str) -> Note:
        return self._notes[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._notes)

    def __len__(self) -> int:
        return len(self._notes)

    def keep(self, name: str, note: Note | None) -> None:
        """None forgets it."""
        if self.get(name) == note:
            return
        if note is None:
            del self._notes[name]
        else:
            self._notes[name] = note
        self._emit(Noted(name, note))
