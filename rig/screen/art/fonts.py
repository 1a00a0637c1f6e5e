"""One line of text in any script: Rubik where it has the letters, and the system's fonts where not."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from rig.screen.art import system_fonts
from rig.screen.art.shapes import blank

LINE_HEIGHT = 1.2
_ASCENT = 0.945
_MEASURING_SIZE = 128
_RUBIK = {
    bold: str(Path(__file__).with_name("rubik") / f"Rubik-{weight}.ttf")
    for bold, weight in ((False, "Medium"), (True, "ExtraBold"))
}
# Fitting small letters to whole pixels closes up the spaces. So they are drawn larger, and shrunk.
_SMALL_SIZE = 20
_OVERSAMPLING = 4
_EMOJI_MARKS = ("\ufe0f", "\u20e3")  # after a character, these make it an emoji
_SKIN_TONES = "🏻🏼🏽🏾🏿"
_SCRIPTS = {"R": "Hebr", "AL": "Arab", "L": "", "EN": "", "AN": ""}  # by bidirectional class
_SHAPED = {
    "BENGALI": "Beng", "DEVANAGARI": "Deva", "GUJARATI": "Gujr", "GURMUKHI": "Guru", "HANGUL": "Hang",
    "KANNADA": "Knda", "KHMER": "Khmr", "LAO": "Laoo", "MALAYALAM": "Mlym", "MYANMAR": "Mymr",
    "ORIYA": "Orya", "SINHALA": "Sinh", "TAMIL": "Taml", "TELUGU": "Telu", "THAI": "Thai", "TIBETAN": "Tibt",
}  # fmt: skip


class _Run(NamedTuple):
    text: str
    path: str
    script: str  # only for those written from right to left

    @property
    def backwards(self) -> bool:
        return bool(self.script)


def start() -> None:
    """Fonts opened before pygame last quit are dead, so forget them."""
    pygame.font.init()
    _font.cache_clear()


@lru_cache(maxsize=24)
def _font(path: str, set_size: int | None) -> pygame.font.Font:
    """With no `set_size` it is resized for each use, which is far quicker than opening it at each size."""
    return pygame.font.Font(path, set_size or _MEASURING_SIZE)


@lru_cache(maxsize=4096)
def font_of(character: str, bold: bool, marked_as_emoji: bool = False) -> str | None:
    """The path of the font that draws `character`, or None if no font here can."""
    pictorial = unicodedata.category(character) == "So" and (
        unicodedata.east_asian_width(character) == "W" or ord(character) > 0xFFFF
    )
    if (pictorial or marked_as_emoji) and (emoji := system_fonts.font_with(character, False, as_emoji=True)):
        return emoji
    if character.isascii() or system_fonts.has(_RUBIK[bold], character):
        return _RUBIK[bold]
    return system_fonts.font_with(character, bold)


def clings(character: str) -> bool:
    """Accents, joiners and skin tones belong with the character before them."""
    return unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf") or character in _SKIN_TONES


def _runs(text: str, bold: bool) -> list[_Run]:
    """Stretches of one font and direction, from left to right."""
    if not text:
        return []
    if text.isascii():
        return [_Run(text, _RUBIK[bold], "")]
    kinds = [unicodedata.bidirectional(character) for character in text]
    strong = [(at, _SCRIPTS[kind]) for at, kind in enumerate(kinds) if kind in _SCRIPTS]
    letters: list[_Run] = []
    for at, character in enumerate(text):
        if letters and clings(character):
            letters.append(letters[-1]._replace(text=character))
            continue
        before = next((script for place, script in reversed(strong) if place <= at), "")
        after = next((script for place, script in strong if place >= at), "")
        path = font_of(character, bold, text.startswith(_EMOJI_MARKS, at + 1))
        letters.append(_Run(character, path or _RUBIK[bold], before and after))
    runs: list[_Run] = []
    for backwards, stretch in groupby(letters, key=lambda letter: letter.backwards):
        joined = [
            _Run("".join(letter.text for letter in same), path, script)
            for (path, script), same in groupby(stretch, key=lambda letter: (letter.path, letter.script))
        ]
        runs += reversed(joined) if backwards else joined
    return runs


def _script_of(character: str) -> str:
    """Letters join and reorder only if the shaper is told their script."""
    return _SHAPED.get(unicodedata.name(character, "").partition(" ")[0], "Latn")


def _font_for(run: _Run, size: int) -> tuple[pygame.font.Font, float]:
    """The font, and what to multiply its pictures by to bring them to `size`."""
    fixed = system_fonts.fixed_size(run.path)
    drawn_at = fixed or (size * _OVERSAMPLING if size < _SMALL_SIZE else size)
    font = _font(run.path, drawn_at if fixed or drawn_at == _MEASURING_SIZE else None)
    if font.point_size != drawn_at:
        font.point_size = drawn_at
    font.set_script(run.script or _script_of(run.text[0]))
    font.set_direction(pygame.DIRECTION_RTL if run.backwards else pygame.DIRECTION_LTR)
    return font, size / (font.get_height() if fixed else drawn_at)


@lru_cache(maxsize=4096)
def ems(text: str, bold: bool) -> float:
    """The width of `text` as a multiple of its size."""
    width = 0.0
    for run in _runs(text, bold):
        font, shrink = _font_for(run, _MEASURING_SIZE)
        width += font.size(run.text)[0] * shrink
    return width / _MEASURING_SIZE


def line(text: str, size: int, colour: str, bold: bool) -> Surface:
    parts = []
    for run in _runs(text, bold):
        font, shrink = _font_for(run, size)
        try:
            picture = font.render(run.text, True, colour)
        except pygame.error:  # it has no width: nothing but joiners, say
            continue
        if shrink != 1:
            shrunk = [max(1, round(side * shrink)) for side in picture.get_size()]
            picture = pygame.transform.smoothscale(picture, shrunk)
        parts.append((picture, round(font.get_ascent() * shrink)))
    whole = blank(sum(picture.get_width() for picture, _ in parts), size * LINE_HEIGHT)
    x = 0
    for picture, ascent in parts:
        whole.blit(picture, (x, round(size * _ASCENT) - ascent))
        x += picture.get_width()
    return whole
