"""The box's version and addresses, its Wi-Fi, and anything wrong with its configuration."""

from functools import partial

from rig.api.scene import Item
from rig.party.effects import AskBox
from rig.party.inputs import SECOND
from rig.party.menus.menu import Entry, Menu
from rig.party.ui.mode import Ui

LOOK_EVERY_NS = 3 * SECOND


class ThisBox(Menu):
    """Asks for a fresh report while it is open, since an address can take a while to come."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, "This box", self._facts, " ".join(ui.devices.complaints))

    def begin(self) -> None:
        self.ui.voice.emit(AskBox())
        self.timers.after(LOOK_EVERY_NS, self.begin)

    def _facts(self) -> list[Entry]:
        if not (report := self.ui.devices.report):
            return []
        entries = [Entry(Item("Version", report.version), lambda _: None)]
        for number, (address, interface) in enumerate(report.addresses):
            use = "Choose it to give it to phones." if number else "Phones are given this one."
            help = f"On {interface}. {use}"
            entries.append(Entry(Item("Address", address, help), partial(self._ask, AskBox(address=address))))
        if not report.addresses:
            entries.append(Entry(Item("Address", "No network"), lambda _: None))
        if report.on_hotspot is not None:
            for label, hotspot in (("Hotspot", True), ("Home Wi-Fi", False)):
                in_use = "In use" if hotspot == report.on_hotspot else ""
                item = Item(label, in_use, "Phones will need to scan again.")
                entries.append(Entry(item, partial(self._ask, AskBox(hotspot=hotspot))))
        return entries

    def _ask(self, effect: AskBox, seat: int) -> None:
        self.ui.voice.emit(effect)
        if effect.hotspot is not None:
            self.ui.voice.warning.show("Switching the Wi-Fi. This can take a minute.")
