"""What Quick draw looks like. Bandit or feint, each appears whole, in the same place and light."""

from dataclasses import replace
from functools import cache

from rig.api import Actor, Line, Move, Scene, Verdict, Word, troupe
from rig.games.quick_draw import art

DRAW = Line("Draw!")
FEINTS = {
    Line("Drum!"): art.DRUM,
    Line("Dream!"): art.DREAM,
    Line("Dragon!"): art.DRAGON,
    Line("Drive!"): art.DRIVE,
    Line("Drink!"): art.DRINK,
}

_DOORWAY = 400, 169
_THROW_MS = 260
_LATEST_THROW_MS = 700
_GLARE = Actor(art.GLARE, *_DOORWAY, 140)
_DOORS = Actor(art.DOORS, 400, 176, 98)
# It is in every scene, so it never starts afresh, and keeps no time with the signal.
_TUMBLEWEED = Actor(
    art.TUMBLEWEED,
    -110,
    246,
    40,
    tuple(Move(700, x=-110 + 130 * hop, turn=170 * hop, hop=14, ease="steady") for hop in range(1, 9)),
    repeats=True,
)
# The bandit swells on his poster, for a lesson to say who he is.
WANTED = (Actor(art.BANDIT, 178, 146, 88, (Move(450, size=130), Move(450, size=88)), repeats=True),)


@cache
def _posse(seats: tuple[int, ...]) -> tuple[Actor, ...]:
    return tuple(troupe(seats, tallest=112).values())


def _in_doorway(call: Line) -> Actor:
    return Actor(FEINTS.get(call, art.BANDIT), *_DOORWAY, 140)


def waiting(seats: tuple[int, ...], title: str = "") -> Scene:
    word = Word("Steady…", tone="dim")
    actors = _DOORS, Actor(word, 400, 69, 34, width=180), _TUMBLEWEED, *_posse(seats)
    return Scene((art.DOORS, word), title, actors=actors)


def called(call: Line, seats: tuple[int, ...], title: str = "") -> Scene:
    """The bandit for `DRAW`, or a feint."""
    word, comer = Word(call.text.upper()), _in_doorway(call)
    actors = _GLARE, comer, Actor(word, 400, 69, 46, width=190), _TUMBLEWEED, *_posse(seats)
    return Scene((FEINTS.get(call, art.BANDIT), word), title, actors=actors)


def settled(verdict: Verdict, call: Line | None, seats: tuple[int, ...]) -> tuple[Actor, ...]:
    """Pies fly in the order of the slaps. The first hits the bandit, and a false one its own thrower."""
    posse, pies = {actor.what: actor for actor in _posse(seats)}, list[Actor]()
    good = [slap.seat for slap in verdict.slaps if not slap.false]
    good.sort(key=lambda seat: seat != verdict.winner)
    for place, seat in enumerate(good):
        wait_ms = place * min(160, _LATEST_THROW_MS // len(good))
        pies += _pie(posse[seat], wait_ms, *_mark(place, posse[seat]))
        then = Move(400, hop=30, mood="cheer") if seat == verdict.winner else Move(0, mood="wait")
        posse[seat] = replace(posse[seat], mood="slap", moves=(Move(wait_ms + _THROW_MS), then))
    for seat in verdict.false_seats:
        thrower = posse[seat]
        pies += _pie(thrower, 0, thrower.x, thrower.y - thrower.size * 0.3, 48, hop=110)
        posse[seat] = replace(thrower, mood="slap", moves=(Move(_THROW_MS), Move(0, mood="oops")))
    if verdict.winner:
        pies.append(_badge_for(posse[verdict.winner]))
    return *_doorway(verdict, call), _TUMBLEWEED, *posse.values(), *pies


def caught(after_ms: int) -> tuple[Actor, ...]:
    """The bandit, hit by a pie from the corner where a lesson's character stands."""
    return _GLARE, _reeling(after_ms), _TUMBLEWEED, *_pie(Actor(0, 700, 280, 0), after_ms, 400, 156, 84)


def _doorway(verdict: Verdict, call: Line | None) -> tuple[Actor, ...]:
    cross = Actor(art.CROSS, 456, 128, 52)
    if call is None:
        return _DOORS, cross
    if call != DRAW:
        return _GLARE, _in_doorway(call), cross
    gloating = replace(_in_doorway(call), moves=(Move(220, turn=-6), Move(440, turn=6), Move(220, turn=0)))
    return _GLARE, _reeling() if verdict.winner else gloating


def _reeling(wait_ms: int = 0) -> Actor:
    return replace(
        _in_doorway(DRAW), moves=(Move(wait_ms + _THROW_MS), Move(260, turn=12, hop=10, ease="spring"))
    )


def _mark(place: int, thrower: Actor) -> tuple[float, float, float]:
    """Where a pie lands, and the size of its splat. The later ones hit the wall."""
    if not place:
        return 400, 156, 84
    side = 1 if thrower.mirrored else -1
    return 400 + side * (102 + place * 17 % 34), 118 + place * 37 % 96, 48


def _pie(thrower: Actor, wait_ms: int, x: float, y: float, splat: float, hop: float = 40) -> list[Actor]:
    flight = Move(wait_ms), Move(0, opacity=1), Move(_THROW_MS, x, y, turn=200, hop=hop, ease="steady")
    burst = Move(wait_ms + _THROW_MS), Move(0, opacity=1), Move(140, size=splat, ease="spring")
    return [
        Actor(art.PIE, thrower.x, thrower.y, 34, (*flight, Move(0, opacity=0)), opacity=0),
        Actor(art.SPLAT, x, y, splat / 2, burst, opacity=0),
    ]


def _badge_for(winner: Actor) -> Actor:
    above = winner.y - winner.size / 2 - 20
    flight = Move(_THROW_MS + 140), Move(450, winner.x, above, 54, turn=360, hop=50)
    return Actor(art.BADGE, *_DOORWAY, 0, flight)
