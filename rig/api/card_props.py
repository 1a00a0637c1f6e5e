"""The drawings that `CardTable` uses. A prop's box is in the units of the size at which it is shown."""

from rig.api.scene import Picture

_INK = "#2a1a1f"


def svg(view_box: str, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{body}</svg>'


# It keeps a title easy to read, whatever is on the wall.
CEILING_SHADE = (
    '<linearGradient id="shade" gradientUnits="userSpaceOnUse" x1="0" y1="26" x2="0" y2="66">'
    '<stop offset="0" stop-color="#120a14" stop-opacity=".72"/>'
    '<stop offset="1" stop-color="#120a14" stop-opacity="0"/></linearGradient>'
    '<rect x="-80" y="-60" width="960" height="126" fill="url(#shade)"/>'
)


def oval_table(cloth: str, lit: str, wood: str) -> str:
    """For scenery: its shadow, its legs, its edge and its cloth."""

    def oval(y: int, rx: int, ry: int, paint: str) -> str:
        return f'<ellipse cx="400" cy="{y}" rx="{rx}" ry="{ry}" {paint}/>'

    edge = f'fill="{wood}" stroke="{_INK}" stroke-width="3"'
    return (
        '<radialGradient id="cloth" gradientUnits="userSpaceOnUse" cx="400" cy="215" r="250">'
        f'<stop offset="0" stop-color="{lit}"/><stop offset="1" stop-color="{cloth}"/></radialGradient>'
        + oval(300, 250, 100, 'fill="#000" opacity=".28"')
        + f'<path d="M232 300l-10 92h26l18-92zM568 300l10 92h-26l-18-92z" {edge}/>'
        + oval(243, 244, 116, edge)
        + oval(243, 243, 115, 'fill="#000" opacity=".35"')
        + oval(228, 244, 116, edge)
        + oval(227, 237, 110, 'fill="none" stroke="#fff" stroke-width="2" opacity=".25"')
        + oval(228, 227, 103, f'fill="url(#cloth)" stroke="{_INK}" stroke-width="2.5"')
        + oval(
            228,
            213,
            92,
            'fill="none" stroke="#ffe9a8" stroke-width="1.6" stroke-dasharray="7 5" opacity=".5"',
        )
    )


def _roundel(colour: str, strokes: str, name: str) -> Picture:
    body = (
        f'<circle cx="25" cy="25" r="23.5" fill="{_INK}"/>'
        f'<circle cx="25" cy="25" r="20" fill="{colour}" stroke="#fff" stroke-width="2.5"/>'
        f'<path d="{strokes}" fill="none" stroke="#fff" stroke-width="5.5" stroke-linecap="round" '
        'stroke-linejoin="round"/>'
    )
    return Picture(svg("0 0 50 50", body), name)


TICK = _roundel("#1fa85a", "M14.5 26l7 7 14-15", "right")
CROSS = _roundel("#e0313f", "M17 17l16 16M33 17L17 33", "wrong")

_BUBBLE = "M30 34h74Q120 28 146 5q0 18-6 30q22 4 22 27v128q0 26-26 26H30q-26 0-26-26V60q0-26 26-26z"
BUBBLE = Picture(
    svg(
        "0 0 170 224",
        f'<path d="{_BUBBLE}" transform="translate(4 6)" opacity=".3"/>'
        f'<path d="{_BUBBLE}" fill="#ffe9a3" stroke="{_INK}" stroke-width="4" stroke-linejoin="round"/>'
        '<path d="M13 78V61q0-18 18-18" fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round"/>',
    ),
    "a speech bubble",
)

_PALM = "M70 28V14M76 24V10M82 24V11M88 28V16M70 30l-7-6M70 26v4q9 13 18 0v-4M76 28h6"
POSTER = Picture(
    svg(
        "0 0 156 210",
        '<rect x="7" y="33" width="148" height="176" rx="14" opacity=".3"/>'
        f'<g stroke="{_INK}" stroke-width="3"><rect x="2" y="26" width="148" height="176" rx="14" '
        'fill="#d9a04a"/>'
        '<rect x="9" y="33" width="134" height="162" rx="8" fill="#232a3d"/>'
        '<circle cx="76" cy="25" r="23" fill="#1fa85a"/></g>'
        f'<path d="{_PALM}" fill="#fff" stroke="#fff" stroke-width="5" stroke-linecap="round"/>',
    ),
    "what to slap",
)

PLACE = Picture(
    svg(
        "0 0 100 140",
        '<rect x="3" y="3" width="94" height="134" rx="9" fill-opacity=".16" stroke="#ffe9a8" '
        'stroke-opacity=".6" stroke-width="2" stroke-dasharray="7 5"/>'
        '<path d="M50 46l17 24-17 24-17-24z" fill="#ffe9a8" opacity=".3"/>',
    ),
    "the place for the pile",
)

SPOTLIGHT = Picture(
    svg(
        "0 0 100 30",
        '<ellipse cx="50" cy="15" rx="49" ry="14.5" fill="#ffe66b" opacity=".4"/>'
        '<ellipse cx="50" cy="15" rx="41" ry="11" fill="#fff3b0" stroke="#ffc93c" stroke-width="2.5"/>',
    ),
    "whose turn it is",
)

BURST = Picture(
    svg(
        "0 0 100 100",
        '<path d="M50 2l8 23 17-15-3 23 24-3-17 17 19 13-23 4 10 21-21-10-5 23-11-21-16 17 1-24-24 3 17-18'
        'L3 43l23-4-11-21 22 9z" fill="#ffd93c" stroke="#ff8a1f" stroke-width="2" stroke-linejoin="round"/>',
    ),
    "a slap",
)
