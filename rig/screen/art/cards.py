"""Playing cards: faces with pips or court figures, and backs. A card is 100 by 140 of its own units."""

from pathlib import Path
from string import Template

import pygame
from pygame import Surface

from rig.api.cards import Card
from rig.screen.art.cache import kept
from rig.screen.art.lettering import glyphs
from rig.screen.art.palette import BRASS, CREAM, GOLD, INK, suit_colour
from rig.screen.art.shapes import (
    SUIT_PATHS,
    blank,
    downward,
    haze,
    icon,
    stamp,
    star,
    svg,
    tinted,
    upside_down,
)

ASPECT = 100 / 140
INDEX_WIDTH = 23 / 140  # of the height: how much must show for a card to be read in a fan
_VIEW = "0 0 100 140"
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_COSTUMES = {
    "C": {"robe": "#1d7a5c", "trim": "#d5222f", "ground": "#dff0dc", "skin": "#a9693f", "hair": "#2b2024"},
    "D": {"robe": "#e8641f", "trim": "#27488f", "ground": "#ffecc2", "skin": "#e9b183", "hair": "#6b3a1e"},
    "H": {"robe": "#d5222f", "trim": "#1d7a8c", "ground": "#ffe1da", "skin": "#fbd0b0", "hair": "#d9772b"},
    "S": {"robe": "#27488f", "trim": "#d5222f", "ground": "#dde7f7", "skin": "#f3c5a0", "hair": "#8d94ab"},
}


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(x, y) for y in rows for x in (35, 65)]


_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(50, 32), (50, 108)],
    "3": [(50, 32), (50, 70), (50, 108)],
    "4": _pairs(32, 108),
    "5": [*_pairs(32, 108), (50, 70)],
    "6": _pairs(32, 70, 108),
    "7": [*_pairs(32, 70, 108), (50, 51)],
    "8": [*_pairs(32, 70, 108), (50, 51), (50, 89)],
    "9": [*_pairs(28, 56, 84, 112), (50, 70)],
    "10": [*_pairs(28, 56, 84, 112), (50, 42), (50, 98)],
}


@kept
def _paper(height: int) -> Surface:
    body = downward("paper", 0, 140, "#ffffff", "#fffcf3", "#f6edd8") + (
        '<rect x=".4" y=".4" width="99.2" height="139.2" rx="7.5" fill="url(#paper)" stroke="#a99f8a" '
        f'stroke-width="{max(0.4, 110 / height):.2f}"/>'
    )
    return svg(body, height * ASPECT, height, _VIEW)


@kept
def _figure(card: Card, height: int) -> Surface:
    """The upper half of a court card's picture."""
    drawing = (Path(__file__).with_name("courts") / f"{_COURTS[card.rank]}.svg").read_text(encoding="utf-8")
    shapes = drawing[drawing.index("<g") : drawing.rindex("</svg>")]
    body = Template(shapes).substitute(
        _COSTUMES[card.suit], ink=INK, gold=GOLD, suit=SUIT_PATHS[card.suit], pip=suit_colour(card.suit)
    )
    return svg(body, height * 0.4, height * 0.42, "0 0 112 118")


@kept
def _wreath(height: int) -> Surface:
    body = (
        f'<g fill="none" stroke="{BRASS}"><path d="{star(32, 49, 45)}" stroke-width=".8"/>'
        '<circle cx="50" cy="50" r="42" stroke-width="1.4"/></g>'
    )
    return svg(body, height * 0.54, height * 0.54, "0 0 100 100")


