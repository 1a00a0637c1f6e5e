"""The league table on the box."""

from rig.api.scene import Item, Ranking, Row, Scene
from rig.party.inputs import HOST, Command
from rig.party.menus.menu import Entry, Menu
from rig.party.notes import Notes
from rig.party.people.known import People
from rig.party.scores.league import League
from rig.party.ui.mode import Mode, Ui
from rig.party.view import ordinal

ROWS_A_PAGE = 8


def league_ranking(people: People, notes: Notes) -> Ranking:
    names = {person.id: person.name for person in people.recent_first()}
    rows = []
    for place, person, line in League.read(notes).named(names):
        cells = ordinal(place), str(line.points), str(line.won), str(line.played)
        rows.append(Row(names[person], cells, (), "accent" if place == 1 else "plain"))
    return Ranking(tuple(rows), ("Place", "Points", "Won", "Played"))


class LeagueTable(Mode):
    """A page at a time."""

    def __init__(self, ui: Ui, people: People, notes: Notes) -> None:
        super().__init__(ui)
        self._people = people
        self._notes = notes
        self._first = 0

    def scene(self) -> Scene:
        ranking = league_ranking(self._people, self._notes)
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
        if self._first >= len(league_ranking(self._people, self._notes).rows):
            self.ui.modes.close()

    def hold(self, seat: int) -> None:
        def clear(chooser: int) -> None:
            self._notes.keep("league", None)
            self.ui.modes.close_from(self)

        yes = [Entry(Item("Clear the table"), clear)]
        self.ui.modes.open(Menu(self.ui, "A new league?", lambda: yes, "Every point is forgotten.", index=1))

    def command(self, command: Command) -> None:
        if command.action in ("next", "choose"):
            self.tap(HOST)
