"""The settings in force, and the one way to change them."""

from rig.party.effects import SettingsChanged
from rig.party.people.seating import Seating
from rig.party.settings.values import Settings
from rig.party.ui.mode import Ui


class Preferences:
    """A change is stored, and between games the computers are seated to suit it."""

    def __init__(self, settings: Settings, ui: Ui, seating: Seating) -> None:
        self._settings = settings
        self._ui = ui
        self._seating = seating

    @property
    def settings(self) -> Settings:
        return self._settings

    def change(self, settings: Settings) -> None:
        if settings != self._settings:
            self._settings = settings
            self._ui.voice.emit(SettingsChanged(settings))
            if not self._ui.modes.in_game and self._seating.people:
                self._seating.fill(settings.table.players, settings.table.computers)
