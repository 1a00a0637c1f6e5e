"""Text that shows for a while."""

from collections import deque

from rig.party.timers import Timer, Timers


def sentence(error: ValueError) -> str:
    """An error's words, as the table or a phone reads them."""
    return f"{str(error)[:1].upper()}{str(error)[1:]}."


class Banner:
    """One line of the screen. Its `text` clears itself after `lasts_ns`."""

    def __init__(self, timers: Timers, lasts_ns: int) -> None:
        self._timers = timers
        self._lasts_ns = lasts_ns
        self._expiry: Timer | None = None
        self._waiting: deque[str] = deque(maxlen=8)
        self.text = ""

    def show(self, text: str, lasts_ns: int | None = None) -> None:
        if self._expiry:
            self._expiry.cancel()
        self.text = text
        self._expiry = self._timers.after(lasts_ns or self._lasts_ns, self._show_next) if text else None

    def queue(self, text: str) -> None:
        """Shows it once those before it have had their time."""
        if not self.text:
            self.show(text)
        elif text and text != self.text and text not in self._waiting:
            self._waiting.append(text)

    def _show_next(self) -> None:
        self.show(self._waiting.popleft() if self._waiting else "")
