"""Who plays whom. People are their ids.

A round is split into heats that differ in size by one at most. As many go through from each as will fit one
final, or else half. A round of one heat is the final.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field, fields, replace

from rig.party.series.rounds import SeriesState

FEWEST_PEOPLE = 3
MOST_PEOPLE = 64


def split(people: Sequence[str], buttons: int) -> list[list[str]]:
    """Dealt round like cards, so that winners of neighbouring heats meet late."""
    count = -(-len(people) // buttons)
    return [list(people[heat::count]) for heat in range(count)]


@dataclass(kw_only=True)
class Bracket(SeriesState):
    """`heats` are still to be played in this round. `out` has those knocked out in each round so far."""

    game: str
    buttons: int
    heats: list[list[str]] = field(default_factory=list)
    played: int = 0  # heats of this round
    each: int = 1  # how many go through from a heat
    through: list[str] = field(default_factory=list)
    out: list[list[str]] = field(default_factory=list)
    finalists: list[str] = field(default_factory=list)  # best first, once the final has been played
    before: "Bracket | None" = None  # as it stood before the latest result

    @property
    def is_final(self) -> bool:
        return not self.played and len(self.heats) == 1

    @property
    def going_through(self) -> int:
        return max(min(self.each, len(self.heats[0]) - 1), 1)

    @property
    def people(self) -> list[str]:
        groups = (*self.heats, self.through, *self.out, self.finalists)
        return [person for group in groups for person in group]

    def start_round(self, people: Sequence[str]) -> None:
        self.heats, self.played, self.through = split(people, self.buttons), 0, []
        self.out.append([])
        if self.heats:
            self.each = self.buttons // len(self.heats) or len(self.heats[-1]) // 2

    def add_result(self, order: Sequence[str]) -> None:
        """The next heat's players, best first. Any who are missing did not come, and are dropped."""
        self.before = replace(deepcopy(self), before=None, games_before=None)
        if self.is_final:
            self.heats, self.finalists = [], list(order)
            return
        self.heats[0] = list(order)
        going = self.going_through
        self.through += order[:going]
        self.out[-1] += order[going:]
        self.heats, self.played = self.heats[1:], self.played + 1
        if not self.heats:
            self.start_round(self.through)

    def undo(self) -> None:
        """Latecomers since then stay in."""
        if before := self.before:
            latecomers = [person for person in self.people if person not in before.people]
            for each in fields(self):
                setattr(self, each.name, getattr(before, each.name))
            for person in latecomers:
                self.add_latecomer(person)

    def add_latecomer(self, person: str) -> None:
        """Raises `ValueError`, in words for the table. The next heat changes only if it must."""
        if person in self.people:
            return
        playing = self.games_before is not None
        if len(self.people) >= MOST_PEOPLE:
            raise ValueError(f"a tournament takes {MOST_PEOPLE} people")
        if len(self.out) > 1 or not self.heats or (playing and len(self.heats) == 1):
            raise ValueError("it is too late to join: the first round is over")
        kept = self.heats[:1] if len(self.heats) > 1 else []
        waiting = [each for heat in self.heats[len(kept) :] for each in heat]
        self.heats = kept + split([*waiting, person], self.buttons)
        if not self.played:
            self.each = self.buttons // len(self.heats) or len(self.heats[-1]) // 2

    def places(self) -> list[list[str]]:
        return [*([person] for person in self.finalists), *filter(None, reversed(self.out))]
