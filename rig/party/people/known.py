"""The people whom the box knows. A person keeps their id through every change of seat or name."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import ClassVar
from zlib import crc32

from rig.party.people.heirs import heir_of
from rig.party.people.spellings import exact_key, name_key, rough_key, tidy_name

_GUEST_IN_OLD_RECORDS = re.compile("Player [0-9]+")


@dataclass(frozen=True, slots=True)
class Person:
    """Somebody at the table."""

    is_guest: ClassVar[bool] = False

    id: str
    name: str
    say_as: str = ""
    head_start_ms: int = 0
    seen: int = 0  # the higher, the more recently they sat down


@dataclass(frozen=True, slots=True)
class Guest(Person):
    """Somebody with an id, but no name of their own. They are not among the people known."""

    is_guest: ClassVar[bool] = True


def guest_name(seat: int) -> str:
    return f"Player {seat}"


def player_key(seat: int, id: str | None, computer: bool) -> str:
    """Whom scores belong to. A computer, or a guest in a record of version 0.2.0, is known by their seat."""
    return id or f"{'computer' if computer else 'guest'} {seat}"


def person_in_old_record(name: str) -> str | None:
    """For a seat with no id. Version 0.1.0 recorded only names, and until 0.3.0 a guest had only this one."""
    return None if _GUEST_IN_OLD_RECORDS.fullmatch(name) else person_id(name)


def person_id(name: str, taken: Collection[str] = ()) -> str:
    """The id for a new person. It follows from the name, so that a rebuilt history finds the same people."""
    stem = f"p{crc32(exact_key(name).encode()):08x}"  # the letter keeps it text in a spreadsheet
    return next(each for n in count(1) if (each := stem if n == 1 else f"{stem}-{n}") not in taken)


class People:
    """Everybody known. The id of somebody who was removed is never used again.

    Nobody is given a name that is taken. Older versions told more spellings apart, which left `namesakes`.
    """

    def __init__(
        self, known: Iterable[Person] = (), retired: Mapping[str, str | None] | None = None, mark: str = ""
    ) -> None:
        self._known = {person.id: person for person in known}
        self._retired = dict(retired or {})
        self._mark = mark
        self._serials = count(1)
        self.version = 0  # it rises whenever a name comes, goes or changes

    def new_id(self, prefix: str) -> str:
        """One that no other start of the box has made, whatever its seed."""
        return f"{prefix}{self._mark}{next(self._serials)}"

    def heir(self, player: str) -> str | None:
        return heir_of(player, self._retired)

    def recent_first(self) -> list[Person]:
        return sorted(self._known.values(), key=lambda person: (-person.seen, name_key(person.name)))

    def get(self, id: str | None) -> Person | None:
        return self._known.get(id or "")

    def named(self, name: str) -> Person | None:
        """Of namesakes, the one who is spelt just so, or else the most recent."""
        key = name_key(name)
        same = [person for person in self._known.values() if name_key(person.name) == key]
        return max(same, key=lambda each: (exact_key(each.name) == exact_key(name), each.seen), default=None)

    def nearly_named(self, name: str) -> Person | None:
        """Somebody whose name this may be a correction of, if it is nobody's own."""
        key = rough_key(name)
        near = (person for person in self._known.values() if rough_key(person.name) == key)
        return None if self.named(name) else max(near, key=lambda each: each.seen, default=None)

    def namesakes(self) -> list[tuple[Person, Person]]:
        """Each person who has the name of somebody more recent, with that somebody."""
        latest: dict[str, Person] = {}
        pairs = [(each, latest.setdefault(name_key(each.name), each)) for each in self.recent_first()]
        return [(person, other) for person, other in pairs if person is not other]

    def new(self, name: str, say_as: str = "") -> Person:
        """A person with an unused id, who is not known until `keep`."""
        return Person(person_id(name, self._retired.keys() | self._known), tidy_name(name), say_as)

    def next_seen(self) -> int:
        return max((person.seen for person in self._known.values()), default=0) + 1

    def keep(self, person: Person) -> None:
        old = self._known.get(person.id)
        if old is None or old.name != person.name:
            self.version += 1
        self._known[person.id] = person

    def retire(self, id: str, into: str | None) -> None:
        self._known.pop(id, None)
        self._retired[id] = into
        self.version += 1
