"""The people whom the box knows. A person keeps their id through every change of seat or name."""

import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import count
from zlib import crc32


@dataclass(frozen=True, slots=True)
class Person:
    """Somebody at the table. A guest has no `id`, and is not stored."""

    id: str
    name: str
    say_as: str = ""
    head_start_ms: int = 0
    seen: int = 0  # the higher, the more recently they sat down


def player_key(seat: int, person: str | None, computer: bool) -> str:
    """Whom an evening's scores and credit belong to: a person, or else the guest or computer in a seat."""
    return person or f"{'computer' if computer else 'guest'} {seat}"


def tidy_name(text: str) -> str:
    """A name as it is stored: accents composed, and single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or how accents are encoded."""
    return tidy_name(name).casefold()


def person_id(name: str, taken: Collection[str] = ()) -> str:
    """The id for a new person. It follows from the name, so that a rebuilt history finds the same people."""
    stem = f"p{crc32(name_key(name).encode()):08x}"  # the letter keeps it text in a spreadsheet
    return next(each for n in count(1) if (each := stem if n == 1 else f"{stem}-{n}") not in taken)


class People:
    """Everybody known. No two share a name, and the id of somebody who was removed is never used again."""

    def __init__(self, known: Iterable[Person] = (), retired_ids: Iterable[str] = ()) -> None:
        self._known = {person.id: person for person in known}
        self._retired_ids = set(retired_ids)

    def recent_first(self) -> list[Person]:
        return sorted(self._known.values(), key=lambda person: (-person.seen, name_key(person.name)))

    def get(self, id: str | None) -> Person | None:
        return self._known.get(id or "")

    def named(self, name: str) -> Person | None:
        key = name_key(name)
        return next((person for person in self._known.values() if name_key(person.name) == key), None)

    def new(self, name: str, say_as: str = "") -> Person:
        """A person with an unused id, who is not known until `keep`."""
        return Person(person_id(name, self._retired_ids.union(self._known)), tidy_name(name), say_as)

    def next_seen(self) -> int:
        return max((person.seen for person in self._known.values()), default=0) + 1

    def keep(self, person: Person) -> None:
        self._known[person.id] = person

    def retire(self, id: str) -> None:
        self._known.pop(id, None)
        self._retired_ids.add(id)
