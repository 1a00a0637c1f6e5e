"""The lobby, and the attract screen that takes its place when nobody is about."""

from rig.api.cards import Card
from rig.party.view import AttractScene, LobbyScene, View
from rig.screen.art import backdrop
from rig.screen.art.palette import CREAM, GOLD, MIST
from rig.screen.canvas import Canvas
from rig.screen.crowds import is_crowd
from rig.screen.geometry import Box
from rig.screen.pieces import slide
from rig.screen.scenes import choices

_BEHIND_THE_LOGO = (
    (Card("J", "C"), 90, 126, 27),
    (Card("Q", "H"), 158, 90, 9),
    (Card("K", "D"), 236, 90, -9),
    (Card("A", "S"), 316, 130, -27),
)
_CROWDS = dict(
    enumerate(("nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"), 9)
)


def _draw_sign(canvas: Canvas, box: Box) -> None:
    sign = canvas.shrunk(box, 400, 320)
    for card, x, y, degrees in _BEHIND_THE_LOGO:
        sign.card(card, (x, y), 160, degrees)
    sign.put(backdrop.logo(sign.px(330)), (200, 204))


def draw_lobby(canvas: Canvas, box: Box, scene: LobbyScene, view: View) -> None:
    if not view.tabletop:
        sign, rest = box.cut_left(box.w * (0.4 if view.invites else 0.5), 10)
        _draw_sign(canvas, sign.inset(0, -4))
    elif not scene.choices:
        sign, rest = box.cut_top(box.h * 0.66)
        _draw_sign(canvas, sign)
    else:
        rest = box
    if scene.choices:
        explanation, rest = rest.cut_bottom(32, 3)
        choices.draw_list(canvas, rest, scene.choices, view.hold)
        canvas.text(choices.chosen(scene.choices).help, explanation, 16, CREAM)
        return
    call, games = rest.middle(rest.w - 16, 220).cut_top(min(rest.h, 220) * 0.7)
    most, size = (_CROWDS[len(view.seats)], 16) if is_crowd(view.seats) else ("eight", 19)
    canvas.text("Slap a button to join!", call, 60, GOLD, raised=True)
    canvas.text(f"Card games and quick rounds, for one to {most}", games, size, MIST)
    if not view.tabletop:
        canvas.icon("down", (rest.centre[0], rest.bottom - 22), 32, GOLD)


def draw_attract(canvas: Canvas, box: Box, scene: AttractScene, view: View) -> None:
    headline, rest = box.cut_bottom(box.h * 0.22)
    canvas.text(scene.headline, headline, 48, GOLD, raised=True)
    if not scene.cards:
        _draw_sign(canvas, rest)
        return
    sign, fan = rest.cut_left(rest.w * 0.48)
    canvas.put(backdrop.logo(canvas.px(min(sign.w, sign.h / 0.7))), sign.centre)
    _draw_fan(canvas, fan, scene.cards)


def _draw_fan(canvas: Canvas, box: Box, cards: tuple[Card, ...]) -> None:
    sides = (len(cards) - 1) / 2
    height = min(box.h * 0.84, box.w / (0.9 + 0.4 * sides), 250)
    step = min(height * 0.5, (box.w - height * 0.92) / max(1, 2 * sides))
    x, y = box.centre
    for place, card in enumerate(cards):
        off = place - sides
        lean = off / max(2, sides)
        opening = canvas.moving(slide(("fan", cards), -off * step * 0.6, 0, ms=320))
        opening.card(card, (x + off * step, y + (lean**2 - 0.4) * height * 0.06), height, round(-lean * 12))
