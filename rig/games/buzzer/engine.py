"""The state of a quiz. A side is a team, or a player alone.

`buzz` settles a race. `right`, `wrong` and `skip` are the host's marks, and `undo` takes back the last mark.
"""

from dataclasses import dataclass, replace

from rig.api import Engine, Event, Outcome, Setup, places_by, read_field, require
from rig.games.buzzer import BuzzerRules

Side = tuple[int, ...]


@dataclass(frozen=True)
class QuizState:
    """`winners` has the side that got each question so far, if any. `queue` is who buzzed, in order."""

    winners: tuple[Side | None, ...] = ()
    queue: tuple[int, ...] = ()
    wrong: tuple[Side, ...] = ()


class Quiz(Engine[BuzzerRules]):
    """`now` is how it stands."""

    def __init__(self, setup: Setup[BuzzerRules]) -> None:
        super().__init__(setup)
        teams, seats = min(self.rules.teams, len(self.seats)), sorted(self.seats)
        self.sides: list[Side] = [(seat,) for seat in self.seats]
        if teams:
            cuts = [team * len(seats) // teams for team in range(teams + 1)]
            self.sides = [tuple(seats[cuts[team] : cuts[team + 1]]) for team in range(teams)]
        self.questions = 1 if setup.practice else self.rules.questions
        self.now = QuizState()
        self.earlier: list[QuizState] = []
        self._finished = False

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.sides if seat in side)

    def points(self, seat: int) -> int:
        return self.now.winners.count(self.side_of(seat))

    @property
    def may_buzz(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.side_of(seat) not in self.now.wrong)

    @property
    def all_asked(self) -> bool:
        return len(self.now.winners) >= self.questions

    def on_buzz(self, event: Event) -> None:
        require(not (self.now.queue or self.all_asked), "the buzzers were not open")
        locked = read_field(event, "locked", list)
        verdict = self.verdict(event, seats=[seat for seat in self.may_buzz if seat not in locked])
        require(verdict.winner, "nobody buzzed in time")
        in_order = sorted((s.seat for s in verdict.slaps if not s.false), key=lambda s: s != verdict.winner)
        first_of_side = {self.side_of(seat): seat for seat in reversed(in_order)}
        self.now = replace(self.now, queue=tuple(seat for seat in in_order if seat in first_of_side.values()))
        self.tell(verdict.story)

    def on_right(self, event: Event) -> None:
        seat = self._answerer()
        self._mark(QuizState((*self.now.winners, self.side_of(seat))), f"Seat {seat} is right.")

    def on_wrong(self, event: Event) -> None:
        seat, now = self._answerer(), self.now
        after = QuizState(now.winners, now.queue[1:], (*now.wrong, self.side_of(seat)))
        everybody = len(after.wrong) == len(self.sides)
        self._mark(QuizState((*now.winners, None)) if everybody else after, f"Seat {seat} is wrong.")

    def on_skip(self, event: Event) -> None:
        require(not self.all_asked, "every question had been asked")
        self._mark(QuizState((*self.now.winners, None)), "Nobody gets it.")

    def on_undo(self, event: Event) -> None:
        require(self.earlier, "there was nothing to undo")
        self.now = self.earlier.pop()
        self.tell("The last mark is taken back.")

    def on_finish(self, event: Event) -> None:
        self._finished = True

    def _answerer(self) -> int:
        require(self.now.queue, "nobody was answering")
        return self.now.queue[0]

    def _mark(self, after: QuizState, sentence: str) -> None:
        self.earlier.append(self.now)
        self.now = after
        self.tell(sentence)

    def outcome(self) -> Outcome | None:
        points = {seat: self.points(seat) for seat in self.seats}
        return Outcome(places_by(points), points) if self._finished else None
