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
from rig.party.settings.options import SOUND
from rig.party.table import Table

TESTING = Line("This is the speaker that I will use.")
SWITCHING_NS = 900 * MS


def sound_entry(table: Table) -> Entry:
    def entries() -> list[Entry]:
        speakers = table.devices.speakers
        playing = dict(speakers.speakers).get(speakers.playing, "None") if speakers else "None"
        return [
            *(option_entry(table, option) for option in SOUND.options),
            opening(table, "Measure the delay", lambda: LagTest(table), "Tap along for half a minute."),
            Entry(Item("Speaker", playing), lambda _: table.open(_speaker_menu(table))),
        ]

    return guarded(table, opening(table, "Sound", lambda: Menu(table, "Sound", entries)))


def _speaker_menu(table: Table) -> Menu:
    def test() -> None:
        table.emit(Sfx.JOIN)
        table.say(TESTING)

    def choose(key: str, seat: int) -> None:
        table.change(replace(table.settings, sound=replace(table.settings.sound, speaker=key)))
        menu.timers.clear()
        menu.timers.after(SWITCHING_NS, test)

    def entries() -> list[Entry]:
        speakers, chosen = table.devices.speakers, table.settings.sound.speaker
        offered = (("auto", "Automatic"), *(speakers.speakers if speakers else ()))
        return [
            Entry(Item(label, "Chosen" * (key == chosen)), partial(choose, key)) for key, label in offered
        ]

    menu = Menu(table, "Speaker", entries, "Choose one to hear it.")
    return menu
