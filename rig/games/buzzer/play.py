"""The quiz buzzer at the table. The host's tap does the first choice on the screen, and a hold the second."""

from dataclasses import replace
from functools import partial

from rig.api import (
    HOST,
    Action,
    Actor,
    Choices,
    Context,
    Item,
    Jingle,
    Line,
    Page,
    Pick,
    Play,
    Race,
    Ranking,
    Row,
    Scene,
    SeatState,
    Signal,
    Verdict,
    Word,
)
from rig.games.buzzer import BuzzerRules
from rig.games.buzzer.engine import Quiz
from rig.games.buzzer.scenes import Desk, Mark, studio

LOCKED_MS = 1000  # after a slap that came before the buzzers opened
OPEN_MS = 20_000
MARKED_MS = 1200

ANSWERS = Line("{who} to answer.")
RIGHT = Line("Correct!")
WRONG = Line("That is wrong.")
OPENING = Line("Read the question. Then tap the host button to open the buzzers.")
EARLY = Line("Anybody who slaps too early is locked out for a second.")
MARKING = Line("Tap the host button for a right answer, or hold it for a wrong one.")
PASSING = Line("A wrong answer passes to whoever was next. The pause menu can undo a mark.")

OPEN = Jingle("G5 C6", ms=70, voice="beep")
BUZZ = Jingle("A3+E4+A4", ms=380, voice="horn")
DING = Jingle("E6 C6 E6 C6", ms=110)
HONK = Jingle("D#3+A3 D3+G#3", ms=240, voice="horn")


def pages(rules: BuzzerRules) -> list[Page]:
    return [Page("Asking", (OPENING, EARLY)), Page("Marking", (MARKING, PASSING))]


