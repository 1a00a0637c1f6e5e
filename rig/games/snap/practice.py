"""A short, slow round for newcomers, with the cards picked so that matches come soon."""

from dataclasses import replace

from rig.api import DECK
from rig.games.snap import lines
from rig.games.snap.engine import Flip
from rig.games.snap.play import SnapPlay
from rig.games.snap.rules import SnapRules

MATCH_WITHIN = (2, 5)  # cards


class SnapPractice(SnapPlay):
    """Plays by the table's patterns, at a gentle pace."""

    _until_match = 0

    @property
    def rules(self) -> SnapRules:
        return replace(self.engine.rules, pace_ms=2000, window_ms=6000, silent_count=False)

    def begin(self) -> None:
        super().begin()
        self.ctx.say(lines.PRACTICE)

    def next_flip(self) -> Flip:
        self._until_match = (self._until_match or self.ctx.rng.randint(*MATCH_WITHIN)) - 1
        flips = map(self.engine.next_flip, DECK)
        return self.ctx.rng.choice([flip for flip in flips if flip.match == (self._until_match == 0)])
