"""Irish Snap with the box's cards.

A card goes COMING (drawn, not yet seen), LIVE (slaps count), then either straight to the next card or to
VERDICT. Nothing that the table can see or hear depends on `flip.match` until the card has been LIVE for a
whole pace, or somebody has slapped. A press never moves a timer, except the first false slap.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from rig.api.record import Event, texts
from rig.games.snap.computer import reaction_ns
from rig.games.snap.game import Flip, SnapGame, start_event
from rig.games.snap.verdict import Slap, Verdict, judge
from rig.party.effects import Sfx
from rig.party.game_mode import GameKind, GameMode
from rig.party.inputs import MS, SECOND, US, Input, PanelLost, Press
from rig.party.snap import lines
from rig.party.snap.photo_finish import photo_finish, slap_entry
from rig.party.snap.race import call_then_show, pace_ns, timed
from rig.party.speech import Line
from rig.party.table import Table
from rig.party.view import PhotoFinish, Scene, SeatView, SnapScene

READY_NS = 2500 * MS
FOLLOWERS_NS = 250 * MS  # after a false slap, to hear from anyone who may have been earlier
APPEAL_NS = 300 * MS  # before the cards move, a press that the panel reported late can void a verdict
VERDICT_NS = 3200 * MS
CLEAR_TABLE_NS = 900 * MS
COMPUTER_TURN_NS = 400 * MS
ABSENT_NS = 20 * SECOND
MISSES_BEFORE_COVER = 3
COMPUTER_UNCERTAIN_NS = 250 * US  # as on the default GPIO panel


class Phase(Enum):
    WAITING = auto()  # presses are ignored
    TURN = auto()  # waiting for a player to turn their card
    COMING = auto()
    LIVE = auto()
    VERDICT = auto()


class SnapMode(GameMode):
    racing = True

    def __init__(
        self,
        table: Table,
        kind: GameKind,
        game: SnapGame,
        credits_us: dict[int, int],
        so_far: Sequence[Event] = (),
        forgiven: frozenset[int] = frozenset(),
        practice: bool = False,
    ) -> None:
        super().__init__(table, kind, tuple(sorted(game.seats)), so_far, practice)
        self.settings = replace(table.settings, snap=game.rules)
        self.game = game
        self.phase = Phase.WAITING
        self.prompt = ""
        self._credits_us = credits_us
        self._forgiven = set(forgiven)
        self._misses: Counter[int] = Counter()
        self._flips = 0
        self._showing: Flip | None = None
        self._shown_ns = 0
        self._early: list[Press] | None = None  # presses while the last card still showed, if those count
        self._slaps: dict[int, Slap] = {}
        self._false = False
        self._verdict: Verdict | None = None
        self._finish: PhotoFinish | None = None
        self._voided = False

    def scene(self) -> Scene:
        flip, pile = self._showing, self.game.pile
        call = flip.call if flip and (self._finish or not self.game.rules.silent_count) else ""
        under = pile[-2] if flip and len(pile) > 1 else None
        card = flip.card if flip else None
        return SnapScene(self._flips, card, call, len(pile), under, self.prompt, self._finish)

    def hint(self) -> str:
        return "Slap when the card matches the call  ·  Host button: pause"

    def _active(self) -> int | None:
        if self._finish:
            return self._finish.taker
        return self._showing.seat if self._showing and self.phase is not Phase.TURN else self.game.turn

    def seat_views(self) -> tuple[SeatView, ...]:
        game, active = self.game, self._active()
        return tuple(
            self.table.seat_view(
                seat, len(game.hands[seat]), seat == active, seat in game.out, seat in self._slaps
            )
            for seat in self.seats
        )

    def lamps(self) -> frozenset[int]:
        if self._finish or self.phase is Phase.TURN:
            return frozenset(filter(None, [self._active()]))
        return frozenset(self._slaps)

    def begin(self) -> None:
        super().begin()
        game = self.game
        if not self.events:
            credits = {str(seat): us for seat, us in self._credits_us.items()}
            self.record(
                start_event(self.kind.key, game.dealer, game.hands, game.rules) | {"credits_us": credits}
            )
            self.table.emit(Sfx.DEAL)
        if game.open:
            self._settle()
        elif game.loser is not None:
            self.record({"event": "end", "loser": game.loser})
        self.carry_on()

    def suspend(self) -> None:
        self.timers.clear()
        if self._verdict:
            self._move_cards()
        elif self.game.open:
            self._voided = self.game.open.match or bool(self._slaps)
            if self._voided:
                self.record({"event": "void"})
            self._settle()
        self.phase = Phase.WAITING

    def carry_on(self) -> None:
        self._clear_table()
        if self._voided:
            self._announce(lines.VOID)
        elif self.game.loser is None:
            self.table.say(lines.GET_READY, self.table.name(self.game.turn), lines.STARTS)
            self.prompt = lines.GET_READY.text
        self._voided = False
        self.timers.after(READY_NS, self._next_card)

    def _announce(self, line: Line) -> None:
        self.prompt = line.text
        self.table.say(line, written=True)

    def _clear_table(self) -> None:
        self.phase, self.prompt, self._finish, self._showing = Phase.WAITING, "", None, None
        self._slaps = {}

    def _next_card(self) -> None:
        if self.game.loser is not None:
            self.finish()
        elif self.game.rules.flip == "auto":
            self._turn_card()
        else:
            self._wait_for_turn()

    def _wait_for_turn(self) -> None:
        self.timers.clear()
        seat = self.game.turn
        self.phase, self.prompt = Phase.TURN, f"{self.table.name(seat).text}: turn your card"
        if self.table.seating.level(seat):
            self.timers.after(COMPUTER_TURN_NS, self._turn_card)
        else:
            self.timers.after(ABSENT_NS, partial(self.cover, seat))

    def cover_changed(self, seat: int) -> None:
        if self.phase is Phase.TURN and seat == self.game.turn:
            self._wait_for_turn()

    def button_trouble(self, seat: int) -> None:
        # Their slap on this card may have been lost, and they must not be last for that.
        flip = self.game.open
        lost = flip and flip.match and self.phase is Phase.LIVE and seat not in self._slaps
        if lost and seat in self.game.slappers and not self.table.seating.level(seat):
            self._void()
        super().button_trouble(seat)

    def _call(self) -> str | None:
        return None if self.game.rules.silent_count else self.game.next_call

    def _turn_card(self) -> None:
        self.timers.clear()
        self.phase = Phase.WAITING
        wait_ns = self.table.settings.sound.offset_ms * MS
        call_then_show(self.table, self.timers, self._call(), wait_ns, self.flip)

    def flip(self) -> None:
        self._early = [] if self.phase is Phase.LIVE else None
        self.phase, self.prompt, self._slaps, self._false = Phase.COMING, "", {}, False
        self._showing = flip = self.game.flip()
        self._flips += 1
        self.record(flip.event())
        self.table.emit(Sfx.CARD)
        self.table.reveal(partial(self._go_live, flip))

    def _go_live(self, flip: Flip) -> None:
        game = self.game
        if game.open is not flip:
            return
        self.phase, self._shown_ns = Phase.LIVE, self.table.now_ns
        pace = pace_ns(game.rules, len(game.pile))
        if flip.match:
            self.timers.after(pace, self.urge)
            self.timers.after(game.rules.window_ms * MS, self._judge)
        elif game.rules.flip == "auto" and len(game.holders) > 1:
            call_then_show(self.table, self.timers, self._call(), pace, self._pass)
        else:
            self.timers.after(pace, self._pass)
        for seat in game.slappers:
            if (level := self.level(seat)) and (ns := reaction_ns(level, flip, self.table.rng)):
                self.timers.after(
                    ns, partial(self._slap, Press(self._shown_ns + ns, seat, COMPUTER_UNCERTAIN_NS))
                )
        for press in self._early or ():
            self._slap(press)

    def level(self, seat: int) -> str | None:
        return self.table.seating.level(seat)

    def urge(self) -> None:
        self.prompt = "It's a match: slap!"

    def _pass(self) -> None:
        self.timers.clear()
        self._settle()
        if self.game.rules.flip == "auto" and self.game.loser is None:
            self.flip()
        else:
            self._next_card()

    def _settle(self, taker: int | None = None) -> None:
        was_out = self.game.out
        self.game.settle(taker)
        for seat in self.game.out - was_out:
            self.table.emit(Sfx.OUT)
            self.table.notice.show(f"{self.table.name(seat).text} is out, and safe.")
        if self.game.loser is not None:
            self.record({"event": "end", "loser": self.game.loser})

    def play_press(self, press: Press) -> bool:
        self._misses[press.seat] = 0
        if self.phase is Phase.LIVE:
            self._slap(press)
        elif self.phase is Phase.COMING and self._early is not None:
            self._early.append(press)
        elif self.phase is Phase.TURN and press.seat == self.game.turn:
            self._turn_card()
        return False

    def overhear(self, happened: Input) -> None:
        if isinstance(happened, PanelLost):  # also how a panel owns up to a press that it heard too late
            self._verdict = None

    def _void(self) -> None:
        self._verdict = None
        self.suspend()
        self.carry_on()

    def _slap(self, press: Press) -> None:
        flip, seat = self.game.open, press.seat
        if flip is None or seat in self._slaps or seat not in self.game.slappers:
            return
        slap = self._slaps[seat] = timed(press, self._shown_ns, self._credits_us.get(seat, 0))
        self.table.emit(Sfx.SLAP)
        if self._false:
            return
        if slap.is_false(flip.match):
            self._false = True
            self.timers.clear()
            self.timers.after(FOLLOWERS_NS, self._judge)
        elif len(self._slaps) == len(self.game.slappers):
            self._judge()

    def _judge(self) -> None:
        game, table = self.game, self.table
        assert game.open
        self.timers.clear()
        self.phase, self.prompt = Phase.VERDICT, ""
        slaps = list(self._slaps.values())
        self._verdict = verdict = judge(slaps, game.open.match, game.slappers, table.rng)
        if verdict is None:
            self._announce(lines.NOBODY)
            self._count_misses()
            self._settle()
        else:
            forgiven = self._forgives(verdict)
            self._finish, words = photo_finish(
                verdict, slaps, game.slappers, table.name, len(game.pile), forgiven
            )
            table.emit(Sfx.FALSE_SLAP if verdict.reason == "false_slap" else Sfx.PICKUP)
            table.say(*words, written=True)
            self.timers.after(APPEAL_NS, self._move_cards)
        self.timers.after(VERDICT_NS, self.after_verdict)

    def _forgives(self, verdict: Verdict) -> bool:
        lenient = self.game.rules.forgive_first_false_slap
        return lenient and verdict.reason == "false_slap" and verdict.seat not in self._forgiven

    def _move_cards(self) -> None:
        verdict, flip, self._verdict = self._verdict, self.game.open, None
        assert verdict and flip
        covered = self.table.seating.covered
        slaps = [
            slap_entry(slap, slap.is_false(flip.match), slap.seat in covered)
            for slap in sorted(self._slaps.values(), key=lambda slap: slap.ns)
        ]
        blame: Event = {"seat": verdict.seat, "slaps": slaps, "among": list(verdict.among)}
        if verdict.reason != "false_slap":
            self._count_misses()
        if self._forgives(verdict):
            self._forgiven.add(verdict.seat)
            self.record({"event": "forgiven", "reason": verdict.reason, **blame})
            self._settle()
        else:
            self.record(
                {"event": "pickup", "reason": verdict.reason, "cards": texts(self.game.pile), **blame}
            )
            self._settle(verdict.seat)

    def _count_misses(self) -> None:
        for seat in set(self.game.slappers).difference(self._slaps):
            self._misses[seat] += 1
            if self._misses[seat] >= MISSES_BEFORE_COVER:
                self.cover(seat)

    def after_verdict(self) -> None:
        self._clear_table()
        self.timers.after(CLEAR_TABLE_NS if self.game.loser is None else 0, self._next_card)
