"""Chooses this system's way of reading devices."""

import os
import sys
from collections.abc import Callable

from rig.panel.usb.devices import Device, Identity, Source
from rig.panel.usb.linux_devices import list_devices


def open_source(wake: Callable[[], None], keyboards: Callable[[Identity], bool] = lambda _: False) -> Source:
    if sys.platform == "linux":
        from rig.panel.usb.linux_source import LinuxSource

        return LinuxSource(wake, keyboards)
    from rig.panel.usb.sdl_source import SdlSource

    return SdlSource()


def list_keyboards() -> dict[Device, bool]:
    """Each keyboard that might be an encoder, and whether this user may read it. None is opened."""
    keyboards = (found for found in list_devices() if found.device.kind == "keyboard")
    return {found.device: os.access(found.node, os.R_OK) for found in keyboards}
