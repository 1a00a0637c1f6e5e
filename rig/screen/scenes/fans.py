"""Cards spread out to be admired."""

from rig.api.cards import Card
from rig.screen.canvas import Canvas
from rig.screen.geometry import Box
from rig.screen.pieces import slide


def draw_fan(canvas: Canvas, box: Box, cards: tuple[Card, ...]) -> None:
    if not cards:
        return
    sides = (len(cards) - 1) / 2
    height = min(box.h * 0.84, box.w / (0.9 + 0.4 * sides), 250)
    step = min(height * 0.5, (box.w - height * 0.92) / max(1, 2 * sides))
    x, y = box.centre
    for place, card in enumerate(cards):
        off = place - sides
        lean = off / max(2, sides)
        opening = canvas.moving(slide(("fan", cards), -off * step * 0.6, 0, ms=320))
        opening.card(card, (x + off * step, y + (lean**2 - 0.4) * height * 0.06), height, round(-lean * 12))
