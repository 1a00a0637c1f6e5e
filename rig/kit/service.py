"""The program's side of the systemd service: the watchdog, the Wi-Fi, and switching the box off."""

import os
import shutil
import subprocess
from collections.abc import Callable
from contextlib import suppress

from rig.clock import now_ns
from rig.errors import UserError

POWER_OFF_VARIABLE = "RIG_POWER_OFF"  # set by the unit, which is installed along with the right itself
HOTSPOT_VARIABLE = "RIG_HOTSPOT"  # likewise
HOTSPOT_UNIT = "slapbox-hotspot.service"
HOME_WIFI_UNIT = "slapbox-home-wifi.service"
BEATS_PER_TIMEOUT = 4


class Watchdog:
    """Tells systemd that the loop is turning. Outside the service it does nothing."""

    def __init__(self, clock: Callable[[], int] = now_ns) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        timeout_us = os.environ.get("WATCHDOG_USEC", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._period_ns = int(timeout_us) * 1000 // BEATS_PER_TIMEOUT if timeout_us.isdecimal() else 0
        self._clock = clock
        self._due_ns = 0

    def ready(self) -> None:
        self._send(b"READY=1")

    def beat(self) -> None:
        """Cheap enough for every turn of the loop: most calls only read the clock."""
        if self._period_ns and (now := self._clock()) >= self._due_ns:
            self._due_ns = now + self._period_ns
            self._send(b"WATCHDOG=1")

    def _send(self, message: bytes) -> None:
        if not self._address:
            return
        import socket  # only the service needs it

        # A message that cannot be sent must neither stall a game nor end it.
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.sendto(message, self._address)


def in_the_service() -> bool:
    return os.environ.get(POWER_OFF_VARIABLE) == "1"


def has_hotspot() -> bool:
    return os.environ.get(HOTSPOT_VARIABLE) == "1"


def switch_wifi(hotspot: bool) -> bool:
    """Takes up to a minute, and says whether it worked."""
    command = "systemctl", "--no-ask-password", "start", HOTSPOT_UNIT if hotspot else HOME_WIFI_UNIT
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL).returncode == 0


def can_power_off() -> bool:
    return in_the_service() and shutil.which("systemctl") is not None


def power_off() -> None:
    """Call it once the devices are closed and everything is saved."""
    if not can_power_off():
        raise UserError("only a box that was set up with `rig install` can shut itself down.")
    result = subprocess.run(
        ["systemctl", "--no-ask-password", "poweroff"], capture_output=True, text=True, check=False
    )
    if result.returncode:
        reason = " ".join(result.stderr.split())
        raise UserError(f"the box could not shut down: {reason}\nRun `rig install` again to grant the right.")
