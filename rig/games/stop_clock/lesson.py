"""Stop the clock, shown: the train goes into the fog, and the slap stops it at the flag."""

from dataclasses import replace

from rig.api import Actor, Line, Move, Setup, Signal
from rig.games.stop_clock import StopClockRules, art, scenes
from rig.games.stop_clock.play import CHIME, START

SECONDS = 3
SHOWN_MS = 1700

AT_THE_FLAG = Line("Slap when the train gets to the flag.")


def lesson(setup: Setup[StopClockRules]) -> list[Signal]:
    """Here alone, a ghost of the train shows through the fog."""
    running, hidden = scenes.running(SECONDS, SHOWN_MS, ()), scenes.hidden(SECONDS, SHOWN_MS, ())
    fading, *rest = hidden.actors
    stopped = scenes.revealed(SECONDS, SHOWN_MS)
    unseen_ms = SECONDS * 1000 - SHOWN_MS
    ghost = replace(fading, opacity=0.35, moves=(Move(unseen_ms, stopped[0].x, ease="steady"),))
    star = Actor(art.STAR, art.FLAG_X, 280, 0, (Move(300, size=64, ease="spring"),))
    return [
        Signal(scenes.asking(SECONDS, SHOWN_MS, ()), ms=1000, say=AT_THE_FLAG),
        Signal(running, ms=SHOWN_MS, sound=START),
        Signal(replace(hidden, actors=(*rest, ghost)), ms=unseen_ms),
        Signal(replace(hidden, actors=(*stopped, star)), True, 1500, sound=CHIME),
    ]
