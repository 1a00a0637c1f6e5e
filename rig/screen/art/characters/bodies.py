"""What is each character's own: a head in a square of 100, and what differs from the shared body."""

from typing import Literal, NamedTuple

from rig.screen.art.characters.faces import Face
from rig.screen.art.characters.strokes import (
    DEEP,
    PALE,
    SKIN,
    WHITE,
    gleam,
    hose,
    inked,
    line,
    oval,
    paired,
    patch,
    shape,
)
from rig.screen.art.palette import CREAM, GOLD, INK
from rig.screen.art.shapes import star

Hand = Literal["mitt", "claw", "hoof", "paw", "tentacle", "glove"]

_PINK = "#ff8fb4"
_BERRY = "#f0384f"
_WAFER = "#f0b560"
_NAVY = "#4a45c4"
_BELLY = patch(oval(52, 78, 9, 8), PALE)


class Body(NamedTuple):
    head: str
    face: Face
    nose: str = ""  # over the face
    hand: Hand = "mitt"
    front: str = _BELLY  # over the torso, in the figure's own square
    tail: str = ""  # behind it
    torso: str = SKIN
    feet: str = DEEP


def _face(y: float, apart: float = 13, mouth: float = 17, x: float = 53, size: float = 1) -> Face:
    cheeks = ((x - apart - 9, y + 14), (x + apart + 8, y + 14))
    return Face(((x - apart, y), (x + apart, y)), (x, y + mouth), size, size, cheeks)


