"""Stop the clock at the table. No lamp or sound answers a slap, so nobody can copy another's."""

from dataclasses import replace

from rig.api import Jingle, Line, Page, Play, Race, Scene, SeatState, Signal, Verdict, Word
from rig.games.stop_clock import StopClockRules, art, scenes
from rig.games.stop_clock.engine import GOES, SECONDS, StopClock

ASKING_MS = 2600
LATEST_MS = 2000  # after the time asked
VERDICT_MS = 2800

STOP_AT = {seconds: Line(f"Stop the clock at {seconds} seconds.") for seconds in SECONDS}
COUNT_ON = Line("The clock starts, and then goes dark. Keep counting in your head.")
SCORING = Line("You get one slap. The nearer it is to the time, the more you score.")
BONUS = Line("The first hand that is close gets a bonus, so do not wait for the others.")

START = Jingle("E6", ms=140, voice="beep")
CHIME = Jingle("E5 G#5 B5 E6", ms=110)


def pages(rules: StopClockRules) -> list[Page]:
    return [Page("Stop the clock", (COUNT_ON, SCORING, BONUS), (art.TRAIN, Word("5", "seconds")))]


class StopClockPlay(Play[StopClock]):
    """Each go is a race of one signal, for the nearest time."""

    _scene = Scene()

    def begin(self) -> None:
        if self.engine.outcome():
            self.ctx.finish()
            return
        seconds = self.engine.seconds[0]
        shown_ms, title = self.engine.rules.shown_ms, f"Go {GOES + 1 - len(self.engine.seconds)} of {GOES}"
        go = seconds, shown_ms, self.engine.seats
        self._scene = scenes.asking(*go, f"{title}  ·  {STOP_AT[seconds].text.rstrip('.')}")
        self.ctx.say(STOP_AT[seconds], written=True)
        running = Signal(
            scenes.running(*go, title), True, shown_ms, sound=START, later=scenes.hidden(*go, title)
        )
        aim_ms = seconds * 1000
        self.ctx.race(Race([running], "first", ASKING_MS, aim_ms + LATEST_MS, aim_ms=aim_ms), self._judged)

    def scene(self) -> Scene:
        return self._scene

    def seat_state(self, seat: int) -> SeatState:
        return SeatState(self.engine.points[seat])

    def _judged(self, verdict: Verdict, signal: Signal) -> None:
        actors = scenes.settled(verdict, self.engine.seconds[0], signal.ms, self.engine.seats)
        self.ctx.record({"event": "stop"}, verdict)
        best = self.engine.gained.get(verdict.winner or 0, 0)
        sound = CHIME if verdict.winner else None
        finish = self.ctx.announce(verdict, None, f"+{best} points", signal.scene.pieces[:1], sound)
        self._scene = replace(finish, actors=actors)
        self.ctx.after(VERDICT_MS, self.begin)
