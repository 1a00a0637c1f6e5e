"""Circuit diagrams of a button channel, the lamp driver and the amplifier. Needs the `drawings` extra."""
# mypy: disable-error-code="no-untyped-call"

import re
from itertools import pairwise
from typing import Any

import schemdraw
from schemdraw import elements

from rig.kit.builds import Build, driver_legs
from rig.kit.drawings.svg import COLOURS, FAINT, INK, sheet, tag, text
from rig.kit.parts import CAPACITOR, DRIVER, FUSE, PULL, SERIES

WIDTH = 860
UNIT = 36  # schemdraw's unit, in SVG's
XY = tuple[float, float]


class _Circuit:
    """A schemdraw drawing whose parts are placed by their coordinates, between `corner` and `opposite`."""

    def __init__(self, corner: XY, opposite: XY) -> None:
        self._drawing = schemdraw.Drawing(canvas="svg", show=False, color=INK, lw=2)
        self._labels: list[str] = []  # schemdraw's own sit at a different height in each viewer
        self._height = round((corner[1] - opposite[1]) * UNIT)
        self._shift = (
            f"translate({(WIDTH - (corner[0] + opposite[0]) * UNIT) / 2:.0f} {corner[1] * UNIT:.0f})"
        )

    def part(self, element: Any, start: XY, end: XY, colour: str = INK) -> None:
        self._drawing.add(element.endpoints(start, end).color(colour))

    def put(self, element: Any, at: XY, colour: str = INK) -> None:
        self._drawing.add(element.at(at).theta(0).color(colour))

    def wire(self, colour: str, *points: XY) -> None:
        for start, end in pairwise(points):
            self.part(elements.Line(), start, end, colour)

    def box(self, corner: XY, opposite: XY, dashed: bool = False) -> None:
        outline = elements.Rect(corner1=corner, corner2=opposite)
        if dashed:
            self.put(outline.linestyle("--").linewidth(1), (0, 0), FAINT)
        else:
            self.put(outline.fill("#eef1f6"), (0, 0))

    def say(self, words: object, at: XY, align: str = "middle", colour: str = INK, size: int = 15) -> None:
        self._labels.append(text(str(words), at[0] * UNIT, -at[1] * UNIT, size, align, fill=colour))

    def ground(self, at: XY, name: object) -> None:
        self.put(elements.Ground(), at, COLOURS["ground"])
        self.say(name, (at[0], at[1] - 1.05))

    def supply(self, at: XY, name: object) -> None:
        self.put(elements.Vdd(), at, COLOURS["logic"])
        self.say(name, (at[0], at[1] + 0.9), colour=COLOURS["logic"])

    def sheet(self, title: str, subtitle: str, notes: list[str]) -> str:
        image = self._drawing.get_imagedata("svg").decode()
        marks = image[image.index(">", image.index("<svg")) + 1 : image.rindex("</svg>")]
        # Long fractions differ between processors, and nobody can see them.
        marks = re.sub(r"-?\d+\.\d+(e-?\d+)?", _rounded, marks).replace("><", ">\n<")
        circuit = tag("g", "\n".join([marks, *self._labels]), transform=self._shift)
        return sheet(title, subtitle, WIDTH, self._height, [circuit], notes)


def _rounded(number: re.Match[str]) -> str:
    return f"{round(float(number[0]) + 1e-6, 2) + 0:g}"


def draw_button(build: Build) -> str:
    signal = COLOURS["button"]
    # The switch's other wire runs below the signal to ground, or above it to the supply.
    common, common_y = (COLOURS["logic"], 2.4) if build.active_high else (COLOURS["ground"], -3)
    circuit = _Circuit((-2.2, 4.7), (18, -4.8))
    circuit.box((-2.5, -4.6), (1.4, 3.9), dashed=True)
    circuit.say("In the button", (-0.55, 4.3), colour=FAINT)
    circuit.box((4.4, -4.6), (14, 3.9), dashed=True)
    circuit.say("On the stripboard, inside the box", (9.2, 4.3), colour=FAINT)

    circuit.part(elements.Button(), (0, min(common_y, 0)), (0, max(common_y, 0)))
    circuit.say("NO tab", (-0.3, common_y * 0.07), "end")
    circuit.say("COM tab", (-0.3, common_y * 0.93), "end")
    circuit.wire(signal, (0, 0), (8, 0))
    circuit.wire(common, (0, common_y), (7.5, common_y))
    circuit.say("twisted pair", (3, common_y / 2), colour=FAINT)
    for height, name, colour in (
        (0, "S1", signal),
        (common_y, "3.3 V" if build.active_high else "ground", common),
    ):
        circuit.put(elements.Dot(open=True, radius=0.14), (5.4, height), colour)
        circuit.say(name, (5.4, height + 0.5))

    rest, rest_y = (COLOURS["ground"], -3) if build.active_high else (COLOURS["logic"], 2.4)
    circuit.part(elements.ResistorIEC(), (7.5, 0), (7.5, rest_y), rest)
    circuit.say(PULL, (8, rest_y / 2), "start")
    circuit.supply((7.5, 2.4), build.logic)
    circuit.put(elements.Dot(), (7.5, 0), signal)
    circuit.part(elements.ResistorIEC(), (8, 0), (12, 0), signal)
    circuit.say(SERIES, (10, -0.6))
    circuit.wire(signal, (12, 0), (15, 0))
    circuit.put(elements.Dot(open=True, radius=0.14), (15, 0), signal)
    circuit.say(build.buttons[0], (15.4, 0), "start", signal)
    circuit.ground((7.5, -3), build.button_ground)
    levels = "low at rest and high" if build.active_high else "high at rest and low"
    notes = [f"Leave the switch's NC tab bare. The pin reads {levels} while the button is down."]
    if build.filtered:
        circuit.wire(COLOURS["ground"], (7.5, -3), (12, -3))
        circuit.part(elements.Capacitor(), (12, 0), (12, -3))
        circuit.say(CAPACITOR, (12.5, -1.5), "start")
        circuit.put(elements.Dot(), (12, 0), signal)
        circuit.put(elements.Dot(), (7.5, -3), COLOURS["ground"])
        notes.append(
            f"Use the same values on every seat: more than {SERIES} or {CAPACITOR} makes that player late."
        )
    else:
        notes.append("No capacitor: the firmware times the very first contact, and a filter would delay it.")
    subtitle = "Seat 1 is shown. Every seat, and the host button, has the same circuit on its own pin."
    return circuit.sheet(f"{build.title}: one button", subtitle, notes)


