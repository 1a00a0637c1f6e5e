"""Pictures, shown: keep still while the animals differ, and slap the pair."""

from dataclasses import replace

from rig.api import Setup, Signal
from rig.games.pictures import PicturesRules, scenes
from rig.games.pictures.animals import CALLS
from rig.games.pictures.play import POP, TWINKLE


def lesson(setup: Setup[PicturesRules]) -> list[Signal]:
    pair = scenes.showing(["pig", "pig"], 0, ())
    return [
        Signal(scenes.showing(["pig", "frog"], 0, ()), False, 1100, CALLS["frog"], POP),
        Signal(scenes.showing(["pig", "duck"], 0, ()), False, 1100, CALLS["duck"], POP),
        Signal(pair, True, 1300, CALLS["pig"], POP),
        Signal(replace(pair, actors=scenes.matched(["pig", "pig"], 0)), ms=800, sound=TWINKLE),
    ]
