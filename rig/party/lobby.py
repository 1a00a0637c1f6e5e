"""The lobby, where people join and choose a game, and the menus that open from it."""

from dataclasses import replace
from functools import partial

from rig.api.game import Game
from rig.api.scene import Item
from rig.api.speech import Line
from rig.party.attract import Attract
from rig.party.button_test.mode import ButtonTest
from rig.party.effects import Stop
from rig.party.inputs import SECOND, Command, Press
from rig.party.menu import Entry, Menu, opening
from rig.party.option_menus import group_entry, option_entry, style_entry
from rig.party.options import PLAYERS, option_groups
from rig.party.pages import Pages, how_to_play
from rig.party.phones.modes import PhoneSetup
from rig.party.roster import join, leave
from rig.party.scores import Scoreboard
from rig.party.single_game import choose_game, play
from rig.party.table import Table
from rig.party.view import AnyScene, LobbyScene, SeatView

SLAP_TO_JOIN = Line("Slap your button to join.")

IDLE_NS = 90 * SECOND


class Lobby(Menu):
    def __init__(self, table: Table) -> None:
        super().__init__(table, "Slapbox", self._main_entries, back="")

    def scene(self) -> AnyScene:
        return LobbyScene(self.choices() if self.table.seating.people else None)

    def hint(self) -> str:
        if self.table.seating.people:
            return "Slap to join  ·  Tap: next  ·  Hold: choose"
        return SLAP_TO_JOIN.text

    def seat_views(self) -> tuple[SeatView, ...]:
        seating = self.table.seating
        return tuple(map(seating.view, sorted({*seating.buttons, *seating.playing})))

    def begin(self) -> None:
        self.table.say(SLAP_TO_JOIN, written=True)
        self._restart_idling()

    def carry_on(self) -> None:
        settings = self.table.settings.table
        self.table.seating.fill(settings.players, settings.computers)
        self._restart_idling()

    def _restart_idling(self) -> None:
        self.timers.clear()
        self.timers.after(IDLE_NS, lambda: self.table.open(Attract(self.table)))

    def press(self, press: Press) -> bool:
        self._restart_idling()
        return not join(self.table, press.seat)

    def command(self, command: Command) -> None:
        self._restart_idling()
        if self.table.seating.people:
            super().command(command)

    def host(self) -> None:
        self.table.open(Menu(self.table, "More", self._more_entries))

    def _main_entries(self) -> list[Entry]:
        table = self.table
        players = option_entry(table, PLAYERS)
        return [
            *(
                Entry(Item(game.title, help=game.rule.text), partial(self._play, game))
                for game in table.games.games()
            ),
            replace(players, item=replace(players.item, value=str(len(table.seating.playing)))),
            opening(
                table,
                "How to play",
                lambda: Menu(table, "How to play", self._learning_entries),
                "The rules, and a practice game.",
            ),
            Entry(Item("More", help="House rules, names, sound, scores and leaving."), lambda _: self.host()),
        ]

    def _play(self, game: Game, seat: int) -> None:
        choose_game(self.table, game)

    def _learning_entries(self) -> list[Entry]:
        table = self.table

        def practise(game: Game, seat: int) -> None:
            play(table, game, practice=True)

        entries = []
        for game in table.games.games():
            pages = how_to_play(game, table.settings.rules_of(game))
            entries.append(opening(table, game.title, partial(Pages, table, pages)))
            entries.append(
                Entry(Item(f"{game.title}: practice", help="Not scored."), partial(practise, game))
            )
        return entries

    def _more_entries(self) -> list[Entry]:
        table = self.table
        entries = [
            style_entry(table),
            opening(
                table, "Options", lambda: Menu(table, "Options", self._option_entries), "Rules and sound."
            ),
            opening(table, "Set up from a phone", lambda: PhoneSetup(table), "Names, and every option."),
            opening(table, "Scores", lambda: Scoreboard(table), "The evening so far."),
            opening(table, "Leave the table", lambda: Menu(table, "Who is leaving?", self._leaving_entries)),
            opening(table, "Test the buttons", lambda: ButtonTest(table), "Finds a wrong or loose wire."),
        ]
        if table.can_power_off:
            confirm = [Entry(Item("Shut down now"), lambda _: table.emit(Stop(power_off=True)))]
            entries.append(
                opening(table, "Shut down", lambda: Menu(table, "Shut down?", lambda: confirm, index=1))
            )
        return entries

    def _option_entries(self) -> list[Entry]:
        return [group_entry(self.table, group) for group in option_groups(self.table.games)]

    def _leaving_entries(self) -> list[Entry]:
        def choose(seat: int, chooser: int) -> None:
            self.table.home()
            leave(self.table, seat)

        people = sorted(self.table.seating.people)
        return [
            Entry(Item(self.table.seating.name(seat).text, f"Seat {seat}"), partial(choose, seat))
            for seat in people
        ]
