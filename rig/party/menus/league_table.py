"""The league table on the box."""

from rig.api.scene import Item, Ranking, Row, Scene
from rig.party.inputs import HOST, Command
from rig.party.menus.menu import Entry, Menu
from rig.party.scores.league import League
from rig.party.table import Table
from rig.party.table_mode import TableMode
from rig.party.view import ordinal

ROWS_A_PAGE = 8


def league_ranking(table: Table) -> Ranking:
    names = {person.id: person.name for person in table.people.recent_first()}
    rows = []
    for place, person, line in League.read(table.notes).named(names):
        cells = ordinal(place), str(line.points), str(line.won), str(line.played)
        rows.append(Row(names[person], cells, (), "accent" if place == 1 else "plain"))
    return Ranking(tuple(rows), ("Place", "Points", "Won", "Played"))


class LeagueTable(TableMode):
    """A page at a time."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._first = 0

    def scene(self) -> Scene:
        ranking = league_ranking(self.table)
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
        if self._first >= len(league_ranking(self.table).rows):
            self.table.close()

    def hold(self, seat: int) -> None:
        def clear(chooser: int) -> None:
            self.table.note("league", None)
            self.table.close_from(self)

        yes = [Entry(Item("Clear the table"), clear)]
        self.table.open(Menu(self.table, "A new league?", lambda: yes, "Every point is forgotten.", index=1))

    def command(self, command: Command) -> None:
        if command.action in ("next", "choose"):
            self.tap(HOST)
