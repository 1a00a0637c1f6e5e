"""Hot potato at the table. Each throw is a race: in the air for all, and then in one player's hands."""

from collections import deque
from collections.abc import Iterator

from rig.api import (
    Context,
    Jingle,
    Line,
    Page,
    Picture,
    Play,
    Race,
    RaceRules,
    Scene,
    SeatState,
    Signal,
    Verdict,
    Word,
)
from rig.games.hot_potato import POTATO
from rig.games.hot_potato.engine import POTATOES, HotPotato

READY_MS = 2000
THROW_MS = 150  # a hand that is still bouncing on its button fumbles nothing
FLIGHT_MS = (250, 650)
FUMBLED_MS = 900
BANG_MS = 2200
CATCHERS = 8  # at a larger table the latest holders are passed over, so that everybody gets the potato

HERE_IT_COMES = Line("Here it comes!")
BURNT = Line("{who} gets burnt!")
DROPPED = Line("Not yours!")
THE_FUSE = Line("The fuse burns while you hold it. If it goes off, you are burnt. The fewest burns wins.")
NOT_YOURS = Line("Slap when it is not yours, and it sticks to you for a whole second.")

CATCH = Jingle("A5", ms=70, voice="pluck")
OOPS = Jingle("F4 C4", ms=110, voice="horn")
BOOM = Jingle("E2+B2 D2 C2", ms=200, voice="drum")

_POTATO = Picture(POTATO, "Potato")

_BURST = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path d="M50 2l9 24 22-15-6 26 24 5-21 14 16 22-26-5-3 25-15-21-17 21-2-25-26 3 17-20L2 42l24-5-7-26 22 15z"
 fill="#ff7a2f"/><path d="M50 24l6 14 14-7-4 15 13 6-14 5 5 15-14-7-6 14-6-14-14 6 5-14-14-6 14-5-4-15 13 7z"
 fill="#ffe066"/><path d="M8 14l7 4M88 90l6 5M90 22l7-3M14 90l5-6" stroke="#f3e2c0" stroke-width="5"
 stroke-linecap="round"/></svg>"""


def pages(rules: RaceRules) -> list[Page]:
    return [Page("Hot potato", (THE_FUSE, NOT_YOURS), (_POTATO,))]


class HotPotatoPlay(Play[HotPotato]):
    """`_fumbler` has slapped while another player held it, and pays once that pass is settled."""

    _news: Scene | None = None
    _holder: int | None = None
    _fumbler: int | None = None

    def __init__(self, ctx: Context, engine: HotPotato) -> None:
        super().__init__(ctx, engine)
        self._resting: deque[int] = deque(maxlen=max(len(engine.seats) - CATCHERS, 0))

    def begin(self) -> None:
        self.ctx.say(HERE_IT_COMES, written=True)
        self._throw(READY_MS)

    def scene(self) -> Scene:
        return self._news or self._showing(Word("Whose?", "It is in the air", "dim"))

    def seat_state(self, seat: int) -> SeatState:
        return SeatState(self.engine.burns[seat], active=seat == self._holder)

    def pausable(self) -> bool:
        return self._fumbler is None

    def press(self, seat: int) -> None:
        if self._holder and not self._news:
            self._fumbler = self._fumbler or seat

    def _showing(self, word: Word, picture: Picture = _POTATO) -> Scene:
        number = min(POTATOES + 1 - len(self.engine.fuses), POTATOES)
        return Scene((picture, word), f"Potato {number} of {POTATOES}  ·  Fewest burns wins")

    def _throw(self, after_ms: int = THROW_MS) -> None:
        engine, self._news, self._holder = self.engine, None, None
        if engine.outcome():
            self.ctx.finish()
            return
        passed_over = {engine.last_holder, *self._resting}
        to = self.ctx.rng.choice([seat for seat in engine.seats if seat not in passed_over])
        window_ms = engine.fuses[0] + self.ctx.credit_ms(to)
        self.ctx.race(Race(self._flight(to), "first", after_ms, window_ms), self._judged)

    def _flight(self, to: int) -> Iterator[Signal]:
        yield Signal(self.scene(), ms=self.ctx.rng.randint(*FLIGHT_MS))
        caught = self._showing(Word(self.ctx.name(to).text, "Slap it on!", seat=to))
        yield Signal(caught, True, sound=CATCH, seats=(to,), lamps=frozenset([to]), note=to)
        self._holder = to

    def _judged(self, verdict: Verdict, signal: Signal) -> None:
        fumbler, self._fumbler = self._fumbler, None
        if not signal.slap:
            self.ctx.record({"event": "fumble"}, verdict)
        else:
            self.ctx.record({"event": "pass", "holder": signal.note}, verdict)
            if fumbler and not (self.engine.burnt or self.engine.outcome()):
                self.ctx.record({"event": "fumble", "seat": fumbler})
        seat = self._holder = self.engine.last_holder
        assert seat
        self._resting.append(seat)
        who = self.ctx.name(seat)
        if self.engine.burnt:
            bang = Picture(_BURST, "Bang!")
            self._news = Scene((bang, Word(who.text, "gets burnt!", "bad", seat)), signal.scene.title)
            self._tell(BOOM, BURNT(who=who), BANG_MS)
        elif fumbler or verdict.reason == "false_slap":
            self._news = self._showing(Word(who.text, "slapped out of turn", "bad", seat))
            self._tell(OOPS, DROPPED, FUMBLED_MS)
        else:
            self._throw()

    def _tell(self, sound: Jingle, line: Line, ms: int) -> None:
        self.ctx.sound(sound)
        self.ctx.say(line, written=True)
        self.ctx.after(ms, self._throw)
