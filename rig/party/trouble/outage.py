"""Stops play while the buttons or the screen are away, and carries on when they are back."""

from rig.api.scene import Item
from rig.api.speech import Line
from rig.party.hosting.host import running_game
from rig.party.inputs import SECOND, Input
from rig.party.menus.menu import Entry, Menu
from rig.party.menus.usb_buttons import ChooseButtons
from rig.party.table import Table
from rig.party.table_mode import TableMode
from rig.party.usb_news import ButtonFound
from rig.party.view import AnyScene, PageScene

LOST = Line("The buttons are not connected.")
PLUG_IN = Line("Plug them back in, and play will carry on.")
NO_SCREEN = Line("The screen has gone, so the game is paused.")
OTHER_BUTTONS = "To use other buttons, hold one of them for two seconds."


class Outage(TableMode):
    """The panel is away."""

    def scene(self) -> AnyScene:
        devices = self.table.devices
        paragraphs = f"{LOST.text} {devices.panel_lost}", PLUG_IN.text, *[OTHER_BUTTONS] * devices.usb
        return PageScene("Paused", paragraphs)

    def begin(self) -> None:
        self.table.say(LOST, PLUG_IN, written=True)

    def observe(self, happened: Input) -> None:
        if isinstance(happened, ButtonFound) and happened.held_ns >= 2 * SECOND:
            self.table.open(ChooseButtons(self.table))

    def host(self) -> None:
        """Only the panel's return ends it."""


class Blackout(Menu):
    """The screen is away in mid-game."""

    def __init__(self, table: Table) -> None:
        entries = [
            Entry(Item("Carry on without it"), self._play_blind),
            Entry(Item("End this game"), self._end),
        ]
        super().__init__(table, "Paused", lambda: entries, NO_SCREEN.text, back="")

    def begin(self) -> None:
        if self.table.devices.screen == "lost":
            self.table.say(NO_SCREEN, written=True)

    def host(self) -> None:
        """A choice, or the screen's return, ends it."""

    def _play_blind(self, seat: int) -> None:
        self.table.devices.playing_blind = True

    def _end(self, seat: int) -> None:
        if game := running_game(self.table):
            game.finish(completed=False)


def follow_devices(table: Table) -> None:
    """Opens or closes these modes as the devices stand. Call it after anything has happened."""
    devices = table.devices
    dark = devices.screen == "starting" or (devices.screen == "lost" and not devices.playing_blind)
    if isinstance(table.mode, Outage) and devices.panel_lost is None:
        table.close()
    if isinstance(table.mode, Blackout) and not dark:
        table.close()
    if devices.panel_lost is not None and not isinstance(table.mode, Outage | ChooseButtons):
        table.open(Outage(table))
    elif dark and table.mode.is_game:
        table.open(Blackout(table))
