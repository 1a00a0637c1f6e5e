"""The screen for machines with no display. Nothing here imports pygame."""

import os
import sys
from collections.abc import Sequence

from rig.screen.contract import Contacts, Screen
from rig.screen.text.controls import TextControls
from rig.screen.text.keyboard import open_keyboard
from rig.screen.text.plain import PlainScreen


def open_text_screen(contacts: Contacts | None, keys: Sequence[str], host_key: str) -> Screen:
    """Fills a terminal, or else writes lines. With no `contacts` the buttons are real ones, not keys."""
    controls = TextControls(open_keyboard(), contacts, keys, host_key)
    try:
        if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
            return PlainScreen(sys.stdout, controls)
        from rig.screen.text.terminal import TerminalScreen  # rich is slow to import

        return TerminalScreen(sys.stdout, controls)
    except BaseException:
        controls.close()
        raise
