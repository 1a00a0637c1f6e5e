"""Looks at the guest's screen and listens to its speakers."""

import subprocess
from collections import Counter

import pygame

from tests.gpio_vm.guest import PROJECT

_SIGN = bytes(byte >= 128 for byte in range(256))
_WINDOW = 480  # 10 ms


def is_graphical(screenshot):
    """The console has sixteen colours."""
    return len(set(memoryview(pygame.image.tobytes(pygame.image.load(screenshot), "RGBX")).cast("I"))) > 500


def qr_codes(screenshot):
    command = "zbarimg", "--quiet", "--raw", "--nodbus", screenshot
    return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()


def is_audible(sound):
    return any(abs(sample) > 500 for sample in memoryview(sound[: len(sound) // 2 * 2]).cast("h")[::16])


def says(sound, word):
    """Whether the shipped clip of this word is in `sound`.

    It compares where the waves cross zero, which the volume does not change. Three pieces of the clip must
    be found the right distance apart, since an effect or a break in the stream may spoil the others.
    """
    pygame.mixer.init(48_000, -16, 1, allowedchanges=0)
    try:
        clip = pygame.mixer.Sound(next((PROJECT / "rig").rglob(f"{word}.*.ogg"))).get_raw()
    finally:
        pygame.mixer.quit()
    wanted, heard = clip[1::2].translate(_SIGN), sound[1::4].translate(_SIGN)
    starts = Counter()
    for offset in range(0, len(wanted) - _WINDOW, _WINDOW):
        piece = wanted[offset : offset + _WINDOW]
        if piece.count(b"\0\1") >= 3 and (found := heard.find(piece)) >= 0:
            starts[found - offset] += 1
    return max(starts.values(), default=0) >= 3
