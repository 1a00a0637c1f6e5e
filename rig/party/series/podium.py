"""The end of a match or a tournament."""

from rig.api.sounds import Sfx
from rig.api.speech import Line
from rig.party.inputs import SECOND, Command, Press
from rig.party.ui.mode import Mode, Ui
from rig.party.view import PodiumScene

CHAMPION = Line("The champion is {who}!")

ADMIRING_NS = 4 * SECOND
PODIUM_NS = 120 * SECOND


class Podium(Mode):
    """It ignores the buttons at first, since hands are still falling."""

    music = "podium"
    on_phones = True

    def __init__(self, ui: Ui, scene: PodiumScene, line: Line) -> None:
        super().__init__(ui)
        self._scene = scene
        self._line = line
        self._since_ns = ui.clock.now_ns

    def scene(self) -> PodiumScene:
        return self._scene

    def hint(self) -> str:
        return "Hold: back to the lobby"

    def lamps(self) -> frozenset[int]:
        return frozenset(seat for row in self._scene.rows if row.place == 1 for seat in row.seats)

    def begin(self) -> None:
        self.ui.voice.emit(Sfx.FANFARE)
        self.ui.voice.say(self._line, written=True)
        self.timers.after(PODIUM_NS, self.ui.modes.home)

    def press(self, press: Press) -> bool:
        return press.at_ns - self._since_ns >= ADMIRING_NS

    def hold(self, seat: int) -> None:
        self.ui.modes.home()

    def command(self, command: Command) -> None:
        if command.action == "choose":
            self.ui.modes.home()
