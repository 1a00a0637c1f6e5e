"""The guided test of the buttons: which one is asked for, and what was found of each."""

from rig.party.inputs import HOST
from rig.party.view import ButtonFinding, ButtonTestScene, View
from rig.screen.art import tokens
from rig.screen.art.palette import CORAL, CREAM, FAINT_GLASS, GOLD, MINT, MIST
from rig.screen.canvas import Canvas
from rig.screen.geometry import Box
from rig.screen.scenes import choices


def draw(canvas: Canvas, box: Box, scene: ButtonTestScene, view: View) -> None:
    prompt, box = box.cut_top(box.h * 0.17, 4)
    canvas.text(scene.prompt, prompt, 42, GOLD, raised=True)
    if scene.choices:
        row, box = box.cut_bottom(42, 6)
        choices.draw_row(canvas, row, scene.choices, view.hold)
    if scene.advice:
        advice, box = box.cut_bottom(box.h * 0.56, 6)
        canvas.plate(advice)
        canvas.text("\n".join(scene.advice), advice.inset(12, 6), 20, CREAM, "left")
    in_a_row = len(scene.findings) if box.h < 200 or not view.tabletop else 5
    groups = [scene.findings[at : at + in_a_row] for at in range(0, len(scene.findings), max(1, in_a_row))]
    for group, line in zip(groups, box.rows(len(groups), 4, tallest=150), strict=True):
        widest = min(130, (line.w + 3) / in_a_row - 3)
        for finding, slot in zip(group, line.columns(len(group), 3, widest), strict=True):
            _draw_button(canvas, slot, finding, finding.seat == scene.asking)


def _draw_button(canvas: Canvas, box: Box, finding: ButtonFinding, asked: bool) -> None:
    canvas.plate(box, FAINT_GLASS, GOLD if asked else "", line=2.5)
    label, top = box.inset(2, 3).cut_bottom(max(22, box.h * 0.3))
    canvas.put(tokens.button(finding.seat, canvas.px(min(top.w, top.h) * 1.25), asked), top.centre)
    if finding.fault:
        canvas.text(finding.fault.capitalize(), label, 16, CORAL, bold=True)
    elif finding.answered:
        canvas.icon("tick", label.centre, min(26, label.h), MINT)
    elif asked:
        canvas.text("Press!", label, 17, GOLD)
    elif finding.seat == HOST:
        canvas.text("Host", label, 17, MIST)
