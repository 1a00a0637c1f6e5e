"""Pictures of the sixteen characters, which are numbered from 1."""

from pygame import Surface

from rig.api.acting import Mood
from rig.screen.art.characters import rigging
from rig.screen.art.characters.bodies import BODIES, Body
from rig.screen.art.characters.hands import ARM, HANDS
from rig.screen.art.characters.strokes import coloured, washed
from rig.screen.art.errands import kept_soon
from rig.screen.art.palette import seat_colour
from rig.screen.art.shapes import svg

_SQUARE = "0 0 100 100"
_FADE = "#35514f"


def _body(character: int) -> Body:
    return BODIES[(character - 1) % len(BODIES)]


@kept_soon(size_at=2)
def figure(character: int, mood: Mood, size: int, boost: int = 0) -> Surface:
    """Square, with its feet on the bottom edge, facing a little to the right. Boost 1 is boots, 2 wings."""
    drawing = coloured(rigging.whole(_body(character), mood, boost), seat_colour(character))
    return svg(washed(drawing, "#4a3528", 0.28) if mood == "oops" else drawing, size, size, _SQUARE)


@kept_soon(size_at=1)
def portrait(character: int, size: int, faded: bool = False, mood: Mood = "wait") -> Surface:
    """Its head."""
    drawing = coloured(rigging.head(_body(character), mood), seat_colour(character))
    return svg(washed(drawing, _FADE, 0.65) if faded else drawing, size, size, "-1 -1 102 102")


@kept_soon(size_at=1)
def paw(character: int, size: int) -> Surface:
    """Its hand from above, fingers up, with the arm running off the bottom edge."""
    return svg(coloured(ARM + HANDS[_body(character).hand], seat_colour(character)), size, size, _SQUARE)
