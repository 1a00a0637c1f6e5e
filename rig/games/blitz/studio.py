"""The game-show studio that Snap Blitz is played in. Its loudspeaker does the calling."""

from rig.api import CardTable

_LINE = 'stroke="#1c0b38" stroke-width="2.5" stroke-linejoin="round"'
_BOLT = "M22 0L0 38h14L8 68l30-42H23z"


def _set() -> str:
    rays = "".join(f"M400 170L{x} -60h{60 + abs(x - 370) // 5}z" for x in range(-1430, 2200, 200))
    tiles = "".join(
        f"M{400 + x * near:.0f} {top}h{70 * near:.0f}L{400 + (x + 70) * far:.0f} {bottom}h{-70 * far:.0f}z"
        for row, (top, bottom) in enumerate(((140, 176), (176, 228), (228, 302), (302, 408), (408, 540)))
        for near, far in [(1 + (top - 140) / 200, 1 + (bottom - 140) / 200)]
        for x in range(-560 + row % 2 * 70, 560, 140)
    )
    bulbs = "".join(f'<circle cx="{x}" cy="131" r="4.5"/>' for x in range(-68, 880, 24))
    return (
        '<rect x="-80" y="-60" width="960" height="200" fill="#45188a"/>'
        f'<path d="{rays}" fill="#6a2cc0"/>'
        '<rect x="-80" y="140" width="960" height="400" fill="#2a1359"/>'
        f'<path d="{tiles}" fill="#4a2494"/>'
        f'<path d="M-84 121h968v20H-84z" fill="#e0409f" {_LINE}/><g fill="#fff3b0">{bulbs}</g>'
        '<path d="M70 40L-20 330q110 40 230 0zM730 40l90 290q-110 40-230 0z" fill="#fff3b0" opacity=".13"/>'
    )


def _speaker(x: int) -> str:
    return (
        f'<g transform="translate({x} 44)" {_LINE}><rect x="-30" width="60" height="104" rx="7" '
        'fill="#2b2a45"/>'
        '<circle cy="26" r="14" fill="#44e0e8"/><circle cy="26" r="5" fill="#2b2a45"/>'
        '<circle cy="71" r="22" fill="#ff7ad9"/><circle cy="71" r="9" fill="#2b2a45"/></g>'
    )


def _bolts() -> str:
    return "".join(
        f'<path d="{_BOLT}" transform="translate({x} 50) rotate({turn})" fill="{colour}" {_LINE}/>'
        for x, turn, colour in (
            (140, -6, "#44e0e8"),
            (215, 8, "#ffe14d"),
            (290, -6, "#ff7ad9"),
            (630, 8, "#ffe14d"),
        )
    )


_LOUDSPEAKER = (
    f'<g {_LINE}><path d="M410 -60h8V66h-8z" fill="#8d94ab"/>'
    '<rect x="404" y="60" width="28" height="26" rx="9" fill="#ffe14d"/>'
    '<path d="M408 64L372 62l12 46 26-24z" fill="#ff5d5d"/>'
    '<ellipse cx="378" cy="85" rx="9" ry="24" transform="rotate(-15 378 85)" fill="#7c1022"/></g>'
)

_CLOCK = (
    f'<g {_LINE}><rect x="456" y="58" width="140" height="48" rx="24" fill="#1c0b38" stroke="#44e0e8"/>'
    '<path d="M478 63h8v7h-8z" fill="#ffe14d"/><circle cx="482" cy="84" r="14" fill="#fff"/>'
    '<path d="M482 75v9l6 4" fill="none"/></g>'
)

STUDIO = CardTable.scenery(
    _set() + _speaker(52) + _speaker(748) + _bolts() + _LOUDSPEAKER + _CLOCK, "#171d5c", "#2f49b8", "#ffd23c"
)
