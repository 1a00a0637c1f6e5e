"""Watches for joysticks while another panel is in use. It grabs nothing, and opens no keyboard."""

from collections.abc import Callable

from rig.panel.usb.devices import Moved, Opened, Refused, Source
from rig.party.inputs import Notice
from rig.party.usb_news import ButtonsOffered


class Offers:
    """Call `look` on each turn of the loop."""

    def __init__(self, source: Source, post: Callable[[ButtonsOffered | Notice], None]) -> None:
        self._source = source
        self._post = post

    def look(self) -> None:
        every, at_ns = self._source.drain()
        for news in every:
            match news:
                case Opened():
                    self._post(ButtonsOffered(at_ns, news.device.name))
                case Moved(closed=True):
                    self._post(ButtonsOffered(at_ns, news.device.name, pressed=True))
                case Refused(lamps_only=False):
                    self._post(Notice(at_ns, f"{news.cause} {news.fix}"))

    def close(self) -> None:
        self._source.close()
