"""Quick draw at the table. A feint looks and sounds like the word, until it is read."""

from collections.abc import Iterator

from rig.api import Jingle, Line, Page, Picture, Play, Race, Scene, SeatState, Signal, Verdict, Word
from rig.games.quick_draw import QuickDrawRules
from rig.games.quick_draw.engine import DRAWS, FALSE_POINTS, FIRST_POINTS, QuickDraw

READY_MS = 1500
VERDICT_MS = 2500
MOST_FEINTS = 2

DRAW = Line("Draw!")
FEINTS = (Line("Drum!"), Line("Dream!"), Line("Dragon!"), Line("Drive!"), Line("Drink!"))
STEADY = Line("Hands ready.")
LOSES_POINTS = Line("{who} loses points.")
IGNORE_FEINTS = Line("Any other word is a trick. Keep still.")
SCORING = Line("The quicker you are, the more you score. The first hand gets a bonus.")
TOO_SOON = Line("Slap too soon, and you lose points.")

WHISTLE = Jingle("A5 D6 A5 D6 A5 A5 - F5 F5 G5 G5 D5", ms=80, voice="beep")
CRACK = Jingle("D3", ms=110, voice="drum")
HIT = Jingle("D5 A5 D6", ms=60, voice="pluck")

_SUNSET = Picture(
    """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><circle cx="50" cy="50" r="47"
 fill="#f59a3c"/>
<circle cx="64" cy="52" r="22" fill="#ffe59a"/><path d="M8 71q22-9 44-2t41-1A47 47 0 0 1 8 71z"
 fill="#5b2a10"/>
<path d="M36 74V28M36 56H24V42M36 48h11V36" fill="none" stroke="#1f5b33" stroke-width="9"
 stroke-linecap="round" stroke-linejoin="round"/></svg>""",
    "Sunset",
)


def pages(rules: QuickDrawRules) -> list[Page]:
    feints = [Page("Feints", (IGNORE_FEINTS,), (Word("DRUM!"),))] if rules.feints else []
    return [Page("Quick draw", (SCORING, TOO_SOON), (Word("DRAW!"),)), *feints]


class QuickDrawPlay(Play[QuickDraw]):
    """Each draw is one race: a wait, perhaps some feints, and the word."""

    _verdict: Scene | None = None

    def begin(self) -> None:
        self.ctx.sound(WHISTLE)
        self.ctx.say(STEADY, written=True)
        self._next_draw(READY_MS)

    def scene(self) -> Scene:
        return self._verdict or self._showing(Word("Steady…", tone="dim"))

    def seat_state(self, seat: int) -> SeatState:
        return SeatState(self.engine.points[seat])

    def _showing(self, word: Word) -> Scene:
        return Scene((_SUNSET, word), f"Draw {min(self.engine.draws + 1, DRAWS)} of {DRAWS}")

    def _next_draw(self, after_ms: int) -> None:
        self._verdict = None
        if self.engine.outcome():
            self.ctx.finish()
        else:
            self.ctx.race(Race(self._signals(), after_ms=after_ms, window_ms=2000), self._judged)

    def _signals(self) -> Iterator[Signal]:
        rng, wait = self.ctx.rng, self._showing(Word("Steady…", tone="dim"))
        yield Signal(wait, ms=rng.randint(900, 2800))
        count = rng.randint(0, MOST_FEINTS)
        for feint in rng.sample(FEINTS, count if self.engine.rules.feints else 0):
            yield Signal(self._showing(Word(feint.text.upper())), False, 900, feint, CRACK, tempting=25)
            yield Signal(wait, ms=rng.randint(400, 1200))
        yield Signal(self._showing(Word(DRAW.text.upper())), True, 900, DRAW, CRACK)

    def _judged(self, verdict: Verdict, signal: Signal) -> None:
        self.ctx.record({"event": "draw", "real": bool(signal.slap)}, verdict)
        if verdict.winner:
            points = next(slap.points for slap in verdict.slaps if slap.seat == verdict.winner)
            if len(self.engine.seats) > 1:
                points += FIRST_POINTS
            why, cost = f"+{points} points", None
        else:
            why = f"{FALSE_POINTS} points"
            cost = LOSES_POINTS(who=self.ctx.name(verdict.seat)) if verdict.seat else None
        sound = HIT if verdict.winner else None
        self._verdict = self.ctx.announce(verdict, cost or None, why, signal.scene.pieces[1:], sound)
        self.ctx.after(VERDICT_MS, lambda: self._next_draw(0))
