"""What the quiz buzzer looks like: a desk for each player, under the studio's big screen."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from rig.api import Actor, Mood, Move, Word, troupe
from rig.games.buzzer import art

_FLOOR = 314  # the host's choices are below it
_VERDICT_FLOOR = 262  # a verdict's choices are higher, to make room for the times
_SCREEN = 400, 104
_STARS = (-70, -30), (-44, -74), (0, -92), (44, -74), (70, -30)


class Mark(NamedTuple):
    """The host's mark for an answer."""

    seat: int
    right: bool


@dataclass(frozen=True)
class Desk:
    points: int = 0
    team: int = 0
    out: bool = False


def studio(
    desks: Mapping[int, Desk],
    word: Word | None,
    open_to: Collection[int] = (),
    answering: int | None = None,
    mark: Mark | None = None,
    in_verdict: bool = False,
) -> tuple[Actor, ...]:
    """The big screen shows a `mark` if there is one, and otherwise the `word`."""
    behind, actors, over = list[Actor](), list[Actor](), list[Actor]()
    floor = _VERDICT_FLOOR if in_verdict else _FLOOR
    for seat, place in troupe(list(desks), floor, 108).items():
        desk, crowd = desks[seat], place.size < 100
        height = 46 if crowd else 72
        foot = place.y + place.size / 2 + (6 if crowd else 0)
        if crowd and foot < floor:  # the back row is on a step, to be seen over the front
            foot -= 22
        size = 64 if crowd else place.size
        mood: Mood = "sulk" if desk.out else "wind_up" if seat in open_to else "wait"
        player = replace(place, y=foot - height * 0.5 - size / 2, size=size, mood=mood)
        colour = art.DARK if desk.out else art.TEAM_COLOURS[desk.team]
        lamp = "#5ce08a" if seat in open_to else "#8d90b8"
        if mark and seat == mark.seat:
            player = replace(player, mood="cheer" if mark.right else "oops")
            over += _stars(player) if mark.right else []
        if seat == answering:
            player, colour, lamp = replace(player, mood="hold"), art.LIT, "#ff4d5a"
            behind.append(Actor(art.SPOTLIGHT, place.x, foot - 146, 320))
            way = -1 if place.x > 700 else 1
            over.append(
                Actor(art.BUBBLE, place.x + way * size * 0.66, player.y - size * 0.4, 44, mirrored=way < 0)
            )
        score = Actor(
            Word(str(desk.points), tone="plain"),
            place.x,
            foot - height * 0.37,
            height * 0.46,
            width=height * 0.54,
        )
        actors += [player, Actor(art.desk(colour, lamp), place.x, foot - height / 2, height), score]
    if mark:
        shown = [
            Actor(art.TICK if mark.right else art.CROSS, *_SCREEN, 40, (Move(250, size=84, ease="spring"),))
        ]
    else:
        shown = [Actor(word, *_SCREEN, 86, width=250)] if word else []
    return *behind, *shown, *actors, *over


def _stars(player: Actor) -> list[Actor]:
    bursts = (Move(500, player.x + x, player.y + y, 28, 200, ease="out") for x, y in _STARS)
    return [Actor(art.STAR, player.x, player.y, 0, (burst,)) for burst in bursts]
