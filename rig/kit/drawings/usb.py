"""The USB build: buttons on an arcade encoder, and the encoder on a computer."""

from rig.kit.drawings.svg import COLOURS, FAINT, INK, PAPER, RULE, sheet, tag, text
from rig.party.settings.values import USUAL_SEATS

_WIDTH, _HEIGHT = 980, 410
_PITCH = 76
_BOARD_Y = 270


def draw_usb() -> str:
    parts = [_box(40, _BOARD_Y, _PITCH * (USUAL_SEATS + 1), 130, "#e9f3ec")]
    for socket in range(1, USUAL_SEATS + 2):
        parts += _button(40 + _PITCH * (socket - 0.5), socket)
    parts += (
        text("USB arcade encoder", 382, _BOARD_Y + 78, 20, font_weight="bold"),
        text("Its stick and mode sockets stay empty", 382, _BOARD_Y + 104, 14, fill=FAINT),
        _wire(f"M724 {_BOARD_Y + 65} H800", INK, 6),
        text("USB", 762, _BOARD_Y + 47, 14),
        _box(800, _BOARD_Y, 150, 130, PAPER),
        text("Laptop or Pi", 875, _BOARD_Y + 52, 18, font_weight="bold"),
        text("rig play --panel usb", 875, _BOARD_Y + 82, 13, fill=FAINT),
        *_microswitch(800, 40),
    )
    notes = [
        "Each lead has a plug for the encoder, and spades for COM and NO. Either spade may go on either.",
        "The host button may be left out. With fewer players, leave the higher sockets empty.",
        "The encoder cannot switch a lamp, so the screen does that job. Never join a lamp to a switch tab.",
    ]
    subtitle = "No soldering. The sockets are drawn in the order in which the computer numbers them."
    return sheet("USB build", subtitle, _WIDTH, _HEIGHT, parts, notes)


def _box(x: float, y: float, width: float, height: float, fill: str) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, rx=8, fill=fill, stroke=INK, stroke_width=2)


def _wire(path: str, colour: str, width: float = 2.5) -> str:
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width)


def _button(x: float, socket: int) -> list[str]:
    host = socket > USUAL_SEATS
    colour = COLOURS["host" if host else "button"]
    return [
        _wire(f"M{x - 6:g} 80 V{_BOARD_Y}", colour),
        _wire(f"M{x + 6:g} 80 V{_BOARD_Y}", COLOURS["ground"]),
        tag("circle", cx=x, cy=70, r=22 if host else 31, fill=colour, stroke=RULE, stroke_width=5),
        text("H" if host else str(socket), x, 70, 20, fill=PAPER, font_weight="bold"),
        text("Host" if host else f"Seat {socket}", x, 20, 14),
        tag("rect", x=x - 16, y=_BOARD_Y - 10, width=32, height=24, rx=3, fill=PAPER, stroke=INK),
        text(f"K{socket}", x, _BOARD_Y + 30, 14),
    ]


def _microswitch(x: float, y: float) -> list[str]:
    parts = [
        text("Under each button", x + 75, y - 20, 14, font_weight="bold"),
        _box(x, y + 10, 90, 70, "#f1f3f7"),
        text("Switch", x + 45, y + 45, 14),
        _wire(f"M{x + 90} {y + 28} h22", FAINT, 6),
        text("NC", x + 118, y + 28, 13, "start", fill=FAINT),
        _wire(f"M{x + 108} {y + 62} V{y + 140} H{x + 81} v30", COLOURS["button"]),
        _wire(f"M{x + 90} {y + 62} h22", FAINT, 6),
        text("NO", x + 118, y + 62, 13, "start"),
        _wire(f"M{x + 45} {y + 98} V{y + 140} H{x + 69} v30", COLOURS["ground"]),
        _wire(f"M{x + 45} {y + 80} v22", FAINT, 6),
        text("To a K socket", x + 52, y + 172, 13, "end"),
        text("COM", x + 36, y + 96, 13, "end"),
    ]
    return [*parts, tag("rect", x=x + 59, y=y + 160, width=32, height=24, rx=3, fill=PAPER, stroke=INK)]
