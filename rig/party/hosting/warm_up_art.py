"""The running track on which players warm up and head starts are agreed."""

from rig.api.scene import Look

_INK = "#22203a"


def _svg(shapes: str, box: str = "0 0 100 100") -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{shapes}</svg>'


def _medal(colour: str, mark: str) -> str:
    return _svg(
        f'<circle cx="50" cy="53" r="45" fill="{_INK}"/>'
        f'<circle cx="50" cy="48" r="44" fill="{colour}" stroke="#ffffff" stroke-width="5"/>'
        f'<path d="{mark}" fill="none" stroke="#ffffff" stroke-width="12" stroke-linecap="round"'
        ' stroke-linejoin="round"/>'
    )


def _light(colour: str, shine: str, mark: str) -> str:
    return _svg(
        f'<circle cx="50" cy="50" r="48" fill="{_INK}"/><circle cx="50" cy="50" r="41" fill="{colour}"'
        f' stroke="{shine}" stroke-width="3"/>{mark}'
    )


def _cloud(x: int, y: int) -> str:
    return f'<path d="M{x} {y}h96a17 17 0 0 0-10-30 30 30 0 0 0-56-8 21 21 0 0 0-30 38z" fill="#ffffff"/>'


def _bunting() -> str:
    colours = ("#ff6b6b", "#ffd43b", "#ffffff", "#51cf66", "#cc5de8")
    flags = (
        f'<path d="M{x} 196h26l-13 22z" fill="{colours[at % len(colours)]}"/>'
        for at, x in enumerate(range(-80, 880, 34))
    )
    return f'<path d="M-80 196h960" stroke="#ffffff" stroke-width="3"/>{"".join(flags)}'


_TREES = "".join(
    f'<circle cx="{x}" cy="{206 - x * 7 % 22}" r="{38 + x * 3 % 14}"'
    f' fill="{"#2f8f55" if x % 140 else "#267a49"}"/>'
    for x in range(-70, 900, 70)
)
_TRACK = _svg(
    '<rect x="-80" y="-60" width="960" height="300" fill="#3f93dc"/>'
    '<rect x="-80" y="120" width="960" height="120" fill="#62aeea"/>'
    f"{_cloud(-24, 140)}{_cloud(730, 76)}{_TREES}"
    f'<rect x="-80" y="214" width="960" height="40" fill="#57b85f"/>{_bunting()}'
    '<rect x="-80" y="246" width="960" height="300" fill="#b8503a"/>'
    '<path d="M-80 248h960M-80 280h960M-80 318h960M-80 362h960" stroke="#f3d9c8" stroke-width="3"/>'
    '<rect x="-80" y="364" width="960" height="180" fill="#1d4a35"/>',
    "-80 -60 960 600",
)

LOOK = Look("#1d4f7c", "#ffd43b", scenery=_TRACK)

ANSWERS = (
    _medal("#2fae55", "M28 50l15 16 29-34"),
    _medal("#f0a020", "M50 26v42M32 52l18 18 18-18"),
    _medal("#7b8494", "M34 32l32 32M66 32L34 64"),
)
POST = _svg(
    f'<rect x="44" width="12" height="94" fill="#e9edf5" stroke="{_INK}" stroke-width="3"/>'
    f'<rect x="32" y="88" width="36" height="10" rx="4" fill="#8b94a7" stroke="{_INK}" stroke-width="3"/>'
)
BUTTON = _light(
    "#fff3d1", "#ffffff", '<circle cx="50" cy="50" r="31" fill="#ffe08a" stroke="#e0a526" stroke-width="3"/>'
)
RED_LIGHT = _light(
    "#8f2730", "#b8434b", '<path d="M30 50h40" stroke="#f3d9c8" stroke-width="12" stroke-linecap="round"/>'
)
GREEN_LIGHT = _light("#35d862", "#d5ffe0", '<path d="M58 16L28 55h18l-5 29 31-41H53z" fill="#ffffff"/>')
