"""Eyes and mouths for each mood, which every character shares."""

from typing import NamedTuple

from rig.api.acting import Mood
from rig.screen.art.characters.strokes import DEEP, WHITE, inked, line, oval, patch, placed
from rig.screen.art.palette import INK

_THROAT = "#7a1534"
_TONGUE = "#ff7d95"
_TEAR = "#8fdcff"


class Face(NamedTuple):
    """Where the features go on a head."""

    eyes: tuple[tuple[float, float], ...]
    mouth: tuple[float, float]
    eye_size: float = 1
    mouth_size: float = 1
    cheeks: tuple[tuple[float, float], ...] = ()
    stalks: bool = False  # the eyeballs are part of the outline, so they show even when shut


_BALL = inked(oval(0, 0, 9, 10.5), WHITE, 2.8)


def _pupil(x: float, y: float, size: float) -> str:
    spark = oval(x - size * 0.3, y - size * 0.45, size * 0.4)
    return patch(oval(x, y, size, size * 1.18), INK) + patch(spark, WHITE)


def _eye(mood: Mood, inward: int) -> str:
    """About (0, 0). `inward` is the way to the nose: 1, -1, or 0 for an only eye."""
    side = inward or 1
    match mood:
        case "wind_up":
            brow = f"M{-10 * side} -12L{9 * side} -5.5" if inward else "M-10 -11L0 -6L10 -11"
            lid = f"{brow}L{8 * side} -10Q0 -15 {-10 * side} -12z"
            return _BALL + _pupil(2, 1.5, 5.2) + patch(lid, DEEP) + line(brow, 4.2)
        case "slap" | "pull":
            return line(f"M{-7 * side} -7L{6 * side} 0L{-7 * side} 6", 4.6)
        case "cheer":
            return line("M-8 3Q0 -11 8 3", 4.6)
        case "sulk":
            lid = f"M-9 {-1.5 + 2.5 * inward}C-10 -14 10 -14 9 {-1.5 - 2.5 * inward}z"
            return _BALL + _pupil(0.5, 3.4, 5.2) + inked(lid, DEEP, 2.8)
        case "hold":
            return inked(oval(0, -1, 10, 12), WHITE, 2.8) + _pupil(0.5, -6, 3.4)
        case "oops":
            return _BALL + line("M0 0a1.6 1.6 0 0 1 3 1a3.6 3.6 0 0 1-7.2-1a5.2 5.6 0 0 1 9-4", 2.2)
    return _BALL + _pupil(1.8, 0.6, 5.7)


_GRIT = inked("M-11 -2Q0 -4 11 -2Q14 3 11 8Q0 6 -11 8Q-14 3 -11 -2z", WHITE) + line("M-4 -2V6M4 -2V6", 1.8)
_MOUTHS: dict[Mood, str] = {
    "wait": inked("M-9 -1Q0 2 9 -1Q8 9 0 9T-9 -1z", _THROAT) + patch(oval(0.5, 5.8, 4.4, 2), _TONGUE),
    "wind_up": inked("M2 3Q4 12 10 9Q14 6 9 0z", _TONGUE, 2.4) + line("M-9 1Q1 6 11 -1", 3.6),
    "slap": inked("M-11 -3Q0 -5 11 -3Q12 12 0 12T-11 -3z", _THROAT)
    + patch("M-9 -1.8Q0 -3.6 9 -1.8V1H-9z", WHITE)
    + patch(oval(0, 8, 6, 2.7), _TONGUE),
    "cheer": inked("M-13 -4Q0 -1 13 -4Q13 14 0 14T-13 -4z", _THROAT) + patch(oval(0, 9, 7, 3.7), _TONGUE),
    "sulk": line("M-8 7Q0 -2 8 7", 3.8),
    "pull": _GRIT,
    "hold": inked(oval(0, 4.5, 6, 7.5), _THROAT) + patch(oval(0, 8.4, 3.4, 2.2), _TONGUE),
    "oops": inked("M1 4V10Q5 15 9 10V3z", _TONGUE, 2.4) + line("M-11 4q3.5-5 7 0t7 0t8-1", 3.4),
}
_DROP = inked("M0 -7Q6 1 4.5 4A5 5 0 0 1 -4.5 4Q-6 1 0 -7z", _TEAR, 2)


def features(face: Face, mood: Mood) -> str:
    drawing = "".join(patch(oval(x, y, 6, 3.8), "#ff4f7b", 0.42) for x, y in face.cheeks)
    middle = sum(x for x, _ in face.eyes) / len(face.eyes)
    for x, y in face.eyes:
        eye = _eye(mood, (x < middle) - (x > middle))
        if face.stalks and mood in ("slap", "pull", "cheer"):
            eye = inked(oval(0, 0, 9.5, 10.5), WHITE, 2.8) + placed(eye, "scale(.72)")
        drawing += placed(eye, f"translate({x} {y}) scale({face.eye_size})")
    drawing += placed(_MOUTHS[mood], f"translate({face.mouth[0]} {face.mouth[1]}) scale({face.mouth_size})")
    x, y = face.eyes[0]
    if mood == "sulk":
        drawing += placed(_DROP, f"translate({x - 6 * face.eye_size} {y + 15 * face.eye_size})")
    elif mood in ("pull", "hold"):
        drawing += placed(_DROP, f"translate({x - 17} {y - 8}) rotate(20)")
    return drawing
