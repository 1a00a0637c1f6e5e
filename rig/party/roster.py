"""Sitting down and getting up between games, and the people whom names belong to.

One person has at most one seat. Scores and credit are kept by `Seating.key`, so they follow the person.
"""

import unicodedata
from dataclasses import replace

from rig.api.record import Event
from rig.api.sounds import Sfx
from rig.api.speech import Line
from rig.party.effects import NamesWanted, PersonRemoved, PersonSaved
from rig.party.people.known import Person, name_key, player_key, tidy_name
from rig.party.people.seating import GUESTS, guest
from rig.party.scores.league import League
from rig.party.settings.values import Player
from rig.party.table import Table

WELCOME = Line("Welcome, {who}.")
GOODBYE = Line("Goodbye, {who}.")

_GUEST_NAMES = {name_key(line.text) for line in GUESTS.values()}


def is_guest_name(name: str) -> bool:
    """Whether it is what the box calls a guest, such as "Player 3", which no person may be called."""
    return name_key(name) in _GUEST_NAMES


def check_name(name: str) -> str:
    """The name as it is stored. Raises `ValueError`, in words for the table, if nobody may have it."""
    name = Player(tidy_name(name)).name
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise ValueError("type a name first")
    if is_guest_name(name):
        raise ValueError(f"{name} is what the box calls a guest, so choose another name")
    return name


def adopt_configured_names(table: Table) -> None:
    """Makes people of the `[players.N]` tables. A new evening expects each in their seat."""
    expecting = not table.evening.under_way
    for seat, player in table.settings.players.items():
        if player.name.strip() and not is_guest_name(player.name):
            person = person_named(table, player.name)
            save_person(table, replace(person, say_as=player.say_as or person.say_as))
            if expecting and person.id not in table.evening.expected.values():
                table.evening.expected[seat] = person.id


def person_named(table: Table, name: str, say_as: str = "") -> Person:
    """The person of that name, who is added if the box does not know them."""
    person = table.people.named(name) or table.people.new(name, say_as)
    save_person(table, person)
    return person


def join(table: Table, seat: int) -> bool:
    """A slap between games: seats whoever is expected there, or a guest. Returns whether it was free."""
    seating = table.seating
    seating.covered.discard(seat)
    if seat in seating.people:
        return False
    expected = table.people.get(table.evening.expected.get(seat))
    sit(table, seat, expected if expected and not seating.seat_of(expected.id) else guest(seat))
    table.emit(Sfx.JOIN)
    table.say(WELCOME(who=seating.name(seat)))
    return True


def sit(table: Table, seat: int, person: Person) -> None:
    """Puts somebody in a seat, in place of whoever was there. They leave any other seat."""
    if (old_seat := table.seating.seat_of(person.id)) not in (None, seat):
        _unseat(table, old_seat)
    person = table.people.get(person.id) or person
    table.seating.people[seat] = person
    table.evening.expect(seat, person.id)
    if person.id:
        save_person(table, replace(person, seen=table.people.next_seen()))
        table.emit(NamesWanted((person.say_as or person.name,)))
    _seats_changed(table)


def name_seat(table: Table, seat: int, person: Person) -> None:
    """Says who is in a seat. What its guest has played this evening becomes theirs."""
    if seat in table.seating.people and not table.seating.people[seat].id:
        _move_scores(table, table.seating.key(seat), person)
    sit(table, seat, person)


def leave(table: Table, seat: int) -> None:
    table.say(GOODBYE(who=table.seating.name(seat)))
    vacate(table, seat)


def vacate(table: Table, seat: int) -> None:
    """As `leave`, in silence."""
    _unseat(table, seat)
    _seats_changed(table)


def clear_seats(table: Table) -> None:
    for seat in list(table.seating.people):
        _unseat(table, seat)
    table.evening.expected.clear()
    _seats_changed(table)


