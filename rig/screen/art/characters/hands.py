"""Each kind of hand, fingers up in a square of 100, with the wrist at (50, 70)."""

from rig.screen.art.characters.bodies import Hand
from rig.screen.art.characters.strokes import (
    DEEP,
    PALE,
    SKIN,
    WHITE,
    gleam,
    inked,
    line,
    oval,
    patch,
    shape,
)
from rig.screen.art.palette import CREAM

_FINGERS = (
    "M36 70Q26 64 17 50C11 39 22 33 30 44L27 20C26 8 39 7 41 18L43 27L45 12C46 1 59 2 59 13L59 28L64 19"
    "C69 9 80 14 76 25Q72 38 72 50Q72 64 64 70Q50 75 36 70z"
)
HANDS: dict[Hand, str] = {
    "mitt": shape(_FINGERS) + patch(oval(47, 48, 3) + oval(57, 45, 2.2) + oval(55, 54, 2.6), DEEP, 0.6),
    "glove": shape(_FINGERS, WHITE)
    + line("M42 44L44 56M51 42V56M60 44L58 56", 2.6)
    + shape("M33 66Q50 71 67 66Q73 72 67 78Q50 83 33 78Q27 72 33 66z"),
    "claw": shape("M38 72C10 60 14 16 44 5Q42 26 52 40Q62 30 63 13C88 26 86 62 62 72Q50 76 38 72z")
    + gleam("M27 42Q27 28 34 19")
    + patch(oval(62, 56, 3) + oval(70, 48, 2.2) + oval(53, 60, 2), PALE),
    "hoof": shape(
        "M35 72Q24 66 14 52C6 40 16 30 27 40C22 14 42 6 49 24C54 4 78 10 74 34C88 26 96 42 84 54Q74 66 65 72"
        "Q50 76 35 72z"
    )
    + inked(
        oval(37, 24, 6, 7) + oval(63, 21, 6.5, 7) + oval(82, 41, 4.6, 5) + oval(19, 43, 4.6, 5), CREAM, 2.4
    )
    + line("M49 24V36M74 34L68 43M27 40L33 47"),
    "paw": inked("M22 26L22 9L35 18zM43 15L50 2L57 15zM78 26L78 9L65 18z", CREAM)
    + shape("M36 72Q18 60 18 38C17 20 32 14 39 23C40 8 60 8 61 23C68 14 83 20 82 38Q82 60 64 72Q50 76 36 72z")
    + line("M39 23L41 36M61 23L59 36")
    + gleam("M25 38Q25 30 29 27"),
    "tentacle": shape("M36 72C20 50 22 8 54 6C76 5 84 30 68 36Q60 38 58 30C52 44 70 56 64 72Q50 76 36 72z")
    + inked(oval(47, 59, 5) + oval(41, 43, 4.6) + oval(43, 27, 4) + oval(56, 17, 3.4), PALE, 2),
}
ARM = shape("M37 60H63L65 108H35z", SKIN)
