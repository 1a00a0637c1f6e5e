"""The score of Quick draw. Each `draw` event settles one race, on the word itself or before it."""

from rig.api import Engine, Event, Outcome, Setup, places_by, read_field, require
from rig.games.quick_draw import QuickDrawRules

DRAWS = 6
LAST_START_MS = 60_000  # however many draws were spoilt, none starts after this
FIRST_POINTS = 20
FALSE_POINTS = -70
GENTLE_FALSE_POINTS = -25


class QuickDraw(Engine[QuickDrawRules]):
    """`draws` counts those that came to the word."""

    def __init__(self, setup: Setup[QuickDrawRules]) -> None:
        super().__init__(setup)
        self.points = dict.fromkeys(self.seats, 0)
        self.draws = 0
        self._over = False
        self._cover_scores = setup.edition < 2

    def false_points(self, seat: int) -> int:
        """What a false slap would do to this seat's score now."""
        return max(GENTLE_FALSE_POINTS, -self.points[seat]) if self.rules.gentle else FALSE_POINTS

    def on_draw(self, event: Event) -> None:
        require(not self._over, "the game is over")
        real = read_field(event, "real", bool)
        verdict = self.verdict(event, slap=real)
        for slap in verdict.slaps:
            if self._cover_scores or not slap.covered:
                self.points[slap.seat] += self.false_points(slap.seat) if slap.false else slap.points
                if slap.seat == verdict.winner and len(self.seats) > 1:
                    self.points[slap.seat] += FIRST_POINTS
        self.draws += real
        self._over = self.draws == DRAWS or read_field(event, "ms", int) >= LAST_START_MS
        self.tell(verdict.story)

    def outcome(self) -> Outcome | None:
        return Outcome(places_by(self.points), self.points) if self._over else None