def seat_as_recorded(table: Table, recorded: Event) -> None:
    """Seats the people and computers that a `start` event's `players` lists."""
    players = {int(seat): player for seat, player in recorded.items()}
    table.seating.people.clear()
    for seat, player in players.items():
        if player["computer"] is None:
            sit(table, seat, _recorded_person(table, seat, player))
    table.seating.computers = {seat: each["computer"] for seat, each in players.items() if each["computer"]}


def _recorded_person(table: Table, seat: int, player: Event) -> Person:
    if "person" in player:
        person = table.people.get(str(player["person"]))
    else:
        unnamed = is_guest_name(player["name"]) or not player["name"].strip()
        person = None if unnamed else person_named(table, player["name"])
    return person if person and not table.seating.seat_of(person.id) else guest(seat)


def set_head_start(table: Table, seat: int, ms: int) -> None:
    """For whoever is in the seat: a person keeps it, and a guest has it until they leave."""
    person = table.seating.people[seat] = replace(table.seating.people[seat], head_start_ms=ms)
    if person.id:
        save_person(table, person)


def save_person(table: Table, person: Person) -> None:
    if table.people.get(person.id) != person:
        table.people.keep(person)
        table.emit(PersonSaved(person))
    if seat := table.seating.seat_of(person.id):
        table.seating.people[seat] = person


def rename(table: Table, person: Person, name: str, say_as: str) -> None:
    """Raises `ValueError`, in words for the table, if they cannot have that name."""
    typed = Player(check_name(name), tidy_name(say_as))
    if (other := table.people.named(typed.name)) and other.id != person.id:
        raise ValueError(f"the box already knows somebody called {other.name}")
    _rename_in_settings(table, person, typed)
    save_person(table, replace(person, name=typed.name, say_as=typed.say_as))
    table.emit(NamesWanted((typed.say_as or typed.name,)))


def merge(table: Table, person: Person, into: Person) -> None:
    """Two names turn out to be one person, who keeps the scores of both. Not during a game."""
    seat = table.seating.seat_of(person.id)
    _move_scores(table, person.id, into)
    table.records.merge(person.id, into.id)
    _remove(table, person, into)
    if seat and not table.seating.seat_of(into.id):
        sit(table, seat, into)


def delete(table: Table, person: Person) -> None:
    """Forgets a person and their scores. Not during a game."""
    _move_scores(table, person.id, None)
    table.records.forget(person.id)
    _remove(table, person, None)


def remember_evening(table: Table) -> None:
    table.note("evening", table.evening.note())


def _remove(table: Table, person: Person, into: Person | None) -> None:
    if seat := table.seating.seat_of(person.id):
        _unseat(table, seat)
    _rename_in_settings(table, person, Player(into.name, into.say_as) if into else None)
    if "league" in table.notes:
        league = League.read(table.notes)
        league.move(person.id, into.id if into else None)
        table.note("league", league.note())
    table.people.retire(person.id)
    table.emit(PersonRemoved(person.id, into.id if into else None))
    _seats_changed(table)


def _rename_in_settings(table: Table, person: Person, new: Player | None) -> None:
    """Or the next start would make a person of the old name again."""
    players = {
        seat: new if name_key(player.name) == name_key(person.name) else player
        for seat, player in table.settings.players.items()
    }
    table.change(replace(table.settings, players={seat: each for seat, each in players.items() if each}))


def _unseat(table: Table, seat: int) -> None:
    del table.seating.people[seat]
    table.seating.covered.discard(seat)
    table.evening.expect(seat, "")
    _move_scores(table, player_key(seat, None, computer=False), None)


def _move_scores(table: Table, player: str, into: Person | None) -> None:
    if into:
        table.evening.merge(player, into.id)
    else:
        table.evening.forget(player)
    for mode in table.modes:
        mode.player_changed(player, into.id if into else None, into.name if into else "")


def _seats_changed(table: Table) -> None:
    if not table.in_game:
        table.seating.fill(table.settings.table.players, table.settings.table.computers)
    remember_evening(table)
