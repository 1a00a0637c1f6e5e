"""Text mode as the Linux console would colour it."""

import re

from rig.party.inputs import SECOND
from rig.screen.text.controls import TextControls
from rig.screen.text.linux_console import PALETTE, contrast
from rig.screen.text.terminal import TerminalScreen
from tests.screen.text.views import GALLERY


def on_the_console(terminal, monkeypatch):
    monkeypatch.setenv("TERM", "linux")
    monkeypatch.delenv("COLORTERM", raising=False)
    monkeypatch.delenv("NO_COLOR", raising=False)
    return TerminalScreen(terminal.writer(), TextControls(None, None, (), ""))


def test_every_scene_can_be_read_and_nothing_is_bold_or_on_brown(terminal, monkeypatch):
    screen = on_the_console(terminal, monkeypatch)
    for shown, _ in GALLERY.values():
        screen.draw(shown, 0)
    screen.close()
    styles = set(re.findall(r"\x1b\[([\d;]+)m", terminal.received.decode())) - {"0"}
    assert len(styles) > 5
    for style in styles:
        ink, ground = map(int, style.split(";"))
        assert ground in (40, 41, 42, 44, 45, 46, 47)
        assert contrast(PALETTE[ink - 30 if ink < 90 else ink - 82], PALETTE[ground - 40]) >= 3, style


def test_what_the_kernel_writes_over_it_is_painted_out(terminal, monkeypatch):
    screen = on_the_console(terminal, monkeypatch)
    shown = next(shown for shown, _ in GALLERY.values() if not shown.racing)
    screen.draw(shown, 0)
    clean = terminal.text
    terminal.feed(b"\r\nUndervoltage detected!\r\n")
    screen.draw(shown, 5 * SECOND)
    assert terminal.text == clean
    screen.close()
