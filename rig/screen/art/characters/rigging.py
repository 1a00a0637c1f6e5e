"""Puts a character together: the shared torso and limbs in a mood's stance, under its own head."""

from typing import NamedTuple

from rig.api.acting import Mood
from rig.screen.art.characters.bodies import Body
from rig.screen.art.characters.faces import features
from rig.screen.art.characters.hands import HANDS
from rig.screen.art.characters.strokes import (
    SKIN,
    WHITE,
    hose,
    inked,
    line,
    oval,
    paired,
    patch,
    placed,
    shape,
)
from rig.screen.art.palette import GOLD, RED
from rig.screen.art.shapes import star

_INK_WIDTH = 2.9
_SOOT = "#4a3528"


class _Arm(NamedTuple):
    """From the shoulder, bent towards the elbow, to the wrist. At 0 degrees the fingers point up."""

    shoulder: tuple[float, float]
    elbow: tuple[float, float]
    wrist: tuple[float, float]
    degrees: float
    size: float = 0.22
    behind: bool = False  # the body and the head


class _Stance(NamedTuple):
    arms: tuple[_Arm, _Arm]
    torso: str = ""  # transforms
    head: str = ""
    feet: tuple[tuple[float, float, float], ...] = ((41, 98.5, 0), (59, 98.5, 0))  # x, the sole's y, degrees
    hips: float = 50
    marks: str = ""  # over everything


_STANCES: dict[Mood, _Stance] = {
    "wait": _Stance(
        (
            _Arm((40, 70), (32, 71), (29, 77), 205, behind=True),
            _Arm((60, 70), (68, 71), (71, 77), 155, behind=True),
        )
    ),
    "wind_up": _Stance(
        (_Arm((38, 73), (27, 76), (35, 80), 100), _Arm((60, 72), (88, 68), (85, 42), 8, 0.34)),
        "rotate(-5 50 90)",
        "translate(-3 3) rotate(-7 50 66)",
        ((36, 98.5, 0), (63, 98.5, 0)),
    ),
    "slap": _Stance(
        (_Arm((39, 73), (26, 74), (21, 66), -40), _Arm((60, 74), (68, 76), (73, 83), 112, 0.36)),
        "rotate(9 48 90) translate(-3 1)",
        "translate(-1 7) rotate(12 50 66)",
        ((29, 95, 30), (52, 98.5, 0)),
        46,
    ),
    "cheer": _Stance(
        (_Arm((36, 70), (19, 66), (15, 48), -14, 0.27), _Arm((64, 70), (81, 66), (85, 48), 14, 0.27)),
        "translate(0 -2)",
        "rotate(-4 50 66)",
        ((43, 98.5, 0), (69, 92, -40)),
        marks=inked(star(4, 7, 2.4, 8, 17) + star(4, 6, 2, 92, 14), GOLD, 1.2),
    ),
    "sulk": _Stance(
        (_Arm((38, 78), (32, 80), (31, 86), 180, 0.19), _Arm((62, 78), (68, 80), (69, 86), 180, 0.19)),
        "translate(0 4)",
        "translate(-1 10) rotate(-9 50 66)",
        ((43, 98.5, 0), (57, 98.5, 0)),
    ),
    "pull": _Stance(
        (_Arm((42, 74), (60, 76), (68, 63), 65, 0.22), _Arm((52, 68), (70, 68), (81, 61), 80, 0.22, True)),
        "rotate(-24 50 90)",
        "translate(-8 4) rotate(-14 50 66) translate(50 66) scale(.94) translate(-50 -66)",
        ((45, 98.5, 0), (72, 96, -28)),
    ),
    "hold": _Stance(
        (
            _Arm((39, 72), (0, 60), (22, 19), 28, 0.25, True),
            _Arm((61, 72), (100, 60), (78, 19), -28, 0.25, True),
        ),
        "translate(0 2)",
        "translate(50 71) scale(.9) translate(-50 -66)",
        ((37, 98.5, 0), (63, 98.5, 0)),
    ),
    "oops": _Stance(
        (_Arm((38, 78), (27, 79), (22, 86), 225), _Arm((62, 78), (73, 79), (78, 86), 135)),
        "translate(0 8)",
        "translate(0 11) rotate(10 50 66)",
        ((35, 96, 40), (67, 96, -40)),
        marks=inked(star(5, 7, 3.4, 13, 24) + star(5, 5.5, 2.7, 32, 8) + star(5, 7, 3.4, 88, 14), GOLD, 1.6),
    ),
}
_SMUDGES = patch(
    oval(31, 70, 9, 6) + oval(39, 78, 4, 3) + oval(68, 36, 8, 5) + oval(72, 76, 5, 4), _SOOT, 0.6
)
_IMPACT = inked(star(8, 18, 11, 81, 82), GOLD, 1.6)
_WINGS = paired(
    shape("M40 72C34 56 18 52 3 46Q1 58 9 62Q3 68 13 72Q10 80 21 80Q26 87 40 80z", WHITE)
    + line("M9 62Q16 65 22 65M13 72Q20 74 26 72", 1.6, GOLD)
)
_BOOT = (
    inked("M-7 -15H4V-9Q12 -8 12 -2H-7z", RED, 2.6)
    + inked("M-8 -3H13V0H-8z", WHITE, 2.2)
    + inked("M-8.5 -18H5.5V-13.5H-8.5z", GOLD, 2.2)
    + patch("M0 -12L-4 -7H-1.5L-2.5 -4L3 -9H0.5z", GOLD)
)


