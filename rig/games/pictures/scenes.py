"""What Pictures looks like. An animal appears whole and at rest, whether or not it makes a pair."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from rig.api import Actor, Bar, Move, Piece, Scene, Verdict, troupe
from rig.games.pictures import art
from rig.games.pictures.animals import FIGURES, PICTURES
from rig.games.pictures.art import HATCH_Y, HATCHES
from rig.games.pictures.engine import PAIRS

_FEET = 350
_APPLES = (60, 108), (102, 92), (142, 112), (48, 146), (82, 130), (120, 132), (154, 150), (98, 162)
_SAILS = Actor(art.SAILS, 714, 116, 112, (Move(14_000, turn=360, ease="steady"),), repeats=True)
_DUCK = Move(200, y=HATCH_Y + 14, size=136)  # from under a verdict's headline
_BOUNCES = _DUCK, Move(330, turn=-8, hop=18), Move(330, turn=8, hop=18), Move(330, turn=0, hop=18)


@cache
def _children(seats: tuple[int, ...]) -> dict[int, Actor]:
    return troupe(seats, _FEET, 110)


@cache
def _farm(pairs: int) -> tuple[Actor, ...]:
    """The tree has an apple for each pair still to come."""
    return _SAILS, *(Actor(art.APPLE, x, y, 30) for x, y in _APPLES[: PAIRS - pairs])


def _looking_out(animals: Sequence[str], *moves: Move) -> list[Actor]:
    return [Actor(FIGURES[name], x, HATCH_Y, 160, moves) for name, x in zip(animals, HATCHES, strict=True)]


def showing(animals: Sequence[str], pairs: int, seats: tuple[int, ...]) -> Scene:
    pieces: tuple[Piece, ...] = *(PICTURES[animal] for animal in animals), Bar(pairs / PAIRS)
    return Scene(pieces, actors=(*_farm(pairs), *_looking_out(animals), *_children(seats).values()))


def matched(animals: Sequence[str], pairs: int) -> tuple[Actor, ...]:
    heart = Actor(art.HEART, 400, HATCH_Y, 0, (Move(350, size=70, ease="spring"),))
    return *_farm(pairs), *_looking_out(animals, *_BOUNCES), heart


def settled(
    verdict: Verdict, animals: Sequence[str], pairs: int, gains: Mapping[int, int]
) -> tuple[Actor, ...]:
    """`gains` has every seat's stars from this slap. Those won fly to them, and those lost drop away."""
    children, stars = dict(_children(tuple(gains))), list[Actor]()
    for slap in verdict.slaps:
        child = children[slap.seat]
        stars += _stars(child, gains[slap.seat])
        children[slap.seat] = replace(child, mood="oops" if slap.false else "cheer")
    if verdict.winner:
        children[verdict.winner] = replace(children[verdict.winner], moves=(Move(420, hop=30),) * 4)
    if animals[0] == animals[1]:
        return *matched(animals, pairs), *children.values(), *stars
    cross = Actor(art.CROSS, 400, HATCH_Y, 76)
    return *_farm(pairs), *_looking_out(animals, _DUCK), cross, *children.values(), *stars


def _stars(child: Actor, gain: int) -> list[Actor]:
    size, stars = 32 if child.size > 80 else 22, []
    for star in range(abs(gain)):
        along = star - (abs(gain) - 1) / 2
        x, y = child.x + along * size * 0.72, child.y - child.size / 2 - size * 0.3 + along**2 * 3
        if gain > 0:
            flight = Move(100 + 110 * star), Move(420, x, y, size, 360, hop=40)
            stars.append(Actor(art.STAR, 400, HATCH_Y, 0, flight))
        else:
            drop = Move(300), Move(700, x + along * 90, _FEET, turn=200, opacity=0, hop=40, ease="in")
            stars.append(Actor(art.STAR, x, y, size, drop))
    return stars
