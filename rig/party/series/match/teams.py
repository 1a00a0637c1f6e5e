"""Changing teams between a match's rounds."""

from collections.abc import Callable

from rig.api.sounds import Sfx
from rig.api.speech import Line
from rig.party.menus.seats import SeatScreen
from rig.party.records.match import TEAMS, Match
from rig.party.series.host import SeriesHost

CHANGE_TEAMS = Line("Slap your button to change teams.")


class ChangingTeams(SeatScreen):
    """Each slap takes that player to the other team."""

    title, line = "Teams", CHANGE_TEAMS

    def __init__(self, host: SeriesHost[Match], put_on_team: Callable[[str, int], object]) -> None:
        super().__init__(host.ui, host.table.roster)
        self._host = host
        self._put_on_team = put_on_team
        self._changing: set[int] = set()

    def _team(self, seat: int) -> tuple[str, int] | None:
        """Who is in the seat, and the team that they will be on."""
        cards = self._host.state.cards
        id = next((id for id in cards if cards[id].seat == seat), None)
        return (id, cards[id].team ^ (seat in self._changing)) if id else None

    def cells(self, seat: int) -> tuple[str, ...]:
        found = self._team(seat)
        return (TEAMS[found[1]] if found else "",)

    def slapped(self, seat: int) -> None:
        if not self._roster.join(seat) and self._team(seat):
            self._changing ^= {seat}
            self.ui.voice.emit(Sfx.TICK)

    def host(self) -> None:
        super().host()
        for id, team in filter(None, map(self._team, sorted(self._changing))):
            self._put_on_team(id, team)
