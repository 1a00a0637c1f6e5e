"""The end of a game, and the evening's scoreboard."""

from rig.party.view import ScoresScene, View
from rig.screen.art.palette import MINT
from rig.screen.canvas import Canvas
from rig.screen.geometry import Box
from rig.screen.scenes.confetti import throw_confetti
from rig.screen.scenes.ranking import draw_ranking


def draw(canvas: Canvas, box: Box, scene: ScoresScene, view: View) -> None:
    crowded = len(scene.rows) > 5
    heading, table = box.cut_top(box.h * (0.16 if crowded else 0.25))
    if scene.seat is not None:
        size = min(60, heading.h - 6)
        heading = heading.middle(canvas.width_of(scene.headline, size * 0.9, True) + size + 24, heading.h)
        badge, heading = heading.cut_left(size, 10)
        canvas.token(scene.seat, badge.centre, size)
    canvas.text(scene.headline, heading, 54, canvas.accent, raised=True)
    if scene.note:
        note, table = table.cut_top(26, 1)
        canvas.text(scene.note, note, 20, MINT, bold=True)
    if scene.rows:
        draw_ranking(canvas, table.cut_top(min(table.h, 22 + 54 * len(scene.rows)))[0], scene.ranking())
    if scene.won:
        throw_confetti(canvas.once(), scene.headline)