@kept
def face(card: Card, height: int) -> Surface:
    picture = _paper(height).copy()
    unit, colour = height / 140, suit_colour(card.suit)

    def pip(size: float, x: float, y: float) -> None:
        shape = icon(card.suit, round(size * unit), colour)
        stamp(picture, upside_down(shape) if y > 70 else shape, x * unit, y * unit)

    if card.rank in _COURTS:
        figure = _figure(card, height)
        left = (picture.get_width() - figure.get_width()) // 2
        picture.blit(figure, (left, height // 2 - figure.get_height()))
        picture.blit(pygame.transform.flip(figure, True, True), (left, height // 2))
    elif card.rank == "A":
        stamp(picture, _wreath(height), 50 * unit, 70 * unit)
        pip(44, 50, 70)
    else:
        for x, y in _PIPS[card.rank]:
            pip(27 if card.rank in "23" else 21.5, x, y)
    index = glyphs(card.rank, round(22 * unit), colour)
    if index.get_width() > 18 * unit:
        index = pygame.transform.smoothscale(index, (round(18 * unit), index.get_height()))
    stamp(picture, index, 12 * unit, 15 * unit)
    stamp(picture, pygame.transform.flip(index, True, True), 88 * unit, 125 * unit)
    pip(14, 12, 34)
    pip(14, 88, 106)
    return picture


@kept
def miniature(card: Card, height: int) -> Surface:
    """Just a rank and a suit, for where pips would be specks."""
    picture = _paper(height).copy()
    unit, colour = height / 140, suit_colour(card.suit)
    stamp(picture, glyphs(card.rank, round(68 * unit), colour), 50 * unit, 39 * unit)
    stamp(picture, icon(card.suit, round(56 * unit), colour), 50 * unit, 100 * unit)
    return picture


@kept
def back(height: int) -> Surface:
    lattice = "".join(f"M{x} {y - 5}l4 5l-4 5l-4 -5Z" for x in range(18, 83, 8) for y in range(20, 121, 10))
    body = downward("red", 0, 140, "#d8333c", "#8f1426") + (
        '<rect x="5" y="5" width="90" height="130" rx="4.5" fill="url(#red)"/>'
        f'<rect x="9.5" y="9.5" width="81" height="121" rx="2.5" fill="none" stroke="{GOLD}"/>'
        f'<path d="{lattice}" fill="#5d0a1c" fill-opacity=".4"/>'
        f'<path d="{star(12, 33, 25, 50, 70)}" fill="{GOLD}" stroke="#5d0a1c" stroke-width="1.2"/>'
        f'<circle cx="50" cy="70" r="21" fill="#7c1022" stroke="{CREAM}" stroke-width="1.2"/>'
    )
    for turn, suit in enumerate("SHCD"):
        place = f"rotate({turn * 90} 50 70) translate(43.5 52.5) scale(.13)"
        body += f'<path d="{SUIT_PATHS[suit]}" fill="{CREAM}" transform="{place}"/>'
    picture = _paper(height).copy()
    picture.blit(svg(body, height * ASPECT, height, _VIEW), (0, 0))
    return picture


def _shaded(card: Surface) -> Surface:
    return tinted(card, "#aebbb8")


@kept
def dimmed(card: Card, height: int) -> Surface:
    return _shaded(face(card, height))


def shadow(height: int) -> Surface:
    return haze(round(height * ASPECT), height, max(2, height // 14), "#00100ea0")


def _askew(card: Surface, degrees: int) -> Surface:
    picture = shadow(card.get_height()).copy()
    stamp(picture, card, *picture.get_rect().center)
    return pygame.transform.rotozoom(picture, degrees, 1)


@kept
def tilted(card: Card | None, height: int, degrees: int) -> Surface:
    """A card, or for None a back, lying askew on its shadow."""
    return _askew(face(card, height) if card else back(height), degrees)


@kept
def heap(height: int, depth: int) -> Surface:
    """What shows of the `depth` cards that lie deep in a pile: their corners, and its shadow."""
    picture = blank(height * 0.98, height * 1.16)
    layers = [_askew(_shaded(_paper(round(height * 0.95))), degrees) for degrees in (-7, 4)[2 - depth :]]
    for layer in (shadow(height), *layers):
        stamp(picture, layer, *picture.get_rect().center)
    return picture
