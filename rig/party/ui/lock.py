"""Whether the menus are locked against children. `menus/lock.py` has the screens."""

from collections.abc import Sequence
from random import Random

from rig.party.notes import Note, Notes

PRESSES = 3


class MenuLock:
    """It stays locked through a restart."""

    def __init__(self, notes: Notes, rng: Random) -> None:
        self._notes = notes
        self._rng = rng
        self.locked = notes.read("lock", Note) is not None

    def close(self) -> None:
        self.locked = True
        self._notes.keep("lock", Note())

    def open(self) -> None:
        self.locked = False
        self._notes.keep("lock", None)

    def new_key(self, buttons: Sequence[int]) -> list[int]:
        """The buttons to ask for."""
        return self._rng.choices(buttons or [1], k=PRESSES)