class BuzzerPlay(Play[Quiz]):
    """`_locked_ms` holds when each early slapper may buzz again."""

    hold_ms = 700

    def __init__(self, ctx: Context, engine: Quiz) -> None:
        super().__init__(ctx, engine)
        self._open = False
        self._order: Scene | None = None
        self._news = ""
        self._marked: Mark | None = None
        self._marks = 0
        self._locked_ms: dict[int, int] = {}

    def begin(self) -> None:
        now = self.engine.now
        if now.queue:
            self.ctx.say(ANSWERS(who=self.ctx.name(now.queue[0])), written=True)
        elif (now.wrong or self.engine.rules.interrupting) and not self.engine.all_asked:
            self._open_buzzers()

    # What the table sees

    def scene(self) -> Scene:
        engine, items = self.engine, tuple(choice.item for choice in self._choices())
        hint = f"Host button  ·  Tap: {items[0].label.lower()}  ·  Hold: {items[1].label.lower()}"
        offered = Choices(items)
        if self._order:
            return replace(self._order, hint=hint, choices=offered, actors=self._studio(None))
        number = len(engine.now.winners) + 1
        if engine.now.queue:
            word = Word(self.ctx.name(engine.now.queue[0]).text, "to answer", seat=engine.now.queue[0])
        elif engine.all_asked:
            word = Word("The end", self._news)
        else:
            word = (
                Word("Buzz!", "if you know", "good")
                if self._open
                else Word(f"Q{number}", self._news or "Listen")
            )
        title = f"Question {min(number, engine.questions)} of {engine.questions}"
        return Scene((word, self._scores()), title, hint=hint, choices=offered, actors=self._studio(word))

    def private_scene(self, seat: int) -> Scene | None:
        return self.scene() if seat == HOST else None

    def seat_state(self, seat: int) -> SeatState:
        engine = self.engine
        team = self._side_name(engine.side_of(seat)) if engine.rules.teams else ""
        return SeatState(engine.points(seat), seat in engine.now.queue[:1], seat not in engine.may_buzz, team)

    def lamps(self) -> frozenset[int]:
        return frozenset(self.engine.now.queue[:1])

    def _studio(self, word: Word | None) -> tuple[Actor, ...]:
        engine, desks = self.engine, dict[int, Desk]()
        may_buzz = engine.may_buzz
        for number, side in enumerate(engine.sides):
            desk = Desk(engine.points(side[0]), number if engine.rules.teams else 0, side[0] not in may_buzz)
            desks |= dict.fromkeys(side, desk)
        open_to = self._unlocked() if self._open else ()
        return studio(
            desks, word, open_to, next(iter(engine.now.queue), None), self._marked, bool(self._order)
        )

    def _side_name(self, side: tuple[int, ...]) -> str:
        in_teams = self.engine.rules.teams
        return f"{'ABCD'[self.engine.sides.index(side)]} team" if in_teams else self.ctx.name(side[0]).text

    def _scores(self) -> Ranking:
        sides = sorted(self.engine.sides, key=lambda side: (-self.engine.points(side[0]), side))
        return Ranking(tuple(Row(self._side_name(s), (str(self.engine.points(s[0])),), s) for s in sides))

    # The host

    def _choices(self) -> list[Action]:
        def mark(label: str, event: str) -> Action:
            return Action(Item(label, minor=event == "undo"), partial(self._mark, event))

        undo = [mark("Undo", "undo")] if self.engine.earlier else []
        if self.engine.now.queue:
            return [mark("Right", "right"), mark("Wrong", "wrong"), *undo]
        if self.engine.all_asked:
            return [mark("Finish", "finish"), *undo]
        pause = Action(Item("Pause", minor=True), self.ctx.pause)
        if self._open:
            return [mark("Next question", "skip"), pause, *undo]
        return [Action(Item("Open the buzzers"), self._open_buzzers), pause, *undo]

    def takes_host_button(self) -> bool:
        return True

    def tap(self, seat: int) -> None:
        if seat == HOST:
            self._choices()[0].run()

    def hold(self, seat: int) -> None:
        if seat == HOST:
            self._choices()[1].run()

    def pick(self, pick: Pick) -> str | None:
        choices = self._choices()
        if pick.seat not in (None, HOST):
            return "Only the host marks the answers."
        if pick.action in ("item", "choose") and 0 <= pick.index < len(choices):
            choices[pick.index if pick.action == "item" else 0].run()
        return None

    def actions(self) -> list[Action]:
        marks = [("Right", "right"), ("Wrong", "wrong")] if self.engine.now.queue else []
        if self.engine.earlier:
            marks.append(("Undo the last mark", "undo"))
        marks.append(("Finish the quiz", "finish"))
        return [Action(Item(label), partial(self.ctx.record, {"event": event})) for label, event in marks]

    def _mark(self, event: str) -> None:
        self.ctx.stop_race()
        marks_an_answer = event in ("right", "wrong")
        self._marked = Mark(self.engine.now.queue[0], event == "right") if marks_an_answer else None
        self.ctx.record({"event": event})
        self._open, self._order, self._marks = False, None, self._marks + 1
        self._news = {"right": RIGHT.text, "wrong": WRONG.text}.get(event, "")
        if event == "finish":
            self.ctx.finish()
            return
        if marks_an_answer:
            self.ctx.sound(DING if event == "right" else HONK)
            self.ctx.say(RIGHT if event == "right" else WRONG, written=True)
        self.ctx.after(MARKED_MS, partial(self._go_on, self._marks))

    def _go_on(self, marks: int) -> None:
        self._news, self._marked = "", None
        if marks == self._marks and not (self._open or self._order):
            self.begin()

    # The players

    def press(self, seat: int) -> None:
        if seat != HOST and not self.engine.now.queue:
            self._locked_ms[seat] = self.ctx.now_ms + LOCKED_MS

    def _unlocked(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.engine.may_buzz if self._locked_ms.get(seat, 0) <= self.ctx.now_ms)

    def _open_buzzers(self) -> None:
        """A race ends when a lock does, so that the next can take that player in."""
        now_ms, sound, self._open = self.ctx.now_ms, None if self._open else OPEN, True
        locks = {seat: ms - now_ms for seat, ms in self._locked_ms.items() if ms > now_ms}
        seats, self._marked = self._unlocked(), None
        signal = Signal(self.scene(), True, sound=sound, seats=seats, lamps=frozenset(seats), tempting=0)
        self.ctx.race(Race([signal], window_ms=min(locks.values(), default=OPEN_MS)), self._judged)

    def _judged(self, verdict: Verdict, signal: Signal) -> None:
        self._locked_ms |= dict.fromkeys(verdict.false_seats, self.ctx.now_ms + LOCKED_MS)
        if not verdict.winner:
            self._open_buzzers()
            return
        locked = sorted(set(self.engine.may_buzz) - set(verdict.seats))
        self.ctx.record({"event": "buzz", "locked": locked, "untimed": True}, verdict)
        cost = ANSWERS(who=self.ctx.name(verdict.winner))
        self._open, self._order = False, self.ctx.announce(verdict, cost, sound=BUZZ, brief=True)
