"""The Sound menu: its options, the choice of speaker, and the test that measures the speaker's delay."""

from dataclasses import replace
from functools import partial

from rig.api.scene import Item
from rig.api.sounds import Sfx
from rig.api.speech import Line
from rig.party.inputs import MS
from rig.party.menus.lag_test import LagTest
from rig.party.menus.lock import guarded
from rig.party.menus.menu import Entry, Menu, opening
from rig.party.menus.settings import option_entry
from rig.party.preferences import Preferences
from rig.party.settings.options import SOUND
from rig.party.ui.mode import Ui

TESTING = Line("This is the speaker that I will use.")
SWITCHING_NS = 900 * MS


def sound_entry(ui: Ui, preferences: Preferences) -> Entry:
    def entries() -> list[Entry]:
        speakers = ui.devices.speakers
        playing = dict(speakers.speakers).get(speakers.playing, "None") if speakers else "None"
        return [
            *(option_entry(ui, preferences, option) for option in SOUND.options),
            opening(
                ui, "Measure the delay", lambda: LagTest(ui, preferences), "Tap along for half a minute."
            ),
            Entry(Item("Speaker", playing), lambda _: ui.modes.open(_speaker_menu(ui, preferences))),
        ]

    return guarded(ui, opening(ui, "Sound", lambda: Menu(ui, "Sound", entries)))


def _speaker_menu(ui: Ui, preferences: Preferences) -> Menu:
    def test() -> None:
        ui.voice.emit(Sfx.JOIN)
        ui.voice.say(TESTING)

    def choose(key: str, seat: int) -> None:
        settings = preferences.settings
        preferences.change(replace(settings, sound=replace(settings.sound, speaker=key)))
        menu.timers.clear()
        menu.timers.after(SWITCHING_NS, test)

    def entries() -> list[Entry]:
        speakers, chosen = ui.devices.speakers, preferences.settings.sound.speaker
        offered = (("auto", "Automatic"), *(speakers.speakers if speakers else ()))
        return [
            Entry(Item(label, "Chosen" if key == chosen else ""), partial(choose, key))
            for key, label in offered
        ]

    menu = Menu(ui, "Speaker", entries, "Choose one to hear it.")
    return menu
