"""A match's points, standings and awards. Players are told apart by `Seating.key`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from rig.api.record import Event
from rig.party.scores.league import points_for
from rig.party.scores.results import GameResult
from rig.party.series.rounds import SeriesState
from rig.party.view import Award

TEAMS = ("Lions", "Tigers")


@dataclass
class Entrant:
    """One player's match so far."""

    name: str
    team: int = 0
    points: int = 0
    gained: int = 0  # in the latest round
    lowest_place: int = 1  # after any round
    quickest_us: int | None = None
    closest_us: int | None = None  # the least by which they won a race, or were not last
    false_slaps: int = 0


@dataclass(kw_only=True)
class Match(SeriesState):
    """`games` are its rounds' keys, played and planned. `players` are the seats, as in a `start` event."""

    minutes: int
    minutes_played: float = 0
    games: list[str] = field(default_factory=list)
    in_teams: bool = False
    played: int = 0
    entrants: dict[str, Entrant] = field(default_factory=dict)
    team_points: list[int] = field(default_factory=lambda: [0] * len(TEAMS))
    team_gains: list[int] = field(default_factory=lambda: [0] * len(TEAMS))
    players: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def is_final(self) -> bool:
        return self.played == len(self.games) - 1

    def add_round(self, result: GameResult, record: Sequence[Event]) -> None:
        """The final counts double. A team gains the mean of its players' points."""
        seats = [seat for seat in sorted(result.seats, key=lambda s: s.place) if seat.key in self.entrants]
        points = points_for([list(tied) for _, tied in groupby(seats, lambda seat: seat.place)])
        shaves = dict(sorted(filter(None, map(_shave, record)), key=lambda shave: -shave[1]))
        for entrant in self.entrants.values():
            entrant.gained = 0
        for seat in seats:
            entrant = self.entrants[seat.key]
            entrant.gained = 0 if seat.covered else points[seat] * (1 + self.is_final)
            entrant.points += entrant.gained
            entrant.false_slaps += seat.false_slaps
            entrant.quickest_us = _least(entrant.quickest_us, *seat.reactions_us)
            entrant.closest_us = _least(entrant.closest_us, shaves.get(seat.seat))
        for team in range(len(TEAMS)):
            gains = [self.entrants[s.key].gained for s in seats if self.entrants[s.key].team == team]
            self.team_gains[team] = round(sum(gains) / max(len(gains), 1))
            self.team_points[team] += self.team_gains[team]
        for seat in seats:
            entrant = self.entrants[seat.key]
            entrant.lowest_place = max(entrant.lowest_place, self.place_of(entrant))

    def place_of(self, entrant: Entrant) -> int:
        return 1 + sum(other.points > entrant.points for other in self.entrants.values())

    def places(self) -> list[list[str]]:
        """Best first. In teams, everybody has their team's place."""

        def points(key: str) -> int:
            return self.team_points[self.entrants[key].team] if self.in_teams else self.entrants[key].points

        return [list(tied) for _, tied in groupby(sorted(self.entrants, key=points, reverse=True), points)]

    def move(self, player: str, into: str | None, name: str) -> None:
        """A guest has been named, or has left."""
        if (entrant := self.entrants.pop(player, None)) and into:
            entrant.name = name
            entrant.points += self.entrants[into].points if into in self.entrants else 0
            self.entrants[into] = entrant

    def awards(self) -> tuple[Award, ...]:
        """Only those that somebody has earned. Players who tie share one."""

        def award(
            title: str, merit: Callable[[Entrant], int | None], figure: Callable[[Entrant], str]
        ) -> Award:
            merits = [(found, each) for each in self.entrants.values() if (found := merit(each))]
            best = [each for found, each in merits if found == max(found for found, _ in merits)]
            return Award(title, " and ".join(each.name for each in best), figure(best[0]) if best else "")

        def climb(entrant: Entrant) -> str:
            places = entrant.lowest_place - self.place_of(entrant)
            return f"up {places} place{'s' * (places > 1)}"

        found = (
            award("Fastest hand", lambda e: -(e.quickest_us or 0), lambda e: _ms(e.quickest_us)),
            award("Closest shave", lambda e: -(e.closest_us or 0), lambda e: f"by {_ms(e.closest_us)}"),
            award("Itchiest finger", lambda e: e.false_slaps, lambda e: f"{e.false_slaps} false"),
            award("Best comeback", lambda e: max(e.lowest_place - self.place_of(e), 0), climb),
        )
        return tuple(each for each in found if each.who)


def _ms(us: int | None) -> str:
    return f"{(us or 0) / 1000:.{1 if (us or 0) < 10_000 else 0}f} ms"


def _least(*figures: int | None) -> int | None:
    return min((figure for figure in figures if figure is not None), default=None)


def _shave(event: Event) -> tuple[int, int] | None:
    """Who came first in a race, or escaped coming last, and by how many µs."""
    good = [slap for slap in event.get("slaps", ()) if not slap.get("false")]
    if event.get("reason") not in ("first", "last") or "untimed" in event or len(good) < 2:
        return None
    times = sorted((slap["us"] - slap.get("credit_us", 0), slap["seat"], "covered" in slap) for slap in good)
    (us, seat, covered), (beaten_us, _, _) = times[:2] if event["reason"] == "first" else times[-2:]
    return None if covered else (seat, beaten_us - us)
