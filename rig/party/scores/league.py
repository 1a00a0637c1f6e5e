"""The league: points from every match and tournament, added up over the weeks."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

import msgspec

T = TypeVar("T")

MOST_POINTS = 10


def points_for(places: Sequence[Sequence[T]]) -> dict[T, int]:
    """From 10 for first down to 1 for last, in even steps. Those who tie share the mean of their places."""
    last, ahead = sum(map(len, places)) - 1, 0
    points: dict[T, int] = {}
    for place in places:
        behind = last - ahead - (len(place) - 1) / 2
        points |= dict.fromkeys(place, 1 + round((MOST_POINTS - 1) * behind / last) if last else MOST_POINTS)
        ahead += len(place)
    return points


@dataclass
class Standing:
    """One person's line."""

    played: int = 0
    won: int = 0
    points: int = 0

    def plus(self, other: "Standing") -> "Standing":
        return Standing(self.played + other.played, self.won + other.won, self.points + other.points)


@dataclass
class League:
    """By person. The latest result is kept apart, so that counting it twice adds nothing."""

    format: Literal[1] = 1
    earlier: dict[str, Standing] = field(default_factory=dict)
    latest: dict[str, Standing] = field(default_factory=dict)
    latest_id: str = ""

    @classmethod
    def read(cls, notes: Mapping[str, Any]) -> "League":
        with suppress(msgspec.ValidationError):
            return msgspec.convert(notes.get("league", {}), cls)
        return cls()

    def note(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self))

    def add(self, id: str, places: Sequence[Sequence[str]]) -> None:
        """`places` holds the keys of all who played. Guests and computers take places, but are not listed."""
        if id != self.latest_id:
            self.earlier = self.totals()
        self.latest_id = id
        self.latest = {key: Standing(1, int(key in places[0]), n) for key, n in points_for(places).items()}

    def totals(self) -> dict[str, Standing]:
        """Best first."""
        keys = dict.fromkeys((*self.earlier, *self.latest))
        totals = {
            key: self.earlier.get(key, Standing()).plus(self.latest.get(key, Standing())) for key in keys
        }
        return dict(sorted(totals.items(), key=lambda each: (-each[1].points, -each[1].won, each[1].played)))

    def named(self, names: Mapping[str, str]) -> list[tuple[int, str, Standing]]:
        """The place, id and line of each person in `names`."""
        rows = [(key, line) for key, line in self.totals().items() if key in names]
        return [(1 + sum(other.points > line.points for _, other in rows), key, line) for key, line in rows]

    def move(self, person: str, into: str | None) -> None:
        """Merges one person's points into another's, or with None forgets them."""
        for lines in (self.earlier, self.latest):
            if (line := lines.pop(person, None)) and into:
                lines[into] = line.plus(lines.get(into, Standing()))
