"""Irish Snap with the players' own deck: the box calls, times the slaps, and asks what the card was."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from rig.api.record import Event
from rig.games.snap.game import start_event
from rig.games.snap.real_cards import RealCardsGame
from rig.games.snap.verdict import Slap, judge_false, judge_match
from rig.party.effects import Sfx
from rig.party.game_mode import GameKind, GameMode
from rig.party.inputs import MS, Command, Press
from rig.party.menu import Entry
from rig.party.snap import lines
from rig.party.snap.photo_finish import photo_finish, slap_entry, slap_times
from rig.party.snap.race import call_then_show, pace_ns, timed
from rig.party.table import Table
from rig.party.view import Choices, Item, PhotoFinish, Scene, SeatView, SnapScene

READY_NS = 3000 * MS
GATHERING_UP_NS = 5000 * MS
STRAGGLERS_NS = 700 * MS  # so that a second slap does not answer the question
CONFIRM_HOLD_NS = 700 * MS
OUT_HOLD_NS = 1500 * MS  # longer than a hand rests on a button after a slap
UNATTENDED_CALLS = 104
ANSWERS = Choices((Item("Match", "Tap"), Item("False slap", "Hold")), 0)


class Phase(Enum):
    WAITING = auto()
    CALLING = auto()
    SLAPPING = auto()
    SHOWING = auto()
    ASKING = auto()


class RealCardsMode(GameMode):
    racing = True

    def __init__(
        self,
        table: Table,
        kind: GameKind,
        game: RealCardsGame,
        credits_us: dict[int, int],
        so_far: Sequence[Event] = (),
    ) -> None:
        super().__init__(table, kind, tuple(sorted(game.seats)), so_far)
        self.settings = replace(table.settings, snap=game.rules)
        self.game = game
        self._credits_us = credits_us
        self._forgiven = {event.get("seat") for event in so_far if event.get("event") == "forgiven"}
        self._phase = Phase.WAITING
        self._calls = 0
        self._unattended = 0
        self._call = ""
        self._called_ns = 0
        self._active: int | None = game.turn
        self._slaps: dict[int, Slap] = {}
        self._finish: PhotoFinish | None = None

    def scene(self) -> Scene:
        prompt = ""
        if self._phase is Phase.SLAPPING:
            prompt = "Stop!"
        elif self._phase is Phase.WAITING and not self._finish:
            prompt = lines.GET_READY.text
        elif self._phase is Phase.CALLING and self._active:
            prompt = f"{self.table.name(self._active).text} turns a card"
        call = "" if self.game.rules.silent_count and not self._finish else self._call
        choices = ANSWERS if self._phase is Phase.ASKING else None
        return SnapScene(self._calls, None, call, self.game.pile, None, prompt, self._finish, True, choices)

    def hint(self) -> str:
        if self._phase in (Phase.SHOWING, Phase.ASKING):
            return "Tap: it was a match  ·  Hold: false slap"
        return "Out of cards? Hold your button  ·  Host button: pause"

    def seat_views(self) -> tuple[SeatView, ...]:
        return tuple(
            self.table.seat_view(seat, None, seat == self._active, seat in self.game.out, seat in self._slaps)
            for seat in self.seats
        )

    def lamps(self) -> frozenset[int]:
        return frozenset({self._active} if self._active else self._slaps)

    def begin(self) -> None:
        super().begin()
        game = self.game
        if not self.events:
            start = start_event(self.kind.key, game.turn, dict.fromkeys(self.seats, ()), game.rules)
            self.record(start | {"credits_us": {str(seat): us for seat, us in self._credits_us.items()}})
        self.carry_on()

    def cover(self, seat: int) -> None:
        """No computer can hold real cards. A seat whose button is in trouble is left out of slaps instead."""

    def _slappers(self) -> list[int]:
        trouble = self.table.seating.trouble
        return [seat for seat in self.game.slappers if seat in self._slaps or seat not in trouble]

    def suspend(self) -> None:
        self.timers.clear()

    def carry_on(self) -> None:
        if self.game.loser is None and self._phase in (Phase.SHOWING, Phase.ASKING):
            self._ask()
        else:
            self.table.say(lines.GET_READY, self.table.name(self.game.turn), lines.STARTS)
            self._finish, self._call = None, ""
            self._wait(READY_NS)

    def _wait(self, wait_ns: int) -> None:
        self.timers.clear()
        self._phase, self._slaps, self._active, self._unattended = Phase.WAITING, {}, self.game.turn, 0
        self.hold_ns = OUT_HOLD_NS
        if self.game.loser is None:
            self._call_after(wait_ns)
        else:
            self.record({"event": "end", "loser": self.game.loser})
            self.finish()

    def _call_after(self, wait_ns: int) -> None:
        rank = None if self.game.rules.silent_count else self.game.next_call
        call_then_show(self.table, self.timers, rank, wait_ns, self._show_call)

    def _show_call(self) -> None:
        self._active, self._call = self.game.call()
        self._phase, self._finish, self._called_ns = Phase.CALLING, None, self.table.now_ns
        self._calls += 1
        self._unattended += 1
        self.table.emit(Sfx.CARD)
        pace = pace_ns(self.game.rules, self.game.pile)
        if self._unattended < UNATTENDED_CALLS:
            self._call_after(pace)
        else:
            self.timers.after(pace, self.pause)

    def press(self, press: Press) -> bool:
        seat = press.seat
        if seat not in self.seats:
            return False
        if self._phase not in (Phase.CALLING, Phase.SLAPPING):
            return self._phase is not Phase.SHOWING
        if seat not in self.game.slappers or seat in self._slaps:
            return False
        self._slaps[seat] = timed(press, self._called_ns, self._credits_us.get(seat, 0))
        self.table.emit(Sfx.SLAP)
        if self._phase is Phase.CALLING:
            self._phase, self._active = Phase.SLAPPING, None
            self.timers.clear()
            self.timers.after(max(self.game.rules.window_ms * MS, OUT_HOLD_NS + MS), self._show_order)
            return True
        # With a second hand down it is a slap, and the first player is not marking themselves out.
        self.table.gestures.cancel()
        if len(self._slaps) == len(self._slappers()):
            self._show_order()
        return False

    def _show_order(self) -> None:
        self.timers.clear()
        times = slap_times(self._slaps.values(), self._slappers(), None)
        self._phase, self._finish = Phase.SHOWING, PhotoFinish(lines.WAS_IT_A_MATCH.text, "", times)
        self.table.say(lines.WAS_IT_A_MATCH, written=True)
        self.timers.after(STRAGGLERS_NS, self._ask)

    def _ask(self) -> None:
        self._phase, self.hold_ns = Phase.ASKING, CONFIRM_HOLD_NS

    def tap(self, seat: int) -> None:
        if self._phase is Phase.ASKING:
            self._rule(match=True)

    def hold(self, seat: int) -> None:
        if self._phase is Phase.ASKING:
            self._rule(match=False)
        elif seat not in self.game.out:
            self._mark(seat, out=True)
            self.table.emit(Sfx.OUT)
            self.table.say(self.table.name(seat), lines.IS_OUT)
            self._finish = None
            self._wait(READY_NS)

    def command(self, command: Command) -> None:
        if self._phase is Phase.ASKING and command.action in ("item", "choose"):
            self._rule(match=command.index == 0)

    def _rule(self, match: bool) -> None:
        table, slappers = self.table, self._slappers()
        slaps = [slap for slap in self._slaps.values() if slap.seat in slappers]
        if not slaps:
            self._finish = None
            self._wait(READY_NS)
            return
        verdict = (judge_match if match else judge_false)(slaps, slappers, table.rng)
        lenient = self.game.rules.forgive_first_false_slap
        forgiven = lenient and not match and verdict.seat not in self._forgiven
        self._finish, words = photo_finish(verdict, slaps, slappers, table.name, None, forgiven)
        table.emit(Sfx.PICKUP if match else Sfx.FALSE_SLAP)
        table.say(*words, written=True)
        # The box cannot see when a card landed, so these times are no reactions and stay out of the scores.
        times = {"times" if match else "slaps": [slap_entry(slap, false=not match) for slap in slaps]}
        self.record(
            {"event": "forgiven" if forgiven else "pile", "seat": verdict.seat, "reason": verdict.reason}
            | times
        )
        if forgiven:
            self._forgiven.add(verdict.seat)
        else:
            self.game.take(verdict.seat)
        self._wait(GATHERING_UP_NS)

    def _mark(self, seat: int, out: bool) -> None:
        self.game.mark(seat, out)
        self.record({"event": "out" if out else "in", "seat": seat})

    def player_entries(self) -> list[Entry]:
        def toggle(seat: int, chooser: int) -> None:
            self._mark(seat, out=seat not in self.game.out)
            if self.game.loser is not None:
                self.table.close(levels=2)

        return [
            Entry(
                Item(self.table.name(seat).text, "Out" if seat in self.game.out else "In"),
                partial(toggle, seat),
            )
            for seat in self.seats
        ]
