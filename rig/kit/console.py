"""The installed box's own virtual console. The game runs only while that console is in front."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress

from rig.clock import now_ns
from rig.kit.system import System
from rig.party.inputs import MS
from rig.text_files import printable

CONSOLE_VARIABLE = "RIG_CONSOLE"  # set by the unit, to the console's name
LOGIN_ADVICE = "To log in, plug in a keyboard and press Ctrl-Alt-F2."
LOOK_EVERY_NS = 50 * MS
_CLEAR = "\x1b[0m\x1b[H\x1b[2J"


class Console:
    """SDL reads the keyboard's device, so it would also hear keys typed at a login on another console."""

    def __init__(self, system: System | None = None, clock: Callable[[], int] = now_ns) -> None:
        self._name = os.environ.get(CONSOLE_VARIABLE, "")
        self._system = system or System()
        self._clock = clock
        self._in_front = True
        self._due_ns = 0

    def in_front(self) -> bool:
        """Always true outside the service. Cheap enough for every turn of the loop."""
        if self._name and (now := self._clock()) >= self._due_ns:
            self._due_ns = now + LOOK_EVERY_NS
            self._in_front = self._system.text("/sys/class/tty/tty0/active") in (self._name, "")
        return self._in_front

    def ignore_typing(self) -> None:
        """Keys meant for the window also come to this console, where Ctrl-C would end the game."""
        if self._name and sys.platform == "linux":
            import termios

            with suppress(termios.error):
                mode = termios.tcgetattr(0)
                mode[0] &= ~termios.IXON
                mode[3] &= ~(termios.ECHO | termios.ISIG)
                termios.tcsetattr(0, termios.TCSAFLUSH, mode)

    def show_trouble(self, trouble: str) -> None:
        lines = "Slapbox cannot start.", "", *trouble.splitlines(), "", "It keeps trying.", LOGIN_ADVICE
        print(_CLEAR if sys.stdout.isatty() else "", *map(printable, lines), sep="\n", flush=True)
