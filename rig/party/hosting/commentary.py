"""A few words after a verdict, on something that really happened. They are about races that are over."""

from collections import Counter

from rig.api.speech import Line
from rig.api.verdict import Verdict
from rig.party.people.seating import Seating
from rig.party.preferences import Preferences
from rig.party.scores.bests import BestsEver
from rig.party.scores.evening import Evening

REMARKS = {
    "best": (Line("A personal best!"), Line("Your fastest ever!")),
    "close": (Line("That was close!"), Line("By a whisker!"), Line("Almost a tie!")),
    "streak": (Line("What a run!"), Line("On a roll!"), Line("And another one!")),
    "comeback": (Line("Back in the game!"), Line("That is more like it!")),
    "unlucky": (Line("Hard luck!"), Line("Your turn will come!")),
    "eager": (Line("Steady now!"), Line("Take a breath.")),
}
CLOSE_US = 10_000
STREAK = 3
DROUGHT = 6  # races without a win


class Commentator:
    """Follows one game. It never remarks twice running, and takes each kind's lines in turn."""

    def __init__(
        self, preferences: Preferences, seating: Seating, evening: Evening, bests: BestsEver, game: str
    ) -> None:
        self._preferences = preferences
        self._seating = seating
        self._evening = evening
        self._bests = bests
        self._game = game
        self._run: tuple[int | None, str, int] = None, "", 0  # who, what befell them, and how often running
        self._without_a_win: Counter[int] = Counter()
        self._quickest_us: dict[int, int] = {}
        self._rested = True

    def remark(self, verdict: Verdict, wanted: bool = True) -> Line | None:
        """It follows every verdict, whether or not a remark is `wanted`."""
        kind = self._kind(verdict) if verdict.seat else None
        speaks = wanted and self._rested and self._preferences.settings.sound.commentary
        self._rested = not (kind and speaks)
        if not (kind and speaks):
            return None
        turns = self._evening.remarks
        turns[kind] += 1
        return REMARKS[kind][turns[kind] % len(REMARKS[kind])]

    def _kind(self, verdict: Verdict) -> str | None:
        seat, winner = verdict.seat, verdict.winner
        fate = "won" if winner else "false" if verdict.reason == "false_slap" else "lost"
        running = self._run[2] + 1 if self._run[:2] == (seat, fate) else 1
        self._run = seat, fate, running
        drought = self._without_a_win.pop(winner, 0) if winner else 0
        self._without_a_win.update(other for other in verdict.seats if winner and other != winner)
        kinds = {
            "best": self._is_personal_best(verdict),
            "close": verdict.margin_us is not None and verdict.margin_us < CLOSE_US,
            "streak": fate == "won" and running >= STREAK and len(verdict.seats) > 1,
            "comeback": drought >= DROUGHT,
            "unlucky": fate == "lost" and running >= STREAK,
            "eager": fate == "false" and running >= 2,
        }
        # A dead heat takes long enough to say as it is.
        return (
            None if len(verdict.among) > 1 else next((kind for kind, holds in kinds.items() if holds), None)
        )

    def _is_personal_best(self, verdict: Verdict) -> bool:
        best = False
        for slap in verdict.slaps:
            person = self._seating.people.get(slap.seat)
            if person and not person.is_guest and verdict.aim_us is None and not (slap.false or slap.covered):
                before_us = (
                    self._quickest_us.get(slap.seat) or self._bests.of(person.id, self._game).quickest_us
                )
                if before_us and slap.us < before_us:
                    self._quickest_us[slap.seat] = slap.us
                    best |= slap.seat == verdict.winner
        return best
