"""What all games share at the table: the record, the pause menu, cover for absent people, the end."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from rig.api.record import Event
from rig.party.effects import Abandoned, Recorded
from rig.party.inputs import Press
from rig.party.menu import Entry, Menu, opening
from rig.party.mode import Mode, PrivateView
from rig.party.option_menus import group_entry
from rig.party.pages import Page, Pages
from rig.party.phones.modes import GatherPhones
from rig.party.results import result_of
from rig.party.scores import GameOver
from rig.party.settings import Settings
from rig.party.speech import Line
from rig.party.table import Table
from rig.party.view import Item

PAUSED = Line("Paused.")


class Told(Protocol):
    """A record that has been checked against the rules."""

    @property
    def story(self) -> list[str]: ...

    @property
    def finished(self) -> bool: ...


@dataclass(frozen=True)
class GameKind:
    """All that the lobby needs to know of a game."""

    key: str  # `game` in its records
    title: str
    blurb: str
    start: Callable[[Table], GameMode]
    resume: Callable[[Table, Sequence[Event]], GameMode]  # the seats are already as the record has them
    replay: Callable[[Sequence[Event]], Told]
    pages: Callable[[Settings], tuple[Page, ...]]
    lesson: Callable[[Table], Mode] | None = None
    lesson_title: str = ""
    uses_phones: bool = False
    min_people: int = 1


class GameMode(Mode):
    """A game's `begin` must call this one's. A `practice` game is neither stored nor scored."""

    def __init__(
        self,
        table: Table,
        kind: GameKind,
        seats: tuple[int, ...],
        so_far: Sequence[Event] = (),
        practice: bool = False,
    ) -> None:
        super().__init__(table)
        self.kind = kind
        self.seats = seats
        self.events = list(so_far)
        self.practice = practice
        self.settings = table.settings  # the rules that How to Play explains during this game

    def begin(self) -> None:
        self.table.game = self
        for seat in self.table.seating.people.intersection(self.seats):
            if not self.can_play(seat):
                self.cover(seat)

    def can_play(self, seat: int) -> bool:
        seating = self.table.seating
        on_phone = self.kind.uses_phones and self.table.phones.holds(seat)
        return on_phone or (seat in seating.buttons and seat not in seating.trouble)

    def private_view(self, seat: int) -> PrivateView | None:
        return None

    def record(self, event: Event) -> None:
        if event["event"] == "start":
            players = {
                str(seat): {
                    "name": self.table.name(seat).text,
                    "computer": self.table.seating.computers.get(seat),
                }
                for seat in self.seats
            }
            event = {**event, "players": players}
        self.events.append(event)
        if not self.practice:
            self.table.emit(Recorded(event))

    def finish(self) -> None:
        """Shows the result. Call it once `end` is recorded."""
        self.table.notice.show("")
        self.table.swap(GameOver(self.table, self.kind, result_of(self.events), self.practice))
        self.table.after_game()

    def cover(self, seat: int) -> None:
        """A computer plays for this person until they press their button."""
        seating = self.table.seating
        if seat in self.seats and seating.level(seat) is None:
            seating.covered.add(seat)
            self.table.notice.show(
                f"A computer is covering for {self.table.name(seat).text}. Slap to come back."
            )
            self.timers.after(0, partial(self.cover_changed, seat))

    def uncover(self, seat: int) -> None:
        if seat not in self.table.seating.covered:
            return
        if not self.can_play(seat):
            self.table.notice.show(
                f"{self.table.name(seat).text} cannot come back until button {seat} works."
            )
        else:
            self.table.seating.covered.remove(seat)
            self.table.notice.show(f"{self.table.name(seat).text} is back.")
            self.timers.after(0, partial(self.cover_changed, seat))

    def cover_changed(self, seat: int) -> None:
        """`table.seating.level(seat)` is different now. Called while this mode is on top."""

    def button_trouble(self, seat: int) -> None:
        """The seat's button is jammed, noisy or leaned on. May be called while the game is paused."""
        if not self.can_play(seat):
            self.cover(seat)

    def press(self, press: Press) -> bool:
        if press.seat in self.table.seating.covered:
            self.uncover(press.seat)
            return False
        return press.seat in self.seats and press.seat in self.table.seating.people and self.play_press(press)

    def play_press(self, press: Press) -> bool:
        """A press by a person who is playing. Returns whether it may become a tap or a hold."""
        return True

    def host(self) -> None:
        self.pause()

    def pause(self) -> None:
        self.table.open(Menu(self.table, "Paused", self.pause_entries, back=""))
        self.table.say(PAUSED, written=True)

    def pause_entries(self) -> list[Entry]:
        table = self.table
        entries = [
            Entry(Item("Carry on"), lambda _: table.close()),
            opening(table, "Who is playing", lambda: Menu(table, "Who is playing", self.player_entries)),
            opening(table, "How to play", lambda: Pages(table, self.kind.pages(self.settings))),
            group_entry(table, "Sound"),
            Entry(Item("End this game", help="Nobody wins or loses."), lambda _: self._abandon()),
        ]
        if self.kind.uses_phones and not self.practice:
            phones = opening(table, "Phones", lambda: GatherPhones(table, table.close), "Show the QR code.")
            entries.insert(1, phones)
        return entries

    def player_entries(self) -> list[Entry]:
        seating = self.table.seating

        def toggle(seat: int, chooser: int) -> None:
            (self.uncover if seat in seating.covered else self.cover)(seat)

        help = "A computer covers for anyone who is away."
        return [
            Entry(
                Item(self.table.name(seat).text, "Away" if seat in seating.covered else "Here", help),
                partial(toggle, seat),
            )
            for seat in self.seats
            if seat in seating.people
        ]

    def _abandon(self) -> None:
        if not self.practice:
            if self.events and self.events[-1]["event"] == "end":
                self.table.evening.add(result_of(self.events))
            else:
                self.table.emit(Abandoned())
        self.table.home()
