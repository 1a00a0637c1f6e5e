"""Puts a name on a seat, and renames, merges and deletes the people whom the box knows."""

from collections.abc import Callable
from functools import partial

from rig.api.scene import Item
from rig.api.speech import Name
from rig.party import roster
from rig.party.menus.menu import Entry, Menu, confirming, opening
from rig.party.menus.spelling import Speller
from rig.party.people.known import Person
from rig.party.people.seating import guest
from rig.party.table import Table

READY_MADE = "Mum", "Dad", "Gran", "Grandad", "Granny", "Auntie", "Uncle"
MOST_BEFORE_SPELLING = 5
KNOWN_NAME = "The box already knows somebody of that name."


class _Picker(Menu):
    """Typing a letter goes straight to the speller."""

    typing = True
    speller: Callable[[], Speller]

    def typed(self, text: str) -> None:
        self.table.open(speller := self.speller())
        speller.typed(text)


def person_picker(
    table: Table,
    title: str,
    then: Callable[[Person], object],
    offered: Callable[[Person], bool],
    *extra: Entry,
) -> Menu:
    """The people known, most recent first, ready-made names and a speller. It closes before `then`."""

    def choose(person: Person, seat: int = 0) -> None:
        table.close_from(menu)
        then(person)

    def add(name: str, seat: int = 0) -> None:
        choose(roster.person_named(table, name))

    def spelt(name: str) -> None:
        roster.check_name(name)
        if known := table.people.named(name):
            same = [Entry(Item("Yes, the same person"), partial(choose, known))]
            table.open(Menu(table, f"{known.name} again?", lambda: same, KNOWN_NAME, "No, change the name"))
        else:
            add(name)

    def entries() -> list[Entry]:
        people = list(filter(offered, table.people.recent_first()))
        seated = [_entry(table, each, choose) for each in people if table.seating.seat_of(each.id)]
        known = [_entry(table, each, choose) for each in people if not table.seating.seat_of(each.id)]
        unused = [name for name in READY_MADE if not table.people.named(name)]
        return [
            *known[:MOST_BEFORE_SPELLING],
            opening(table, "Spell a name", menu.speller, "Or just type."),
            *known[MOST_BEFORE_SPELLING:],
            *(Entry(Item(name), partial(add, name)) for name in unused),
            *seated,
            *extra,
        ]

    menu = _Picker(table, title, entries)
    menu.speller = partial(Speller, table, title, spelt)
    return menu


def _entry(table: Table, person: Person, choose: Callable[[Person, int], object]) -> Entry:
    seat = table.seating.seat_of(person.id)
    return Entry(Item(person.name, f"Seat {seat}" if seat else ""), partial(choose, person))


def name_picker(table: Table, seat: int) -> Menu:
    def name(person: Person) -> None:
        roster.name_seat(table, seat, person)
        table.say(roster.WELCOME(who=table.seating.name(seat)))

    def unname(chooser: int) -> None:
        table.close()
        roster.sit(table, seat, guest(seat))

    as_guest = Entry(Item("A guest", help="Nothing is remembered after tonight."), unname)
    return person_picker(table, f"Who is in seat {seat}?", name, lambda person: True, as_guest)


def people_menu(table: Table) -> Menu:
    def edit(person: Person, seat: int) -> None:
        table.open(_person_menu(table, person))

    def entries() -> list[Entry]:
        return [_entry(table, person, edit) for person in table.people.recent_first()]

    return Menu(table, "People", entries, "Everybody whom the box knows.")


def _person_menu(table: Table, person: Person) -> Menu:
    def rename(name: str) -> None:
        roster.rename(table, person, name, "")
        table.close_from(menu)

    def respell(say_as: str) -> None:
        roster.rename(table, person, person.name, say_as)
        table.close_from(menu)
        table.say(Name(person.name, say_as))

    def merge(into: Person) -> None:
        table.close_from(menu)
        roster.merge(table, person, into)

    def delete() -> None:
        table.close_from(menu)
        roster.delete(table, person)

    def others() -> list[Entry]:
        return [
            confirming(
                table, other.name, f"{person.name}'s scores go to {other.name}.", partial(merge, other)
            )
            for other in table.people.recent_first()
            if other.id != person.id
        ]

    entries = [
        opening(table, "Rename", lambda: Speller(table, "The new name.", rename, person.name)),
        opening(
            table, "Say it as", lambda: Speller(table, "How it sounds.", respell), "Such as Neeve for Niamh."
        ),
        opening(
            table,
            "Merge",
            lambda: Menu(table, "The same person as", others),
            "For one person with two names.",
        ),
        confirming(table, "Delete", f"{person.name} and all their scores are forgotten.", delete),
    ]
    menu = Menu(table, person.name, lambda: entries)
    return menu
