"""The dusty street, the bandit, and the things that come out of the saloon in his place."""

from rig.api import sketch

_BANDIT = """<path d="M36 84H20Q11 84 11 73V58M64 80H80Q89 80 89 69V54" fill="none" stroke-width="17"/>
<path d="M36 84H20Q11 84 11 73V58M64 80H80Q89 80 89 69V54" fill="none" stroke="#4fb548" stroke-width="11"/>
<path d="M29 99V42Q29 20 50 20T71 42V99z" fill="#4fb548"/>
<path d="M39 84V97M61 84V97" stroke="#2f8a3c" stroke-width="2.5"/>
<path d="M3 66L0 64M19 62L23 60M97 62L100 60M81 58L77 56M18 92L16 96M84 88L87 92" stroke-width="1.8"/>
<path d="M27 68Q50 76 73 68L70 78L50 94L30 78z" fill="#e5383b"/>
<path d="M42 79h.1M52 85h.1M59 78h.1" stroke="#ffffff" stroke-width="3.4"/>
<path d="M27 37H73V50Q60 55 50 49Q40 55 27 50z" fill="#1b1a2b"/>
<path d="M33 41L46 45Q44 50 39 50T33 41zM67 41L54 45Q56 50 61 50T67 41z" fill="#ffffff" stroke="none"/>
<path d="M41 46.5h.1M59 46.5h.1" stroke-width="4"/>
<path d="M40 61Q50 72 61 60z" fill="#ffffff" stroke-width="2"/>
<path d="M50 56Q40 51 34 58Q29 60 27 55Q27 66 38 63Q46 62 50 59Q54 62 62 63Q73 66 73 55Q71 60 66 58
 Q60 51 50 56z" fill="#5b2f14" stroke-width="1.6"/>
<path d="M32 28L36 5Q43 1 50 6Q57 1 64 5L68 28z" fill="#3d3550"/>
<path d="M33 20H67L68 27H32z" fill="#ffc93c" stroke-width="2"/>
<path d="M10 20Q22 29 50 27T90 20Q88 37 50 36T10 20z" fill="#3d3550"/>"""

BANDIT = sketch("Bandit", "-2 0 104 101", _BANDIT)

DRUM = sketch(
    "Drum",
    "0 0 100 100",
    """<path d="M16 44V82Q50 102 84 82V44z" fill="#3f8cff"/>
<path d="M17 52L28 86L39 58L50 91L61 58L72 86L83 52" fill="none" stroke="#ffffff"/>
<path d="M15 78Q50 96 85 78V86Q50 105 15 86zM15 44V52Q50 70 85 52V44z" fill="#ffc93c"/>
<ellipse cx="50" cy="44" rx="35" ry="13" fill="#fff6e0"/>
<path d="M12 10L42 38M88 10L58 38" stroke-width="9"/>
<path d="M12 10L42 38M88 10L58 38" stroke="#d9a05b" stroke-width="4"/>
<circle cx="42" cy="38" r="6" fill="#ff6159"/><circle cx="58" cy="38" r="6" fill="#ff6159"/>""",
)
DREAM = sketch(
    "Sleeping moon",
    "0 0 100 100",
    """<path d="M52 8A40 40 0 1 0 88 62Q46 66 52 8z" fill="#dfe8ff"/>
<path d="M23 47Q29 54 36 48M34 66Q41 72 48 67" fill="none"/>
<circle cx="25" cy="61" r="5" fill="#ffb0c0" stroke="none"/>
<path d="M20 24Q36 -2 62 5Q72 9 74 22Q64 14 55 18L52 28Q36 20 20 24z" fill="#6a5cff"/>
<circle cx="75" cy="26" r="6" fill="#ffffff"/>
<path d="M22 97Q8 96 12 86Q15 79 25 82Q30 72 43 79Q54 71 63 80Q76 74 80 84Q93 83 91 92Q89 98 78 97z"
 fill="#ffffff"/><path d="M80 36l2 6 6 2-6 2-2 6-2-6-6-2 6-2z" fill="#6fe3ff" stroke-width="2"/>""",
)
DRAGON = sketch(
    "Dragon",
    "0 0 100 100",
    """<path d="M36 72L4 50Q10 64 4 72Q14 74 13 86L34 88zM64 72L96 50Q90 64 96 72Q86 74 87 86L66 88z"
 fill="#ff8fc7"/><path d="M30 98Q28 64 50 62T70 98z" fill="#a66bff"/>
<path d="M41 98Q40 74 50 74T59 98z" fill="#ffe9b0"/>
<path d="M30 26L23 4L41 17zM70 26L77 4L59 17z" fill="#ffe9b0"/><path d="M44 16L50 5L56 16z" fill="#ff8fc7"/>
<path d="M25 42Q24 14 50 14T75 42Q84 70 50 70T25 42z" fill="#a66bff"/>
<ellipse cx="50" cy="54" rx="22" ry="14" fill="#c9a3ff"/>
<circle cx="39" cy="33" r="7" fill="#ffffff"/><circle cx="61" cy="33" r="7" fill="#ffffff"/>
<path d="M40 34h.1M60 34h.1" stroke-width="6"/><path d="M43 49h.1M57 49h.1" stroke-width="4"/>
<path d="M39 58Q50 66 61 58" fill="none"/>""",
)
DRIVE = sketch(
    "Car",
    "0 0 100 100",
    """<path d="M22 52L31 24H66L78 52z" fill="#ff8a2b"/>
<path d="M30 50L36 31H47V50zM53 50V31H62L70 50z" fill="#c9f1ff" stroke-width="2.4"/>
<path d="M4 76V62Q4 51 18 51H82Q96 53 96 66V76z" fill="#ff8a2b"/>
<path d="M50 53V74M55 60h6" stroke-width="2.4"/><circle cx="89" cy="62" r="4.5" fill="#fff3a8"/>
<circle cx="26" cy="79" r="13" fill="#3d3550"/><circle cx="74" cy="79" r="13" fill="#3d3550"/>
<circle cx="26" cy="79" r="5" fill="#ffffff"/><circle cx="74" cy="79" r="5" fill="#ffffff"/>""",
)
DRINK = sketch(
    "Milkshake",
    "0 0 100 100",
    """<path d="M58 34L66 8L82 5" fill="none" stroke-width="10"/>
<path d="M58 34L66 8L82 5" fill="none" stroke="#6fe3ff" stroke-width="4.5"/>
<path d="M27 40Q18 28 33 25Q36 13 48 17Q60 13 63 25Q80 26 73 40z" fill="#ffffff"/>
<circle cx="44" cy="13" r="7" fill="#e5383b"/><path d="M33 97Q50 80 67 97z" fill="#c9f1ff"/>
<path d="M24 39H76L65 82Q50 93 35 82z" fill="#ff8fb4"/>
<path d="M35 47L41 77" stroke="#ffffff" stroke-width="4"/>""",
)

