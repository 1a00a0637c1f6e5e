"""The league table on the box."""

from functools import partial
from typing import Literal

from rig.api.scene import Item, Ranking, Row, Scene
from rig.party.inputs import HOST, Command
from rig.party.menus.menu import Entry, Menu
from rig.party.people.known import People
from rig.party.records.shelf import Shelf
from rig.party.scores.league import League
from rig.party.ui.mode import Mode, Ui
from rig.party.view import ordinal

ROWS_A_PAGE = 8


def league_ranking(people: People, league: League) -> Ranking:
    rows = []
    for place, person, line in league.ranking(people.get):
        known = people.get(person)
        cells = ordinal(place), str(line.points), str(line.won), str(line.played)
        rows.append(Row(known.name if known else "", cells, (), "accent" if place == 1 else "plain"))
    return Ranking(tuple(rows), ("Place", "Points", "Won", "Played"))


class LeagueTable(Mode):
    """A page at a time."""

    def __init__(self, ui: Ui, people: People, league: League, shelf: Shelf) -> None:
        super().__init__(ui)
        self._ranking = league_ranking(people, league)
        self._league = league
        self._shelf = shelf
        self._first = 0

    def scene(self) -> Scene:
        ranking = self._ranking
        if rows := ranking.rows[self._first :][:ROWS_A_PAGE]:
            return Scene((Ranking(rows, ranking.headings),), "League")
        return Scene(
            (), "League", "No points yet", "Named players earn them in party matches and tournaments."
        )

    def seat_views(self) -> tuple[()]:
        return ()

    def hint(self) -> str:
        return "Tap: next  ·  Hold: start a new league"

    def tap(self, seat: int) -> None:
        self._first += ROWS_A_PAGE
        if self._first >= len(self._ranking.rows):
            self.ui.modes.close()

    def hold(self, seat: int) -> None:
        def change(how: Literal["new", "back"], chooser: int) -> None:
            self._shelf.change_league(how)
            self.ui.modes.close_from(self)
            self.ui.voice.notice.show(
                "A new league has begun." if how == "new" else "The last league is back."
            )

        entries = [Entry(Item("Clear the league", help="It can be brought back."), partial(change, "new"))]
        if self._league.has_an_earlier:
            item = Item("Bring back the last league", help="Points won since are added to it.")
            entries.append(Entry(item, partial(change, "back")))
        menu = Menu(
            self.ui, "A new league?", lambda: entries, "Everybody starts from nothing.", index=len(entries)
        )
        self.ui.modes.open(menu)

    def command(self, command: Command) -> None:
        if command.action in ("next", "choose"):
            self.tap(HOST)
