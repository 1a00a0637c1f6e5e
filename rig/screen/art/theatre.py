"""The scenery of a game that has none of its own: a little theatre, in the game's colours.

It is dark and calm in the middle, where the game's words and pictures go.
"""

from functools import lru_cache

from rig.screen.art.palette import CREAM, mix
from rig.screen.art.shapes import downward, outward, paint, star

_FLOOR = 276
_VELVET = "#8f1630"
_STARS = ((150, 84, 7), (232, 150, 4), (118, 196, 5), (318, 66, 4), (196, 232, 3))


@lru_cache(maxsize=8)
def theatre(felt: str, accent: str) -> str:
    side = _beam(accent) + _stars(accent) + _curtain()
    return (
        '<svg viewBox="-80 -60 960 600">'
        + outward("wall", 400, 210, 470, mix(felt, "#ffffff", 0.1), felt, mix(felt, "#000008", 0.7))
        + downward("beam", -20, _FLOOR, CREAM + "38", CREAM + "04")
        + downward("velvet", -60, 350, mix(_VELVET, "#000000", 0.55), _VELVET, mix(_VELVET, "#000000", 0.3))
        + '<rect x="-80" y="-60" width="960" height="600" fill="url(#wall)"/>'
        + _boards()
        + f'{side}<g transform="translate(800 0) scale(-1 1)">{side}</g>'
        + _pelmet()
        + "</svg>"
    )


def _boards() -> str:
    joints = "".join(f"M{400 + n * 52} {_FLOOR}L{400 + n * 190} 540" for n in range(-9, 10))
    return (
        downward("boards", _FLOOR, 420, "#3d2213", "#7a4726", "#59301a")
        + f'<rect x="-80" y="{_FLOOR}" width="960" height="222" fill="url(#boards)"/>'
        + f'<path d="{joints}" fill="none" stroke-width="1.6" {paint("stroke", "#1d0e0690")}/>'
        + f'<ellipse cx="400" cy="346" rx="300" ry="22" {paint("fill", CREAM + "1c")}/>'
    )


def _beam(accent: str) -> str:
    return (
        f'<path d="M78 -20H104L520 {_FLOOR}H190Z" fill="url(#beam)"/>'
        f'<ellipse cx="86" cy="350" rx="84" ry="15" {paint("fill", accent + "26")}/>'
    )


def _stars(accent: str) -> str:
    shapes = "".join(star(4, size, size * 0.36, x, y) for x, y, size in _STARS)
    return f'<path d="{shapes}" {paint("fill", accent + "60")}/>'


def _curtain() -> str:
    folds = "".join(
        f"M{x} -60C{x} 60 {x * 0.6 - 10} 150 {x * 0.25 - 8} 205Q{x * 0.4 - 4} 270 {x * 0.45} 338"
        for x in (-50, -20, 10, 40)
    )
    return (
        '<path d="M-80 -60H66C66 70 44 160 14 205Q30 270 36 340Q-20 348 -80 340Z" fill="url(#velvet)" '
        'stroke="#2a0510" stroke-width="2"/>'
        f'<path d="{folds}" fill="none" stroke-width="5" {paint("stroke", "#2a051068")}/>'
        '<path d="M-80 196Q-24 222 16 203" fill="none" stroke="#d9a441" stroke-width="7" '
        'stroke-linecap="round"/>'
    )


def _pelmet() -> str:
    swags = "q40 22 80 0" * 12
    return (
        f'<path d="M-80 2{swags}V-60H-80Z" fill="{mix(_VELVET, "#000000", 0.25)}"/>'
        f'<path d="M-80 2{swags}" fill="none" stroke-width="2.5" {paint("stroke", "#d9a441b0")}/>'
    )
