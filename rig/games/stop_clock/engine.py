"""The score of Stop the clock. The times to hit are dealt, and each `stop` event settles one."""

from collections.abc import Sequence
from random import Random

from rig.api import Engine, Event, Outcome, Setup, Slap, places_by, read_field, require
from rig.games.stop_clock import StopClockRules

SECONDS = range(4, 9)
GOES = 4
BULLSEYE_POINTS = 100
MS_A_POINT = 15
NEAR_POINTS = 60
BOLD_POINTS = 15


def _late_us(slap: Slap, aim_ms: int) -> int:
    """Negative if it was early. Its credit forgives that much error."""
    late_us = slap.us - aim_ms * 1000
    return max(late_us - slap.credit_us, 0) if late_us > 0 else min(late_us + slap.credit_us, 0)


def points(slap: Slap, aim_ms: int) -> int:
    off_ms = abs(_late_us(slap, aim_ms)) // 1000
    return 0 if slap.false else max(BULLSEYE_POINTS - off_ms // MS_A_POINT, 0)


def boldest(slaps: Sequence[Slap], aim_ms: int) -> int | None:
    """The earliest of those near the time. Somebody who waits to copy another's slap seldom is."""
    near = sorted((_late_us(s, aim_ms), s.seat) for s in slaps if points(s, aim_ms) >= NEAR_POINTS)
    is_tied = len(near) > 1 and near[0][0] == near[1][0]
    return near[0][1] if near and not is_tied else None


class StopClock(Engine[StopClockRules]):
    """`seconds` are the times still to hit. `gained` and `bold`, who got the bonus, are of the latest go."""

    def __init__(self, setup: Setup[StopClockRules]) -> None:
        super().__init__(setup)
        self.points = dict.fromkeys(self.seats, 0)
        self.gained: dict[int, int] = {}
        self.bold: int | None = None
        self._edition = setup.edition
        self.seconds: list[int] = list(read_field(setup.start, "seconds", list))
        dealt = len(self.seconds) == GOES and all(
            type(each) is int and each in SECONDS for each in self.seconds
        )
        require(dealt, f"'seconds' must be {GOES} whole numbers from {SECONDS[0]} to {SECONDS[-1]}")

    @classmethod
    def deal(cls, setup: Setup[StopClockRules], rng: Random) -> Event:
        return {"seconds": sorted(rng.sample(SECONDS, GOES))}

    def on_stop(self, event: Event) -> None:
        require(self.seconds, "the game is over")
        aim_ms = self.seconds[0] * 1000
        verdict = self.verdict(event, aim_ms=aim_ms)
        scoring = [slap for slap in verdict.slaps if self._edition < 2 or not slap.covered]
        self.gained = {slap.seat: points(slap, aim_ms) for slap in scoring}
        self.bold = boldest(scoring, aim_ms) if self._edition > 1 and len(self.seats) > 1 else None
        if self.bold:
            self.gained[self.bold] += BOLD_POINTS
        for seat, gain in self.gained.items():
            self.points[seat] += gain
        self.tell(f"{self.seconds.pop(0)} seconds. {verdict.story}")

    def outcome(self) -> Outcome | None:
        return None if self.seconds else Outcome(places_by(self.points), self.points)
