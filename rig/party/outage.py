"""What the table sees while the panel is away."""

from rig.api.speech import Line
from rig.party.table import Table
from rig.party.table_mode import TableMode
from rig.party.view import AnyScene, PageScene

LOST = Line("The buttons are not connected.")
PLUG_IN = Line("Plug them back in, and play will carry on.")


class Outage(TableMode):
    def __init__(self, table: Table, reason: str) -> None:
        super().__init__(table)
        self._reason = reason

    def scene(self) -> AnyScene:
        return PageScene("Paused", (f"{LOST.text} {self._reason}", PLUG_IN.text))

    def begin(self) -> None:
        self.table.say(LOST, PLUG_IN, written=True)

    def host(self) -> None:
        """Only the panel's return ends it."""