_CRAB = Body(
    paired(hose("M36 50L33 28", 6))
    + shape("M50 42Q68 42 79 49L93 45L89 58L97 65L89 72Q82 94 50 94T11 72L3 65L11 58L7 45L21 49Q32 42 50 42z")
    + gleam("M22 59Q27 52 36 50")
    + patch(oval(68, 53, 2.6) + oval(76, 58, 2) + oval(61, 50, 1.6), PALE),
    Face(((33, 22), (67, 22)), (52, 69), 1.38, 1.25, ((27, 72), (76, 72)), stalks=True),
    hand="claw",
    front=_BELLY + line("M45 76H59M46 81H58", 1.4, DEEP),
    tail=paired(hose("M38 78Q26 76 23 88", 3, DEEP, 2.8)),
)
_ELEPHANT = Body(
    paired(
        shape("M32 34C18 6 0 20 3 48C5 74 22 82 32 64z")
        + patch("M24 38C16 22 8 30 10 48C11 62 18 68 24 60z", _PINK)
    )
    + line("M50 24Q47 14 41 14M52 24Q54 13 60 12")
    + shape(oval(50, 57, 31, 35))
    + gleam("M31 37Q36 29 44 28"),
    Face(((39, 50), (65, 50)), (39, 74), 0.95, 0.66, ((28, 65),)),
    inked("M48 66Q50 92 72 92Q94 91 95 68Q89 63 82 67Q81 79 72 79Q62 78 61 64", SKIN, 3.8)
    + line("M53 74l6-2M58 83l5-4", 2, DEEP)
    + patch(oval(88.5, 69.5, 3.4, 2), DEEP),
    hand="hoof",
    tail=hose("M36 80Q27 82 25 75", 2, SKIN, 2.4),
)
_STAR = Body(
    shape(
        "M45 8Q50 0 55 8L67 29L91 35Q100 38 94 45L77 62L85 88Q87 98 76 94L50 86L24 94Q13 98 15 88L23 62L6 45"
        "Q0 38 9 35L33 29z"
    )
    + gleam("M42 27L49 14M16 41L28 38"),
    _face(50, 12, 16, 52, 0.95),
    hand="glove",
    front=patch(star(5, 7, 3.4, 52, 79), WHITE),
    tail=inked("M38 64Q22 70 17 88Q28 84 33 91Q42 85 50 88z", _BERRY, 2.8),
    feet=_BERRY,
)
_DINOSAUR = Body(
    shape("M17 70L2 60L15 50L6 31L25 30L25 9L43 20L55 4L64 26z", "#ff9a3c")
    + shape(
        "M14 58C14 30 32 19 50 19C66 19 75 30 77 45C92 45 97 55 97 67C97 86 78 93 52 93C28 93 14 80 14 58z"
    )
    + gleam("M25 42Q29 31 38 27")
    + patch(oval(23, 58, 3) + oval(27, 67, 2.2) + oval(21, 67, 1.5), DEEP)
    + patch(oval(80, 56, 2, 2.8) + oval(89, 57, 1.8, 2.6), INK),
    Face(((43, 45), (65, 43)), (63, 72), 1, 1.25, ((36, 68),)),
    hand="paw",
    tail=inked("M16 76l3-10 6 11 5-8 5 10z", "#ff9a3c", 2.4)
    + inked("M40 72Q24 84 8 72Q12 92 42 88z", SKIN, 3),
)
_OCTOPUS = Body(
    paired(hose("M30 74Q16 90 9 80Q6 73 12 70", 8) + hose("M40 78Q38 92 28 90", 8))
    + shape("M50 6C74 6 86 24 86 44C86 60 78 66 76 76Q66 88 50 88T24 76C22 66 14 60 14 44C14 24 26 6 50 6z")
    + gleam("M23 33Q27 19 39 15")
    + patch(oval(62, 19, 5, 4) + oval(73, 29, 3.4) + oval(53, 27, 2.4), DEEP, 0.7),
    _face(50),
    hand="tentacle",
    tail=paired(hose("M40 80Q28 96 20 90Q16 85 21 82", 5, DEEP, 2.8)),
)
_LION = Body(
    shape(
        "M50 8Q62 -3 70 12Q87 9 86 26Q102 32 93 47Q103 60 89 69Q92 86 74 86Q66 101 50 93Q34 101 26 86Q8 86"
        " 11 69Q-3 60 7 47Q-2 32 14 26Q13 9 30 12Q38 -3 50 8z",
        "#c9502a",
    )
    + paired(shape(oval(28, 28, 9)) + patch(oval(28, 28, 4), _PINK))
    + shape(oval(51, 55, 31, 30))
    + patch(oval(53, 70, 17, 12), PALE)
    + gleam("M36 34Q41 30 47 30"),
    Face(((40, 49), (65, 49)), (53, 71), 0.92, 0.85),
    inked("M47 61H59Q58 67 53 67T47 61z", "#7a2c20", 2),
    hand="paw",
    tail=hose("M37 82Q20 86 19 72", 2.6, SKIN, 2.6) + inked("M19 76Q9 70 17 60Q28 68 19 76z", "#c9502a", 2.6),
)
_AXOLOTL = Body(
    paired(
        shape("M32 44C16 38 10 22 15 10C30 12 38 28 38 40z", "#f0489a")
        + shape("M24 58C10 56 2 46 3 34C16 33 27 42 30 52z", "#f0489a")
        + shape("M24 72C14 78 5 74 2 65C9 57 20 58 26 62z", "#f0489a")
    )
    + shape("M50 32C74 32 86 48 86 66C86 86 68 93 50 93S14 86 14 66C14 48 26 32 50 32z")
    + gleam("M28 47Q34 40 43 39"),
    _face(59, 17, 14, 52),
    tail=inked("M40 76Q26 80 14 66Q8 92 42 88z", "#f0489a", 3) + line("M38 83Q24 84 18 76", 2.4, SKIN),
)
_ALIEN = Body(
    paired(hose("M39 34Q38 18 26 14", 3.4) + shape(oval(21, 12, 8.5), GOLD))
    + shape("M50 27C78 27 94 38 94 53C94 72 68 94 50 94S6 72 6 53C6 38 22 27 50 27z")
    + gleam("M16 47Q20 38 31 35"),
    Face(((29, 56), (52, 50), (75, 56)), (52, 73), 0.94, 0.9),
    front=line("M36 80Q50 85 65 80", 3.4, GOLD) + inked(oval(52, 82, 3.4), _BERRY, 1.8),
    torso="#e6ecf5",
    feet="#e6ecf5",
)
_MONSTER = Body(
    paired(shape("M20 40C6 32 5 16 12 5C16 18 26 21 36 23z", CREAM) + line("M11 26l8-5", 2.2))
    + shape(
        "M50 18L56 9L59 19Q84 22 86 48L93 55L86 60L92 70L84 73L86 84L76 84Q68 94 50 94T24 84L14 84L16 73L8 70"
        "L14 60L7 55L14 48Q16 24 38 19L41 10z"
    )
    + gleam("M22 44Q25 33 33 28"),
    Face(((52, 46),), (52, 73), 1.7, 1.2, ((26, 68), (77, 68))),
    hand="paw",
    tail=hose("M37 82Q24 86 22 76", 2.4, SKIN, 2.6) + inked("M15 78L21 66L29 77z", CREAM, 2.4),
)
_CACTUS = Body(
    hose("M30 66H20Q11 66 11 56V42", 11)
    + hose("M70 54H80Q89 54 89 44V30", 11)
    + shape("M23 46C23 8 77 8 77 46V78Q77 94 50 94T23 78z")
    + line("M38 26Q35 30 34 36M50 24V34M62 26Q65 30 66 36", 2.2, DEEP)
    + line("M26 28l-6-4M77 70l7 2M23 80l-7 2M75 30l4-5", 2.6)
    + inked("M52 20Q36 20 38 9Q44 7 47 10Q52 -1 58 10Q62 7 67 10Q67 21 52 20z", "#ff5f9e")
    + patch(oval(52.5, 15, 3.6, 3), GOLD),
    _face(53, 11.5, 18, 51, 0.95)._replace(cheeks=((32, 68), (70, 68))),
    front=inked("M33 68H67V75H33z", "#f08a55", 2.8),
    torso="#dd7040",
    feet="#a84e30",
)
_CLOUD = Body(
    shape(star(9, 23, 16, 74, 27), GOLD)
    + shape(
        "M22 88C0 88 -3 58 16 53C10 32 28 16 44 24C56 14 76 26 74 42"
        "C100 36 106 80 82 86Q70 98 54 91Q36 99 22 88z"
    )
    + gleam("M22 44Q24 33 33 30"),
    _face(58, 14, 16, 51),
    front=inked("M54 71L46 80H51L49 87L58 77H53z", GOLD, 1.6),
    feet=GOLD,
)
_ICE_CREAM = Body(
    line("M52 14Q54 5 63 3")
    + shape("M17 66C10 8 90 8 83 66C98 68 94 88 80 85Q74 97 62 90Q50 99 39 90Q26 97 20 85C6 88 2 68 17 66z")
    + shape(
        "M20 42C28 14 72 14 80 42Q76 49 70 42Q65 35 59 41Q53 47 47 40Q41 34 35 42Q27 52 20 42z", "#8a4b32"
    )
    + line("M34 33l4-3", 2.8, "#7df0b2")
    + line("M63 30l4 3", 2.8, GOLD)
    + line("M49 32h4", 2.8, WHITE)
    + shape(oval(50, 16, 9), _BERRY)
    + patch(oval(47, 13, 2.4), WHITE, 0.8),
    _face(59, 13, 15, 52, 0.95),
    front=line("M38 73L52 87M46 69L61 84M57 69L64 76M62 73L48 87M54 69L39 84M43 69L36 76", 1.4, "#b9772e"),
    torso=_WAFER,
    feet="#8a4b32",
)
_WIZARD = Body(
    shape(oval(50, 68, 30, 26))
    + shape("M27 42Q36 10 56 4Q74 1 86 18Q74 14 67 19Q68 32 75 42z", _NAVY)
    + inked("M30 33Q50 38 71 33L75 42H27z", GOLD, 2.6)
    + shape("M4 49Q20 38 50 40T96 49Q82 56 50 51Q18 56 4 49z", _NAVY)
    + patch(star(5, 7, 3.2, 52, 21), GOLD)
    + inked(star(5, 9, 4.6, 88, 23), GOLD, 2.4),
    _face(65, 12.5, 15, 52, 0.86),
    hand="glove",
    front=patch(star(5, 6, 2.8, 52, 79), GOLD),
    torso=_NAVY,
    feet=GOLD,
)
_MOOSE = Body(
    paired(
        shape(
            "M40 38C14 42 2 30 3 14Q8 7 12 20Q13 2 20 4Q24 6 23 19Q28 6 33 10Q35 14 33 23Q38 27 43 29z", CREAM
        )
        + shape("M30 44Q16 40 10 50Q20 58 30 54z")
    )
    + shape("M26 54C26 20 74 20 74 54V72H26z")
    + shape(oval(52, 77, 29, 18), PALE)
    + patch(oval(43, 69, 2.4, 3) + oval(64, 69, 2.4, 3), INK),
    Face(((40, 48), (62, 48)), (53, 79), 0.9, 0.85),
    hand="hoof",
    front=_BELLY + inked("M36 66Q50 73 64 66L65 71L45 75L44 84H38L39 73L35 71z", _BERRY, 2.2),
    feet="#6b4430",
)
_UNICORN = Body(
    shape("M34 26C10 24 2 48 10 58C-2 70 6 90 24 90L36 70z", "#b07cff")
    + line("M18 44Q12 52 18 60Q8 72 18 82", 4, "#5fe6e0")
    + shape("M26 40Q20 24 26 15Q38 20 42 32z")
    + shape("M66 32Q70 20 80 17Q84 28 77 42z")
    + shape("M22 58C22 18 82 18 82 56C96 64 94 93 58 93C34 93 22 80 22 58z")
    + patch("M44 78C44 64 84 60 87 72C88 86 72 91 58 91Q44 90 44 78z", "#ffc9dc")
    + shape("M46 30L58 2L62 31z", GOLD)
    + line("M51 21l9 2M54 13l5 1", 2)
    + inked("M28 42C28 24 50 22 58 31Q50 40 42 36Q36 44 28 42z", "#ff7fc0")
    + patch(oval(72, 70, 1.8, 2.4) + oval(81, 69, 1.6, 2.2), INK),
    Face(((43, 53), (67, 52)), (62, 78), 0.92, 0.8, ((33, 69),)),
    hand="hoof",
    front=patch("M52 85C40 77 47 70 52 76C57 70 64 77 52 85z", "#ff7fc0"),
    tail=inked("M38 78C26 62 12 74 19 82Q18 88 12 90Q32 95 38 82z", "#b07cff", 2.8),
    feet="#b07cff",
)
_TEAPOT = Body(
    hose("M24 48C0 38 0 78 24 76", 5)
    + shape("M76 56Q84 54 84 36L97 33Q98 78 74 82z")
    + shape(oval(50, 15, 7), GOLD)
    + shape("M30 34C32 16 68 16 70 34z", CREAM)
    + shape("M30 33H70C90 50 88 82 68 93H32C12 82 10 50 30 33z")
    + line("M30 38H70", 3, GOLD)
    + gleam("M23 58Q24 50 29 45"),
    _face(58, 12.5, 16, 51, 0.95),
    hand="glove",
    front=_BELLY + inked("M51 72L43 68V76zM51 72L59 68V76z", GOLD, 1.8),
    feet=CREAM,
)

BODIES = (
    _CRAB, _ELEPHANT, _STAR, _DINOSAUR, _OCTOPUS, _LION, _AXOLOTL, _ALIEN,
    _MONSTER, _CACTUS, _CLOUD, _ICE_CREAM, _WIZARD, _MOOSE, _UNICORN, _TEAPOT,
)  # fmt: skip
