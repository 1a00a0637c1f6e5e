"""Finds and opens serial ports, and says what to do when one will not open."""

import errno
import re
import sys
from contextlib import suppress
from pathlib import Path

import serial
from serial.tools import list_ports

from rig.errors import UserError
from rig.panel.serial.protocol import BAUD

# What pyserial raises once the lead is out. SerialException is an OSError; termios.error is not.
PORT_ERRORS: tuple[type[Exception], ...] = (OSError,)
if sys.platform != "win32":
    import termios

    PORT_ERRORS += (termios.error,)

READ_TIMEOUT_S = 0.05
WRITE_TIMEOUT_S = 1.0
LISTING_TRIES = 3

# The USB adapters found on Unos, Nanos and their clones, as (vendor, product).
KNOWN_ADAPTERS = frozenset(
    {
        (0x2341, 0x0001),  # Uno
        (0x2341, 0x0043),  # Uno R3
        (0x2341, 0x0062),  # Uno Mini
        (0x2341, 0x006A),  # Uno
        (0x2341, 0x0243),  # Uno
        (0x2A03, 0x0043),  # Uno from arduino.org
        (0x0403, 0x6001),  # FTDI FT232R, on the Nano
        (0x0403, 0x6015),  # FTDI FT231X
        (0x1A86, 0x7523),  # CH340, on most clones
        (0x1A86, 0x55D4),  # CH9102
        (0x10C4, 0xEA60),  # CP2102
    }
)


def likely_ports() -> list[str]:
    """No other port is tried unasked: it could be a modem, or a machine that obeys what it is sent."""
    for _ in range(LISTING_TRIES):
        # pyserial reads each device's files in turn, and fails in several ways if one goes meanwhile.
        with suppress(OSError, TypeError, ValueError):
            ports = list_ports.comports()
            return sorted(port.device for port in ports if (port.vid, port.pid) in KNOWN_ADAPTERS)
    return []


def require_likely_ports() -> list[str]:
    if names := likely_ports():
        return names
    advice = "Plug it in with a lead that carries data, or name its port with --port."
    if sys.platform == "linux":
        advice += " If the board has a CH340 chip, remove brltty, which takes it over."
    raise UserError(f"found no Arduino on USB.\n{advice}")


def open_port(name: str) -> serial.Serial:
    try:
        port = serial.Serial(
            name, BAUD, timeout=READ_TIMEOUT_S, write_timeout=WRITE_TIMEOUT_S, exclusive=True
        )
    except PORT_ERRORS as error:
        raise UserError(_explain(name, error)) from error
    if sys.platform == "linux":
        with suppress(ValueError):  # only FTDI adapters have a delay to turn off
            port.set_low_latency_mode(True)
    return port


def _explain(name: str, error: Exception) -> str:
    code = getattr(error, "errno", None)
    # On Windows pyserial keeps only the cause's text. A port in use and error 31 are both a PermissionError.
    if re.search(r"PermissionError\(.*, 31\)", str(error)):
        return (
            f"Windows could not set up {name} (error 31). Newer CH340 drivers do this with many boards.\n"
            "In Device Manager, roll the CH340 driver back to version 3.5, then plug the board in again."
        )
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return (
            f"{name} is in use by another program.\n"
            "Close the other `rig` or serial monitor; if Slapbox is installed as a service, stop that."
        )
    if code in (errno.EACCES, errno.EPERM):
        return (
            f"you do not have permission to use {name}.\n"
            f"Run `sudo usermod -aG {_group_of(name)} $USER`, then log out and in again."
        )
    missing = code in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError" in str(error)
    cause = f"there is no port {name}." if missing else f"{name} does not work as a serial port."
    if others := [other for other in likely_ports() if other != name]:
        return f"{cause}\nUse --port with one of these: {', '.join(others)}."
    return f"{cause}\nPlug the panel in, and leave out --port to have it found."


def _group_of(name: str) -> str:
    with suppress(OSError, KeyError, NotImplementedError):
        if (group := Path(name).group()) != "root":
            return group
    return "dialout"
