"""The screen before a game or a match: its rule and main settings. Left alone, it starts by itself."""

from collections.abc import Callable, Sequence

from rig.api.scene import Bar, Item, Look
from rig.api.speech import Line, time_to_say_ms
from rig.party.inputs import MS, Command, Press
from rig.party.menus.menu import Entry, Menu
from rig.party.roster import Roster
from rig.party.ui.mode import Ui
from rig.party.view import AnyScene, MenuScene


class Ready(Menu):
    """`start` runs once this has closed. With `for_phones` it shows the QR code, and waits."""

    def __init__(
        self,
        ui: Ui,
        roster: Roster,
        title: str,
        rule: Line,
        entries: Callable[[], Sequence[Entry]],
        start: Callable[[], object],
        look: Look | None = None,
        for_phones: bool = False,
    ) -> None:
        super().__init__(ui, title, lambda: [self._start_entry(), *entries()], rule.text)
        self._roster = roster
        self.invites = "always" if for_phones else "never"
        self._rule = rule
        self._start = start
        self._look = look
        self._countdown = None if for_phones else Bar(1, "Starting", over_ms=time_to_say_ms(rule))

    def scene(self) -> AnyScene:
        return MenuScene(self.title, self.choices(), self.text, self._countdown)

    def look(self) -> Look | None:
        return self._look

    def hint(self) -> str:
        return "Tap: change something first  ·  Hold: start now" if self._countdown else super().hint()

    def begin(self) -> None:
        self.ui.voice.say(self._rule, written=True)
        if self._countdown:
            self.timers.after(self._countdown.over_ms * MS, self._go)

    def suspend(self) -> None:
        self._countdown = None
        self.timers.clear()

    def press(self, press: Press) -> bool:
        if self._roster.join(press.seat):
            return False
        self.suspend()
        return True

    def command(self, command: Command) -> None:
        self.suspend()
        super().command(command)

    def _start_entry(self) -> Entry:
        seating = self._roster.seating
        if self.invites == "never":
            return Entry(Item("Start"), self._go)
        phones = f"{sum(seating.phones.values())} of {len(seating.people)} on phones"
        return Entry(Item("Start", phones, "Anyone without a phone plays by button."), self._go)

    def _go(self, seat: int = 0) -> None:
        self.ui.modes.home()
        self._start()