def head(body: Body, mood: Mood) -> str:
    """In a square of 100."""
    smudges = _SMUDGES if mood == "oops" else ""
    return body.head + smudges + features(body.face, mood) + body.nose


def whole(body: Body, mood: Mood, boost: int) -> str:
    """In a square of 100, standing on its bottom edge."""
    stance = _STANCES[mood]
    torso = shape("M38 62H62Q69 76 65 84Q61 90 50 90T35 84Q31 76 38 62z", body.torso) + body.front
    upper = placed(f'<g stroke-width="4.2">{head(body, mood)}</g>', "translate(15 2) scale(.7)")
    legs = "".join(_leg(body, stance, place, booted=boost == 1) for place in range(2))
    trunk = placed(torso, stance.torso)
    layers = (
        placed(body.tail + (_WINGS if boost == 2 else ""), stance.torso),
        *(_arm(body, arm) for arm in stance.arms if arm.behind),
        trunk + legs if mood == "oops" else legs + trunk,
        "".join(_foot(body, foot, True) for foot in stance.feet) if boost == 1 else "",
        placed(upper, stance.head),
        _IMPACT if mood == "slap" else "",
        *(_arm(body, arm) for arm in stance.arms if not arm.behind),
        stance.marks,
    )
    return f'<g stroke-width="{_INK_WIDTH}">{"".join(layers)}</g>'


def _leg(body: Body, stance: _Stance, place: int, booted: bool) -> str:
    x, y, _ = stance.feet[place]
    hip = stance.hips + (7 if place else -7)
    leg = hose(f"M{hip} {max(85, y - 13)}L{x} {y - 6}", 6, SKIN, _INK_WIDTH)
    return leg if booted else leg + _foot(body, stance.feet[place], False)


def _foot(body: Body, where: tuple[float, float, float], booted: bool) -> str:
    foot = _BOOT if booted else inked("M-7 0Q-9 -8 0 -8T10 0z", body.feet, _INK_WIDTH)
    return placed(foot, "translate({} {}) rotate({})".format(*where))


def _arm(body: Body, arm: _Arm) -> str:
    limb = hose("M{} {}Q{} {} {} {}".format(*arm.shoulder, *arm.elbow, *arm.wrist), 5, SKIN, 2.6)
    hand = f'<g stroke-width="{2.3 / arm.size:.1f}">{HANDS[body.hand]}</g>'
    x, y = arm.wrist
    return limb + placed(
        hand, f"translate({x} {y}) rotate({arm.degrees}) scale({arm.size}) translate(-50 -64)"
    )
