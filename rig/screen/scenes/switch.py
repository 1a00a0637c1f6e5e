"""Switch: the stock, the pile and what is in force, and below them the hand being played by buttons."""

from math import ceil

from rig.api.cards import SUIT_NAMES
from rig.party.inputs import Command
from rig.party.view import HandView, SwitchScene, View
from rig.screen.art import cards
from rig.screen.art.cards import ASPECT, INDEX_WIDTH
from rig.screen.art.palette import CREAM, FAINT_GLASS, GOLD, INK, MIST, RED, seat_colour, suit_colour
from rig.screen.canvas import Canvas, Point
from rig.screen.geometry import STAGE, Box
from rig.screen.pieces import slide
from rig.screen.scenes import choices
from rig.screen.scenes.seats import name_of

_IN_FORCE = (108, 192)
_ROW_STEP = 0.36  # of a card's height: enough to show its index


def draw(canvas: Canvas, box: Box, scene: SwitchScene, view: View) -> None:
    flat = view.tabletop
    holding = scene.cover or scene.hand is not None
    if holding:
        hand, box = box.cut_bottom(box.h * 0.42, 4)
        if scene.cover:
            _draw_cover(canvas, hand, scene.turn, view)
        elif scene.hand:
            _draw_hand(canvas, hand, scene.hand)
    # Beside the table where there is the width for it, so that the table keeps its size.
    table, box = box.cut_left(box.w * 0.45, 12) if holding and not flat else (None, box)
    if scene.choices:
        row, box = box.cut_bottom(36 if flat else 46, 5)
        choices.draw_row(canvas, row, scene.choices, view.hold)

    if table:
        _draw_table(canvas, table, scene)
    elif holding:
        table, box = box.cut_left(box.w * 0.52, 6)
        _draw_table(canvas, table, scene)
    elif flat and not view.invites:
        pile = STAGE.middle(box.h * 0.9, box.h * 0.9)
        _draw_pile(canvas.once().shrunk(pile, 200, 200), (100, 100), scene)
        box, side = box.cut_left(pile.right - box.x)[1].cut_bottom(box.h * 0.32, 2)
        beside = canvas.shrunk(side, 220, 200)
        _draw_in_force(beside, Box(4, 4, *_IN_FORCE), scene)
        _draw_stock(beside, 170, scene.stock)
    else:
        box, table = box.cut_bottom(box.h * (0.36 if scene.advice else 0.18), 2)
        _draw_table(canvas, table, scene)
    _draw_words(canvas, box, scene, view)


def _draw_words(canvas: Canvas, box: Box, scene: SwitchScene, view: View) -> None:
    if advice := scene.advice or (choices.chosen(scene.choices).help if scene.choices else ""):
        box, note = box.cut_top(box.h * 0.34, 2)
        canvas.plate(note, CREAM if scene.advice else FAINT_GLASS, "", radius=10)
        canvas.text(advice, note.inset(8, 2), 20, INK if scene.advice else CREAM)
    canvas.text(scene.prompt or f"{name_of(scene.turn, view)} to play", box, 38, GOLD, raised=True)


def _draw_table(canvas: Canvas, box: Box, scene: SwitchScene) -> None:
    canvas = canvas.shrunk(box, 400, 200)
    _draw_stock(canvas, 50, scene.stock)
    _draw_pile(canvas, (196, 100), scene)
    _draw_in_force(canvas, Box(292, 4, *_IN_FORCE), scene)


def _draw_stock(canvas: Canvas, x: float, count: int) -> None:
    for depth in reversed(range(min(3, count))):
        canvas.card(None, (x - 2.5 * depth, 86 + 2.5 * depth), 116)
    if not count:
        canvas.plate(Box(x - 41, 28, 82, 116), FAINT_GLASS, radius=7)
    canvas.text(f"{count} left", Box(x - 49, 153, 96, 28), 20, MIST)


def _draw_pile(canvas: Canvas, centre: Point, scene: SwitchScene) -> None:
    beneath = scene.last_play[-4:-1]
    x, y = centre[0] + 7 * len(beneath), centre[1]
    landing = canvas.moving(slide(("play", scene.top, scene.last_play), 0, 16))
    for place, card in enumerate(beneath):
        depth = len(beneath) - place
        landing.card(card, (x - 14 - 13 * depth, y), 170, 3 * depth)
    landing.card(scene.top, (x, y), 188)


