"""Ratscrew at the table. A run of cards is one race, which ends at a slap, a pattern or a won challenge."""

from collections.abc import Iterator
from dataclasses import replace

from rig.api import (
    Cards,
    Context,
    Event,
    Line,
    Play,
    Race,
    Scene,
    SeatState,
    Sfx,
    Signal,
    Verdict,
    Word,
    card_texts,
)
from rig.games.ratscrew import lines
from rig.games.ratscrew.engine import Ratscrew
from rig.games.ratscrew.patterns import pattern_on
from rig.games.ratscrew.position import CHANCES, Position
from rig.games.ratscrew.scenes import counted, table

READY_MS = 2000
SLAPJACK_READY_MS = 4000
NEXT_CARD_MS = 700  # the pile is shown again for this long before a run of cards
VERDICT_MS = 2600
NEWS_MS = 1800
PRACTICE_PACE_MS = 1700
FOLLOW_MS = 700


class RatscrewPlay(Play[Ratscrew]):
    """The box turns the cards, and the players only slap."""

    def __init__(self, ctx: Context, engine: Ratscrew) -> None:
        super().__init__(ctx, engine)
        self._scene = self._table(engine.position)

    def begin(self) -> None:
        self._burn_owed_cards()  # the record may have been cut between two burns
        slapjack = self.engine.rules.slapjack
        self._scene = replace(self._table(self.engine.position), prompt="Get ready")
        self.ctx.say(lines.JACKS_ONLY if slapjack else lines.GET_READY, written=True)
        self.ctx.sound(Sfx.DEAL)
        self.ctx.after((SLAPJACK_READY_MS if slapjack else READY_MS) - NEXT_CARD_MS, self._go_on)

    def scene(self) -> Scene:
        return self._scene

    def seat_state(self, seat: int) -> SeatState:
        game = self.engine
        return SeatState(game.count(seat), active=seat == game.position.turner, out=seat in game.shut_out)

    def _go_on(self) -> None:
        game = self.engine
        if game.outcome():
            self.ctx.finish()
        elif (taker := game.position.taker) is not None:
            self._give_pile(taker)
        elif game.is_time_up(self.ctx.now_ms):
            self.ctx.record({"event": "time_up"})
            self.ctx.sound(lines.GONG)
            self._show_news(lines.TIME_UP, Word("Time!", "The most cards wins"))
        else:
            self._scene = self._table(game.position)
            self.ctx.race(Race(self._cards(), after_ms=NEXT_CARD_MS, follow_ms=FOLLOW_MS), self._judged)

    def _cards(self) -> Iterator[Signal]:
        game = self.engine
        while True:
            after = game.position.flipped()
            yield self._signal(after)
            self.ctx.record({"event": "flip", "seat": after.last_turner, "card": str(after.turned[-1])})
            if game.pattern or after.turner is None or game.is_time_up(self.ctx.now_ms + self._pace_ms):
                return

    def _signal(self, after: Position) -> Signal:
        top, pattern = after.turned[-1], pattern_on(after.turned, self.engine.rules)
        scene = self._table(after, self._pace_ms)
        chances = CHANCES.get(top.rank) if after.challenges else None
        return Signal(
            scene,
            slap=pattern is not None,
            ms=self._pace_ms,
            say=lines.CHANCES[chances] if chances else None,
            sound=lines.CHALLENGE if chances else Sfx.CARD,
            seats=self.engine.racers,
            later=replace(scene, prompt=f"{pattern.name}: slap!") if pattern else None,
            tempting=3 if top.rank in CHANCES else 1,
            thinking_ms=pattern.thinking_ms if pattern else 0,
        )

    def _judged(self, verdict: Verdict, signal: Signal) -> None:
        game = self.engine
        pattern, turned = game.pattern, game.position.turned
        why, shown = (pattern.name, pattern.cards(turned)) if pattern else ("Nothing to slap", turned[-3:])
        if verdict.winner is not None:
            cost, sound = self._win_pile(verdict.winner, verdict), lines.SLAP_WON
        elif verdict.seat is not None:
            cost, sound = self._punish(verdict.seat, verdict), lines.BURN
        elif pattern and game.position.taker is None:
            self._show_news(lines.MISSED, Cards(shown, f"{why}, and nobody slapped"))
            return
        else:
            self._go_on()
            return
        self._burn_owed_cards()
        self._scene = self.ctx.announce(verdict, cost, why, (Cards(shown),), sound)
        self.ctx.after(VERDICT_MS, self._go_on)

    def _win_pile(self, seat: int, verdict: Verdict) -> Line:
        who, count = self.ctx.name(seat), len(self.engine.position.pile)
        was_out = not self.engine.count(seat)
        self.ctx.record(self._pickup(seat), verdict)
        if self.engine.outcome():
            return lines.HOLDS_ALL(who=who)
        if count == 1:
            return lines.TAKES_ONE(who=who)
        return (lines.BACK_IN if was_out else lines.TAKES)(who=who, count=count)

    def _punish(self, seat: int, verdict: Verdict) -> Line:
        game, who = self.engine, self.ctx.name(seat)
        if not game.count(seat):
            self.ctx.record({"event": "shut_out"}, verdict)
            return lines.SHUT_OUT(who=who)
        self.ctx.record(self._burn(seat), verdict)
        return lines.ALL_BURN(count=len(game.must_burn) + 1) if game.must_burn else lines.BURNS(who=who)

    def _burn_owed_cards(self) -> None:
        while self.engine.must_burn:
            self.ctx.record(self._burn(self.engine.must_burn[0]))

    def _give_pile(self, seat: int) -> None:
        position, who = self.engine.position, self.ctx.name(seat)
        self.ctx.record(self._pickup(seat) | {"reason": self.engine.unslapped_reason})
        self.ctx.sound(lines.CHALLENGE_WON)
        taken = Word(f"+{counted(len(position.pile), 'card')}", tone="good", seat=seat)
        if position.challenge:
            self._show_news(lines.WINS_CHALLENGE(who=who), Cards((position.challenge.card,)), taken)
        else:
            self._show_news(lines.TURNED_LAST(who=who), taken)

    def _show_news(self, line: Line, *pieces: Cards | Word) -> None:
        self.ctx.say(line, written=True)
        self._scene = replace(self._scene, pieces=pieces, prompt=line.text, finish=None)
        self.ctx.after(NEWS_MS, self._go_on)

    def _pickup(self, seat: int) -> Event:
        return {"event": "pickup", "seat": seat, "cards": card_texts(self.engine.position.pile)}

    def _burn(self, seat: int) -> Event:
        return {"event": "burn", "seat": seat, "card": str(self.engine.top_card(seat))}

    @property
    def _pace_ms(self) -> int:
        return max(self.engine.rules.pace_ms, PRACTICE_PACE_MS if self.engine.practice else 0)

    def _table(self, position: Position, in_ms: int = 0) -> Scene:
        return table(position, self.engine.rules, self.ctx.name, self.ctx.now_ms + in_ms)
