"""The Egyptian tomb that Ratscrew is played in. Its rat calls the chances."""

from rig.api import CardTable

_LINE = 'stroke="#2a1a1f" stroke-width="2.5" stroke-linejoin="round"'
_GLYPHS = (
    "M0 10q11-11 22 0q-11 9-22 0M11 8v4M8 15l-3 8M14 15q3 8 9 5",
    "M11 11q-10-12 0-12t0 12v14M3 13h16",
    "M0 6l4-4 4 4 4-4 4 4 4-4M0 14l4-4 4 4 4-4 4 4 4-4M0 22l4-4 4 4 4-4 4 4 4-4",
    "M2 5l5-3q6-1 6 6l9 11H12q-6-3-5-13M12 19v6h-4",
    "M1 23L11 3l10 20z",
)


def _walls() -> str:
    blocks = "".join(
        f"M-80 {y}h960" + "".join(f"M{x + y % 56 * 1.3:.0f} {y}v28" for x in range(-80, 880, 72))
        for y in range(-56, 140, 28)
    )
    flags = "".join(f"M{400 + x} 140L{400 + x * 3} 540" for x in range(-520, 521, 80))
    return (
        '<rect x="-80" y="-60" width="960" height="200" fill="#9a6534"/>'
        f'<path d="{blocks}" stroke="#774820" stroke-width="2"/>'
        '<rect x="-80" y="140" width="960" height="400" fill="#c8944f"/>'
        f'<path d="{flags}M-80 172h960M-80 222h960M-80 296h960M-80 400h960" '
        'stroke="#a06f35" stroke-width="2.5"/>'
        '<path d="M-80 140h960v14H-80z" opacity=".2"/>'
        f'<path d="M-84 122h968v18H-84z" fill="#1d7a8c" {_LINE}/>'
        '<path d="M-80 131h960" stroke="#ffb703" stroke-width="8" stroke-dasharray="8 16"/>'
    )


def _writing(x: int, count: int) -> str:
    marks = "".join(
        f'<path d="{_GLYPHS[(x + at) % len(_GLYPHS)]}" transform="translate({x + 9 + at * 31} 70)"/>'
        for at in range(count)
    )
    return (
        f'<rect x="{x}" y="60" width="{count * 31 + 10}" height="44" rx="20" fill="#e3b56b" {_LINE}/>'
        f'<g fill="none" stroke="#7a2e1c" stroke-width="2.6" stroke-linecap="round">{marks}</g>'
    )


def _pillar(x: int) -> str:
    return (
        f'<g transform="translate({x} 0)"><g {_LINE}><path d="M-19 -60h38v206h-38z" fill="#dcae68"/>'
        '<path d="M-30 22h60l-11 24h-38z" fill="#2f9c7a"/><path d="M-25 136h50v14h-50z" fill="#b98545"/></g>'
        '<circle cy="72" r="34" fill="#ffd93c" opacity=".22"/>'
        '<path d="M-9 86q-9-13 2-24q1 6 4 6q0-12 8-18q0 13 6 18q5 9-2 18z" fill="#ff7a1f"/>'
        '<path d="M-5 86q-3-9 5-16q8 9 5 16z" fill="#ffe66b"/>'
        f'<path d="M-14 86h28l-10 12v22h-8V98z" fill="#4b3a35" {_LINE}/></g>'
    )


_RAT = (
    f'<g {_LINE}><path d="M368 120V66q32-34 64 0v54z" fill="#2b1715"/>'
    '<circle cx="386" cy="68" r="10" fill="#f59aa8"/><circle cx="418" cy="68" r="10" fill="#f59aa8"/>'
    '<path d="M388 70h28l10 42h-48z" fill="#ffb703"/>'
    '<path d="M383 90h8M381 100h12M413 90h8M411 100h12" stroke="#1d5c9c" stroke-width="4"/>'
    '<path d="M402 72q17 0 14 17q-4 14-20 15l-20-6q10-8 12-16q3-10 14-10z" fill="#e9e3dd"/>'
    '<path d="M392 72l-2-13 7 5 5-9 5 9 7-5-2 13z" fill="#ffd93c"/></g>'
    '<circle cx="376" cy="97" r="4" fill="#f0677e"/>'
    '<circle cx="394" cy="86" r="2.8"/><circle cx="406" cy="86" r="2.8"/>'
)

_HOURGLASS = (
    f'<g {_LINE}><rect x="456" y="58" width="140" height="48" rx="10" fill="#3a2118"/>'
    '<path d="M469 67h22q0 11-8 15q8 4 8 15h-22q0-11 8-15q-8-4-8-15z" fill="#bfe6ee"/></g>'
    '<path d="M474 73h12l-6 8zM472 96l8-8 8 8z" fill="#ff9d1f"/>'
    '<path d="M467 66h26M467 98h26" stroke="#ffb703" stroke-width="4" stroke-linecap="round"/>'
)

_TREASURE = (
    f'<g {_LINE}><path d="M-30 372q-26-44 4-62l-6-12h40l-6 12q30 18 4 62z" fill="#c4562f"/>'
    '<path d="M794 372q-26-44 4-62l-6-12h40l-6 12q30 18 4 62z" fill="#1d7a8c"/></g>'
)

TOMB = CardTable.scenery(
    _walls()
    + _writing(204, 4)
    + _writing(34, 2)
    + _writing(692, 2)
    + "".join(map(_pillar, (-30, 156, 644, 830)))
    + _RAT
    + _HOURGLASS
    + _TREASURE,
    "#7a2220",
    "#bd4530",
    "#e0a52e",
)
