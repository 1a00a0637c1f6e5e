"""The kitchen, the potato, and its bang. No drawing shows how much of a fuse is left."""

import itertools

from rig.api import sketch

SHELF_X = 566  # of the first potato that waits its turn
SHELF_Y = 112

_SKIN = "M8 62C6 40 26 26 50 25S94 36 93 58S76 93 50 94S10 82 8 62z"
_FLAME = "M50 2Q56 18 68 22L76 10Q78 26 90 36Q104 60 90 80H10Q-4 58 10 36Q18 28 20 14L32 26Q44 18 50 2z"

POTATO = sketch(
    "Potato",
    "-4 -14 108 112",
    f'<g transform="translate(0 -13)"><path d="{_FLAME}" fill="#ff6a2b"/>',
    f'<path d="{_FLAME}" transform="translate(12 16) scale(.76)" fill="#ffd43b" stroke="none"/></g>',
    f'<path d="{_SKIN}" fill="#e0a95f"/>',
    """<path d="M14 72Q50 100 88 68Q78 92 50 92T14 72z" fill="#b97c38" stroke="none"/>
<path d="M19 54l3-3M80 46l3 3M76 78l4-2M26 80l3 1" stroke="#8a5a22"/>
<circle cx="38" cy="54" r="10" fill="#ffffff" stroke-width="2.4"/>
<circle cx="62" cy="53" r="10" fill="#ffffff" stroke-width="2.4"/>
<path d="M40 55h.1M60 54h.1" stroke-width="8"/><path d="M28 41L42 36M72 40L58 35"/>
<ellipse cx="50" cy="76" rx="9" ry="8" fill="#7a1d2a"/>""",
)
RAW = sketch(
    "A potato to come",
    "2 20 98 78",
    f'<path d="{_SKIN}" fill="#e0a95f" stroke-width="5"/>',
    '<path d="M30 56q7 7 14 0M58 56q7 7 14 0M46 74h10" fill="none" stroke-width="5"/>',
)
BURST = sketch(
    "Bang!",
    "0 0 100 100",
    """<path d="M50 2l9 24 22-15-6 26 24 5-21 14 16 22-26-5-3 25-15-21-17 21-2-25-26 3 17-20L2
 42l24-5-7-26 22 15z"
 fill="#ff7a2f" stroke-width="1.6"/>
<path d="M50 24l6 14 14-7-4 15 13 6-14 5 5 15-14-7-6 14-6-14-14 6 5-14-14-6 14-5-4-15 13 7z" fill="#ffe066"
 stroke="none"/>""",
)
SMOKE = sketch(
    "Smoke",
    "0 0 100 80",
    """<path d="M24 74Q2 74 4 54Q4 42 16 38Q12 14 36 14Q50 -4 66 12Q90 10 86 36Q100 44 96 58Q94 76 72 72
Q50 84 24 74z" fill="#6b6478"/>
<path d="M28 42Q30 28 46 32M58 54Q72 56 74 42" fill="none" stroke="#a49db2"/>""",
)
CHIP = sketch(
    "Chip",
    "0 0 20 60",
    '<rect x="3" y="3" width="14" height="54" rx="3" fill="#ffd95e"/><path d="M12 10V50" stroke="#e8a532"/>',
)
SCORCH = sketch(
    "A burn",
    "-4 0 108 108",
    '<path d="M50 4Q58 28 76 40Q104 70 76 96Q50 110 24 96Q-2 72 22 42Q26 52 34 54Q30 26 50 4z" fill="#ff6a2b"'
    ' stroke-width="8"/><path d="M50 54Q74 78 62 92Q50 98 38 92Q28 76 50 54z" fill="#ffd43b" stroke="none"/>',
)
SPOTLIGHT = sketch(
    "Spotlight",
    "0 0 190 360",
    """<path d="M72 0H118L188 338H2z" fill="#fff6c0" opacity=".42" stroke="none"/>
<ellipse cx="95" cy="338" rx="93" ry="21" fill="#fff6c0" opacity=".9" stroke="none"/>""",
)
STREAK = sketch(
    "Streak",
    "0 0 60 90",
    '<path d="M10 34V84M30 4V74M50 26V84" stroke="#ffffff" stroke-width="6"/>',
)
CROSS = sketch(
    "Cross",
    "0 0 100 100",
    '<path d="M16 16L84 84M84 16L16 84" stroke-width="24"/>',
    '<path d="M16 16L84 84M84 16L16 84" stroke="#ff4d5a" stroke-width="15"/>',
)


