"""Colours for the Linux console, where backgrounds are dark, yellow is brown and bold black is grey."""

from functools import cache

from rich.color import Color
from rich.style import Style

Rgb = tuple[int, int, int]

# The kernel's default palette, by colour number.
PALETTE: tuple[Rgb, ...] = (
    *((0, 0, 0), (170, 0, 0), (0, 170, 0), (170, 85, 0)),
    *((0, 0, 170), (170, 0, 170), (0, 170, 170), (170, 170, 170)),
    *((85, 85, 85), (255, 85, 85), (85, 255, 85), (255, 255, 85)),
    *((85, 85, 255), (255, 85, 255), (85, 255, 255), (255, 255, 255)),
)
LEAST_CONTRAST = 3.0  # WCAG's figure for large text
_BLACK, _BROWN, _GREY = 0, 3, 7


def contrast(one: Rgb, other: Rgb) -> float:
    """As WCAG defines it, with a plain gamma."""

    def luminance(colour: Rgb) -> float:
        red, green, blue = (float((part / 255) ** 2.2) for part in colour)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@cache
def for_console(style: Style) -> Style:
    """The nearest colours that can be read. Bold and italic go, since the console shows them as colours."""
    red, green, blue = (part > 150 for part in (style.bgcolor or Color.from_ansi(_BLACK)).get_truecolor())
    ground = red + 2 * green + 4 * blue
    ground = _GREY if ground == _BROWN else ground
    wanted = (style.color or Color.from_ansi(_GREY)).get_truecolor()
    ink = min(
        (
            number
            for number, colour in enumerate(PALETTE)
            if contrast(colour, PALETTE[ground]) >= LEAST_CONTRAST
        ),
        key=lambda number: sum((a - b) ** 2 for a, b in zip(PALETTE[number], wanted, strict=True)),
    )
    return Style(color=Color.from_ansi(ink), bgcolor=Color.from_ansi(ground))
