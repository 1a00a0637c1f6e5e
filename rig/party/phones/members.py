"""Gives phones their people and seats, and keeps `Seating.phones` true.

A free seat, and a name that no seat or phone has, are there for the asking. Anything that could show another
player's hand, or would sign their phone out, is a `Request`.
"""

from functools import partial

from rig.api.sounds import Sfx
from rig.party.hosting.host import GameHost
from rig.party.lobby.resuming import OfferToResume
from rig.party.menus.phones import sign_out
from rig.party.people.known import Person
from rig.party.people.phone_book import Member, PhoneBook
from rig.party.phones.requests import Request, Requests
from rig.party.roster import Roster
from rig.party.ui.mode import Ui


class Members:
    """Methods that take a message raise `ValueError`, in words for the phone's owner."""

    def __init__(self, ui: Ui, roster: Roster, phones: PhoneBook, requests: Requests) -> None:
        self._ui = ui
        self._roster = roster
        self._seating = roster.seating
        self._book = phones
        self._requests = requests
        self._present: set[str] = set()  # phones that have connected since the start
        self._seated: set[str] = set()  # phones whose person had a seat when last looked at

    def person_of(self, phone: str) -> Person | None:
        member = self._book.members.get(phone)
        return self._roster.people.get(member.person) if member else None

    def seat_of(self, phone: str) -> int | None:
        """The seat whose hand this phone holds."""
        member, seating = self._book.members.get(phone), self._seating
        if member is None:
            return None
        sitter = seating.people.get(member.seat) if member.seat else None
        if member.granted and sitter and sitter.is_guest:
            return member.seat
        return seating.seat_of(member.person)

    def reserved(self) -> dict[int, Person]:
        """The seats that phones are waiting to take, and for whom."""
        return {
            member.seat: person
            for phone, member in self._book.members.items()
            if member.seat and phone in self._present and (person := self.person_of(phone))
            if not self._seating.seat_of(person.id)
        }

    def reserved_by(self, person: Person) -> int | None:
        return next((seat for seat, each in self.reserved().items() if each.id == person.id), None)

    def claim(self, phone: str, person: Person) -> None:
        seat, holder = self._seating.seat_of(person.id), self._book.phone_of(person.id)
        grant = partial(self._take_name, phone, person)
        if holder == phone or not (seat or holder):
            grant()
        elif seat:
            self._ask(phone, person, seat, grant)
        else:
            asks = f"A new phone asks to be {person.name}’s. That signs the old one out."
            waits = (
                "Ask the table to pause, and say yes." if self._ui.modes.in_game else "Say yes on the box."
            )
            self._requests.add(phone, Request(asks, waits, grant))

    def _take_name(self, phone: str, person: Person) -> None:
        """A seat that their old phone was waiting for goes with the name."""
        seat, old = self._seating.seat_of(person.id), self._book.phone_of(person.id)
        self._bind(phone, self._book.members[old] if old and not seat else Member(person.id, seat))

    def sit(self, phone: str, seat: int) -> None:
        person = self.person_of(phone)
        if person is None:
            raise ValueError("type your name first")
        if any(mode.fixes_seats for mode in self._ui.modes):
            raise ValueError("the box is choosing the seats just now")
        if self._ui.modes.in_game and self.seat_of(phone):
            raise ValueError("you can change seats after this game")
        sitter = self._seating.people.get(seat)
        wanted = any(
            each.seat == seat
            for other, each in self._book.members.items()
            if other != phone and other in self._present
        )
        if (
            seat not in self._ui.devices.buttons
            or wanted
            or (sitter and not sitter.is_guest and sitter.id != person.id)
        ):
            raise ValueError(f"seat {seat} is not free")
        grant = partial(self._bind, phone, Member(person.id, seat, granted=sitter is not None))
        if sitter and sitter.is_guest:
            self._ask(phone, person, seat, grant)
        else:
            grant()

    def leave(self, phone: str) -> None:
        """In mid-game a computer plays on for them, and the seat is cleared afterwards."""
        seat, game = self.seat_of(phone), self._ui.modes.find(GameHost)
        if self._ui.modes.find(OfferToResume):  # Carry on would seat them again
            raise ValueError("you can leave when the table has chosen whether to carry on")
        if seat and game:
            game.stage.cover.leave(seat)
        elif seat:
            self._roster.leave(seat)
        if member := self._book.members.get(phone):
            member.seat, member.granted = None, False

    def connected(self, phone: str) -> None:
        self._present.add(phone)
        self._book.connected.add(phone)
        self.keep_up()
        game, seat = self._ui.modes.find(GameHost), self.seat_of(phone)
        if game and seat and game.game.phones and seat not in self._seating.leaving:
            game.stage.cover.end(seat)

    def keep_up(self) -> None:
        book, seating = self._book, self._seating
        self._present &= book.members.keys() | book.connected
        for phone, member in list(book.members.items()):
            if person := self._roster.people.get(member.person):
                self._follow(phone, member, person)
            else:
                del book.members[phone]
        before = seating.phones
        seating.set_phones(
            {seat: phone in book.connected for phone in book.members if (seat := self.seat_of(phone))}
        )
        if game := self._ui.modes.find(GameHost):
            for seat in game.stage.seats:
                if before.get(seat) != seating.phones.get(seat):
                    game.seat_changed(seat)
        book.save()

    def _ask(self, phone: str, person: Person, seat: int, grant: partial[None]) -> None:
        if self._ui.modes.in_game:
            asks = f"{person.name} asks to hold seat {seat}'s cards on a phone."
            self._requests.add(phone, Request(asks, "Ask the table to pause, and say yes.", grant))
        else:
            slap = f"{person.name}: slap button {seat}."
            self._requests.add(
                phone, Request(slap, f"Slap button {seat} to show that it is yours.", grant, seat)
            )

    def _bind(self, phone: str, member: Member) -> None:
        if (old := self._book.phone_of(member.person)) not in (None, phone):
            sign_out(self._ui, self._book, old)
        self._book.members[phone] = member
        self._seated.discard(phone)
        self._ui.voice.emit(Sfx.JOIN)
        self.connected(phone)

    def _follow(self, phone: str, member: Member, person: Person) -> None:
        """Seats a person who is waiting, or notes where the buttons have put them."""
        seat = self._seating.seat_of(person.id)
        if seat in self._seating.leaving:  # so that a restart does not seat them again
            member.seat, member.granted = None, False
        elif phone in self._seated or (seat and member.seat in (None, seat)):
            member.seat, member.granted = seat, False
        elif member.seat and phone in self._present and not self._ui.modes.seats_are_fixed:
            sitter = self._seating.people.get(member.seat)
            if member.seat in self._ui.devices.buttons and (
                not sitter or (member.granted and sitter.is_guest)
            ):
                self._roster.name_seat(seat := member.seat, person)
                self._roster.welcome(seat)
            member.seat, member.granted = seat, False
        (self._seated.add if seat else self._seated.discard)(phone)
