"""Switch at the table: whose move is awaited, how it arrives, and which hand the screen may show.

- The timers belong to the move being awaited, and are cleared whenever that changes.
- `picker` exists only while a person has a card to choose.
- A hand, and everything worked out from it, reaches the scene only through `_shown_seat`.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from rig.api.record import Event
from rig.games.switch.bots import BOTS
from rig.games.switch.game import IllegalMove, Switch
from rig.games.switch.moves import KNOCK, Move
from rig.games.switch.seat_view import Turn
from rig.party.effects import Sfx
from rig.party.game_mode import GameKind, GameMode
from rig.party.inputs import MS, SECOND, Command, Press
from rig.party.mode import PhoneMove, PrivateView
from rig.party.speech import Words
from rig.party.switch import calls
from rig.party.switch.by_phone import move_from_phone, view_for_phone
from rig.party.switch.picker import Order, Picker, in_order, other_order
from rig.party.table import Table
from rig.party.view import HandView, SeatView, SwitchScene

BEAT_NS = 900 * MS  # a computer waits this long,
PER_PHRASE_NS = 800 * MS  # and this for each phrase of the last call, so that the table can follow
KNOCK_NS = 3 * SECOND
COMPUTER_KNOCK_NS = 2 * SECOND
REMINDER_NS = 30 * SECOND
ABSENT_NS = 60 * SECOND


class SwitchMode(GameMode):
    def __init__(
        self,
        table: Table,
        kind: GameKind,
        game: Switch,
        so_far: Sequence[Event] = (),
        unwritten: Sequence[Event] = (),
        practice: bool = False,
    ) -> None:
        super().__init__(table, kind, game.seats, so_far, practice)
        self.settings = replace(table.settings, switch=game.rules)
        self.game = game
        self.picker: Picker | None = None
        self._written = len(game.events) - len(unwritten) if so_far else 0
        self._first_version = table.now_ns // MS  # so that a move meant for the last game is stale
        self._last_play = next((turn.move.cards for turn in reversed(game.history) if turn.move.cards), ())
        self._asked = False  # to see their hand, this turn
        self._left_phone = False  # for the button, this turn
        self._had_phones: set[int] = set()  # a phone falling asleep must not put its hand on the screen
        self._waits = 0

    @property
    def _turn(self) -> int:
        return self.game.state.turn

    @property
    def _version(self) -> int:
        return self._first_version + len(self.game.history)

    @property
    def _order(self) -> Order:
        return self.table.settings.table.sort

    @property
    def _people(self) -> set[int]:
        return self.table.seating.people.intersection(self.seats)

    def level(self, seat: int) -> str | None:
        return self.table.seating.level(seat)

    def hands_are_open(self) -> bool:
        return self.table.settings.table.hands == "open"

    # What the table sees

    def _shown_seat(self) -> int | None:
        people = self._people
        if self.picker and self._asked:
            return self._turn
        if len(people) == 1:
            (seat,) = people
        elif self.picker and self.hands_are_open():
            seat = self._turn
        else:
            return None
        return None if seat in self._had_phones or self.table.phones.holds(seat) else seat

    def shown_picker(self) -> Picker | None:
        return self.picker if self._shown_seat() == self._turn else None

    def _on_phone(self) -> bool:
        return self.table.phones.holds(self._turn) and not self._left_phone

    def _public_prompt(self) -> str:
        state, name = self.game.state, self.table.name(self._turn).text
        if state.winner is not None:
            return f"{name} is out!"
        return f"{name}: last card, slap!" if state.phase == "knock" else f"{name} to play"

    def scene(self) -> SwitchScene:
        state = self.game.state
        scene = SwitchScene(
            len(self.game.history),
            state.pile[-1],
            state.suit,
            state.clockwise,
            state.penalty,
            len(state.stock),
            state.turn,
            self._public_prompt(),
            self._last_play,
        )
        if picker := self.shown_picker():
            return replace(scene, prompt=picker.prompt, hand=picker.hand(), choices=picker.choices())
        if seat := self._shown_seat():
            return replace(scene, hand=HandView(seat, in_order(self.game.view(seat).hand, self._order)))
        return replace(scene, cover=self.picker is not None and not self._on_phone())

    def hint(self) -> str:
        if self.shown_picker():
            return "Tap: next  ·  Hold: choose  ·  Host button: pause"
        if self.picker and self._on_phone():
            return "Play on your phone  ·  No phone? Tap your button"
        return "Tap your button to see your cards" if self.picker else "Host button: pause"

    def seat_views(self) -> tuple[SeatView, ...]:
        return tuple(
            self.table.seat_view(seat, self.game.count(seat), seat == self._turn) for seat in self.seats
        )

    def lamps(self) -> frozenset[int]:
        return frozenset({self._turn})

    # From one move to the next

    def begin(self) -> None:
        super().begin()
        self.table.emit(Sfx.DEAL)
        self._write()
        self._await_move(calls.CARDS[self.game.state.pile[-1]])

    def suspend(self) -> None:
        self._asked = False

    def carry_on(self) -> None:
        if self.picker:
            self.picker.sort(self._order)

    def cover_changed(self, seat: int) -> None:
        if self.picker and not self.level(self._turn):
            self._wait_for_person()
        elif self.picker or seat == self._turn:
            self._asked = False
            self._await_move()

    def _write(self) -> None:
        for event in self.game.events[self._written :]:
            self.record(event)
        self._written = len(self.game.events)

    def _make(self, move: Move) -> None:
        self._moved(self.game.make(self._turn, move))

    def _moved(self, turn: Turn) -> None:
        self._write()
        self._last_play = turn.move.cards or self._last_play
        if self._turn != turn.seat:
            self._asked = self._left_phone = False
        self.table.emit(
            {"play": Sfx.CARD, "draw": Sfx.PICKUP, "knock": Sfx.SLAP}.get(turn.move.kind, Sfx.TICK)
        )
        self._await_move(*calls.call(turn, self.game.count(turn.seat), self.table.name))
        if turn.move.cards:  # for those who cannot hear it, or looked away
            self.table.caption.show(f"{self.table.name(turn.seat).text}: {self.table.caption.text}")

    def _await_move(self, *words: Words) -> None:
        """`words` call the move just made."""
        state, level = self.game.state, self.level(self._turn)
        self.timers.clear()
        self.picker = None
        self._waits += 1
        self._had_phones.update(filter(self.table.phones.holds, self.seats))
        pause_ns = BEAT_NS + PER_PHRASE_NS * len(words)
        if state.winner is not None:
            self.timers.after(pause_ns, self.finish)
        elif state.phase == "knock":
            self._wait_for_knock(level)
            words += () if level else (calls.KNOCK_NOW,)
        elif level:
            self._ask_computer(level, self.table.now_ns + pause_ns)
        else:
            self.picker = Picker(self.game.view(self._turn), self._order)
            self._wait_for_person()
            words += self.invitation()
        if words:
            self.table.say(*words)

    def invitation(self) -> tuple[Words, ...]:
        return (self.table.name(self._turn), calls.YOUR_TURN) if len(self._people) > 1 else ()

    def _wait_for_knock(self, level: str | None) -> None:
        if level:
            self.timers.after(COMPUTER_KNOCK_NS, partial(self._make, KNOCK))
        else:
            self.timers.after(KNOCK_NS, self._time_up)

    def _time_up(self) -> None:
        if self._turn in self.table.seating.trouble:  # a broken button costs nobody a card
            self._make(KNOCK)
        else:
            self._moved(self.game.miss_knock())

    def _ask_computer(self, level: str, due_ns: int) -> None:
        wait = self._waits

        def decided(move: Move) -> None:
            if wait == self._waits:  # or its person came back while it thought
                self.timers.after(due_ns - self.table.now_ns, partial(self._make, move))

        decide = partial(BOTS[level], self.game.view(self._turn), Random(self.table.rng.getrandbits(64)))
        if level == "hard":
            self.table.think(decide, decided)
        else:
            decided(decide())

    def _wait_for_person(self) -> None:
        """Somebody who is keeping nobody else waiting may take as long as they like."""
        seat = self._turn
        self.timers.clear()
        if self._people - self.table.seating.covered - {seat}:
            self.timers.after(REMINDER_NS, lambda: self.table.say(self.table.name(seat), calls.YOUR_TURN))
            self.timers.after(ABSENT_NS, partial(self.cover, seat))

    # Buttons, mouse and keyboard

    def _owes_knock(self) -> bool:
        return self.game.state.phase == "knock" and not self.level(self._turn)

    def play_press(self, press: Press) -> bool:
        if press.seat != self._turn:
            return False
        if self._owes_knock():
            self._make(KNOCK)
            return False
        return self.picker is not None

    def tap(self, seat: int) -> None:
        if seat == self._turn:
            self.command(Command(self.table.now_ns, "next"))

    def hold(self, seat: int) -> None:
        if seat == self._turn:
            self.command(Command(self.table.now_ns, "choose"))

    def command(self, command: Command) -> None:
        if command.action == "sort":
            self._sort()
        elif self._owes_knock() and command.action == "choose":
            self._make(KNOCK)
        elif picker := self.shown_picker():
            self._wait_for_person()
            self._pick(picker, command)
        elif self.picker:
            self._wait_for_person()
            # A stray tap must not show the whole table a hand that is on a phone: it only puts up the cover.
            self._asked = command.action == "choose" or not self._on_phone()
            self._left_phone = True
            self.table.emit(Sfx.TICK)
            self.picker_changed()

    def _pick(self, picker: Picker, command: Command) -> None:
        if command.action in ("next", "previous"):
            picker.step(1 if command.action == "next" else -1)
            self.table.emit(Sfx.TICK)
        elif move := self._choose(picker, command):
            self._make(move)
            return
        else:
            self.table.emit(Sfx.BACK if picker.refused else Sfx.CHOOSE)
            self._remember(picker.order)
        self.picker_changed()

    @staticmethod
    def _choose(picker: Picker, command: Command) -> Move | None:
        if command.action == "card":
            return picker.click(command.index)
        return picker.choose(command.index if command.action == "item" else None)

    def picker_changed(self) -> None:
        """The player has pointed at another choice, or made part of a move."""

    def _sort(self) -> None:
        self._remember(other_order(self._order))
        if self.picker:
            self.picker.sort(self._order)

    def _remember(self, order: Order) -> None:
        settings = self.table.settings
        self.table.change(replace(settings, table=replace(settings.table, sort=order)))

    # Phones

    def private_view(self, seat: int) -> PrivateView | None:
        if seat not in self._people:
            return None
        view = self.game.view(seat)
        return view_for_phone(
            view, self._version, self.game.state.clockwise, self._order, self._public_prompt()
        )

    def phone_move(self, seat: int, move: PhoneMove) -> str | None:
        if seat not in self._people:
            return "You are not in this game."
        if move.version != self._version:
            return "The game has moved on since you chose that."
        try:
            turn = self.game.make(seat, move_from_phone(move, self.game.count(seat)))
        except IllegalMove as refusal:
            return str(refusal)
        self.uncover(seat)
        self._asked = self._left_phone = False
        self._moved(turn)
        return None
