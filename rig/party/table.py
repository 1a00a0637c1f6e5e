"""What every mode shares: the time, seats and settings, the stack of modes, and the way out for effects."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from itertools import count
from random import Random
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from rig.api.cards import clockwise_from
from rig.party.button_test.findings import Wires
from rig.party.effects import Effect, Reveal, Say, SettingsChanged, Think
from rig.party.evening import Evening
from rig.party.gestures import Gestures
from rig.party.inputs import SECOND
from rig.party.mode import Mode
from rig.party.phones.desk import PhoneDesk
from rig.party.results import Memory
from rig.party.seating import Seating
from rig.party.settings import Settings
from rig.party.speech import Words
from rig.party.timers import Timer, Timers
from rig.party.view import SeatView

if TYPE_CHECKING:
    from rig.party.game_mode import GameMode

T = TypeVar("T")


class Banner:
    """Text that shows for a while."""

    def __init__(self, timers: Timers, lasts_ns: int) -> None:
        self._timers = timers
        self._lasts_ns = lasts_ns
        self._expiry: Timer | None = None
        self._waiting: deque[str] = deque(maxlen=8)
        self.text = ""

    def show(self, text: str) -> None:
        if self._expiry:
            self._expiry.cancel()
        self.text = text
        self._expiry = self._timers.after(self._lasts_ns, self._show_next) if text else None

    def queue(self, text: str) -> None:
        """Shows it once those before it have had their time."""
        if not self.text:
            self.show(text)
        elif text and text != self.text and text not in self._waiting:
            self._waiting.append(text)

    def _show_next(self) -> None:
        self.show(self._waiting.popleft() if self._waiting else "")


class Table:
    def __init__(self, settings: Settings, rng: Random, buttons: int, now_ns: int, memory: Memory) -> None:
        self.settings = settings
        self.rng = rng
        self.now_ns = now_ns
        self.seating = Seating(buttons)
        self.evening = Evening(memory)
        self.timers = Timers(lambda: self.now_ns)  # these run whichever mode is on top
        self.gestures = Gestures(self.timers, lambda: self.now_ns)
        self.caption = Banner(self.timers, 5 * SECOND)
        self.notice = Banner(self.timers, 8 * SECOND)
        self.warning = Banner(self.timers, 8 * SECOND)  # from a device
        self.modes: list[Mode] = []
        self.game: GameMode | None = None  # the game on the stack, paused or not
        self.dealer: int | None = None
        self.can_power_off = False
        self.wires: Wires | None = None
        self.after_game: Callable[[], object] = lambda: None
        self.effects: list[Effect] = []
        self.phones = PhoneDesk(self)
        self._suspended_ns: list[int] = []
        self._tickets = count(1)
        self._awaited: dict[int, tuple[Mode, Callable[[Any], object]]] = {}

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    def open(self, mode: Mode) -> None:
        if self.modes:
            self.mode.suspend()
            self._suspended_ns.append(self.now_ns)
        self._enter(mode)

    def swap(self, mode: Mode) -> None:
        """Puts `mode` in the place of the top one."""
        self._leave()
        self._enter(mode)

    def close(self, levels: int = 1) -> None:
        """The bottom mode is never closed."""
        levels = min(levels, len(self.modes) - 1)
        if not levels:
            return
        for _ in range(levels):
            self._leave()
            since_ns = self._suspended_ns.pop()
        self.mode.timers.postpone(self.now_ns - since_ns)
        self.mode.carry_on()

    def home(self) -> None:
        self.close(len(self.modes))

    def _enter(self, mode: Mode) -> None:
        self.gestures.cancel()
        self.caption.show("")
        self.modes.append(mode)
        mode.begin()

    def _leave(self) -> None:
        mode = self.modes.pop()
        self.gestures.cancel()
        self.say()
        self._awaited = {ticket: each for ticket, each in self._awaited.items() if each[0] is not mode}
        if mode is self.game:
            self.game = None

    def emit(self, effect: Effect) -> None:
        self.effects.append(effect)

    def say(self, *words: Words, written: bool = False) -> None:
        """Speech is captioned, unless the scene has it `written` already."""
        self.emit(Say(words))
        self.caption.show("" if written else " ".join(each.text for each in words))

    def reveal(self, then: Callable[[], object]) -> None:
        """Calls `then` at the time when the view as it stands really appears."""
        self.emit(Reveal(self._await(lambda _: then())))

    def think(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Runs `work` off the loop, so it must share nothing that changes: give it its own `Random`."""
        self.emit(Think(self._await(then), work))

    def _await(self, then: Callable[[Any], object]) -> int:
        ticket = next(self._tickets)
        self._awaited[ticket] = (self.mode, then)
        return ticket

    def answer(self, ticket: int, value: object = None) -> None:
        """The answer waits on its mode's timers, so a paused mode gets it later and a closed one never."""
        if ticket in self._awaited:
            mode, then = self._awaited.pop(ticket)
            mode.timers.after(0, lambda: then(value))

    def change(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self.emit(SettingsChanged(settings))
            if not self.game:
                self.seating.fill(settings)

    def next_dealer(self, seats: tuple[int, ...]) -> int:
        self.dealer = self.rng.choice(seats) if self.dealer is None else clockwise_from(self.dealer, seats)[0]
        return self.dealer

    @property
    def hands_on_phones(self) -> bool:
        hands = self.settings.table.hands
        return hands == "phones" or (hands == "auto" and len(self.seating.people) > 1)

    def name(self, seat: int) -> Words:
        return self.seating.name(seat, self.settings)

    def seat_view(
        self,
        seat: int,
        cards: int | None = None,
        active: bool = False,
        out: bool = False,
        slapped: bool = False,
    ) -> SeatView:
        kind: Literal["empty", "person", "computer", "covered"] = "empty"
        if seat in self.seating.computers:
            kind = "computer"
        elif seat in self.seating.people:
            kind = "covered" if seat in self.seating.covered else "person"
        trouble = self.seating.trouble.get(seat, "")
        phone = self.phones.holds(seat)
        return SeatView(seat, self.name(seat).text, kind, cards, active, out, slapped, phone, trouble)
