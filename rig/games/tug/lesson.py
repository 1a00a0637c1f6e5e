"""Tug of war, shown: each slap drags the other side nearer to the ditch."""

from rig.api import Bar, RaceRules, Scene, Setup, Signal, Word
from rig.games.tug.engine import PULL_MS
from rig.games.tug.play import CHEER, HEAVE, PULL
from rig.games.tug.scenes import Green, signs

SLAPS = 5
SLAP_MS = PULL_MS - 20  # a lesson hammers at signals of under half a second


def lesson(setup: Setup[RaceRules]) -> list[Signal]:
    """The first seat pulls on the left, and its rival ends in the mud."""
    teacher, rival = setup.seats[:2]
    green, word = Green(((teacher,), (rival,)), roomy=False), Word("PULL!")
    signals = [Signal(Scene((Word("Ready…"),), actors=green.ready(0)), None, 0)]
    for slap in range(SLAPS):
        was, lead = -slap / SLAPS, -(slap + 1) / SLAPS
        actors = *green.pulling(was, lead, [teacher], slap), *signs(word, (0, 0), hammered=True)
        scene = Scene((word, Bar(0.5 + lead / 2, marker=True)), actors=actors)
        signals.append(Signal(scene, True, SLAP_MS, None if slap else PULL, HEAVE))
    word = Word("Splash!", tone="good")
    actors = *green.won(-1, 0), *signs(word, (1, 0), hammered=False)
    return [*signals, Signal(Scene((word, Bar(0, marker=True)), actors=actors), ms=1600, sound=CHEER)]
