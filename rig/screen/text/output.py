"""Gets text out whatever the stream's encoding, with nothing in it that a terminal would obey."""

import os
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import TextIO

from rig.party.settings.values import is_plain
from rig.screen.contract import Closed

_ASCII = dict(zip("♣♦♥♠█▀▄▒─━│●○▸·→←↑↓…‘’“”–—−µ×", 'CDHS#".:-=|*.>-><^v.\'\'""---ux', strict=True))


@lru_cache(maxsize=1024)
def _stand_in(character: str, encoding: str) -> str:
    if not is_plain(character):
        return " "
    unaccented = unicodedata.normalize("NFD", character)[0]
    for candidate in (character, _ASCII.get(character, unaccented)):
        with suppress(UnicodeError):
            candidate.encode(encoding)
            return candidate
    return "?"


def printable(text: str, stream: TextIO) -> str:
    if text.isascii() and text.isprintable():
        return text
    return "".join(_stand_in(character, stream.encoding or "utf-8") for character in text)


def send(text: str, stream: TextIO) -> None:
    """Raises `Closed` when nobody is reading any more."""
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        # Python flushes the stream again as it exits, and would complain.
        with suppress(OSError):
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, stream.fileno())
            os.close(nowhere)
        raise Closed from None
