"""The screen that shows the QR code, and from which the host signs phones out."""

from functools import partial

from rig.api.scene import Item
from rig.api.speech import Line
from rig.party.effects import PhonesSignedOut
from rig.party.menus.lock import guarded
from rig.party.menus.menu import Entry, Menu, confirming, opening
from rig.party.people.known import People
from rig.party.people.phone_book import PhoneBook
from rig.party.ui.mode import Ui

SCAN = Line("Scan the code, and type your name.")


def phones_entry(ui: Ui, phones: PhoneBook, people: People) -> Entry:
    return opening(
        ui, "Phones", lambda: PhonesMenu(ui, phones, people), "Join, watch, or set up the box from a phone."
    )


def sign_out(ui: Ui, phones: PhoneBook, phone: str | None) -> None:
    """With None, every phone, and the code changes."""
    for each in [phone] if phone else [*phones.members, *phones.connected]:
        phones.forget(each)
    ui.voice.emit(PhonesSignedOut(phone))


class PhonesMenu(Menu):
    """The server starts when this first opens."""

    invites = "always"

    def __init__(self, ui: Ui, phones: PhoneBook, people: People) -> None:
        super().__init__(ui, "Phones", self._phone_entries, SCAN.text, back="")
        self._phones = phones
        self._people = people

    def begin(self) -> None:
        self.ui.voice.say(SCAN, written=True)

    def _phone_entries(self) -> list[Entry]:
        book = self._phones
        people = ((phone, self._people.get(member.person)) for phone, member in book.members.items())
        named: list[tuple[str, str | None]] = [
            (f"Sign out {person.name}", phone) for phone, person in people if person
        ]
        if book.members or book.connected:
            named.append(("Sign out all", None))
        signing_out = (
            guarded(
                self.ui,
                confirming(
                    self.ui, label, "They will need to scan again.", partial(sign_out, self.ui, book, phone)
                ),
            )
            for label, phone in named
        )
        return [Entry(Item("Done"), lambda _: self.host()), *signing_out]
