"""Who is in which seat."""

from typing import Literal

from rig.api.scene import SeatState
from rig.api.speech import Line, Name
from rig.party.people.known import Person, player_key
from rig.party.settings.values import SEATS
from rig.party.view import SeatView

GUESTS = {seat: Line(f"Player {seat}") for seat in range(1, SEATS + 1)}
COMPUTERS = dict(
    enumerate(map(Line, ("Rusty", "Gizmo", "Pixel", "Sparky", "Widget", "Turbo", "Socket", "Copper")), 1)
)
COVERING_LEVEL = "normal"
_NO_STATE = SeatState()


def guest(seat: int) -> Person:
    return Person("", GUESTS[seat].text)


class Seating:
    """A seat holds a person, a guest or a computer. `roster` has the ways to change who."""

    def __init__(self, buttons: int) -> None:
        self.buttons = range(1, buttons + 1)
        self.people: dict[int, Person] = {}
        self.computers: dict[int, str] = {}  # a level, or a mean reaction time in ms
        self.covered: set[int] = set()  # people whom a computer is playing for
        self.leaving: set[int] = set()  # whose seats are cleared when the game ends
        self.trouble: dict[int, str] = {}
        self.phones: dict[int, bool] = {}  # the seats that phones hold, and whether each is connected

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(sorted({*self.people, *self.computers}))

    @property
    def last_button(self) -> int | None:
        """The one that goes backwards in menus."""
        return self.buttons[-1] if len(self.buttons) > 1 else None

    def fill(self, players: int, level: str) -> None:
        """Computers take free seats until there are that many players, but never sit down alone."""
        free = [seat for seat in range(1, SEATS + 1) if seat not in self.people]
        wanted = max(players - len(self.people), 0) if self.people else 0
        self.computers = dict.fromkeys(free[:wanted], level)

    def level(self, seat: int) -> str | None:
        """How the computer plays this seat, or None if a person does."""
        return self.computers.get(seat, COVERING_LEVEL if seat in self.covered else None)

    def seat_of(self, person_id: str) -> int | None:
        return next((seat for seat, person in self.people.items() if person.id == person_id != ""), None)

    def key(self, seat: int) -> str:
        """Whom the evening's scores and credit for this seat belong to."""
        person = self.people.get(seat)
        return player_key(seat, person.id if person else None, seat in self.computers)

    def name(self, seat: int) -> Name:
        if seat in self.computers:
            text = COMPUTERS[seat].text if seat in COMPUTERS else f"Computer {seat}"
            return Name(text, fallback=text)
        person = self.people.get(seat) or guest(seat)
        return Name(person.name, person.say_as, GUESTS[seat].text)

    def view(self, seat: int, state: SeatState = _NO_STATE, slapped: bool = False) -> SeatView:
        kind: Literal["empty", "person", "computer", "covered"] = "empty"
        if seat in self.computers:
            kind = "computer"
        elif seat in self.people:
            kind = "covered" if seat in self.covered else "person"
        return SeatView(
            seat,
            self.name(seat).text,
            kind,
            state.figure,
            state.active,
            state.out,
            slapped,
            self.phones.get(seat, False),
            self.trouble.get(seat, ""),
            state.team,
        )
