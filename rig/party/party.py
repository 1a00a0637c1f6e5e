"""The party: takes inputs in time order, hands them to the top mode, and gives out effects and a view.

Its time only goes forward, and only as far as it is told. Timers due at or before an input fire before it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from rig.party.catalogue import Catalogue
from rig.party.effects import Effect, Music, Track
from rig.party.hosting.host import running_game
from rig.party.hosting.launch import GameFailed
from rig.party.inputs import (
    HOST,
    SECOND,
    BoxReport,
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
    ScreenChanged,
    Shown,
    SpeakersChanged,
    Thought,
    Typed,
)
from rig.party.lobby.menu import Lobby
from rig.party.lobby.resuming import offer_to_resume
from rig.party.menus.phones import sign_out
from rig.party.menus.usb_buttons import ChooseButtons
from rig.party.phones.desk import PhoneDesk
from rig.party.roster import adopt_configured_names, clear_seats, leave
from rig.party.scores.evening import Evening
from rig.party.scores.results import Memory
from rig.party.settings.values import SEATS, Settings
from rig.party.table import Table
from rig.party.timers import Timers
from rig.party.trouble.buttons import ButtonWatch
from rig.party.trouble.outage import follow_devices
from rig.party.ui.narrator import Narrator
from rig.party.usb_news import ButtonsChanged
from rig.party.view import View

VOLUME_STEP = 10
GAP_NS = 6 * 3600 * SECOND  # this long without a game ends an evening


class Party:
    """With `survives_games`, a game whose code raises is named and stopped. Otherwise it raises."""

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
        self._buttons = ButtonWatch(self.table)
        self._narrator = Narrator()
        self._track: Track | None = None
        self._view: View | None = None
        self._changed = True
        adopt_configured_names(self.table)
        self.table.open(Lobby(self.table))
        games.games()
        for failure in games.failures.values():
            self.table.warning.queue(failure)
        offer_to_resume(self.table, memory)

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
                follow_devices(table)
            self._touch()
        table.now_ns = max(table.now_ns, to_ns)

    def feed(self, happened: Input) -> None:
        self.advance(happened.at_ns)
        self._end_a_stale_evening()
        with self._guarding():
            self._obey(happened)
            follow_devices(self.table)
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
        if table.now_ns - table.last_played_ns >= GAP_NS and not table.seats_are_fixed:
            table.last_played_ns = table.now_ns
            if table.evening.games:
                table.home()
                if table.phones.members:
                    sign_out(table, None)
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
            case Thought(answer=Exception() as error) if table.awaits(happened.ticket):
                raise error
            case Thought():
                table.answer(happened.ticket, happened.answer)
            case Release():
                self._buttons.released(happened.seat)
                table.gestures.release(happened.seat)
            case ButtonTrouble():
                self._buttons.trouble(happened.seat, happened.kind)
            case PanelLost():
                self._buttons.release_all()
                table.devices.panel_lost = happened.reason
            case PanelBack():
                table.devices.panel_lost = None
            case ButtonsChanged():
                self._take_up_buttons(happened)
            case ScreenChanged():
                table.devices.screen, table.devices.playing_blind = happened.state, False
            case SpeakersChanged():
                table.devices.speakers = happened
            case BoxReport():
                table.devices.report = happened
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
                if self.phones.publish():
                    self._view = None
            self._follow_with_sound()
        effects, self.table.effects = self.table.effects, []
        return effects

    def _follow_with_sound(self) -> None:
        table = self.table
        track = table.mode.music if table.settings.sound.music and not table.in_game else None
        if track != self._track:
            self._track = track
            table.emit(Music(track))
        if table.devices.screen in ("absent", "lost"):
            self._narrator.add_to(table.effects, self.view().scene)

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
            notice=self.phones.notice() or table.warning.text or table.notice.text or self._buttons.notice(),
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
        self._buttons.pressed(press.seat)
        if self.phones.press(press):
            return
        if press.seat == HOST and not mode.takes_host_button():
            mode.host()
        elif mode.press(press) and mode is table.mode:
            table.gestures.begin(press.seat, mode)

    def _take_up_buttons(self, news: ButtonsChanged) -> None:
        table, game = self.table, running_game(self.table)
        table.seating.buttons = range(1, news.seats + 1)
        table.devices.usb, table.devices.host_button = True, news.host
        for seat in [seat for seat in table.seating.people if seat > news.seats]:
            if game:
                game.stage.cover.check(seat)
            else:
                leave(table, seat)
        if news.unsure:
            table.open(ChooseButtons(table))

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
