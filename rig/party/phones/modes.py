"""The screens that invite phones."""

from collections.abc import Callable

from rig.api.scene import Item
from rig.api.speech import Line
from rig.party.inputs import Press
from rig.party.menu import Entry, Menu
from rig.party.phones.desk import Reception
from rig.party.roster import join
from rig.party.table import Table

SCAN_TO_SIT = Line("Scan the code, type your name, then slap your button.")
SCAN_TO_TAKE_OVER = Line("Scan the code and choose your seat. Slap its button, then press the host button.")
SCAN_TO_SET_UP = Line("Scan the code, tap Set up, then press the host button.")


class GatherPhones(Menu, Reception):
    """`then` runs with this mode still on top: it swaps in the game, or closes back to a paused one."""

    offer = "seats"

    def __init__(self, table: Table, then: Callable[[], None]) -> None:
        self._line = SCAN_TO_TAKE_OVER if table.in_game else SCAN_TO_SIT
        self._then = then
        super().__init__(
            table, "Hands on phones", self._going_on, self._line.text, "" if table.in_game else "Back"
        )

    def begin(self) -> None:
        self.table.say(self._line, written=True)

    def press(self, press: Press) -> bool:
        return self.table.in_game or not join(self.table, press.seat)

    def lamps(self) -> frozenset[int]:
        return frozenset(seat for seat, connected in self.table.seating.phones.items() if connected)

    def _going_on(self) -> list[Entry]:
        people, ready = len(self.table.seating.people), len(self.lamps())
        help = "Everyone has a phone." if ready == people else "Anyone without a phone plays by button."
        item = Item("Done" if self.table.in_game else "Play", f"{ready} of {people} on phones", help)
        return [Entry(item, lambda _: self._then())]


class PhoneSetup(Menu, Reception):
    offer = "setup"

    def __init__(self, table: Table) -> None:
        super().__init__(table, "Set up from a phone", list, back="Done")

    def begin(self) -> None:
        self.table.say(SCAN_TO_SET_UP, written=True)
