"""A few slaps before a newcomer's first game with the automatic handicap, to give their credit a start."""

from collections.abc import Sequence
from statistics import median_low

from rig.api import (
    Engine,
    Event,
    Game,
    Jingle,
    Line,
    Outcome,
    Play,
    Race,
    Rules,
    Scene,
    Signal,
    Verdict,
    Word,
)
from rig.party.settings.values import SEATS

SLAPS = 3
RULE = Line("A quick warm-up. Slap as soon as you see the word, now.")
NOW = Jingle("C6", ms=120, voice="beep")


class WarmUp(Engine[Rules]):
    """Only counts the goes."""

    goes = 0

    def on_go(self, event: Event) -> None:
        self.goes += 1

    def outcome(self) -> Outcome | None:
        return Outcome((self.seats,)) if self.goes == SLAPS else None


class WarmUpPlay(Play[WarmUp]):
    """Waits, shows the word, and shows everybody's time."""

    _finish: Scene | None = None

    def begin(self) -> None:
        self.ctx.say(RULE, written=True)
        self._race(3500)

    def scene(self) -> Scene:
        return self._finish or self._showing(Word("Warm-up"), "This sets a fair head start for everybody.")

    def _showing(self, word: Word, note: str = "") -> Scene:
        return Scene((word,), f"Warm-up: {min(self.engine.goes + 1, SLAPS)} of {SLAPS}", note=note)

    def _race(self, after_ms: int) -> None:
        wait = Signal(self._showing(Word("Wait…", tone="dim")), ms=self.ctx.rng.randint(1000, 2500))
        now = Signal(self._showing(Word("Now!", tone="good")), slap=True, sound=NOW)
        self.ctx.race(Race([wait, now], after_ms=after_ms, follow_ms=3000), self._judged)

    def _judged(self, verdict: Verdict, signal: Signal) -> None:
        if signal.slap:
            self.ctx.record({"event": "go"}, verdict)
        self._finish = self.ctx.announce(verdict, why="Warm-up")
        if self.engine.outcome():
            self.ctx.after(2000, self.ctx.finish)
        else:
            self._race(2000)


WARM_UP = Game(
    "warm_up", "Warm-up", RULE, WarmUp, WarmUpPlay, players=(1, SEATS), computers=False, practice_races=0
)


def typical_us(record: Sequence[Event], seat: int) -> int | None:
    """The middle of a seat's good slaps in a warm-up."""
    slaps = [slap for event in record for slap in event.get("slaps", ()) if slap["seat"] == seat]
    times = [slap["us"] for slap in slaps if "false" not in slap]
    return median_low(times) if times else None
