"""Chooses this system's way of reading devices."""

import sys
from collections.abc import Callable

from rig.panel.usb.devices import Identity, Source


def open_source(wake: Callable[[], None], keyboards: Callable[[Identity], bool] = lambda _: False) -> Source:
    if sys.platform == "linux":
        from rig.panel.usb.linux_source import LinuxSource

        return LinuxSource(wake, keyboards)
    from rig.panel.usb.sdl_source import SdlSource

    return SdlSource()