def draw_lamps(build: Build, second: bool = False) -> str:
    lamps = build.driver_lamps(second)
    signal, power, pitch = COLOURS["lamp"], COLOURS["power"], 1.2
    circuit = _Circuit((-5, 3.6), (12.8, -11))
    circuit.box((0, 0.8), (3.6, -8 * pitch - 0.8))
    circuit.say(f"{DRIVER}, notch at the top", (1.8, 1.3))
    for seat in range(1, 10):
        height = (1 - seat) * pitch
        into, out = driver_legs(seat)
        circuit.say(into, (-0.2, height + 0.3), "end", FAINT, 12)
        circuit.say(out, (3.8, height + 0.3), "start", FAINT, 12)
        circuit.say(f"IN{seat}" if seat < 9 else "GND", (0.2, height), "start", size=12)
        circuit.say(f"OUT{seat}" if seat < 9 else "COM", (3.4, height), "end", size=12)
        circuit.wire(INK, (-0.7, height), (0, height))
        circuit.wire(INK, (3.6, height), (4.4, height))
    for row, (seat, pin) in enumerate(lamps.items()):
        height = -row * pitch
        circuit.say(pin, (-2.3, height), "end", signal)
        circuit.wire(signal, (-2, height), (-0.7, height))
        circuit.wire(signal, (4.4, height), (7, height))
        circuit.say(f"Lamp {seat}  −", (7.1, height + 0.35), "end")
        circuit.part(elements.LED().flip(), (9, height), (7, height))
        circuit.part(elements.ResistorIEC(), (10.6, height), (9, height))
        circuit.say("+", (11, height + 0.35))
        circuit.wire(power, (10.6, height), (12, height), (12, height + pitch if row else 0.3))
        if seat < max(lamps):
            circuit.put(elements.Dot(), (12, height), power)
    circuit.part(elements.Fuse(), (12, 0.3), (12, 2.3), power)
    circuit.say(f"Fuse, {FUSE}", (11.5, 1.5), "end")
    circuit.put(elements.Vdd(), (12, 2.3), power)
    circuit.say(build.lamp_feed, (12, 3.2), colour=power)
    circuit.wire(COLOURS["ground"], (-0.7, -8 * pitch), (-2, -8 * pitch))
    circuit.ground((-2, -8 * pitch), build.lamp_ground)
    circuit.say("not connected", (4.6, -8 * pitch), "start", FAINT)
    notes = [
        "Each LED and its resistor are one part: a 5 V lamp, which lights one way round only.",
        "A separate lamp supply takes the board's place above the fuse, with its ground to leg 9.",
    ]
    title = "lamps on the second driver" if second else "lamps"
    return circuit.sheet(f"{build.title}: {title}", "A high pin lights its lamp.", notes)


def draw_amplifier(build: Build) -> str:
    colours = {"VIN": COLOURS["power"], "GND": COLOURS["ground"]}
    circuit = _Circuit((-5.5, 1.7), (10, -7))
    circuit.box((0, 0.8), (4, -6.8))
    circuit.say("MAX98357A board", (2, 1.3))
    for row, name in enumerate(("LRC", "BCLK", "DIN", "GAIN", "SD", "GND", "VIN")):
        pin = build.amplifier.get(name)
        colour = colours.get(name, COLOURS["amplifier"]) if pin else FAINT
        circuit.say(name, (0.2, -row), "start", size=12)
        circuit.wire(colour, (-2.5 if pin else -0.6, -row), (0, -row))
        circuit.say(pin or "not connected", (-2.8 if pin else -0.9, -row), "end", colour)
    for pole, height, terminal in (("+", -2, -2.6), ("−", -4, -3.4)):
        circuit.say(pole, (3.7, height), "end")
        circuit.wire(INK, (4, height), (6, height), (6, terminal), (7, terminal))
    circuit.put(elements.Speaker().scale(1.6), (7, -2.6))
    circuit.say("Speaker, 4 Ω, 3 W", (7.8, -5))
    notes = [
        "Neither speaker wire is ground: never join one to ground or to another amplifier.",
        "Turn it on with “rig install --amplifier”. It also claims GPIO20, which stays unconnected.",
    ]
    subtitle = "Optional: a screen with speakers, or a USB speaker, does as well."
    return circuit.sheet(f"{build.title}: amplifier", subtitle, notes)
