"""Double elimination: duels, in which nobody is out until they have lost twice.

In each stage the unbeaten play each other, and so do those who have lost once. One left over has a bye, which
goes to whoever has had fewest. The last two play until one has lost twice. A level duel is replayed.
"""

from collections import Counter

from msgspec.structs import replace

from rig.party.records import events
from rig.party.records.events import Result
from rig.party.records.tournament import Group, Tournament, heat_name

LIVES = 2


class DoubleElimination(Tournament):
    most_buttons = 2

    def __init__(self, start: events.TournamentStart) -> None:
        self.losses: Counter[str] = Counter()
        self._byes_had: Counter[str] = Counter()
        self._met: set[frozenset[str]] = set()
        super().__init__(replace(start, buttons=2))

    @property
    def _is_final(self) -> bool:
        return super()._is_final and not self.through

    def next_heat(self) -> events.Heat | None:
        heat = super().next_heat()
        if heat is None:
            return None
        duels = self._heats_over + sum(len(group.players) > 1 for group in self.groups)
        return replace(
            heat, of=duels, through=1, part="beaten" if self.losses[heat.players[0]] else "unbeaten"
        )

    def _start_stage(self, players: list[str]) -> None:
        self.stage, self._heats_over, self.through = self.stage + 1, 0, []
        if len(players) <= 2:
            self.groups = [Group(players)]
            return
        self.groups, byes = [], []
        for losses in range(LIVES):
            waiting = [id for id in players if self.losses[id] == losses]
            if len(waiting) % 2:
                byes.append(min(waiting, key=self._byes_had.__getitem__))
                waiting.remove(byes[-1])
            while waiting:
                first = waiting.pop(0)
                waiting.remove(second := min(waiting, key=lambda id: {first, id} in self._met))
                self.groups.append(Group([first, second]))
        self._byes_had.update(byes)
        self.groups += (Group([id]) for id in byes)

    def _fit(self, buttons: int) -> None:
        """Two is all that it ever needs."""

    def _count(self, result: Result, away: list[str]) -> None:
        heat, self.called, self.failures, self.byes = self.called, None, 0, []
        assert heat
        self.story.append(f"{heat_name(heat)}: {'; '.join(self.in_order(result.places))}.")
        if len(result.places[0]) > 1:
            self.groups[0].play_off = True
            return
        self.finalists = set(heat.players) if heat.final else self.finalists
        [winner], loser = result.places[0], next(id for id in heat.players if id not in result.places[0])
        self._met.add(frozenset(heat.players))
        self.groups.pop(0)
        self._heats_over += 1
        self.losses[loser] += 1
        self.through.append(winner)
        if self.losses[loser] < LIVES:
            self.through.append(loser)
        else:
            self._out[loser] = self.stage, 0
            self.story.append(f"{self._names([loser])} is out.")
