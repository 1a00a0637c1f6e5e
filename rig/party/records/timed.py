"""A tournament that fills a given time: qualifying rounds, play-offs, and a final of several games.

- Nobody is out until the rounds that were promised have been played. A heat scores as a match's round does.
- The table is by points, and then by wins. As many qualify as were promised, and any who are level with them.
- It keeps to time by adding rounds and by the length of the final, at the pace that the record shows.
  Whether a round is the last is settled as it starts, so that the room can be told.
"""

from collections import Counter
from itertools import groupby, permutations

from msgspec.structs import replace

from rig.api.record import require
from rig.party.records import events
from rig.party.records.events import Happening, Result
from rig.party.records.mixing import Meetings, heats_in_a_round, mixed
from rig.party.records.tournament import Group, Tournament, heat_name, split
from rig.party.scores.league import points_for

FEWEST_ROUNDS = 3
MOST_FINALISTS = 4
MOST_LEGS = 5
BYE_POINTS = 5
_MOST_FINAL_POINTS = 100


def play_off_heats(qualifiers: int, buttons: int) -> int:
    """How many are played between the qualifying rounds and the final."""
    heats, finalists = 0, min(buttons, MOST_FINALISTS)
    while qualifiers > finalists:
        count = max(-(-qualifiers // buttons), 2)
        heats, qualifiers = heats + count, count * (finalists // count or max(qualifiers // count // 2, 1))
    return heats


class TimedTournament(Tournament):
    def __init__(self, start: events.TournamentStart) -> None:
        require(start.games and all(start.games.values()), "it needs games, and how long each takes")
        require(start.rounds and start.qualifiers > 1, "it needs a round, and two to qualify")
        self.start = start
        self.qualifying = True
        self.round = 0
        self.is_last_round = False
        self.points: Counter[str] = Counter()
        self.wins: Counter[str] = Counter()
        self.games_played: Counter[str] = Counter()
        self.final_points: Counter[str] = Counter()
        self._games = list(start.games.items())  # in turn, each with how long a heat of it should take
        self._turn = 0
        self._met: Meetings = Counter()
        self._legs = self._legs_over = 0
        self._ms = self._due_ms = 0  # up to the latest deal, and what that should have taken
        self._last_ms = 0  # what the latest deal should take
        super().__init__(start)

    # What follows from the record

    @property
    def games(self) -> list[str]:
        return [key for key, _ in self._games]

    @property
    def finalists_room(self) -> int:
        return min(self.buttons, MOST_FINALISTS)

    @property
    def rounds(self) -> int:
        """There will be at least this many."""
        return max(self.start.rounds, self.round + (not self.is_last_round))

    @property
    def is_between_rounds(self) -> bool:
        return self.round > 1 and not self._heats_over

    @property
    def entered(self) -> list[str]:
        return list(filter(self.is_in, self.entrants)) if self.qualifying else super().entered

    def table(self) -> list[list[str]]:
        """Best first. Those who are level share a list."""
        listed = [id for id, entrant in self.entrants.items() if entrant.played or self.is_in(id)]
        return [list(tied) for _, tied in groupby(sorted(listed, key=self._merit, reverse=True), self._merit)]

    def _merit(self, id: str) -> tuple[int, int]:
        return self.points[id], self.wins[id]

    @property
    def _is_final(self) -> bool:
        return not self.qualifying and super()._is_final

    def next_heat(self) -> events.Heat | None:
        heat = super().next_heat()
        if heat and self.qualifying:
            return replace(heat, stage=self.round, through=0, part="qualifying")
        if heat and heat.final and not heat.play_off:
            return replace(heat, number=self._legs_over + 1, of=self._legs)
        return heat and replace(heat, part="play-offs")

    def why_no_latecomer(self) -> str:
        if not self.qualifying:
            return "it is too late to join: the play-offs have begun"
        if self.is_last_round and len(self.groups) == 1 and self.deal:
            return "it is too late to join: the last heat has begun"
        return self._why_full()

    def places(self) -> list[list[str]]:
        if self.qualifying:
            return list(
                filter(None, ([id for id in tied if self.entrants[id].played] for tied in self.table()))
            )
        return super().places()

    # The events

    def apply(self, event: Happening) -> None:
        if isinstance(event, events.Swap):
            old = event.instead_of or self.game  # after an undo, another game may have its turn
            self._games = [(event.game if key == old else key, ms) for key, ms in self._games]
            if old != self.game:
                return
        super().apply(event)
        if isinstance(event, events.Deal):
            self._ms, self._due_ms = self._ms + event.ms, self._due_ms + self._last_ms
            self._last_ms = self._heat_ms(0)

    def _heat_ms(self, ahead: int) -> int:
        return self._games[(self._turn - 1 + ahead) % len(self._games)][1]

    def _next_game(self) -> None:
        self.game, self._turn = self._games[self._turn % len(self._games)][0], self._turn + 1

    def _ms_left(self) -> float:
        """In the time that heats should take, which is not the clock's if this room is slower or quicker."""
        pace = self._ms / self._due_ms if self._ms and self._due_ms else 1
        return (self.start.minutes * 60_000 - self._ms) / pace - self._last_ms

    def _has_time_for_another_round(self, people: int) -> bool:
        """After this one, whichever ends nearer the time: another and the shortest final, or the longest."""
        usual_ms = sum(ms for _, ms in self._games) / len(self._games)
        spare_ms = self._ms_left() - play_off_heats(self.start.qualifiers, self.buttons) * usual_ms
        this_ms, next_ms = (heats_in_a_round(people, self.buttons) * self._heat_ms(n) for n in (0, 1))
        return spare_ms - this_ms >= (next_ms + (1 + MOST_LEGS) * usual_ms) / 2

    def _start_stage(self, players: list[str]) -> None:
        self._next_game()
        if self.qualifying and len(players) > 1 and not self.is_last_round:
            self._start_round(players)
            return
        if self.qualifying:
            players = self._cut()
        super()._start_stage(players)
        if self._is_final and not self._legs:
            left_ms, self._legs = self._ms_left() - self._heat_ms(0), 1
            while self._legs < MOST_LEGS and left_ms >= self._heat_ms(self._legs) / 2:
                left_ms, self._legs = left_ms - self._heat_ms(self._legs), self._legs + 1

    def _start_round(self, players: list[str]) -> None:
        self.round, self._heats_over, self.through = self.round + 1, 0, []
        self.groups = list(map(Group, mixed(players, self.buttons, self._met)))
        has_had_enough = self.round >= self.start.rounds
        self.is_last_round = has_had_enough and not self._has_time_for_another_round(len(players))

    def _fit(self, buttons: int) -> None:
        """Buttons that come back are used at once. A final that has begun keeps those who lead it."""
        waiting = [id for group in self.groups for id in group.players]
        fewer_heats = heats_in_a_round(len(waiting), buttons) < len(self.groups)
        if self.qualifying and buttons > self.buttons and fewer_heats:
            self.groups = list(map(Group, mixed(waiting, buttons, self._met)))
        elif self._legs_over and len(waiting) > buttons:
            points = sorted((self.final_points[id] for id in waiting), reverse=True)
            for id in waiting:
                if self.final_points[id] <= points[buttons] < points[0]:
                    self._withdraw(id)
                    self._out[id] = self.stage, self.final_points[id] - _MOST_FINAL_POINTS
        super()._fit(buttons)

    def _cut(self) -> list[str]:
        """Returns those who qualify, in an order that keeps the best apart."""
        qualifiers, table = list[str](), self.table()
        for place, tied in enumerate(table):
            has_room = len(qualifiers) < self.start.qualifiers
            for id in tied:
                if has_room and self.is_in(id) and self.entrants[id].played:
                    qualifiers.append(id)
                else:
                    self._out[id] = 0, -place
        self.qualifying = False
        self.story.append(f"Qualified: {self._names(qualifiers)}.")
        count = max(-(-len(qualifiers) // self.buttons), 2)
        rows = [qualifiers[at : at + count] for at in range(0, len(qualifiers), count)]
        return [id for number, row in enumerate(rows) for id in (row[::-1] if number % 2 else row)]

    def _pass(self, id: str) -> None:
        """In a qualifying round they play in a later heat, if one has room."""
        if self.qualifying:
            if later := next((group for group in self.groups if len(group.players) < self.buttons), None):
                later.players.append(id)
                return
            self.points[id] += BYE_POINTS
        super()._pass(id)

    def _add_latecomer(self, event: events.Enter) -> None:
        """They play in this round if a heat that has not been called has room, and otherwise in the next.

        In the last round they join the last heat, which is split if it is full.
        """
        if event.player in self.entrants and self.is_in(event.player):
            return
        require(self.qualifying, "the play-offs had begun")
        self._add_entrant(event)
        self._out.pop(event.player, None)
        open_heats = [group.players for group in self.groups[1:] if len(group.players) < self.buttons]
        last_has_begun = len(self.groups) == 1 and self.deal
        if open_heats or not self.is_last_round or last_has_begun:
            min(open_heats, key=len, default=self.through).append(event.player)
        else:
            self.groups += split([*self.groups.pop().players, event.player], self.buttons)
        self.story.append(f"{event.name} comes late.")

    def _count(self, result: Result, away: list[str]) -> None:
        heat = self.called
        assert heat
        gains = points_for([*result.places, away]) | dict.fromkeys(away, 0)
        if self.qualifying:
            self.points.update(gains)
            self.wins.update(result.places[0])
            self.games_played.update(id for place in result.places for id in place)
            self._met.update(permutations(heat.players, 2))
            self._heats_over += 1
            self.through += self.groups.pop(0).players
        elif heat.final and not heat.play_off:
            self.finalists |= set(heat.players)
            self.final_points.update(gains)
            self._legs_over += 1
        else:
            super()._count(result, away)
            return
        self.called, self.failures, self.byes = None, 0, []
        self.story.append(f"{heat_name(heat)}, {self.game}: {'; '.join(self.in_order(result.places))}.")
        if heat.final and self._legs_over < self._legs:
            self._next_game()
        elif heat.final:
            order = sorted(heat.players, key=self.final_points.__getitem__, reverse=True)
            self._decide(heat, [tuple(tied) for _, tied in groupby(order, self.final_points.__getitem__)])
