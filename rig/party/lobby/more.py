"""The menu that the host button opens in the lobby. What a table does most often comes first."""

from rig.api.scene import Item
from rig.party.effects import Stop
from rig.party.lobby.game_over import Scoreboard
from rig.party.menus.button_test.mode import ButtonTest
from rig.party.menus.league_table import LeagueTable
from rig.party.menus.lock import lock_entry
from rig.party.menus.menu import Entry, Menu, opening
from rig.party.menus.names import people_menu
from rig.party.menus.phones import phones_entry
from rig.party.menus.seats import HeadStarts, Leaving, Naming
from rig.party.menus.settings import group_entry, style_entry
from rig.party.menus.sound import sound_entry
from rig.party.menus.this_box import ThisBox
from rig.party.menus.usb_buttons import ChooseButtons
from rig.party.roster import clear_seats
from rig.party.series.tournament.entering import Entering
from rig.party.settings.options import SOUND, option_groups
from rig.party.table import Table


def more_menu(table: Table) -> Menu:
    def new_table(seat: int) -> None:
        clear_seats(table)
        table.home()

    def entries() -> list[Entry]:
        off = Entry(Item("Shut down now"), lambda _: table.emit(Stop(power_off=True)))
        shut_down = opening(table, "Shut down", lambda: Menu(table, "Shut down?", lambda: [off], index=1))
        return [
            opening(table, "Leave the table", lambda: Leaving(table)),
            opening(table, "Head starts", lambda: HeadStarts(table), "For younger or slower players."),
            Entry(Item("New table", help="Clears every seat."), new_table),
            style_entry(table),
            phones_entry(table),
            opening(table, "Options", lambda: Menu(table, "Options", options), "Names, rules and sound."),
            opening(table, "Scores", lambda: Scoreboard(table), "The evening so far."),
            opening(table, "Tournament", lambda: Entering(table), "Heats and a final, for up to 64."),
            opening(table, "League", lambda: LeagueTable(table), "Every match and tournament, added up."),
            lock_entry(table),
            opening(table, "This box", lambda: ThisBox(table), "Its address, Wi-Fi and version."),
            opening(table, "Test the buttons", lambda: ButtonTest(table), "Finds a wrong or loose wire."),
            *[opening(table, "Choose the buttons", lambda: ChooseButtons(table))] * table.devices.usb,
            *[shut_down] * table.can_power_off,
        ]

    def options() -> list[Entry]:
        return [
            opening(table, "Names", lambda: Naming(table), "Say who is in each seat."),
            opening(table, "People", lambda: people_menu(table), "Rename, merge or delete."),
            sound_entry(table),
            *(group_entry(table, group) for group in option_groups(table.games) if group is not SOUND),
        ]

    return Menu(table, "More", entries)
