"""The time within one game."""

from collections.abc import Callable

from rig.party.inputs import MS


class PlayClock:
    """Nanoseconds of play. It stands still during a pause, and jumps when the game is skipped."""

    def __init__(self, table_ns: Callable[[], int], played_ms: int) -> None:
        self._table_ns = table_ns
        self._offset_ns = 0
        self._stopped_ns: int | None = played_ms * MS

    @property
    def now_ns(self) -> int:
        return self.at(self._table_ns()) if self._stopped_ns is None else self._stopped_ns

    def at(self, table_ns: int) -> int:
        """The play time of a moment on the table's clock."""
        return table_ns + self._offset_ns

    def stop(self) -> None:
        self._stopped_ns = self.now_ns

    def run(self) -> None:
        self._offset_ns, self._stopped_ns = self.now_ns - self._table_ns(), None

    def jump(self, by_ns: int) -> None:
        self._offset_ns += by_ns
