"""What the party's modes share: the time, seats and settings, the stack of modes, and the effects."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any, TypeVar

from rig.api.speech import Words, phrases
from rig.party.catalogue import Catalogue
from rig.party.effects import Effect, Noted, Reveal, Say, SettingsChanged, Think
from rig.party.inputs import SECOND
from rig.party.people.known import People
from rig.party.people.phone_book import PhoneBook
from rig.party.people.seating import Seating
from rig.party.scores.bests import Records
from rig.party.scores.evening import Evening
from rig.party.scores.results import Memory
from rig.party.settings.values import Settings
from rig.party.timers import Timers
from rig.party.ui.banner import Banner
from rig.party.ui.devices import Devices, Wires
from rig.party.ui.gestures import Gestures
from rig.party.ui.mode import Mode

T = TypeVar("T")


class Table:
    """The state of the party. Games never see it: they get a `rig.api.Context`."""

    def __init__(
        self, games: Catalogue, settings: Settings, rng: Random, buttons: int, now_ns: int, memory: Memory
    ) -> None:
        self.games = games
        self.settings = settings
        self.rng = rng
        self.now_ns = now_ns
        self.seating = Seating(buttons)
        self.people = People(memory.people, memory.retired_ids)
        self.evening = Evening.remembered(memory)
        self.records = Records(memory.bests)
        self.notes = dict(memory.notes)
        self.phones = PhoneBook(self.notes.get("phones"))
        self.devices = Devices()
        self.timers = Timers(lambda: self.now_ns)  # these run whichever mode is on top
        self.gestures = Gestures(self.timers, lambda: self.now_ns)
        self.caption = Banner(self.timers, 5 * SECOND)
        self.notice = Banner(self.timers, 8 * SECOND)
        self.warning = Banner(self.timers, 8 * SECOND)  # from a device
        self.modes: list[Mode] = []
        self.effects: list[Effect] = []
        self.last_played_ns = now_ns
        self.display_lag_ns = 0
        self.can_power_off = False
        self.wires: Wires | None = None
        self._suspended_ns: list[int] = []
        self._tickets = count(1)
        self._awaited: dict[int, tuple[Mode, Callable[[Any], object]]] = {}

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    @property
    def in_game(self) -> bool:
        """Whether a game is on, paused or not."""
        return any(mode.is_game for mode in self.modes)

    @property
    def seats_are_fixed(self) -> bool:
        return any(mode.is_game or mode.fixes_seats for mode in self.modes)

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

    def close_from(self, mode: Mode) -> None:
        """Closes `mode` and all that is above it."""
        self.close(len(self.modes) - self.modes.index(mode))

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

    def emit(self, effect: Effect) -> None:
        self.effects.append(effect)

    def say(self, *sentences: Words, written: bool = False) -> None:
        """Speech is captioned, unless the scene has it `written` already."""
        self.emit(Say(tuple(phrase for sentence in sentences for phrase in phrases(sentence))))
        self.caption.show("" if written else " ".join(sentence.text for sentence in sentences))

    def note(self, name: str, note: dict[str, Any] | None) -> None:
        """Stores a small JSON object with a `format`, to be in `notes` after a restart. None forgets it."""
        if self.notes.get(name) != note:
            self.notes = {key: each for key, each in (self.notes | {name: note}).items() if each is not None}
            self.emit(Noted(name, note))

    def reveal(self, then: Callable[[], object]) -> None:
        """Calls `then` at the time when the view as it stands really appears."""
        self.emit(Reveal(self._await(lambda _: then())))

    def think(self, work: Callable[[Callable[[], bool]], T], then: Callable[[T], object]) -> None:
        """Runs `work` off the loop, so it must share nothing that changes: give it its own `Random`."""
        self.emit(Think(self._await(then), work))

    def _await(self, then: Callable[[Any], object]) -> int:
        ticket = next(self._tickets)
        self._awaited[ticket] = (self.mode, then)
        return ticket

    def awaits(self, ticket: int) -> bool:
        return ticket in self._awaited

    def answer(self, ticket: int, value: object = None) -> None:
        """The answer waits on its mode's timers, so a paused mode gets it later and a closed one never."""
        if ticket in self._awaited:
            mode, then = self._awaited.pop(ticket)
            mode.timers.after(0, lambda: then(value))

    def change(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self.emit(SettingsChanged(settings))
            if not self.in_game and self.seating.people:
                self.seating.fill(settings.table.players, settings.table.computers)

    @property
    def hands_on_phones(self) -> bool:
        hands = self.settings.table.hands
        return hands == "phones" or (hands == "auto" and len(self.seating.people) > 1)
