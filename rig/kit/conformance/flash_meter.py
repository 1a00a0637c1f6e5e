"""Counts flashes in a run of pictures, after WCAG 2.3.1.

A flash is a rise and a fall of a tenth in luminance, where the darker is below 0.8, or a change to and from
a saturated red. More than three in a second are too many, if they fill a quarter of what the eye takes in at
once. That is a third of the screen's width and height.
"""

from collections import deque
from functools import lru_cache
from typing import TYPE_CHECKING

from rig.party.inputs import SECOND

if TYPE_CHECKING:
    from pygame import Surface

MOST_FLASHES = 3
ACROSS, DOWN = 40, 24  # cells, within each of which the light is averaged

_LINEAR = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (n / 255 for n in range(256))]
_FIELD = ACROSS // 3, DOWN // 3
_LIGHT_STEP, _BRIGHT = 0.1, 0.8
_RED_STEP, _SATURATED = 20 / 320, 0.8


@lru_cache(maxsize=2**16)
def _levels(pixel: int) -> tuple[float, float]:
    """Its luminance and its redness. All that is bright is as good as the same."""
    red, green, blue = _LINEAR[pixel & 255], _LINEAR[pixel >> 8 & 255], _LINEAR[pixel >> 16 & 255]
    redness = red - green - blue if red >= _SATURATED * (red + green + blue) else 0
    return min(0.2126 * red + 0.7152 * green + 0.0722 * blue, _BRIGHT + _LIGHT_STEP), redness


class _Swings:
    """When one cell's level has turned from rising to falling, or back, by at least `step`."""

    __slots__ = ("_high", "_low", "_rising", "_step", "_times")

    def __init__(self, level: float, step: float) -> None:
        self._low = self._high = level
        self._step = step
        self._rising: bool | None = None
        self._times: deque[int] = deque(maxlen=2 * MOST_FLASHES + 1)

    def too_many(self, level: float, now_ns: int) -> bool:
        if level > self._high:
            self._high = level
        elif level < self._low:
            self._low = level
        if self._rising is not True and level - self._low > self._step:
            self._rising = True
        elif self._rising is not False and self._high - level > self._step:
            self._rising = False
        else:
            return False
        self._low = self._high = level
        self._times.append(now_ns)
        return len(self._times) == self._times.maxlen and now_ns - self._times[0] < SECOND


class FlashMeter:
    def __init__(self) -> None:
        self._pixels: list[int] = []
        self._cells: list[tuple[_Swings, _Swings]] = []
        self._flashing_ns: dict[int, int] = {}  # when each cell last flashed once too often

    def too_many(self, picture: "Surface", now_ns: int) -> bool:
        """Takes the next picture."""
        import pygame

        small = pygame.image.tobytes(pygame.transform.smoothscale(picture, (ACROSS, DOWN)), "RGBX")
        before, self._pixels = self._pixels, memoryview(small).cast("I").tolist()
        if not before:
            levels = map(_levels, self._pixels)
            self._cells = [(_Swings(light, _LIGHT_STEP), _Swings(red, _RED_STEP)) for light, red in levels]
        worse = False
        for cell, (was, pixel) in enumerate(zip(before, self._pixels, strict=False)):
            if was != pixel:
                (light, red), (light_swings, red_swings) = _levels(pixel), self._cells[cell]
                if light_swings.too_many(light, now_ns) | red_swings.too_many(red, now_ns):
                    self._flashing_ns[cell], worse = now_ns, True
        return worse and self._fills_a_quarter(now_ns)

    def _fills_a_quarter(self, now_ns: int) -> bool:
        lately_ns = now_ns - SECOND // (2 * MOST_FLASHES)
        cells = [divmod(cell, ACROSS) for cell, ns in self._flashing_ns.items() if ns >= lately_ns]
        (width, height), quarter = _FIELD, _FIELD[0] * _FIELD[1] / 4
        return len(cells) > quarter and any(
            sum(top <= y < top + height and left <= x < left + width for y, x in cells) > quarter
            for top in {y for y, _ in cells}
            for left in {x for _, x in cells}
        )
