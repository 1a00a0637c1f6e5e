"""Quick draw, shown: keep still at the doors and at a feint, and slap the bandit."""

from dataclasses import replace

from rig.api import Line, Setup, Signal
from rig.games.quick_draw import QuickDrawRules, scenes
from rig.games.quick_draw.play import CRACK

REACTION_MS = 450  # of a lesson's character

WATCH = Line("Slap when you see the bandit.")


def lesson(setup: Setup[QuickDrawRules]) -> list[Signal]:
    wait, bandit, feint = scenes.waiting(()), scenes.called(scenes.DRAW, ()), next(iter(scenes.FEINTS))
    trick = [Signal(scenes.called(feint, ()), False, 900, feint, CRACK), Signal(wait, ms=500)]
    return [
        Signal(replace(wait, actors=(*wait.actors, *scenes.WANTED)), None, 1900, WATCH),
        *(trick if setup.rules.feints else ()),
        Signal(bandit, None, 400, scenes.DRAW, CRACK),
        Signal(replace(bandit, actors=scenes.caught(REACTION_MS)), True, 1500),
    ]
