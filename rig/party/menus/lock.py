"""Locks the menus against children. The key is being able to read."""

from dataclasses import replace

from rig.api.scene import Item
from rig.api.sounds import Sfx
from rig.api.speech import Line
from rig.party.inputs import SECOND, Press
from rig.party.menus.menu import Entry
from rig.party.table import Table
from rig.party.table_mode import TableMode
from rig.party.view import AnyScene, PageScene

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
PRESSES = 3
IDLE_NS = 15 * SECOND


def is_locked(table: Table) -> bool:
    return "lock" in table.notes


def guarded(table: Table, entry: Entry) -> Entry:
    """While the menus are locked, choosing it asks for the key."""
    if not is_locked(table):
        return entry
    return Entry(replace(entry.item, help="Locked."), lambda _: table.open(Unlock(table)))


def lock_entry(table: Table) -> Entry:
    def lock(seat: int) -> None:
        table.note("lock", {"format": 1})
        table.home()
        table.notice.show("The menus are locked. Games can still be chosen.")

    return Entry(Item("Lock the menus", help="Children can choose games, but change nothing."), lock)


class Unlock(TableMode):
    """Asks in words for three buttons. A wrong one closes it."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._key = table.rng.choices(table.seating.buttons or [1], k=PRESSES)
        self._pressed = 0
        self._asking = f"To unlock the menus, press buttons {', '.join(_NUMBERS[n - 1] for n in self._key)}."

    def scene(self) -> AnyScene:
        return PageScene("Locked", (self._asking,))

    def hint(self) -> str:
        return "Host button: back"

    def begin(self) -> None:
        self.timers.after(IDLE_NS, self.table.close)
        if self.table.devices.screen != "seen":
            self.table.say(Line(self._asking), written=True)

    def press(self, press: Press) -> bool:
        if press.seat != self._key[self._pressed]:
            self.table.emit(Sfx.BACK)
            self.table.close()
            return False
        self._pressed += 1
        self.table.emit(Sfx.TICK)
        if self._pressed == PRESSES:
            self.table.note("lock", None)
            self.table.close()
            self.table.notice.show("The menus are unlocked.")
        return False