DOORS = sketch(
    "Saloon doors",
    "0 0 160 100",
    *(
        f"""<g transform="{turn}"><path d="M3 26Q40 26 50 10Q62 2 78 3V90Q40 100 3 86z" fill="#d98a3d"/>
<path d="M14 38Q46 36 56 22Q62 16 68 16V78Q40 86 14 77z" fill="#a85c22" stroke-width="2"/>
<path d="M16 47H66M16 57H66M16 67H66M48 37H66" stroke="#f0b068"/></g>"""
        for turn in ("scale(1)", "matrix(-1 0 0 1 160 0)")
    ),
)
GLARE = sketch(
    "Lamplight",
    "0 0 160 146",
    """<rect width="160" height="146" fill="#ffd95e" stroke="none"/>
<path d="M80 80L0 0H40zM80 80L66 0H96zM80 80L124 0H160zM80 80L160 40V74zM80 80L160 110V146z
M80 80L0 40V74zM80 80L0 110V146z" fill="#fff3b8" stroke="none"/>""",
)
TUMBLEWEED = sketch(
    "Tumbleweed",
    "0 0 60 60",
    """<path d="M30 4Q58 8 55 34Q48 60 22 55Q0 46 6 22Q16 2 40 10Q56 26 42 46Q22 56 13 36Q12 14 34 17
Q48 28 36 40Q22 44 22 30Q28 22 35 29M8 14L50 48M52 14L12 50M30 2L27 58" fill="none" stroke="#7a4a1c"
 stroke-width="2.6"/>""",
)
PIE = sketch(
    "Custard pie",
    "0 0 60 44",
    """<path d="M6 24Q3 12 16 12Q20 3 30 7Q41 3 44 12Q57 12 54 24z" fill="#fffaf0"/>
<path d="M3 23H57L49 40H11z" fill="#e8a552"/><circle cx="30" cy="7" r="5" fill="#e5383b"/>
<path d="M17 28L19 36M30 28V36M43 28L41 36" stroke="#a85c22"/>""",
)
SPLAT = sketch(
    "Splat",
    "0 0 100 100",
    """<path d="M24 26C18 8 40 2 45 17C52 22 58 20 63 13C76 2 88 18 76 29C76 36 84 36 90 40C102 52 88 62 78 59
V78C78 88 66 88 66 78V71Q60 68 57 73V90C57 100 43 100 43 90V72Q38 68 34 72C32 84 20 82 22 70C26 60 20 58 13 58
C-2 54 4 36 16 38C24 38 27 34 24 26z" fill="#fff3c4"/>
<path d="M32 42Q38 28 54 32Q70 32 68 48Q64 62 48 60Q30 58 32 42z" fill="#ffd24d" stroke="none"/>
<circle cx="60" cy="34" r="7" fill="#e5383b"/>""",
)
BADGE = sketch(
    "Sheriff's star",
    "0 0 100 100",
    '<circle cx="50" cy="50" r="46" fill="#e5383b" stroke-width="6"/>',
    '<path d="M50 12l11 23 26 3-19 18 5 26-23-13-23 13 5-26-19-18 26-3z" fill="#ffd43b" stroke-width="5"/>',
    '<circle cx="50" cy="51" r="8" fill="#fff3b8" stroke-width="4"/>',
)
CROSS = sketch(
    "Cross",
    "0 0 100 100",
    '<path d="M16 16L84 84M84 16L16 84" stroke-width="24"/>',
    '<path d="M16 16L84 84M84 16L16 84" stroke="#ff4d5a" stroke-width="15"/>',
)


