"""The end of a game, and the evening's scoreboard."""

from rig.party.view import ScoresScene, View
from rig.screen.art.palette import MINT
from rig.screen.canvas import Canvas
from rig.screen.geometry import Box
from rig.screen.scenes.cheer import draw_cheer, throw_confetti
from rig.screen.scenes.kit import draw_ranking


def draw_scores(canvas: Canvas, box: Box, scene: ScoresScene, view: View) -> None:
    if scene.cheer:
        draw_cheer(canvas, box, scene.cheer)
        return
    crowded = len(scene.rows) > 5
    heading, table = box.cut_top(box.h * (0.16 if crowded else 0.27))
    if scene.seat is not None:
        size = heading.h
        heading = heading.middle(canvas.width_of(scene.headline, min(54, size * 0.8), True) + size + 24, size)
        badge, heading = heading.cut_left(size, 10)
        canvas.figure(scene.seat, badge.centre, size, "cheer" if scene.won else "oops")
    canvas.text(scene.headline, heading, 54, canvas.accent, raised=True)
    if scene.note:
        note, table = table.cut_top(canvas.sized(22) + 5, 1)
        canvas.text(scene.note, note, 22, MINT, bold=True)
    if scene.rows:
        table = table.cut_top(min(table.h, 22 + 54 * len(scene.rows)))[0]
        if view.look and not view.tabletop:  # the scenery would show through it
            canvas.plate(table.inset(-4, -2), "#06191ec0", "")
        draw_ranking(canvas, table, scene.ranking())
    if scene.won:
        throw_confetti(canvas.once(), scene.headline)
