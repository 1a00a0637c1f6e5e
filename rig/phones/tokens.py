"""The join code, and the token of each phone that has shown it.

The code is new at each start, and is never stored. Of a token, only the SHA-256 is kept, so a copy of the
data folder lets nobody in.
"""

import hashlib
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from rig.phones import limits

_CODE_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"  # no i, l, o or u: in the simulator it may be typed
_CODE_LENGTH = 14  # 70 bits
_SAVE_EVERY_S = 600  # how stale a phone's stored time may be

Saved = dict[str, tuple[str, float]]  # by phone id: its token's digest, and when it was last connected


class TokenFile(Protocol):
    """Where tokens outlast a restart, with the port that their phones will come back to."""

    def load(self) -> tuple[Saved, int | None]: ...

    def save(self, phones: Saved, port: int | None) -> None: ...


@dataclass
class Phone:
    """Its `id` is all that the party knows of it."""

    id: str
    digest: str
    seen_s: float
    allowance: limits.Allowance
    seated: bool = False
    online: bool = False


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


class Tokens:
    """`phones` are by id, oldest first."""

    def __init__(self, file: TokenFile | None = None, wall_s: Callable[[], float] = time.time) -> None:
        self._file = file
        self._wall_s = wall_s
        saved, self.port = file.load() if file else ({}, None)
        now = time.monotonic()
        self.phones = {id: Phone(id, *each, limits.Allowance(now), seated=True) for id, each in saved.items()}
        self.code = ""
        self.change_code()
        self._saved_s = 0.0

    def change_code(self) -> None:
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))

    def is_code(self, offered: object) -> bool:
        return isinstance(offered, str) and secrets.compare_digest(_digest(offered), _digest(self.code))

    def holder_of(self, token: object) -> Phone | None:
        digest = _digest(token) if isinstance(token, str) else ""
        phone = next(
            (each for each in self.phones.values() if secrets.compare_digest(each.digest, digest)), None
        )
        return phone if phone and not self._has_expired(phone) else None

    def enrol(self) -> tuple[Phone, str]:
        """A new phone, and its token."""
        if len(self.phones) >= limits.TOKENS:
            del self.phones[min(self.phones.values(), key=lambda phone: (phone.online, phone.seated)).id]
        token = secrets.token_urlsafe(24)
        phone = Phone(
            secrets.token_hex(6), _digest(token), self._wall_s(), limits.Allowance(time.monotonic())
        )
        self.phones[phone.id] = phone
        self.save()
        return phone, token

    def revoke(self, phone_id: str | None) -> None:
        """With None, every token, and the code."""
        self.phones = {id: phone for id, phone in self.phones.items() if phone_id not in (None, id)}
        if phone_id is None:
            self.change_code()
        self.save()

    def keep_up(self) -> None:
        """Call it every few seconds. It notes who is connected, and drops the tokens that have expired."""
        now_s, online = self._wall_s(), [phone for phone in self.phones.values() if phone.online]
        for phone in online:
            phone.seen_s = now_s
        kept = {id: phone for id, phone in self.phones.items() if not self._has_expired(phone)}
        if kept != self.phones or (online and abs(now_s - self._saved_s) >= _SAVE_EVERY_S):
            self.phones = kept
            self.save()

    def save(self) -> None:
        self._saved_s = self._wall_s()
        if self._file:
            self._file.save(
                {id: (phone.digest, phone.seen_s) for id, phone in self.phones.items()}, self.port
            )

    def _has_expired(self, phone: Phone) -> bool:
        return not phone.online and self._wall_s() - phone.seen_s > limits.TOKEN_HOURS * 3600
