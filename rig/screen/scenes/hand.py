"""A player's cards, or their cover."""

from math import ceil

from rig.api.scene import Hand
from rig.party.inputs import Command
from rig.party.view import View
from rig.screen.art import cards
from rig.screen.art.cards import ASPECT, INDEX_WIDTH
from rig.screen.art.palette import CREAM, GOLD, INK, MINT, MIST
from rig.screen.canvas import Canvas
from rig.screen.geometry import Box
from rig.screen.scenes.seats import name_of

_ROW_STEP = 0.36  # of a card's height: enough to show its index
_POINTED = "#4aaeff"


def draw_hand(canvas: Canvas, box: Box, hand: Hand, view: View) -> None:
    if hand.face_down:
        _draw_cover(canvas, box, hand.seat, view)
        return
    lift = box.h * 0.06
    box = box.inset(4).cut_top(2 * lift + 3)[1]
    rows, height = _arrangement(box, max(1, len(hand.cards)))
    each, width = max(1, ceil(len(hand.cards) / rows)), height * ASPECT
    step = min(width + 7, (box.w - width) / max(1, each - 1))
    left = box.centre[0] - (width + step * (each - 1)) / 2
    for index in range(len(hand.cards)):
        row, column = divmod(index, each)
        rise = (2 if index in (*hand.picked, hand.pointed) else index in hand.playable) * lift / rows
        place = Box(left + column * step, box.y + row * height * _ROW_STEP - rise, width, height)
        _draw_card(canvas, place, hand, index)
        canvas.clickable(place, Command(0, "card", index))


def _draw_card(canvas: Canvas, box: Box, hand: Hand, index: int) -> None:
    size, picked, pointed = canvas.px(box.h), index in hand.picked, index == hand.pointed
    usable = picked or index in hand.playable
    canvas.put(cards.shadow(size), box.centre)
    if usable:
        rim = 4.5 if pointed else 2.5
        canvas.plate(box.inset(-rim, -rim), _POINTED if pointed else GOLD, "", radius=box.h * 0.08)
    art = cards.face if usable or not hand.playable else cards.dimmed
    canvas.put(art(hand.cards[index], size), box.centre)
    mark = Box(box.x - 1, box.y + box.h * 0.33, 22, 22)
    if picked:
        canvas.plate(mark, GOLD, INK, radius=11, line=1.5)
        canvas.text(str(hand.picked.index(index) + 1), mark, 15, INK, bold=True)
    elif pointed:
        canvas.plate(mark, _POINTED, INK, radius=11, line=1.5)
        canvas.icon("next", mark.centre, 13, CREAM)
    elif index in hand.fresh:
        canvas.plate(mark, MINT, INK, radius=11, line=1.5)
        canvas.text("+", mark, 17, INK, bold=True)


def _arrangement(box: Box, count: int) -> tuple[int, float]:
    """The number of rows that gives the largest cards with every index showing, and their height."""

    def height(rows: int) -> float:
        by_width = box.w / (ASPECT + INDEX_WIDTH * (ceil(count / rows) - 1))
        return min(by_width, box.h / (1 + _ROW_STEP * (rows - 1)))

    rows = max(range(1, 5), key=height)
    return rows, height(rows)


def _draw_cover(canvas: Canvas, box: Box, seat: int, view: View) -> None:
    box = box.middle(560, box.h - 8)
    canvas.plate(box, edge=canvas.colour(seat), radius=16, line=2)
    fan, words = box.inset(12, 6).cut_left(box.h * 1.3, 6)
    x, y = fan.centre
    for lean in (-1, 0, 1):
        canvas.card(None, (x + lean * fan.h * 0.26, y), fan.h * 0.8, -10 * lean)
    canvas.token(seat, (x, y), fan.h * 0.42)
    whose, advice = words.middle(words.w, 84).cut_top(min(84, words.h) * 0.6)
    canvas.text(f"{name_of(seat, view)}’s cards", whose, 30, bold=True)
    canvas.text("Everyone else, look away", advice, 19, MIST)
