"""Sitting down and getting up between games, and the people whom names belong to.

One person has at most one seat. Scores and credit are kept by `Seating.key`, so they follow the person.
"""

import unicodedata
from dataclasses import replace

from rig.api.record import Event
from rig.api.sounds import Sfx
from rig.api.speech import Line
from rig.party.effects import NamesWanted, PersonRemoved, PersonSaved
from rig.party.notes import Notes
from rig.party.people.known import People, Person, name_key, player_key, tidy_name
from rig.party.people.seating import GUESTS, Seating, guest
from rig.party.preferences import Preferences
from rig.party.scores.bests import BestsEver
from rig.party.scores.evening import Evening
from rig.party.scores.league import League
from rig.party.settings.values import Player
from rig.party.ui.mode import Ui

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


class Roster:
    """Changes who sits where and who is known, and keeps the scores, the notes and the store in step."""

    def __init__(
        self,
        ui: Ui,
        preferences: Preferences,
        notes: Notes,
        seating: Seating,
        people: People,
        evening: Evening,
        bests: BestsEver,
    ) -> None:
        self.seating = seating
        self.people = people
        self._ui = ui
        self._preferences = preferences
        self._notes = notes
        self._evening = evening
        self._bests = bests

    def adopt_configured_names(self) -> None:
        """Makes people of the `[players.N]` tables. A new evening expects each in their seat."""
        expecting = not self._evening.under_way
        for seat, player in self._preferences.settings.players.items():
            if player.name.strip() and not is_guest_name(player.name):
                person = self.person_named(player.name)
                self.save_person(replace(person, say_as=player.say_as or person.say_as))
                if expecting and person.id not in self._evening.expected.values():
                    self._evening.expected[seat] = person.id

    def person_named(self, name: str, say_as: str = "") -> Person:
        """The person of that name, who is added if the box does not know them."""
        person = self.people.named(name) or self.people.new(name, say_as)
        self.save_person(person)
        return person

    def join(self, seat: int) -> bool:
        """A slap between games: seats whoever is expected there, or a guest. Returns whether it was free."""
        seating = self.seating
        seating.come_back(seat)
        if seat in seating.people:
            return False
        expected = self.people.get(self._evening.expected.get(seat))
        self.sit(seat, expected if expected and not seating.seat_of(expected.id) else guest(seat))
        self._ui.voice.emit(Sfx.JOIN)
        self._ui.voice.say(WELCOME(who=seating.name(seat)))
        return True

    def sit(self, seat: int, person: Person) -> None:
        """Puts somebody in a seat, in place of whoever was there. They leave any other seat."""
        if (old_seat := self.seating.seat_of(person.id)) not in (None, seat):
            self._unseat(old_seat)
        person = self.people.get(person.id) or person
        self.seating.sit(seat, person)
        self._evening.expect(seat, person.id)
        if person.id:
            self.save_person(replace(person, seen=self.people.next_seen()))
            self._ui.voice.emit(NamesWanted((person.say_as or person.name,)))
        self._seats_changed()

    def name_seat(self, seat: int, person: Person) -> None:
        """Says who is in a seat. What its guest has played this evening becomes theirs."""
        if seat in self.seating.people and not self.seating.people[seat].id:
            self._move_scores(self.seating.key(seat), person)
        self.sit(seat, person)

    def leave(self, seat: int) -> None:
        self._ui.voice.say(GOODBYE(who=self.seating.name(seat)))
        self.vacate(seat)

    def vacate(self, seat: int) -> None:
        """As `leave`, in silence."""
        self._unseat(seat)
        self._seats_changed()

    def clear_seats(self) -> None:
        for seat in list(self.seating.people):
            self._unseat(seat)
        self._evening.expected.clear()
        self._seats_changed()

    def seat_as_recorded(self, recorded: Event) -> None:
        """Seats the people and computers that a `start` event's `players` lists."""
        players = {int(seat): player for seat, player in recorded.items()}
        self.seating.clear_people()
        for seat, player in players.items():
            if player["computer"] is None:
                self.sit(seat, self._recorded_person(seat, player))
        levels = {seat: each["computer"] for seat, each in players.items() if each["computer"]}
        self.seating.seat_computers(levels)

    def _recorded_person(self, seat: int, player: Event) -> Person:
        if "person" in player:
            person = self.people.get(str(player["person"]))
        else:
            unnamed = is_guest_name(player["name"]) or not player["name"].strip()
            person = None if unnamed else self.person_named(player["name"])
        return person if person and not self.seating.seat_of(person.id) else guest(seat)

    def set_head_start(self, seat: int, ms: int) -> None:
        """For whoever is in the seat: a person keeps it, and a guest has it until they leave."""
        person = replace(self.seating.people[seat], head_start_ms=ms)
        self.seating.sit(seat, person)
        if person.id:
            self.save_person(person)

    def save_person(self, person: Person) -> None:
        if self.people.get(person.id) != person:
            self.people.keep(person)
            self._ui.voice.emit(PersonSaved(person))
        if seat := self.seating.seat_of(person.id):
            self.seating.sit(seat, person)

    def rename(self, person: Person, name: str, say_as: str) -> None:
        """Raises `ValueError`, in words for the table, if they cannot have that name."""
        typed = Player(check_name(name), tidy_name(say_as))
        if (other := self.people.named(typed.name)) and other.id != person.id:
            raise ValueError(f"the box already knows somebody called {other.name}")
        self._rename_in_settings(person, typed)
        self.save_person(replace(person, name=typed.name, say_as=typed.say_as))
        self._ui.voice.emit(NamesWanted((typed.say_as or typed.name,)))

    def merge(self, person: Person, into: Person) -> None:
        """Two names turn out to be one person, who keeps the scores of both. Not during a game."""
        seat = self.seating.seat_of(person.id)
        self._move_scores(person.id, into)
        self._bests.merge(person.id, into.id)
        self._remove(person, into)
        if seat and not self.seating.seat_of(into.id):
            self.sit(seat, into)

    def delete(self, person: Person) -> None:
        """Forgets a person and their scores. Not during a game."""
        self._move_scores(person.id, None)
        self._bests.forget(person.id)
        self._remove(person, None)

    def remember_evening(self) -> None:
        self._notes.keep("evening", self._evening.note())

    def _remove(self, person: Person, into: Person | None) -> None:
        if seat := self.seating.seat_of(person.id):
            self._unseat(seat)
        self._rename_in_settings(person, Player(into.name, into.say_as) if into else None)
        if "league" in self._notes:
            league = League.read(self._notes)
            league.move(person.id, into.id if into else None)
            self._notes.keep("league", league.note())
        self.people.retire(person.id)
        self._ui.voice.emit(PersonRemoved(person.id, into.id if into else None))
        self._seats_changed()

    def _rename_in_settings(self, person: Person, new: Player | None) -> None:
        """Or the next start would make a person of the old name again."""
        players = {
            seat: new if name_key(player.name) == name_key(person.name) else player
            for seat, player in self._preferences.settings.players.items()
        }
        self._preferences.change(
            replace(
                self._preferences.settings, players={seat: each for seat, each in players.items() if each}
            )
        )

    def _unseat(self, seat: int) -> None:
        self.seating.unseat(seat)
        self._evening.expect(seat, "")
        self._move_scores(player_key(seat, None, computer=False), None)

    def _move_scores(self, player: str, into: Person | None) -> None:
        if into:
            self._evening.merge(player, into.id)
        else:
            self._evening.forget(player)
        for mode in self._ui.modes:
            mode.player_changed(player, into.id if into else None, into.name if into else "")

    def _seats_changed(self) -> None:
        if not self._ui.modes.in_game:
            settings = self._preferences.settings.table
            self.seating.fill(settings.players, settings.computers)
        self.remember_evening()
