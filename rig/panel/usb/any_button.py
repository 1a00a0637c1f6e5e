"""Debounces every button of every open device, for when it is not yet known which are wanted."""

from collections.abc import Collection

from rig.panel.debounce import Debouncer
from rig.panel.edges import Edge
from rig.panel.usb.devices import Device, DeviceNews, Dropped, Moved, Opened, Overflowed
from rig.party.inputs import Press, Release


class AnyButton:
    """In its presses and releases, `seat` is the button's code. A button down at the start gives neither."""

    def __init__(self) -> None:
        self.settling = False
        self._debouncers: dict[Device, Debouncer] = {}

    def add(self, device: Device, down: Collection[int]) -> None:
        self._debouncers[device] = Debouncer(device.buttons, 0, down)

    def feed(self, news: DeviceNews) -> None:
        match news:
            case Opened() | Overflowed():
                self.add(news.device, news.down)
            case Dropped():
                del self._debouncers[news.device]
            case Moved():
                edge = Edge(news.at_ns, news.button, news.closed, news.uncertain_ns)
                self._debouncers[news.device].feed(edge)

    def take(self, complete_ns: int) -> list[tuple[Device, Press | Release]]:
        """What has become certain, in time order."""
        reports = {device: each.report(complete_ns) for device, each in self._debouncers.items()}
        self.settling = any(report.settling for report in reports.values())
        moves = [
            (device, each)
            for device, report in reports.items()
            for each in report.inputs
            if isinstance(each, Press | Release)
        ]
        return sorted(moves, key=lambda move: move[1].at_ns)
