"""Outside games whose engines call `verdict` always, never, or only sometimes."""

from rig import api

ROUNDS = 6


class Never(api.Engine[api.RaceRules]):
    rounds = 0

    def on_round(self, event):
        self.rounds += 1

    def outcome(self):
        return api.Outcome((self.seats,)) if self.rounds >= ROUNDS else None


class Always(Never):
    def on_round(self, event):
        self.judge(event)
        super().on_round(event)

    def judge(self, event):
        self.verdict(event, event["goal"], seats=event["seats"], aim_ms=event["aim_ms"])


class Sometimes(Always):
    def judge(self, event):
        if self.rounds % 2:
            super().judge(event)


class Late(Never):
    """Judges a race at the event after it."""

    def on_round(self, event):
        self.race = event
        super().on_round(event)

    def on_marked(self, event):
        Always.judge(self, self.race)


class Rounds(api.Play):
    goal, aim_ms, seats = "first", None, None

    def begin(self):
        if self.engine.outcome():
            self.ctx.finish()
            return
        signal = api.Signal(self.scene(), slap=True, seats=self.seats)
        self.ctx.race(api.Race([signal], self.goal, 1000, aim_ms=self.aim_ms), self.judged)

    def judged(self, verdict, signal):
        terms = {"goal": self.goal, "seats": list(verdict.seats), "aim_ms": self.aim_ms}
        self.record({"event": "round", **terms}, verdict)
        self.ctx.record({"event": "marked"})
        self.ctx.after(1000, self.begin)

    def record(self, event, verdict):
        self.ctx.record(event, verdict)

    def scene(self):
        return api.Scene((api.Word("Now!"),))


def game(engine, play=Rounds):
    return api.Game("lazy", "Lazy", api.Line("Slap."), engine, play, api.RaceRules, warms_up=False)
