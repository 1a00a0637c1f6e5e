"""The party: takes inputs in time order, hands them to the top mode, and gives out effects and a view.

Its time only goes forward, and only as far as it is told. Timers due at or before an input fire before it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from random import Random

from rig.party.catalogue import Catalogue
from rig.party.effects import Effect
from rig.party.evening import GAP_NS, Evening
from rig.party.hosting.host import running_game
from rig.party.hosting.launch import GameFailed
from rig.party.inputs import (
    HOST,
    SECOND,
    ButtonTrouble,
    Command,
    EveningCorrected,
    FromPhone,
    Input,
    Notice,
    PanelBack,
    PanelLost,
    Press,
    Release,
    Shown,
    Thought,
    Typed,
)
from rig.party.lobby import Lobby
from rig.party.outage import Outage
from rig.party.phones.desk import PhoneDesk
from rig.party.results import Memory
from rig.party.resuming import OfferToResume
from rig.party.roster import adopt_configured_names, clear_seats
from rig.party.settings import SEATS, Settings
from rig.party.table import Table
from rig.party.timers import Timer, Timers
from rig.party.view import View

LEANING_NS = 5 * SECOND
HELD_DOWN = "held down"
VOLUME_STEP = 10


class Party:
    """With `survives_games`, a game whose code raises is named and stopped. Otherwise the error is passed on."""

    def __init__(
        self,
        games: Catalogue,
        settings: Settings,
        rng: Random,
        buttons: int = SEATS,
        now_ns: int = 0,
        memory: Memory | None = None,
    ) -> None:
        memory = memory or Memory()
        self.table = Table(games, settings, rng, buttons, now_ns, memory)
        self.phones = PhoneDesk(self.table)
        self.survives_games = False
        self._leaning: dict[int, Timer] = {}
        self._view: View | None = None
        self._changed = True
        adopt_configured_names(self.table)
        self.table.open(Lobby(self.table))
        games.games()
        for failure in games.failures.values():
            self.table.warning.queue(failure)
        if memory.unfinished:
            self.table.open(OfferToResume(self.table, memory.unfinished))

    def next_timer_ns(self) -> int | None:
        return self._next_timer()[0]

    def _next_timer(self) -> tuple[int | None, Timers]:
        shared, own = self.table.timers, self.table.mode.timers
        shared_ns, own_ns = shared.next_ns(), own.next_ns()
        if own_ns is None or (shared_ns is not None and shared_ns < own_ns):
            return shared_ns, shared
        return own_ns, own

    def advance(self, to_ns: int) -> None:
        table = self.table
        while True:
            due_ns, timers = self._next_timer()
            if due_ns is None or due_ns > to_ns:
                break
            table.now_ns = max(table.now_ns, due_ns)
            with self._guarding():
                timers.fire_next()
            self._touch()
        table.now_ns = max(table.now_ns, to_ns)

    def feed(self, happened: Input) -> None:
        self.advance(happened.at_ns)
        self._end_a_stale_evening()
        with self._guarding():
            self._obey(happened)
        self._touch()
        self.advance(self.table.now_ns)

    @contextmanager
    def _guarding(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            game = running_game(self.table)
            if not self.survives_games or not (game or isinstance(error, GameFailed)):
                raise
            if game:
                game.fail(error)
            else:
                self.table.home()
                self.table.warning.queue(str(error))

    def _end_a_stale_evening(self) -> None:
        table = self.table
        if table.now_ns - table.last_played_ns >= GAP_NS and not table.in_game:
            table.last_played_ns = table.now_ns
            if table.evening.games:
                clear_seats(table)
                table.evening = Evening()
                adopt_configured_names(table)

    def _obey(self, happened: Input) -> None:
        table = self.table
        table.mode.observe(happened)
        match happened:
            case Press():
                self._press(happened)
            case Shown():
                table.answer(happened.ticket)
            case Thought():
                table.answer(happened.ticket, happened.answer)
            case Release():
                self._release(happened.seat)
            case ButtonTrouble():
                self._trouble(happened.seat, happened.kind)
            case PanelLost():
                self._panel_lost(happened.reason)
            case PanelBack():
                if isinstance(table.mode, Outage):
                    table.close()
            case Command():
                self._command(happened)
            case Typed():
                table.mode.typed(happened.text)
            case FromPhone():
                self.phones.receive(happened)
            case EveningCorrected():
                table.evening.recount(happened.games)
            case Notice():
                table.warning.queue(happened.text)

    def take_effects(self) -> list[Effect]:
        if self._changed:
            self._changed = False
            with self._guarding():
                self.phones.publish()
        effects, self.table.effects = self.table.effects, []
        return effects

    def view(self) -> View:
        while self._view is None:
            with self._guarding():
                self._view = self._make_view()
        return self._view

    def _make_view(self) -> View:
        table, mode = self.table, self.table.mode
        return View(
            mode.scene(),
            mode.seat_views(),
            caption=table.caption.text,
            hint=mode.hint(),
            notice=self.phones.notice() or table.warning.text or table.notice.text or self._troubles(),
            hold=table.gestures.ring,
            lamps=mode.lamps(),
            tabletop=table.settings.table.layout == "tabletop",
            muted=table.settings.sound.muted,
            racing=mode.racing,
            echo=mode.echo,
            look=mode.look(),
            upcoming=mode.upcoming(),
            typing=mode.typing,
        )

    def _touch(self) -> None:
        self._view = None
        self._changed = True

    def _press(self, press: Press) -> None:
        table, mode = self.table, self.table.mode
        self._stop_leaning(press.seat)
        self._leaning[press.seat] = table.timers.after(
            LEANING_NS, partial(self._trouble, press.seat, HELD_DOWN)
        )
        if self.phones.press(press):
            return
        if press.seat == HOST and not mode.takes_host_button():
            mode.host()
        elif mode.press(press) and mode is table.mode:
            table.gestures.begin(press.seat, mode)

    def _release(self, seat: int) -> None:
        self._stop_leaning(seat)
        self.table.gestures.release(seat)

    def _stop_leaning(self, seat: int) -> None:
        if timer := self._leaning.pop(seat, None):
            timer.cancel()
        if self.table.seating.trouble.get(seat) == HELD_DOWN:
            self._trouble(seat, None)

    def _trouble(self, seat: int, kind: str | None) -> None:
        table = self.table
        if kind is None:
            table.seating.trouble.pop(seat, None)
            return
        self._stop_leaning(seat)
        table.seating.trouble[seat] = kind
        table.gestures.cancel(seat)
        if game := running_game(table):
            game.button_trouble(seat)

    def _troubles(self) -> str:
        return "  ".join(
            f"{'The host button' if seat == HOST else f'Button {seat}'} is {kind}."
            for seat, kind in sorted(self.table.seating.trouble.items())
        )

    def _panel_lost(self, reason: str) -> None:
        for seat in list(self._leaning):
            self._stop_leaning(seat)
        outage = Outage(self.table, reason)
        (self.table.swap if isinstance(self.table.mode, Outage) else self.table.open)(outage)

    def _command(self, command: Command) -> None:
        table = self.table
        sound = table.settings.sound
        if command.action == "mute":
            sound = replace(sound, muted=not sound.muted)
        elif command.action in ("louder", "quieter"):
            step = VOLUME_STEP if command.action == "louder" else -VOLUME_STEP
            sound = replace(sound, volume=min(max(sound.volume + step, 0), 100), muted=False)
        else:
            table.mode.command(command)
            return
        table.change(replace(table.settings, sound=sound))
        table.notice.show("Sound off" if sound.muted else f"Volume {sound.volume}%")
