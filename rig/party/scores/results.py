"""What a finished game adds to the scores, worked out from its record alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rig.api.record import Event
from rig.party.people.known import Person, player_key


@dataclass(frozen=True)
class SeatResult:
    """How one seat did. `person` is None for a guest or a computer, and in a record that gives only names."""

    seat: int
    name: str
    computer: bool
    won: bool  # in a game that has one loser, everybody else wins
    reactions_us: tuple[int, ...] = ()
    false_slaps: int = 0
    person: str | None = None
    place: int = 1  # one more than the number who did better
    score: int | None = None
    covered: bool = False  # a computer played most of it, so it is not scored to them

    @property
    def key(self) -> str:
        return player_key(self.seat, self.person, self.computer)


@dataclass(frozen=True)
class GameResult:
    """One finished game."""

    game: str
    seats: tuple[SeatResult, ...]


@dataclass(frozen=True)
class Bests:
    """One person's bests at one game."""

    quickest_us: int | None = None
    lowest_score: int | None = None
    highest_score: int | None = None


@dataclass(frozen=True)
class Memory:
    """What the box remembers when it starts."""

    unfinished: tuple[Event, ...] = ()  # the record of a game that was cut short
    evening: tuple[GameResult, ...] = ()
    people: tuple[Person, ...] = ()
    retired_ids: frozenset[str] = frozenset()  # of people merged or deleted
    bests: Mapping[tuple[str, str], Bests] = field(default_factory=dict)  # by person ("" for guests) and game
    notes: Mapping[str, dict[str, Any]] = field(default_factory=dict)  # see `effects.Noted`


def _places(end: Event, seats: list[int]) -> list[list[int]]:
    if "places" in end:
        return list(end["places"])
    if "winner" in end:
        return [[end["winner"]], [seat for seat in seats if seat != end["winner"]]]
    return [[seat for seat in seats if seat != end["loser"]], [end["loser"]]]


def result_of(record: Sequence[Event]) -> GameResult:
    """`record` is a whole game that the party wrote, from `start` to `end`."""
    start, end = record[0], record[-1]
    players = {int(seat): player for seat, player in start["players"].items()}
    reactions: dict[int, list[int]] = {seat: [] for seat in players}
    false_slaps = dict.fromkeys(players, 0)
    for event in record:
        timed = event.get("reason") != "false_slap" and "untimed" not in event
        for slap in (*event.get("slaps", ()), *event.get("onlookers", ())):
            if slap.get("covered"):
                continue
            if slap.get("false"):
                false_slaps[slap["seat"]] += 1
            elif timed:
                reactions[slap["seat"]].append(slap["us"])
    places = _places(end, list(players))
    place = {seat: 1 + sum(map(len, places[:rank])) for rank, seats in enumerate(places) for seat in seats}
    return GameResult(
        start["game"],
        tuple(
            SeatResult(
                seat,
                player["name"],
                player["computer"] is not None,
                seat != end["loser"] if "loser" in end else place[seat] == 1,
                tuple(reactions[seat]),
                false_slaps[seat],
                player.get("person"),
                place[seat],
                end.get("scores", {}).get(str(seat)),
                seat in end.get("covered", ()),
            )
            for seat, player in players.items()
        ),
    )