def _floor() -> str:
    """Tiles in perspective."""
    depths = 248, 268, 294, 328, 372, 430, 540

    def corner(column: int, y: int) -> str:
        return f"{400 + column * 54 * (1 + (y - 248) / 190):.0f} {y}"

    return "".join(
        f"M{corner(column, far)}L{corner(column + 1, far)}L{corner(column + 1, near)}L{corner(column, near)}z"
        for row, (far, near) in enumerate(itertools.pairwise(depths))
        for column in range(-10 + row % 2, 10, 2)
    )


def _cupboard(x: int) -> str:
    return (
        f'<rect x="{x}" y="192" width="80" height="56" fill="#2f8f86"/>'
        f'<rect x="{x + 9}" y="200" width="62" height="40" rx="4" fill="none" stroke="#1f6a66"/>'
        f'<circle cx="{x + 40}" cy="210" r="3.5" fill="#ffd873" stroke-width="2"/>'
    )


_TILES = "".join(f"M-80 {y}H880" for y in (140, 162)) + "".join(f"M{x} 120V184" for x in range(-80, 880, 32))
_STRIPES = "".join(f"M{x} -60h24V120h-24z" for x in range(-68, 880, 48))

KITCHEN = sketch(
    "A kitchen",
    "-80 -60 960 600",
    '<g stroke="none"><rect x="-80" y="-60" width="960" height="310" fill="#8c2b3d"/>',
    f'<path d="{_STRIPES}" fill="#9c3547"/><rect x="-80" y="120" width="960" height="66" fill="#d9b48f"/>',
    '<rect x="-80" y="248" width="960" height="292" fill="#c99a6e"/>'
    f'<path d="{_floor()}" fill="#8f5a44"/></g>',
    f'<path d="{_TILES}" stroke="#b88f6a" stroke-width="2"/><path d="M-80 120H880"/>',
    *(_cupboard(x) for x in (*range(-80, 320, 80), *range(480, 880, 80))),
    """<path d="M-84 182H884V193H-84z" fill="#f6e3c0"/>
<rect x="320" y="176" width="160" height="74" rx="5" fill="#dfe4ee"/>
<rect x="340" y="202" width="120" height="40" rx="7" fill="#5b1a12"/>
<path d="M352 238q4-16 12-8q6-22 16-4q10-20 20-2q10-18 20 2q10-18 16 4q8-8 12 8z" fill="#ff8a2b"
 stroke="none"/>
<path d="M346 189h.1M372 189h.1M428 189h.1M454 189h.1" stroke="#e5383b" stroke-width="10"/>
<path d="M338 146H392V170Q392 176 384 176H346Q338 176 338 170z" fill="#3f8cff"/>
<path d="M334 146Q365 128 396 146zM361 134h8" fill="#8fbaff"/><path d="M414 164H460L456 176H418zM460 166l26-6"
 fill="#3d3550"/><rect x="40" y="52" width="136" height="104" rx="6" fill="#f6e3c0"/>
<rect x="49" y="61" width="118" height="86" fill="#27306e"/>
<path d="M142 72a15 15 0 1 0 14 22a13 13 0 0 1-14-22z" fill="#fff3b8" stroke="none"/>
<path d="M86 80h.1M94 124h.1M126 130h.1" stroke="#ffffff"/><path d="M108 61V147M49 106H167" stroke="#f6e3c0"
 stroke-width="5"/><path d="M32 48H74Q70 100 44 116L48 152H32zM184 48H142Q146 64 150 72Q158 104 172
 116L168 152H184z"
 fill="#ffc93c"/><path d="M26 48H190" stroke-width="6"/><path d="M212 62H306" stroke-width="5"/>
<path d="M228 62V88M262 62V96M292 62V92" stroke-width="4"/><circle cx="228" cy="104" r="18" fill="#e08a4a"/>
<circle cx="228" cy="104" r="11" fill="#b8642e" stroke="none"/>
<path d="M252 96a10 12 0 0 0 20 0z" fill="#dfe4ee"/>
<path d="M284 92h16v22h-16zM290 97v12M295 97v12" fill="#dfe4ee" stroke-width="2"/>
<path d="M232 182Q224 154 250 152Q276 154 268 182zM270 168l12-10" fill="#ff6159"/>
<path d="M690 164Q694 182 712 182H732Q750 182 754 164z" fill="#fffaf0"/>
<path d="M700 163a10 10 0 1 1 20 0z" fill="#e5383b"/><path d="M722 163a10 11 0 1 1 22 0z" fill="#8fd14f"/>""",
    f'<path d="M{SHELF_X - 34} {SHELF_Y}h246v10h-246z" fill="#d98a3d"/>',
    f'<path d="M{SHELF_X - 14} {SHELF_Y + 10}v18l16-18zM{SHELF_X + 192} {SHELF_Y + 10}v18l-16-18z"'
    ' fill="#a85c22"/>',
).svg
