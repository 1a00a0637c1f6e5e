"""The dining car of the night train that Switch is played in, and the things on its table."""

from functools import cache

from rig.api import SUIT_NAMES, Picture, sketch

_LINE = 'stroke="#1a1424" stroke-width="2.5" stroke-linejoin="round"'
_SUITS = {
    "H": ("#d5222f", "M30 47C10 33 10 17 21 16q7 0 9 7q2-7 9-7c11 1 11 17-9 31z"),
    "D": ("#d5222f", "M30 11l15 19-15 19-15-19z"),
    "S": ("#1b1d26", "M30 11C10 26 11 39 21 39q5 0 7-3q-1 7-5 11h14q-4-4-5-11q2 3 7 3c10 0 11-13-9-28z"),
    "C": ("#1b1d26", "M25 27a8.5 8.5 0 1 1 10 0a8.5 8.5 0 1 1-3 10q1 6 5 10H23q4-4 5-10a8.5 8.5 0 1 1-3-10z"),
}


def _svg(view_box: str, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{body}</svg>'


def _night() -> str:
    stars = "".join(
        f'<circle cx="{at * 83 % 960 - 80}" cy="{44 + at * 17 % 34}" r="1.3"/>' for at in range(46)
    )
    firs = "".join(f"M{at * 137 % 960 - 80} 104l9-27 9 27z" for at in range(22))
    return (
        '<rect x="-80" y="-60" width="960" height="200" fill="#24357f"/>'
        f'<g fill="#fff3c4">{stars}<circle cx="538" cy="60" r="12"/></g>'
        '<path d="M-80 104V84l70-22 80 26 110-30 100 32 90-24 110 26 130-32 100 28 80-20 90 22v14z" '
        'fill="#4a5fae"/>'
        f'<path d="{firs}" fill="#142a4a"/>'
    )


def _wall() -> str:
    """Its windows are holes."""
    lefts = range(-80, 880, 192)
    holes = "".join(f"M{x + 44} 36h104q18 0 18 18v50H{x + 26}V54q0-18 18-18z" for x in lefts)
    curtains = "".join(
        f'<path d="M{x + side * 22} 32h{side * 26}q0 30 {-side * 18} 46'
        f'q{side * 8} 12 {side * 6} 28h{-side * 14}z"/>'
        for x in range(-80, 881, 192)
        for side in (-1, 1)
    )
    lamps = "".join(
        f'<circle cx="{x}" cy="64" r="22" fill="#ffd93c" opacity=".25"/>'
        f'<path d="M{x - 2} 70h4v16h-4z" fill="#e0a52e"/>'
        f'<path d="M{x - 6} 54h12l6 18h-24z" fill="#ffe9a3" {_LINE}/>'
        for x in lefts
    )
    buttons = "".join(f'<circle cx="{x}" cy="111" r="2.2"/>' for x in range(-64, 880, 32))
    return (
        f'<path d="M-80 -60h960v200H-80z{holes}" fill="#5c2c1c" fill-rule="evenodd"/>'
        f'<path d="{holes}" fill="none" stroke="#e0a52e" stroke-width="4"/>'
        f'<g fill="#2f8a6b" {_LINE}>{curtains}</g>{lamps}'
        f'<path d="M-84 -64h968v96H-84z" fill="#2c1610" {_LINE}/>'
        f'<path d="M-84 100h968v40H-84z" fill="#a82a3a" {_LINE}/><g fill="#611425">{buttons}</g>'
    )


_TABLE = (
    '<radialGradient id="baize" gradientUnits="userSpaceOnUse" cx="400" cy="230" r="480">'
    '<stop offset="0" stop-color="#2466b0"/><stop offset="1" stop-color="#102f5c"/></radialGradient>'
    '<rect x="-80" y="126" width="960" height="414" fill="url(#baize)"/>'
    '<path d="M-80 134h960v8H-80z" opacity=".25"/>'
    '<path d="M-40 540L4 164q4-16 20-16h752q16 0 20 16l44 376" fill="none" stroke="#ffe9a8" '
    'stroke-width="1.6" stroke-dasharray="7 5" opacity=".35"/>'
)

CARRIAGE = _svg("-80 -60 960 600", _night() + _wall() + _TABLE)

LAMPLIGHT = Picture(
    _svg(
        "0 0 130 96",
        '<path d="M48 0h34l48 96H0z" fill="#ffe66b" opacity=".4"/>'
        '<path d="M54 0h22l32 96H22z" fill="#fff8d0" opacity=".45"/>',
    ),
    "whose turn it is",
)

TEA = Picture(
    _svg(
        "0 0 80 74",
        f'<g {_LINE}><ellipse cx="38" cy="60" rx="35" ry="11" fill="#f7f3ea"/>'
        '<path d="M58 32q19-2 15 11t-19 8" fill="none" stroke="#f7f3ea" stroke-width="5"/>'
        '<path d="M14 28q0 34 24 34t24-34z" fill="#f7f3ea"/>'
        '<ellipse cx="38" cy="28" rx="24" ry="7" fill="#a8622c"/></g>'
        '<path d="M18 42q20 9 40 0" fill="none" stroke="#d5222f" stroke-width="4"/>'
        '<path d="M31 18q-5-5 0-8t0-8M45 18q-5-5 0-8t0-8" fill="none" '
        'stroke="#fff" stroke-width="2.5" opacity=".5"/>',
    ),
    "a cup of tea",
)

BISCUITS = Picture(
    _svg(
        "0 0 100 56",
        f'<g {_LINE}><ellipse cx="50" cy="34" rx="47" ry="19" fill="#f7f3ea"/><g fill="#e3a857">'
        '<ellipse cx="34" cy="32" rx="19" ry="11"/><ellipse cx="66" cy="34" rx="19" ry="11"/>'
        '<ellipse cx="51" cy="20" rx="19" ry="11"/></g></g>'
        '<path d="M43 18h1M53 15h1M58 22h1M48 24h1M26 33h1M35 37h1M63 38h1M74 34h1" stroke="#4a2616" '
        'stroke-width="4" stroke-linecap="round"/>',
    ),
    "a plate of biscuits",
)


@cache
def table_edge(arrows: bool) -> Picture:
    """It hides the characters' feet. Its arrows point to the right."""
    chevrons = "".join(f"M{x} 6l7 5-7 5" for x in range(12, 960, 24)) if arrows else "M0 11h960"
    body = (
        f'<path d="M-4 2h968v18H-4z" fill="#8a4a26" {_LINE}/>'
        f'<path d="{chevrons}" fill="none" stroke="#ffc93c" stroke-width="3" stroke-linecap="round"/>'
    )
    return Picture(_svg("0 0 960 22", body), "the table's edge")


@cache
def fan(count: int) -> Picture:
    """That many cards, face down."""
    step = min(16, 110 / max(count, 1))
    backs = "".join(
        f'<g transform="rotate({step * (at - (count - 1) / 2):.1f} 40 52)">'
        '<rect x="29" y="4" width="22" height="32" rx="3" fill="#fff" stroke="#1a1424" stroke-width="1.2"/>'
        '<rect x="31.5" y="6.5" width="17" height="27" rx="1.5" fill="#c22836"/>'
        '<circle cx="40" cy="20" r="4" fill="#ffc93c"/></g>'
        for at in range(count)
    )
    return Picture(_svg("-10 0 100 54", backs), f"{count} face down")


@cache
def suit_token(suit: str) -> Picture:
    colour, shape = _SUITS[suit]
    body = (
        f'<circle cx="30" cy="30" r="28.5" fill="#ffc93c" {_LINE}/>'
        '<circle cx="30" cy="30" r="23.5" fill="#fffaf0"/>'
        f'<path d="{shape}" fill="{colour}"/>'
    )
    return Picture(_svg("0 0 60 60", body), SUIT_NAMES[suit])


_BASE = '<rect x="6" y="35" width="88" height="13" rx="5" fill="#d5dbe8"/>'
BUTTON = sketch("Button", "0 0 100 50", '<path d="M16 38a34 32 0 0 1 68 0z" fill="#ff4d5a"/>', _BASE)
BUTTON_DOWN = sketch("Button", "0 0 100 50", '<path d="M16 38a34 16 0 0 1 68 0z" fill="#ffd43b"/>', _BASE)
GLOVE = sketch(
    "Hand",
    "0 0 110 56",
    """<path d="M92 12Q70 4 56 4Q40 3 42 12L54 17H16Q4 18 5 25Q6 30 14 30Q2 32 4 38Q6 43 16 42Q10 52 24 52H70
Q84 52 92 44z" fill="#ffffff"/><path d="M14 30H40M16 42H42" fill="none"/>
<rect x="88" y="7" width="18" height="42" rx="6" fill="#3f8cff"/>""",
)
POINTER = sketch("Pointer", "0 0 60 50", '<path d="M20 4H40V22H54L30 46L6 22H20z" fill="#ffd43b"/>')
