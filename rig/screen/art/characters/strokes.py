"""The marks that every character is drawn with: inked shapes, lit from the upper left."""

import re

from rig.screen.art.palette import INK, mix

WHITE = "#ffffff"
SKIN = "#5c1a00"  # stands for the character's own colour, until `coloured`
DEEP = "#5c1a01"  # a darker shade of it
PALE = "#5c1a02"  # a lighter one
_SHADOW = "#4a1d6e"


def _fill(colour: str, flat: bool) -> str:
    return f'fill="{colour}" stroke="none"' if flat else f'fill="url(#lit{colour[1:]})"'


def shape(path: str, colour: str = SKIN) -> str:
    """Outlined and shaded."""
    return f'<path d="{path}" {_fill(colour, False)}/>'


def patch(path: str, colour: str, opacity: float = 1) -> str:
    """Flat, with no outline."""
    return f'<path d="{path}" {_fill(colour, True)} opacity="{opacity}"/>'


def inked(path: str, colour: str, width: float = 3) -> str:
    """Flat, with a thin outline."""
    return f'<path d="{path}" fill="{colour}" stroke-width="{width}"/>'


def line(path: str, width: float = 3, colour: str = INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def hose(path: str, width: float, colour: str = SKIN, ink: float = 4.2) -> str:
    """A thick outlined line, such as a limb."""
    return line(path, width + 2 * ink) + line(path, width, colour)


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    """A path, from its centre and radii."""
    arc = f"a{across:.1f} {down or across:.1f} 0 1 0"
    return f"M{x - across:.1f} {y:.1f}{arc} {2 * across:.1f} 0{arc} {-2 * across:.1f} 0z"


def gleam(path: str) -> str:
    return f'<path d="{path}" fill="none" stroke="{WHITE}" stroke-width="3.6" opacity=".65"/>'


def placed(drawing: str, transform: str) -> str:
    return f'<g transform="{transform}">{drawing}</g>'


def paired(drawing: str) -> str:
    """It, and its reflection about x = 50."""
    return drawing + placed(drawing, "matrix(-1 0 0 1 100 0)")


def coloured(drawing: str, colour: str) -> str:
    """A finished drawing, in a character's colour and with the gradients that it names."""
    shades = {SKIN: colour, DEEP: mix(colour, _SHADOW, 0.3), PALE: mix(colour, "#fffaf0", 0.66)}
    for stand_in, shade in shades.items():
        drawing = drawing.replace(stand_in[1:], shade[1:])
    lights = "".join(_light(f"#{digits}") for digits in set(re.findall(r"#lit(\w{6})", drawing)))
    return f'<defs>{lights}</defs><g stroke="{INK}" stroke-width="4.2">{drawing}</g>'


def _light(colour: str) -> str:
    """The abrupt last step makes a crescent of shadow, for which SDL has no clipping."""
    shadow = mix(colour, _SHADOW, 0.2)
    stops = ((0, mix(colour, WHITE, 0.3)), (0.55, colour), (0.93, colour), (0.96, shadow), (1, shadow))
    return (
        f'<radialGradient id="lit{colour[1:]}" cx="43%" cy="36%" r="55%">'
        + "".join(f'<stop offset="{at}" stop-color="{shade}"/>' for at, shade in stops)
        + "</radialGradient>"
    )


def washed(drawing: str, wash: str, share: float) -> str:
    """With every colour but the ink moved towards `wash`."""
    return re.sub(r"#[0-9a-f]{6}", lambda m: INK if m[0] == INK else mix(m[0], wash, share), drawing)
