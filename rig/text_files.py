"""Reads a user's text file, whichever editor or spreadsheet saved it."""

import locale
import math
import os
import stat
from pathlib import Path

from rig.errors import UserError

# With every encoding allowed, a short file in Windows-1252 is taken for Chinese.
_CODE_PAGE = locale.getencoding() if locale.getencoding().startswith("cp") else "cp1252"
_NARROW = ["utf_8", _CODE_PAGE]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # ASCII has zero bytes in these
_DOS_END_OF_FILE = "\x1a"


class NotText(UserError):
    """The file holds bytes that no editor would have written."""


def read_text(path: Path | str, what: str, limit_bytes: int) -> str:
    """The file's text, with every line ending as a newline. `what` is a noun for errors, like "capture"."""
    named = f"the {what} {printable(str(path))}"
    try:
        data = _read_bytes(Path(path), named, limit_bytes)
    except FileNotFoundError:
        raise UserError(f"{named} does not exist. Check its name and folder.") from None
    except OSError as error:
        raise UserError(f"cannot read {named}: {error.strerror}. Check its name and permissions.") from None
    text = _decode(data)
    if text is None or "\0" in text:
        raise NotText(f"{named} is not a text file. Save it as plain text, in UTF-8.")
    return text.lstrip("\ufeff").rstrip(_DOS_END_OF_FILE).replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """`text` with whatever a terminal would obey or hide spelt out."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _read_bytes(path: Path, named: str, limit_bytes: int) -> bytes:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise UserError(f"{named} is a folder. Name a file in it.")
    # Merely opening a device can disturb it: a serial port resets its board.
    is_pipe = stat.S_ISFIFO(status.st_mode)
    if not (stat.S_ISREG(status.st_mode) or is_pipe or str(path) == os.devnull):
        raise UserError(f"{named} is a device. Name a file.")
    data = b""
    if status.st_size <= limit_bytes:
        with open(path, "rb", opener=_open_without_waiting if is_pipe else None) as file:
            data = file.read(limit_bytes + 1)
    if max(status.st_size, len(data)) > limit_bytes:
        raise UserError(f"{named} is larger than the limit of {_size(limit_bytes)}. Is it the right file?")
    if is_pipe and not data:
        raise UserError(f"{named} is a pipe that nothing wrote to. Name a file.")
    return data


def _open_without_waiting(path: str, flags: int) -> int:
    """A plain open of a named pipe would wait for ever if it has no writer."""
    descriptor = os.open(path, flags | getattr(os, "O_NONBLOCK", 0))
    if os.name == "posix":
        os.set_blocking(descriptor, True)
    return descriptor


def _size(count: int) -> str:
    for unit, name in ((1 << 20, "MiB"), (1_000_000, "MB"), (1 << 10, "KiB"), (1000, "kB")):
        if count % unit == 0:
            return f"{count // unit} {name}"
    return f"{count} bytes"


def _decode(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    possible = _NARROW + _WIDE if 0 in data else _NARROW
    readings = from_bytes(data, cp_isolation=possible, threshold=math.inf, preemptive_behaviour=False)
    # The library ranks readings as prose, and so takes `name = "€5"` in UTF-8 for Windows-1252.
    return max(map(str, readings), key=_share_of_syntax, default=None)


def _share_of_syntax(text: str) -> float:
    return sum(map(text.count, '\r\n #=,"')) / (len(text) or 1)
