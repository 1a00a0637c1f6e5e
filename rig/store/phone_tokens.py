"""`phones.json`: the digests of phones' tokens, and the port that they will come back to."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from rig.store.json_files import JsonFile
from rig.store.paths import data_dir


@dataclass
class _Phones:
    format: Literal[1] = 1
    port: Annotated[int, Meta(ge=1, le=65535)] | None = None
    phones: dict[str, tuple[str, float]] = field(default_factory=dict)


class PhoneTokens:
    """A disk that fails costs only a scan after the next restart."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._file = JsonFile(data_dir() / "phones.json", _Phones, tell)

    def load(self) -> tuple[dict[str, tuple[str, float]], int | None]:
        try:
            saved = self._file.read()
        except OSError:
            return {}, None
        return saved.phones, saved.port

    def save(self, phones: dict[str, tuple[str, float]], port: int | None) -> None:
        def keep(saved: _Phones) -> None:
            saved.phones, saved.port = phones, port

        self._file.change(keep)
        with suppress(OSError):
            self._file.save()
