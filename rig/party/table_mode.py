"""The base of the modes that work on the table."""

from rig.party.table import Table
from rig.party.ui.mode import Mode
from rig.party.view import SeatView


class TableMode(Mode):
    """Shows everybody who is seated, lights their lamps, and closes on the host button."""

    def __init__(self, table: Table) -> None:
        super().__init__(lambda: table.now_ns)
        self.table = table

    def seat_views(self) -> tuple[SeatView, ...]:
        return tuple(map(self.table.seating.view, self.table.seating.playing))

    def lamps(self) -> frozenset[int]:
        return frozenset(self.table.seating.people)

    def host(self) -> None:
        self.table.close()
