"""The seats along the rail: who is playing, with how many cards or points, and whose lamp is lit.

Up to eight are in one row, and more are in two.
"""

from rig.party.view import LobbyScene, SeatView, View
from rig.screen.art import tokens
from rig.screen.art.lettering import Align
from rig.screen.art.palette import CORAL, CREAM, EDGE, MINT, MIST, NIGHT, mix, seat_colour
from rig.screen.canvas import Canvas
from rig.screen.crowds import is_crowd
from rig.screen.geometry import Box

_FADED = "#7fa39b"


def name_of(seat: int, view: View) -> str:
    return next((other.name for other in view.seats if other.seat == seat and other.name), f"Player {seat}")


def draw(canvas: Canvas, box: Box, view: View) -> None:
    roomy = isinstance(view.scene, LobbyScene) and not view.tabletop
    if is_crowd(view.seats):
        slots, draw_tile = box.grid(len(view.seats), 2, 3), _draw_low_plate
    else:
        slots, draw_tile = box.columns(len(view.seats), 4, widest=200), _draw_plate
    for seat, slot in zip(view.seats, slots, strict=True):
        (_draw_button if roomy else draw_tile)(canvas, slot, seat, view)


def _draw_button(canvas: Canvas, box: Box, seat: SeatView, view: View) -> None:
    crowded = is_crowd(view.seats)
    scale = 0.65 if crowded else 1
    top, label = box.cut_top(74 * scale)
    joined = seat.kind != "empty"
    centre = (top.centre[0], top.centre[1] + 1)
    canvas.put(tokens.button(seat.seat, canvas.px(96 * scale), joined or seat.seat in view.lamps), centre)
    if view.hold and view.hold.seat == seat.seat:
        canvas.ring(view.hold, centre, 76 * scale, CREAM)
    if mark := _mark(seat):
        badge = Box(centre[0] + 17, top.bottom - 24, 24, 24)
        canvas.plate(badge, NIGHT + "ff")
        canvas.icon(mark, badge.centre, 15, CORAL if seat.trouble else CREAM)
    if seat.trouble:
        canvas.text(seat.trouble.capitalize(), label, 15, CORAL, bold=True)
    elif joined and crowded:
        canvas.name(seat.name, label.inset(2), 15)
    elif joined:
        canvas.text(seat.name, label, 17, bold=True)
    else:
        canvas.text("Slap to join", label, 13, _FADED)


def _mark(seat: SeatView) -> str:
    if seat.trouble:
        return "warning"
    if seat.kind in ("computer", "covered"):
        return "computer"
    return "phone" if seat.phone else ""


def _is_faded(seat: SeatView) -> bool:
    return seat.out or seat.kind == "empty"


def _draw_backing(canvas: Canvas, box: Box, seat: SeatView) -> None:
    colour, faded = seat_colour(seat.seat), _is_faded(seat)
    if seat.active:
        canvas.haze(box, colour + "a0", spread=7, drop=0)
        canvas.plate(box, mix(colour, NIGHT, 0.7), CREAM, radius=10, line=2.5)
    else:
        canvas.plate(box, "#ffffff06" if faded else "#ffffff14", "#ffffff10" if faded else EDGE, radius=10)


def _draw_token(canvas: Canvas, box: Box, seat: SeatView, view: View) -> None:
    size = min(box.w, box.h)
    if seat.seat in view.lamps:
        canvas.put(tokens.halo(canvas.px(size * 1.9), mix(seat_colour(seat.seat), CREAM, 0.45)), box.centre)
    holding = view.hold if view.hold and view.hold.seat == seat.seat else None
    canvas.token(seat.seat, box.centre, size * (0.7 if holding else 0.96), _is_faded(seat))
    if holding:
        canvas.ring(holding, box.centre, size * 1.08, CREAM)


def _draw_low_plate(canvas: Canvas, box: Box, seat: SeatView, view: View) -> None:
    """One of a crowd: the token, and beside it the name over the figure."""
    _draw_backing(canvas, box, seat)
    badge, rest = box.inset(2, 1).cut_left(min(box.h - 5, box.w * 0.29), 2)
    _draw_token(canvas, badge, seat, view)
    if seat.kind == "empty" and not seat.trouble:
        canvas.text("Slap to join", rest, 12, _FADED, "left")
        return
    if seat.figure is not None or seat.out or seat.team or seat.slapped or _mark(seat):
        status, rest = rest.cut_bottom(rest.h * 0.54)
        _draw_status(canvas, status, seat, "left")
    canvas.name(seat.name, rest, 15, _FADED if seat.out else CREAM, "left")


def _draw_plate(canvas: Canvas, box: Box, seat: SeatView, view: View) -> None:
    _draw_backing(canvas, box, seat)
    inside, faded = box.inset(4, 3), _is_faded(seat)
    if box.w >= 140:
        badge, rest = inside.cut_left(inside.h - 4, 5)
        status, name = rest.cut_bottom(rest.h * 0.46)
    else:
        name, top = inside.cut_bottom(max(22, inside.h * 0.44))
        badge, status = top.cut_left(top.h, 2)
        if seat.figure is None and not (seat.trouble or seat.out or seat.team):
            badge = top.middle(top.h, top.h)
    _draw_token(canvas, badge, seat, view)
    align: Align = "left" if box.w >= 140 else "centre"
    words = "Slap to join" if seat.kind == "empty" and not seat.trouble else seat.name
    canvas.text(words, name, 20 if box.w >= 140 else 16, _FADED if faded else CREAM, align, bold=not faded)
    _draw_status(canvas, status, seat, "left" if status.w > 80 else "centre")


def _draw_status(canvas: Canvas, box: Box, seat: SeatView, align: Align) -> None:
    if seat.trouble:
        canvas.text(seat.trouble.capitalize(), box, 14, CORAL, "left", bold=True)
        return
    roomy = box.w > 80
    if mark := "tick" if seat.slapped else _mark(seat):
        corner, box = box.cut_right(22 if roomy else 15, 1)
        canvas.icon(mark, corner.centre, min(18, corner.w - 1), MINT if seat.slapped else MIST)
    if seat.out:
        canvas.text("Out", box, 18, MINT, "left", bold=True)
        return
    if seat.team:
        side, box = box.cut_right(box.w * 0.55) if seat.figure is not None else (box, box)
        canvas.text(seat.team if roomy or seat.figure is None else seat.team[0], side, 15, MIST)
    if seat.figure is not None:
        canvas.text(str(seat.figure), box, 24, canvas.accent, align, bold=True)
