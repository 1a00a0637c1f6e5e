"""A railway by night: the train, the fog that hides it, and the flag where it should stop."""

from rig.api import sketch

START_X = 130  # of the train's nose
FLAG_X = 540
RAIL_Y = 196

_WHEELS = "".join(
    f'<circle cx="{x}" cy="{96 - r}" r="{r}" fill="#ffc93c"/>'
    f'<circle cx="{x}" cy="{96 - r}" r="3" fill="#e5383b"/>'
    for x, r in ((28, 17), (66, 12), (93, 12))
)
TRAIN = sketch(
    "Train",
    "0 0 130 100",
    """<path d="M88 38L82 12H108L102 38z" fill="#4a45c4"/><path d="M80 6H110V14H80z" fill="#ffc93c"/>
<path d="M58 38Q58 24 67 24T76 38z" fill="#ffc93c"/>
<path d="M46 36H104Q120 36 120 55T104 74H46z" fill="#ff5a5f"/><path d="M62 37V73M82 37V73" stroke="#ffc93c"/>
<path d="M54 43H100" stroke="#ffffff" opacity=".5"/>
<path d="M8 76V18H50V76z" fill="#35c48d"/><path d="M2 20Q2 9 12 9H46Q56 9 56 20z" fill="#4a45c4"/>
<rect x="17" y="27" width="24" height="22" rx="5" fill="#fff3b8"/>
<path d="M4 70H112V80H4z" fill="#4a45c4"/><path d="M108 70H116L128 93H108z" fill="#ffc93c"/>
<circle cx="104" cy="50" r="7" fill="#ffffff" stroke-width="2"/><path d="M106 50h.1" stroke-width="6"/>
<path d="M102 62Q110 68 116 61" fill="none" stroke-width="2.4"/>""",
    _WHEELS,
    '<path d="M28 84H93" stroke="#ffffff"/>',
)
WAGON = sketch(
    "Wagon",
    "0 0 100 48",
    """<path d="M6 6H94L86 34H14z" fill="#ff5a5f"/>
<rect x="2" y="2" width="96" height="9" rx="4" fill="#ffc93c"/>
<circle cx="28" cy="36" r="10" fill="#4a45c4"/><circle cx="72" cy="36" r="10" fill="#4a45c4"/>
<path d="M28 36h.1M72 36h.1" stroke="#ffffff" stroke-width="6"/>""",
)
FOG = sketch(
    "Fog",
    "0 0 170 124",
    """<path d="M30 120Q2 120 3 94Q4 76 16 70Q4 36 36 30Q44 2 76 10Q104 -8 124 22Q160 18 156 58Q170 68 167 94
Q166 120 138 120z" fill="#c9d2f7" stroke="none"/>
<path d="M16 70Q4 36 36 30Q44 2 76 10Q104 -8 124 22Q160 18 156 58Q142 84 116 72Q96 96 68 78Q40 94 16 70z"
 fill="#e9edff" stroke="none"/>
<path d="M40 54Q44 40 60 44M98 36Q112 32 116 46" fill="none" stroke="#c9d2f7" stroke-width="4"/>""",
)
FLAG = sketch(
    "Flag",
    "0 0 130 160",
    """<path d="M65 10V156" stroke-width="11"/><path d="M65 10V156" stroke="#ffffff" stroke-width="5"/>
<path d="M65 60V156" stroke="#ff4d5a" stroke-width="5" stroke-dasharray="12 12" stroke-linecap="butt"/>
<path d="M69 12Q86 4 98 12T127 12V56Q110 64 98 56T69 56z" fill="#ff4d5a"/>
<path d="M98 18l5 10 11 2-8 8 2 11-10-5-10 5 2-11-8-8 11-2z" fill="#ffe066" stroke-width="2"/>
<circle cx="65" cy="9" r="7" fill="#ffc93c"/>""",
)
LANTERN = sketch(
    "Lantern",
    "0 0 30 30",
    '<circle cx="15" cy="15" r="15" fill="#ffe066" opacity=".3" stroke="none"/>',
    '<circle cx="15" cy="15" r="8" fill="#ffe066"/>',
)
CROWN = sketch(
    "Crown",
    "0 0 100 76",
    '<path d="M14 70L5 16L30 38L50 6L70 38L95 16L86 70z" fill="#ffd43b" stroke-width="7"/>',
    '<circle cx="50" cy="52" r="8" fill="#ff4d5a" stroke-width="4"/>',
)
BONUS = sketch(
    "Bonus",
    "0 0 124 100",
    """<path d="M62 4l14 11 20-5 5 17 19 8-9 15 9 15-19 8-5 17-20-5-14 11-14-11-20 5-5-17-19-8 9-15-9-15 19-8
5-17 20 5z" fill="#d6283b" stroke="#ffe066" stroke-width="6"/>""",
)

