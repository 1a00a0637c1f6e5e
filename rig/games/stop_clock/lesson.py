"""Stop the clock, shown: the train goes into the fog, and the slap stops it at the flag."""

from dataclasses import replace

from rig.api import Actor, Line, Move, Setup, Signal
from rig.games.stop_clock import StopClockRules, art, scenes
from rig.games.stop_clock.play import START

SECONDS = 3
SHOWN_MS = 1500
REACTION_MS = 450  # of a lesson's character
SPEED = (art.FLAG_X - art.START_X) / (SECONDS * 1000)

AT_THE_FLAG = Line("Slap when the train gets to the flag.")


def lesson(setup: Setup[StopClockRules]) -> list[Signal]:
    """Here alone, a ghost of the train shows through the fog."""
    running, hidden = scenes.running(SECONDS, SHOWN_MS, ()), scenes.hidden(SECONDS, SHOWN_MS, ())
    fading, *rest = hidden.actors
    unseen_ms = SECONDS * 1000 - SHOWN_MS - REACTION_MS
    nearly_x, flag_x = (fading.x + SPEED * ms for ms in (unseen_ms, unseen_ms + REACTION_MS))
    ghost = replace(fading, opacity=0.4, moves=(Move(unseen_ms, nearly_x, ease="steady"),))
    last = replace(ghost, x=nearly_x, moves=(Move(REACTION_MS, flag_x, ease="steady"), Move(200, opacity=1)))
    _, *clearing = scenes.revealed(SECONDS, SHOWN_MS, last, REACTION_MS)
    crown = Actor(art.CROWN, art.FLAG_X, 290, 0, (Move(REACTION_MS), Move(300, size=52, ease="spring")))
    return [
        Signal(scenes.asking(SECONDS, SHOWN_MS, ()), None, 700, AT_THE_FLAG),
        Signal(running, ms=SHOWN_MS, sound=START),
        Signal(replace(hidden, actors=(*rest, ghost)), ms=unseen_ms),
        Signal(replace(hidden, actors=(*clearing, last, crown)), True, 1700),
    ]
