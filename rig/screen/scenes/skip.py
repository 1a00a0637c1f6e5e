"""The offer to skip a wait: faces that light as their players slap, and a fast-forward sign."""

from rig.party.view import Skip
from rig.screen.art import props
from rig.screen.art.palette import MINT
from rig.screen.canvas import Canvas
from rig.screen.geometry import Box


def draw(canvas: Canvas, footer: Box, skip: Skip) -> Box:
    """Returns what is left of the footer."""
    size = min(footer.h + 2, footer.w * 0.36 / len(skip.seats))
    strip, rest = footer.cut_left(size * len(skip.seats) + 58)
    canvas.plate(strip.inset(0, -2), "#ffffff1c", "", radius=14)
    hand, faces = strip.inset(4).cut_left(24, 1)
    sign, faces = faces.cut_right(22, 3)
    canvas.put(props.prop("slap", canvas.px(26)), hand.centre)
    for seat, slot in zip(skip.seats, faces.columns(len(skip.seats)), strict=True):
        if seat in skip.slapped:
            canvas.plate(slot.middle(size, size), MINT, "", radius=size)
        canvas.token(seat, slot.centre, size - 3, faded=seat not in skip.slapped)
    canvas.put(props.prop("forward", canvas.px(19)), sign.centre)
    return rest