def _planks(left: int, right: int, top: int, colour: str) -> str:
    lines = "".join(f"M{left + 2} {y}H{right - 2}" for y in range(top, 236, 15))
    return f'<path d="{lines}" stroke="{colour}" stroke-width="1.5"/>'


def _window(x: int, y: int) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="34" height="48" rx="3" fill="#ffd873"/>'
        f'<path d="M{x + 17} {y}v48M{x} {y + 22}h34M{x - 4} {y + 49}h42"/>'
    )


STREET = sketch(
    "A dusty street",
    "-80 -60 960 600",
    """<defs><linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="-20" y2="230">
<stop offset="0" stop-color="#432a70"/><stop offset=".4" stop-color="#d9566b"/>
<stop offset=".75" stop-color="#ffa552"/><stop offset="1" stop-color="#ffe3a0"/></linearGradient>
<linearGradient id="dust" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="230" y2="400">
<stop offset="0" stop-color="#f2bd78"/><stop offset="1" stop-color="#c47a3e"/></linearGradient></defs>
<g stroke="none"><rect x="-80" y="-60" width="960" height="300" fill="url(#sky)"/>
<circle cx="628" cy="160" r="74" fill="#fff0b8" opacity=".3"/>
<circle cx="628" cy="160" r="52" fill="#fff3c4"/>
<path d="M40 62h120M90 76h130M570 78h110M640 62h150" stroke="#ffb59a" stroke-width="9" opacity=".5"/>
<path d="M-80 232V150H60L80 120H170L190 170H520L556 196H590L600 176H640L650 200H690L712 130H790L806
 170H880V232z"
 fill="#b8553f"/><path d="M-80 234V210Q300 190 560 216T880 206V234z" fill="#d98350"/>
<rect x="-80" y="230" width="960" height="310" fill="url(#dust)"/>
<path d="M330 250Q250 300 60 372M470 250Q550 300 740 372" fill="none" stroke="#b06a34" stroke-width="7"
 opacity=".3"/><path d="M30 290h26M150 272h18M250 330h30M560 286h22M690 318h30M760 276h16M420 312h20"
 stroke="#a8622e" opacity=".6"/></g>
<path d="M-84 238V96H-30V78H60V96H96V238z" fill="#4f9aa0"/>""",
    _planks(-84, 96, 110, "#3a767f"),
    _window(42, 168),
    '<path d="M-14 238V168H24V238z" fill="#3d3550"/><path d="M-84 136H98L108 158H-84z" fill="#f6e3c0"/>',
    '<path d="M104 238V98L178 72L252 98V238z" fill="#a9713f"/>',
    _planks(104, 252, 110, "#83522a"),
    # The poster says whom to slap.
    '<g transform="rotate(-3 178 160)"><path d="M126 96H230V214L220 222H126z" fill="#fff0cc"/>',
    f'<g transform="translate(134 102) scale(.88)">{_BANDIT}</g>',
    """<path d="M160 212a18 15 0 0 1 36 0z" fill="#ff4d5a"/><path d="M155 215h46" stroke-width="5"/>
<path d="M152 202l-9-5M204 202l9-5M150 209h-9M206 209h9" stroke="#e5383b"/></g>
<path d="M256 238V66H286V48H340Q400 26 460 48H514V66H544V238z" fill="#c9483c"/>""",
    _planks(256, 544, 80, "#9c3230"),
    _window(270, 128),
    _window(496, 128),
    """<rect x="300" y="48" width="200" height="42" rx="8" fill="#4a2a1c"/>
<rect x="312" y="92" width="176" height="146" fill="#f6e3c0"/>
<rect x="322" y="100" width="156" height="138" fill="#2c1a26"/>
<path d="M-84 236H566V247H-84z" fill="#8a5a2e"/>
<path d="M720 238L730 140M790 238L780 140M725 196L782 150M785 196L728 150M722 200H788" fill="none"
 stroke="#5b2f14" stroke-width="6"/><path d="M718 146V92H792V146z" fill="#a9713f"/>
<path d="M718 106H792M718 132H792"/><path d="M710 93L755 64L800 93z" fill="#6b4a5e"/>
<path d="M672 240V172M672 214H654V194M672 204H690V184" fill="none" stroke-width="17"/>
<path d="M672 240V172M672 214H654V194M672 204H690V184" fill="none" stroke="#6f8f4a" stroke-width="11"/>
<path d="M554 244Q547 222 554 200H586Q593 222 586 244z" fill="#b9793c"/>
<path d="M552 212H588M552 232H588"/>""",
).svg
