"""Irish Snap in play: the pile, and the call beside it. Nothing here looks at whether the two match."""

from rig.api.cards import RANK_NAMES
from rig.party.view import SnapScene, View
from rig.screen.art import cards
from rig.screen.art.cards import ASPECT
from rig.screen.art.palette import CREAM, GOLD, INK, MIST
from rig.screen.canvas import Canvas
from rig.screen.geometry import STAGE, Box
from rig.screen.pieces import slide
from rig.screen.scenes import choices, finish


def draw(canvas: Canvas, box: Box, scene: SnapScene, view: View) -> None:
    if scene.finish:
        finish.draw(canvas, box, scene, scene.finish, view)
        return
    if scene.real_cards:
        side = box
    elif view.tabletop:
        pile = STAGE.middle(box.h * ASPECT + 60, box.h)
        if view.invites:
            pile, side = box.cut_left(box.w / 2)
        else:
            side = box.cut_left(pile.right + 12 - box.x)[1]
        _draw_pile(canvas if view.invites else canvas.once(), pile, scene)
    else:
        pile, side = box.middle(700, box.h).cut_left(min(700, box.w) / 2)
        _draw_pile(canvas, pile, scene)

    if scene.choices:
        row, side = side.cut_bottom(44, 4)
        choices.draw_row(canvas, row, scene.choices, view.hold)
    footing, call = side.cut_bottom(48, 2)
    if scene.call:
        _draw_call(canvas, call, scene.call)
    elif scene.card is None and scene.prompt:
        canvas.text(scene.prompt, side.middle(side.w - 16, 220), 56, GOLD, raised=True)
        return
    elif scene.card or scene.pile:
        mark, advice = call.cut_top(call.h * 0.8)
        canvas.text("?", mark, 200, MIST, raised=True)
        canvas.text("Count in your head", advice, 26, CREAM, bold=True)
    if scene.prompt:
        banner = footing.middle(canvas.width_of(scene.prompt, 28, bold=True) + 48, footing.h)
        canvas.haze(banner)
        canvas.plate(banner, CREAM, "", radius=24)
        canvas.text(scene.prompt, banner.inset(14, 2), 28, INK, bold=True)
    elif scene.pile:
        count = footing.middle(150, 32)
        canvas.plate(count, radius=16)
        canvas.text(f"{scene.pile} in the pile", count.inset(10), 17, MIST)


def _draw_call(canvas: Canvas, box: Box, rank: str) -> None:
    word, mark = box.cut_bottom(box.h * 0.24)
    # Capitals leave the top and bottom of their line empty, so the line may overhang.
    canvas.text(rank, mark.inset(0, -mark.h * 0.1), 250, GOLD, raised=True)
    canvas.text(RANK_NAMES.get(rank, rank).upper(), word, 56, CREAM, raised=True)


def _draw_pile(canvas: Canvas, box: Box, scene: SnapScene) -> None:
    height = min(box.h - 12, (box.w - 20) / ASPECT)
    x, y = box.centre
    if scene.card is None:
        for degrees in (7, -4, 0):
            canvas.card(None, (x, y), height * 0.94, degrees)
        return
    for depth, degrees in ((8, -7), (3, 4)):
        if scene.pile >= depth:
            canvas.put(cards.buried(canvas.px(height * 0.95), degrees), (x, y))
    if scene.under:  # its index shows, for the pairs rule
        canvas.put(cards.dimmed(scene.under, canvas.px(height)), (x - height * 0.17, y))
    canvas.moving(slide(("flip", scene.flips), 9, -9, ms=80)).card(scene.card, (x, y), height)
