"""A reaction duel: a whole Slapbox game. The first to slap on "Now!" wins the round."""

from dataclasses import dataclass

from rig import api
from rig.api import Line, Scene, Signal, Word

NOW = Line("Now!")


@dataclass(frozen=True)
class DuelRules(api.RaceRules):
    """The `[duel]` table of the configuration."""

    wins: int = api.house_rule(3, "First to", "How many rounds take the duel.", between=(1, 5), main=True)


class Duel(api.Engine[DuelRules]):
    """The rules. The same code runs in play, in `rig replay` and on resuming."""

    def __init__(self, setup: api.Setup[DuelRules]) -> None:
        super().__init__(setup)
        self.wins = dict.fromkeys(self.seats, 0)

    def on_round(self, event: api.Event) -> None:
        api.require(self.outcome() is None, "the duel was over")
        verdict = self.verdict(event, slap=api.read_field(event, "now", bool))
        if verdict.winner:
            self.wins[verdict.winner] += 1
        for seat in verdict.false_seats:
            self.wins[seat] -= 1
        self.tell(verdict.story)

    def outcome(self) -> api.Outcome | None:
        over = max(self.wins.values()) >= self.rules.wins
        return api.Outcome(api.places_by(self.wins)) if over else None


class DuelPlay(api.Play[Duel]):
    """The timing and the picture. The box makes a new one after each pause."""

    photo_finish: Scene | None = None

    def begin(self) -> None:
        self.photo_finish = None
        if self.engine.outcome():
            self.ctx.finish()
            return
        wait = Signal(self.scene(), ms=self.ctx.rng.randint(1500, 4000))
        now = Signal(Scene((Word("Now!", tone="good"),)), slap=True, say=NOW)
        self.ctx.race(api.Race([wait, now]), self.judged)

    def judged(self, verdict: api.Verdict, signal: Signal) -> None:
        self.ctx.record({"event": "round", "now": bool(signal.slap)}, verdict)
        self.photo_finish = self.ctx.announce(verdict)
        self.ctx.after(2500, self.begin)

    def scene(self) -> Scene:
        return self.photo_finish or Scene((Word("Wait…", tone="dim"),), f"First to {self.engine.rules.wins}")

    def seat_state(self, seat: int) -> api.SeatState:
        return api.SeatState(self.engine.wins[seat])


GAME = api.Game("duel", "Duel", Line("Slap first when I say now."), Duel, DuelPlay, DuelRules, family="quick")
