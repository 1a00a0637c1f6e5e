"""Offers a joystick that is plugged in while the simulator runs."""

from typing import TYPE_CHECKING

from rig.clock import now_ns
from rig.loop import Loop
from rig.party.inputs import SECOND, Notice

if TYPE_CHECKING:
    from rig.panel.usb.offers import Offers

START_AFTER_NS = 1 * SECOND  # so that it does not delay the lobby


class JoystickWatch:
    """`chosen` once somebody has pressed a joystick's button in the lobby."""

    def __init__(self, loop: Loop, active: bool) -> None:
        self.chosen = False
        self._loop = loop
        self._start_ns = now_ns() + START_AFTER_NS if active else None
        self._offers: Offers | None = None

    def accepted(self) -> bool:
        """Call it on each turn of the loop."""
        idle = not self._loop.party.table.ui.modes.seats_are_fixed
        if self._start_ns is not None and idle and now_ns() >= self._start_ns:
            from rig.panel.usb.offers import Offers
            from rig.panel.usb.sources import open_source

            self._start_ns = None
            self._offers = Offers(
                open_source(lambda: None), lambda text: self._loop.post(Notice(now_ns(), text))
            )
        self.chosen |= bool(self._offers and self._offers.accepted(idle))
        return self.chosen

    def close(self) -> None:
        if self._offers:
            self._offers.close()
