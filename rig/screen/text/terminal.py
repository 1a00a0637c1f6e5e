"""The full-screen display. It writes only the rows that changed, and gives the terminal back as it was."""

import atexit
import os
import sys
from contextlib import suppress
from typing import TextIO

from rich.console import Console
from rich.control import Control
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text

from rig.party.inputs import MS, SECOND, Command, Typed
from rig.party.view import View
from rig.screen.contract import Closed
from rig.screen.text.blocks import TABLE, Block, fitted
from rig.screen.text.controls import TextControls
from rig.screen.text.frame import compose, keeps_time, motion
from rig.screen.text.linux_console import for_console
from rig.screen.text.output import printable, send

# The alternate screen, no cursor, and no wrapping: a name wider than we measured must not scroll the rest.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"
LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
USUAL_SIZE = (80, 24)
HOLD_FRAME_NS = 40 * MS
REPAINT_NS = 3 * SECOND  # on the Linux console, where the kernel may write over the game


def _allow_escape_codes(stream: TextIO) -> None:
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        mode = ctypes.c_ulong()
        if ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)):
            ctypes.windll.kernel32.SetConsoleMode(handle, mode.value | 4)  # virtual terminal processing


class TerminalScreen:
    def __init__(self, stream: TextIO, controls: TextControls) -> None:
        _allow_escape_codes(stream)
        self._stream = stream
        self._controls = controls
        self._console = Console(file=stream, force_terminal=True, legacy_windows=False)
        self._on_console = os.environ.get("TERM") == "linux"
        self._repaint_ns = self._scene_since_ns = 0
        self._view: View | None = None
        self._drawn: object = None
        self._size = USUAL_SIZE
        self._rows: Block = []
        self._open = True
        atexit.register(self.close)
        send(ENTER, stream)

    def pump(self) -> list[Command | Typed]:
        return self._controls.pump()

    def draw(self, view: View, now_ns: int) -> None:
        size = self._measure()
        if self._on_console and now_ns >= self._repaint_ns and not view.racing:
            self._repaint_ns, self._drawn, self._rows = now_ns + REPAINT_NS, None, []
        self._controls.typing = view.typing
        if not self._view or view.scene != self._view.scene:
            self._scene_since_ns = now_ns
        age_ms = (now_ns - self._scene_since_ns) // (100 * MS) * 100 if keeps_time(view) else 0
        wanted = (view, size, motion(view, now_ns), age_ms)
        if wanted == self._drawn:
            return
        before = self._rows if size == self._size else []
        self._view, self._drawn, self._size = view, wanted, size
        self._rows = compose(view, now_ns, size, self._controls.keys, self._controls.legend(), age_ms)
        changed = (
            str(Control.move_to(0, y)) + self._coded(row)
            for y, row in enumerate(self._rows)
            if y >= len(before) or row != before[y]
        )
        send("".join(changed), self._stream)

    def due_ns(self, now_ns: int) -> int:
        due_ns = self._controls.due_ns(now_ns, bool(self._view and self._view.racing))
        return min(due_ns, now_ns + HOLD_FRAME_NS) if self._view and self._view.hold else due_ns

    def close(self) -> None:
        if self._open:
            self._open = False
            atexit.unregister(self.close)
            self._controls.close()
            with suppress(Closed):
                send(LEAVE, self._stream)

    def _measure(self) -> tuple[int, int]:
        try:
            columns, lines = os.get_terminal_size(self._stream.fileno())
        except OSError:
            raise Closed from None
        return (columns, lines) if columns and lines else USUAL_SIZE  # a serial console reports no size

    def _coded(self, row: Text) -> str:
        safe = Text(printable(row.plain, self._stream), row.style, spans=row.spans)
        runs = Text.assemble(fitted(safe, self._size[0])).render(self._console)
        runs = Segment.apply_style(runs, Style.parse(TABLE))
        if self._on_console:
            runs = (Segment(run.text, for_console(run.style)) for run in runs)
        with self._console.capture() as capture:
            self._console.print(Segments(runs), end="", soft_wrap=True)
        return capture.get()
