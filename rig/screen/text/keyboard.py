"""Reads keys from the terminal as they are typed, without waiting and without echo."""

import atexit
import os
import re
import sys
from contextlib import suppress
from typing import Protocol

from rig.screen.contract import Closed

_NAMES = {
    " ": "space", "\r": "return", "\n": "return", "\t": "tab", "\x7f": "backspace", "\b": "backspace",
    "\x1b": "escape",
}  # fmt: skip
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_KEY = re.compile(r"\x1b(?:\[[0-?]*[ -/]*|O)([@-~])|.", re.DOTALL)

NAMED_KEYS = frozenset((*_NAMES.values(), *_ARROWS.values()))


class Keyboard(Protocol):
    def read(self) -> list[str]:
        """The keys typed since the last call: characters, or names from `NAMED_KEYS`."""

    def close(self) -> None: ...


def key_names(typed: str) -> list[str]:
    """Other escape sequences are dropped whole, so that the letter ending one never counts as a slap."""
    names = (_ARROWS.get(key[1]) if key[1] else _NAMES.get(key[0], key[0]) for key in _KEY.finditer(typed))
    return [name for name in names if name]


if sys.platform == "win32":
    import msvcrt

    _ARROW_CODES = dict(zip("HPMK", _ARROWS.values(), strict=True))

    class _Console:
        def read(self) -> list[str]:
            names = []
            while msvcrt.kbhit():
                key = msvcrt.getwch()
                if key not in "\x00\xe0":
                    names += key_names(key)
                elif arrow := _ARROW_CODES.get(msvcrt.getwch()):
                    names.append(arrow)
            return names

        def close(self) -> None:
            self.read()

    def open_keyboard() -> Keyboard | None:
        return _Console() if sys.stdin and sys.stdin.isatty() else None

else:
    import select
    import termios

    class _Terminal:
        def __init__(self, descriptor: int) -> None:
            self._descriptor = descriptor
            self._saved = termios.tcgetattr(descriptor)
            atexit.register(self.close)
            mode = termios.tcgetattr(descriptor)
            mode[0] &= ~termios.IXON  # Ctrl-S would freeze the game in mid-slap
            mode[3] &= ~(termios.ECHO | termios.ICANON)
            mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
            # Ctrl-Z and Ctrl-\ would leave the terminal as we have it. Ctrl-C unwinds, and restores it.
            mode[6][termios.VSUSP] = mode[6][termios.VQUIT] = os.fpathconf(descriptor, "PC_VDISABLE")
            # Keys typed earlier are dropped: on the Linux console, a window has already acted on them.
            termios.tcsetattr(descriptor, termios.TCSANOW, mode)
            termios.tcflush(descriptor, termios.TCIFLUSH)

        def read(self) -> list[str]:
            if not select.select([self._descriptor], [], [], 0)[0]:
                return []
            try:
                typed = os.read(self._descriptor, 4096)
            except OSError:
                typed = b""
            if not typed:
                raise Closed
            return key_names(typed.decode(sys.stdin.encoding, "ignore"))

        def close(self) -> None:
            atexit.unregister(self.close)
            with suppress(termios.error):
                termios.tcflush(self._descriptor, termios.TCIFLUSH)  # or late slaps are typed at the shell
                termios.tcsetattr(self._descriptor, termios.TCSANOW, self._saved)

    def open_keyboard() -> Keyboard | None:
        if not sys.stdin or not sys.stdin.isatty():
            return None
        with suppress(OSError):
            if os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp():
                return None  # a background job is stopped if it touches the keyboard
        return _Terminal(sys.stdin.fileno())