_STARS = "".join(f"M{star * 137 % 960 - 80} {star * star * 31 % 190 - 56}h.1" for star in range(70))
_PINES = "".join(
    f"M{x} {y - 46}l13 20h-6l11 18h-7l9 14h-40l9-14h-7l11-18h-6z"
    for x, y in (
        (-50, 170),
        (-14, 178),
        (210, 172),
        (244, 180),
        (376, 176),
        (690, 172),
        (760, 178),
        (836, 170),
    )
)
_ARCHES = "".join(f"M{x} 240V228a22 16 0 0 1 44 0V240z" for x in range(-74, 880, 62))
_TARGET = "".join(
    f'<ellipse cx="{FLAG_X}" cy="298" rx="{across}" ry="{down}" fill="{colour}"/>'
    for across, down, colour in (
        (236, 56, "#3f7fd6"),
        (172, 45, "#e9edff"),
        (112, 33, "#ff6b6b"),
        (54, 19, "#ffe066"),
    )
)

RAILWAY = sketch(
    "A railway by night",
    "-80 -60 960 600",
    """<defs><linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="-20" y2="200">
<stop offset="0" stop-color="#151747"/><stop offset=".6" stop-color="#39399a"/>
<stop offset="1" stop-color="#8a62c4"/></linearGradient>
<linearGradient id="grass" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="238" y2="400">
<stop offset="0" stop-color="#2f8f86"/><stop offset="1" stop-color="#1a5560"/></linearGradient></defs>
<rect x="-80" y="-60" width="960" height="310" fill="url(#sky)" stroke="none"/>""",
    f'<path d="{_STARS}" stroke="#ffffff" stroke-width="2.6" opacity=".8"/>',
    """<g stroke="none"><circle cx="728" cy="62" r="46" fill="#fff6d0" opacity=".15"/>
<circle cx="728" cy="62" r="31" fill="#fff6d0"/><circle cx="718" cy="54" r="7" fill="#eadfae"/>
<circle cx="739" cy="72" r="5" fill="#eadfae"/>
<path d="M-80 200V130L10 84L110 150L250 96L350 150L450 110L600 160L700 116L880 150V200z" fill="#5a58b8"/>
<path d="M10 84l28 19-16-2-10 9-10-10-18-3zM250 96l30 16-18 0-12 8-10-9-22-3z" fill="#b9c0f5"/>
<path d="M-80 240V170Q100 150 300 174T880 164V240z" fill="#262a6e"/>""",
    f'<path d="{_PINES}" fill="#1d5a66"/>',
    '<rect x="-80" y="238" width="960" height="302" fill="url(#grass)"/></g>',
    f'<path d="M-84 {RAIL_Y + 6}H884V240H-84z" fill="#8f7fb8"/><path d="{_ARCHES}" fill="#20225c"/>',
    f'<path d="M-84 {RAIL_Y + 6}H884" stroke="#6b3f24" stroke-width="6" stroke-dasharray="10 10"/>',
    f'<path d="M-84 {RAIL_Y}H884" stroke-width="7"/><path d="M-84 {RAIL_Y}H884" stroke="#d5dbe8"/>',
    f'<g stroke-width="2">{_TARGET}</g>',
    f'<path d="M{FLAG_X} {RAIL_Y + 6}V296" stroke="#ffe066" stroke-width="4" stroke-dasharray="6 8"/>',
    """<path d="M20 330l4-10 4 10 5-8M150 356l4-10 4 10 5-8M230 262l4-10 4 10 5-8M70 268l4-10 4 10 5-8"
 fill="none" stroke="#5cc4a8" stroke-width="2"/>""",
).svg
