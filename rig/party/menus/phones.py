"""The screen that shows the QR code, and from which the host signs phones out."""

from functools import partial

from rig.api.scene import Item
from rig.api.speech import Line
from rig.party.effects import PhonesSignedOut
from rig.party.menus.lock import guarded
from rig.party.menus.menu import Entry, Menu, confirming, opening
from rig.party.table import Table

SCAN = Line("Scan the code, and type your name.")


def phones_entry(table: Table) -> Entry:
    return opening(table, "Phones", lambda: PhonesMenu(table), "Join, watch, or set up the box from a phone.")


def sign_out(table: Table, phone: str | None) -> None:
    """With None, every phone, and the code changes."""
    book = table.phones
    for each in [phone] if phone else [*book.members, *book.connected]:
        book.forget(each)
    table.emit(PhonesSignedOut(phone))


class PhonesMenu(Menu):
    """The server starts when this first opens."""

    invites = "always"

    def __init__(self, table: Table) -> None:
        super().__init__(table, "Phones", self._phones, SCAN.text, back="")

    def begin(self) -> None:
        self.table.say(SCAN, written=True)

    def _phones(self) -> list[Entry]:
        table, book = self.table, self.table.phones
        people = ((phone, table.people.get(member.person)) for phone, member in book.members.items())
        named: list[tuple[str, str | None]] = [
            (f"Sign out {person.name}", phone) for phone, person in people if person
        ]
        named += [("Sign out all", None)] * bool(book.members or book.connected)
        signing_out = (
            guarded(
                table,
                confirming(table, label, "They will need to scan again.", partial(sign_out, table, phone)),
            )
            for label, phone in named
        )
        return [Entry(Item("Done"), lambda _: self.host()), *signing_out]
