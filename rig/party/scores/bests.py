"""The best slaps and scores ever, game by game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rig.api.game import Score
from rig.party.scores.results import Bests, GameResult, SeatResult


@dataclass(frozen=True)
class NewBest:
    """A best that a game has just beaten: a slap of `us`, or else a `score`."""

    seat: int
    of_the_box: bool  # otherwise their own best
    us: int | None = None
    score: int | None = None


def _best(bests: Iterable[Bests]) -> Bests:
    every = list(bests)
    return Bests(
        min((each.quickest_us for each in every if each.quickest_us is not None), default=None),
        min((each.lowest_score for each in every if each.lowest_score is not None), default=None),
        max((each.highest_score for each in every if each.highest_score is not None), default=None),
    )


def _bests_of(seat: SeatResult) -> Bests:
    return Bests(min(seat.reactions_us, default=None), seat.score, seat.score)


def _lower(new: int | None, old: int | None) -> bool:
    return new is not None and old is not None and new < old


class BestsEver:
    """By person and game. Guests share one entry, under no id. A first figure beats nothing."""

    def __init__(self, bests: Mapping[tuple[str, str], Bests]) -> None:
        self._bests = dict(bests)

    def of(self, person: str, game: str) -> Bests:
        return self._bests.get((person, game), Bests())

    def add(self, result: GameResult, score: Score | None) -> NewBest | None:
        """Returns the new best most worth announcing, if there is one."""
        people = [seat for seat in result.seats if not (seat.computer or seat.covered)]
        box = _best(bests for (_, game), bests in self._bests.items() if game == result.game)
        broken = [best for seat in people for best in self._broken(seat, box, True, score)]
        for seat in people:
            own = self.of(seat.person or "", result.game)
            broken += self._broken(seat, own, False, score) if seat.person else ()
            self._bests[seat.person or "", result.game] = _best([own, _bests_of(seat)])
        sign = 1 if score and score.lowest_wins else -1
        return min(broken, key=lambda r: (not r.of_the_box, r.us or 0, sign * (r.score or 0)), default=None)

    @staticmethod
    def _broken(seat: SeatResult, old: Bests, of_the_box: bool, score: Score | None) -> list[NewBest]:
        new = _bests_of(seat)
        if score and (
            _lower(new.lowest_score, old.lowest_score)
            if score.lowest_wins
            else _lower(old.highest_score, new.highest_score)
        ):
            return [NewBest(seat.seat, of_the_box, score=seat.score)]
        if _lower(new.quickest_us, old.quickest_us):
            return [NewBest(seat.seat, of_the_box, us=new.quickest_us)]
        return []

    def merge(self, person: str, into: str) -> None:
        for (each, game), bests in list(self._bests.items()):
            if each == person:
                self._bests[into, game] = _best([bests, self.of(into, game)])
        self.forget(person)

    def forget(self, person: str) -> None:
        self._bests = {key: bests for key, bests in self._bests.items() if key[0] != person}
