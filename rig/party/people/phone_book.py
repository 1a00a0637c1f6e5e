"""Which person each phone belongs to. It is kept through a restart, and holds no secret."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

NOTE_FORMAT = 1


@dataclass
class Member:
    """`seat` is where they sit, or are to sit after this game. With `granted`, its guest is this person."""

    person: str
    seat: int | None = None
    granted: bool = False


class PhoneBook:
    """By the server's id for each phone. A person has at most one."""

    def __init__(self, note: dict[str, Any] | None) -> None:
        self.members: dict[str, Member] = {}
        self.connected: set[str] = set()
        self.host: str | None = None  # the phone that may set up the box
        if note and note.get("format") == NOTE_FORMAT:
            with suppress(msgspec.ValidationError):
                self.members = msgspec.convert(note.get("members"), dict[str, Member])

    def note(self) -> dict[str, Any] | None:
        return {"format": NOTE_FORMAT, "members": msgspec.to_builtins(self.members)} if self.members else None

    def phone_of(self, person: str) -> str | None:
        return next((phone for phone, member in self.members.items() if member.person == person), None)

    def forget(self, phone: str) -> None:
        self.members.pop(phone, None)
        self.connected.discard(phone)
        if self.host == phone:
            self.host = None