def _draw_in_force(canvas: Canvas, box: Box, scene: SwitchScene) -> None:
    if scene.penalty:
        penalty, box = box.cut_bottom(56, 4)
        canvas.plate(penalty, RED, CREAM, radius=12, line=2)
        label, count = penalty.inset(4, 2).cut_top(19)
        canvas.text("PICK UP", label, 16, bold=True)
        canvas.text(str(scene.penalty), count, 32, bold=True)
    direction, suit = box.middle(box.w, 168).cut_bottom(30, 4)
    name, disc = suit.cut_bottom(suit.h * 0.25)
    disc = disc.middle(disc.h, disc.h)
    canvas.haze(disc.inset(5, 5))
    canvas.plate(disc, CREAM, GOLD, radius=disc.h, line=3)
    canvas.icon(scene.suit, disc.centre, disc.h * 0.6, suit_colour(scene.suit))
    canvas.text(SUIT_NAMES[scene.suit].capitalize(), name, 22, bold=True)
    canvas.plate(direction, radius=15)
    arrow, label = direction.inset(5).cut_left(22, 2)
    canvas.icon("clockwise" if scene.clockwise else "anticlockwise", arrow.centre, 21, GOLD)
    canvas.text("Clockwise" if scene.clockwise else "Reversed", label, 15)


def _draw_cover(canvas: Canvas, box: Box, seat: int, view: View) -> None:
    box = box.middle(560, box.h - 8)
    canvas.plate(box, edge=seat_colour(seat), radius=16, line=2)
    fan, words = box.inset(12, 6).cut_left(box.h * 1.3, 6)
    x, y = fan.centre
    for lean in (-1, 0, 1):
        canvas.card(None, (x + lean * fan.h * 0.26, y), fan.h * 0.8, -10 * lean)
    canvas.token(seat, (x, y), fan.h * 0.42)
    whose, advice = words.middle(words.w, 84).cut_top(min(84, words.h) * 0.6)
    canvas.text(f"{name_of(seat, view)}’s cards", whose, 30, bold=True)
    canvas.text("Everyone else, look away", advice, 19, MIST)


def _arrangement(box: Box, count: int) -> tuple[int, float]:
    """The number of rows that gives the largest cards with every index showing, and their height."""

    def height(rows: int) -> float:
        by_width = box.w / (ASPECT + INDEX_WIDTH * (ceil(count / rows) - 1))
        return min(by_width, box.h / (1 + _ROW_STEP * (rows - 1)))

    rows = max(range(1, 5), key=height)
    return rows, height(rows)


def _draw_hand(canvas: Canvas, box: Box, hand: HandView) -> None:
    lift = box.h * 0.06
    box = box.inset(3).cut_top(2 * lift + 2)[1]
    rows, height = _arrangement(box, max(1, len(hand.cards)))
    each, width = max(1, ceil(len(hand.cards) / rows)), height * ASPECT
    step = min(width + 5, (box.w - width) / max(1, each - 1))
    left = box.centre[0] - (width + step * (each - 1)) / 2
    size = canvas.px(height)
    for index, card in enumerate(hand.cards):
        row, column = divmod(index, each)
        picked, playable = index in hand.picked, index in hand.playable
        rise = (2 if picked else playable) * lift / rows
        place = Box(left + column * step, box.y + row * height * _ROW_STEP - rise, width, height)
        canvas.put(cards.shadow(size), place.centre)
        if picked or playable:
            canvas.plate(place.inset(-2.5, -2.5), GOLD, "", radius=height * 0.07)
        usable = picked or playable or not hand.playable
        canvas.put(cards.face(card, size) if usable else cards.dimmed(card, size), place.centre)
        if picked:
            badge = Box(place.x - 1, place.y + height * 0.33, 20, 20)
            canvas.plate(badge, GOLD, INK, radius=10, line=1.5)
            canvas.text(str(hand.picked.index(index) + 1), badge, 14, INK, bold=True)
        canvas.clickable(place, Command(0, "card", index))
