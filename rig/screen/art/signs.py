"""The pictures on the lobby's menu."""

from pygame import Surface

from rig.party.view import Sign
from rig.screen.art.cache import kept
from rig.screen.art.characters.strokes import (
    WHITE,
    coloured,
    gleam,
    hose,
    inked,
    line,
    oval,
    patch,
    placed,
    shape,
)
from rig.screen.art.palette import CREAM, GOLD, INK, RED
from rig.screen.art.shapes import star, svg

_SKY = "#4aaeff"
_FUR = "#d9944a"
_STEEL = "#c9d2d8"
_TOOTH = inked("M40 22L43 6H57L60 22z", _STEEL, 4.2)


def _die(colour: str, *pips: tuple[int, int]) -> str:
    face = shape("M-16 -25H16Q25 -25 25 -16V16Q25 25 16 25H-16Q-25 25 -25 16V-16Q-25 -25 -16 -25z", colour)
    return face + patch("".join(oval(x * 12, y * 12, 4.8) for x, y in pips), INK)


_SIGNS: dict[Sign, str] = {
    "party": hose("M28 22H13Q11 48 34 50M72 22H87Q89 48 66 50", 4, GOLD)
    + shape("M44 60H56L60 80H40z", GOLD)
    + shape("M25 10H75Q78 62 50 66Q22 62 25 10z", GOLD)
    + shape("M29 78H71V94H29z", "#8a4b32")
    + patch(star(5, 15, 7, 50, 35), WHITE)
    + gleam("M33 19Q33 36 36 44"),
    "kids": shape(oval(22, 24, 16) + oval(78, 24, 16), _FUR)
    + patch(oval(22, 24, 8) + oval(78, 24, 8), "#ff8fcb")
    + shape(oval(50, 53, 37), _FUR)
    + inked(oval(50, 66, 17), CREAM)
    + patch(oval(35, 45, 5) + oval(65, 45, 5) + oval(50, 60, 6), INK)
    + line("M42 70Q50 78 58 70", 3)
    + shape("M50 90L31 82V97zM50 90L69 82V97z", RED)
    + gleam("M27 34Q33 25 42 23"),
    "games": placed(_die("#ff8fcb", (-1, -1), (0, 0), (1, 1)), "translate(66 36) rotate(16)")
    + placed(_die(CREAM, (-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)), "translate(35 63) rotate(-14)"),
    "players": line("M50 28V14")
    + shape(oval(50, 12, 7), RED)
    + shape("M6 48H94V70H6z", GOLD)
    + shape("M28 28H72Q85 28 85 41V78Q85 91 72 91H28Q15 91 15 78V41Q15 28 28 28z", _STEEL)
    + inked(oval(36, 52, 9) + oval(64, 52, 9), _SKY)
    + inked("M34 70H66V80H34z", WHITE)
    + line("M45 70V80M55 70V80", 2),
    "names": placed(
        shape("M14 20H86Q95 20 95 29V73Q95 82 86 82H14Q5 82 5 73V29Q5 20 14 20z", RED)
        + inked("M12 38H88V75H12z", WHITE)
        + line("M21 66L29 46L37 66M24 60H34M46 46V66Q60 67 58 58Q55 52 46 57M79 55Q67 51 67 60T79 65", 4)
        + line("M34 29H66", 4, WHITE),
        "rotate(-8 50 50)",
    ),
    "more": "".join(placed(_TOOTH, f"rotate({turn} 50 50)") for turn in range(0, 360, 45))
    + shape(oval(50, 50, 33), _STEEL)
    + inked(oval(50, 50, 14), _SKY, 4),
}


@kept
def sign(name: Sign, size: int) -> Surface:
    return svg(coloured(_SIGNS[name], GOLD), size, size, "0 0 100 100")
