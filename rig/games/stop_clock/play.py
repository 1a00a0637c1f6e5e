"""Stop the clock at the table. No lamp or sound answers a slap, so nobody can copy another's."""

from rig.api import Jingle, Line, Page, Play, Race, Scene, SeatState, Signal, Stopwatch, Verdict, Word
from rig.games.stop_clock import StopClockRules
from rig.games.stop_clock.engine import GOES, SECONDS, StopClock, points

ASKING_MS = 2600
LATEST_MS = 2000  # after the time asked
VERDICT_MS = 3200

STOP_AT = {seconds: Line(f"Stop the clock at {seconds} seconds.") for seconds in SECONDS}
COUNT_ON = Line("The clock starts, and then goes dark. Keep counting in your head.")
SCORING = Line("You get one slap. The nearer it is to the time, the more you score.")

START = Jingle("E6", ms=140, voice="beep")
CHIME = Jingle("E5 G#5 B5 E6", ms=110)


def pages(rules: StopClockRules) -> list[Page]:
    return [Page("Stop the clock", (COUNT_ON, SCORING), (Word("5", "seconds"),))]


class StopClockPlay(Play[StopClock]):
    """Each go is a race of one signal, for the nearest time."""

    _scene = Scene()

    def begin(self) -> None:
        if self.engine.outcome():
            self.ctx.finish()
            return
        seconds = self.engine.seconds[0]
        title, aim = f"Go {GOES + 1 - len(self.engine.seconds)} of {GOES}", Word(str(seconds), "seconds")
        self._scene = Scene((aim,), title, STOP_AT[seconds].text)
        self.ctx.say(STOP_AT[seconds], written=True)
        running = Signal(
            Scene((aim, Stopwatch()), title),
            slap=True,
            ms=self.engine.rules.shown_ms,
            sound=START,
            later=Scene((aim, Word("?", "Keep counting", "dim")), title),
        )
        aim_ms = seconds * 1000
        self.ctx.race(Race([running], "first", ASKING_MS, aim_ms + LATEST_MS, aim_ms=aim_ms), self._judged)

    def scene(self) -> Scene:
        return self._scene

    def seat_state(self, seat: int) -> SeatState:
        return SeatState(self.engine.points[seat])

    def _judged(self, verdict: Verdict, signal: Signal) -> None:
        best = max((points(slap, self.engine.seconds[0] * 1000) for slap in verdict.slaps), default=0)
        self.ctx.record({"event": "stop"}, verdict)
        sound = CHIME if verdict.winner else None
        self._scene = self.ctx.announce(verdict, None, f"+{best} points", signal.scene.pieces[:1], sound)
        self.ctx.after(VERDICT_MS, self.begin)
