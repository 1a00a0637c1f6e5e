"""Watches the buttons for what takes time: one that is leant on, and two that stand in for the host's."""

from functools import partial

from rig.party.hosting.host import running_game
from rig.party.inputs import HOST, SECOND
from rig.party.menus.menu import Menu
from rig.party.table import Table
from rig.party.timers import Timer

LEANING_NS = 5 * SECOND
CHORD_NS = 2 * SECOND
HELD_DOWN = "held down"


class ButtonWatch:
    """Keeps `Seating.trouble`."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._down: dict[int, Timer] = {}
        self._chord: Timer | None = None

    def pressed(self, seat: int) -> None:
        table = self._table
        self.released(seat)
        self._down[seat] = table.timers.after(LEANING_NS, partial(self.trouble, seat, HELD_DOWN))
        # A menu has its own Back, and there the first hand's hold would choose.
        if len(self._down) == 2 and not table.devices.host_button and not isinstance(table.mode, Menu):
            mode = table.mode
            self._chord = table.timers.after(CHORD_NS, lambda: table.mode is mode and mode.host())

    def released(self, seat: int) -> None:
        for timer in (self._down.pop(seat, None), self._chord):
            if timer:
                timer.cancel()
        if self._table.seating.trouble.get(seat) == HELD_DOWN:
            self.trouble(seat, None)

    def release_all(self) -> None:
        for seat in list(self._down):
            self.released(seat)

    def trouble(self, seat: int, kind: str | None) -> None:
        table = self._table
        if kind is None:
            table.seating.trouble.pop(seat, None)
            return
        self.released(seat)
        table.seating.trouble[seat] = kind
        table.gestures.cancel(seat)
        if game := running_game(table):
            game.button_trouble(seat)

    def notice(self) -> str:
        return "  ".join(
            f"{'The host button' if seat == HOST else f'Button {seat}'} is {kind}."
            for seat, kind in sorted(self._table.seating.trouble.items())
        )
