"""Small things that are kept through a restart, each under a name. One reader serves them all."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

FORMAT = 1

Raw = dict[str, Any]


class Note(Struct, kw_only=True):
    """Fields may be added with a default. Any other change needs a new format."""

    format: int = FORMAT


N = TypeVar("N", bound=Note)


class Notes:
    """A note that a newer version wrote is never changed, and a damaged one is kept under another name."""

    def __init__(
        self, raw: Mapping[str, Raw], save: Callable[[str, Raw | None], object], tell: Callable[[str], object]
    ) -> None:
        self._raw = dict(raw)
        self._save = save
        self._tell = tell

    def read(self, name: str, kind: type[N]) -> N | None:
        if name not in self._raw:
            return None
        if self._is_newer(name):
            self._tell(f"The saved {name} is from a newer Slapbox, and is left as it is. Upgrade to use it.")
            return None
        try:
            return msgspec.convert(self._raw[name], kind, str_keys=True)
        except msgspec.ValidationError:
            self.set_aside(name)
            return None

    def keep(self, name: str, note: Note | None) -> None:
        """With None, forgets it."""
        raw = msgspec.json.decode(msgspec.json.encode(note))
        if self._raw.get(name) != raw and not self._is_newer(name):
            self._raw = {key: each for key, each in (self._raw | {name: raw}).items() if each is not None}
            self._save(name, raw)

    def set_aside(self, name: str) -> None:
        self._save(f"{name}.damaged", self._raw[name])
        self.keep(name, None)
        self._tell(f"The saved {name} was damaged, and has been set aside.")

    def _is_newer(self, name: str) -> bool:
        number = self._raw.get(name, {}).get("format")
        return type(number) is int and number > FORMAT
