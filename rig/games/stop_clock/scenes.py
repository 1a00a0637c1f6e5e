"""What Stop the clock looks like: a train that would reach the flag on time, if it could be seen."""

from dataclasses import replace
from functools import cache
from math import copysign, sqrt

from rig.api import Actor, Bar, Move, Scene, Slap, Stopwatch, Verdict, Word, troupe
from rig.games.stop_clock import art
from rig.games.stop_clock.art import FLAG_X, RAIL_Y, START_X

FURTHEST_MS = 2000  # from the time asked, at the edge of the target

_TRAIN_SIZE = 84
_NOSE = 54  # from the train's middle
_TARGET_RADIUS = 226
_FOG_STEP = 112
# For up to so many players: their size in a verdict, and the rows that their wagons stand on.
_SIDINGS = {4: (84, (332, 276)), 8: (72, (332, 292, 252)), 16: (60, (360, 322, 284, 246))}
_FLAG = Actor(art.FLAG, FLAG_X, RAIL_Y - 76, 156)


def _train(nose_x: float, *moves: Move) -> Actor:
    return Actor(art.TRAIN, nose_x - _NOSE, RAIL_Y - _TRAIN_SIZE / 2, _TRAIN_SIZE, moves)


def _nose_after(ms: int, seconds: int) -> float:
    return START_X + (FLAG_X - START_X) * ms / (seconds * 1000)


def _fog(from_x: float) -> list[Actor]:
    """A bank that hides the track to the right of `from_x`."""
    places = range(round(from_x) + 70, 950, _FOG_STEP)
    return [Actor(art.FOG, x, RAIL_Y - 46, 116, mirrored=bool(at % 2)) for at, x in enumerate(places)]


@cache
def _standing(seats: tuple[int, ...]) -> dict[int, Actor]:
    return troupe(seats, 350, 112)


@cache
def _front(seconds: int, seats: tuple[int, ...]) -> tuple[Actor, ...]:
    """A lantern for each second, the flag, and the players. Their mood is fixed, since slaps are secret."""
    lanterns = (
        Actor(art.LANTERN, _nose_after(n * 1000, seconds), RAIL_Y + 15, 28) for n in range(1, seconds)
    )
    players = (replace(actor, mood="wind_up") for actor in _standing(seats).values())
    return *lanterns, _FLAG, Actor(Word(str(seconds)), FLAG_X - 32, 68, 64, width=56), *players


def _aim(seconds: int) -> Word:
    return Word(str(seconds), "seconds")


def asking(seconds: int, shown_ms: int, seats: tuple[int, ...], title: str = "") -> Scene:
    arriving = _train(-90, Move(900, START_X - _NOSE, ease="out"))
    return Scene(
        (_aim(seconds),),
        title,
        actors=(arriving, *_fog(_nose_after(shown_ms, seconds)), *_front(seconds, seats)),
    )


def running(seconds: int, shown_ms: int, seats: tuple[int, ...], title: str = "") -> Scene:
    """The bar keeps pace with the train, for reduced motion and for a flat screen."""
    gone_x, run = _nose_after(shown_ms, seconds), FLAG_X - START_X
    train = _train(START_X, Move(shown_ms, gone_x - _NOSE, ease="steady"))
    pace = Bar(0, to=shown_ms / (seconds * 1000), over_ms=shown_ms)
    clocks = (
        Actor(pace, START_X + run / 2, RAIL_Y + 15, 12, width=run),
        Actor(Stopwatch(), 76, 74, 60, width=96),
    )
    return Scene(
        (_aim(seconds), Stopwatch(), pace),
        title,
        actors=(train, *_fog(gone_x), *clocks, *_front(seconds, seats)),
    )


def hidden(seconds: int, shown_ms: int, seats: tuple[int, ...], title: str = "") -> Scene:
    gone_x = _nose_after(shown_ms, seconds)
    fading = _train(gone_x, Move(400, _nose_after(shown_ms + 400, seconds) - _NOSE, opacity=0, ease="steady"))
    pieces = _aim(seconds), Word("?", "Keep counting", "dim"), Bar(shown_ms / (seconds * 1000))
    return Scene(pieces, title, actors=(fading, *_fog(gone_x), *_front(seconds, seats)))


def revealed(seconds: int, shown_ms: int, train: Actor, wait_ms: int = 0) -> tuple[Actor, ...]:
    """The fog lifts from the train, and the flag comes down from behind the headline."""
    lifting = Move(wait_ms), Move(450, y=RAIL_Y - 100, opacity=0, ease="out")
    fog = [replace(puff, moves=lifting) for puff in _fog(_nose_after(shown_ms, seconds))]
    return train, *fog, replace(_FLAG, moves=(Move(wait_ms), Move(300, y=_FLAG.y + 60)))


def place_of(slap: Slap, seconds: int) -> float:
    """Where a slap stopped, as it counts. The middle is stretched, so that near misses can be told apart."""
    off_ms = slap.us / 1000 - seconds * 1000
    counted_ms = FURTHEST_MS if slap.false else max(abs(off_ms) - slap.credit_us / 1000, 0)
    return FLAG_X + copysign(_TARGET_RADIUS * sqrt(min(counted_ms / FURTHEST_MS, 1)), off_ms)


def settled(verdict: Verdict, seconds: int, shown_ms: int, seats: tuple[int, ...]) -> tuple[Actor, ...]:
    """Each player rolls in on a wagon, and stops where they slapped: short of the flag, or past it."""
    size, rows = next(layout for most, layout in _SIDINGS.items() if len(seats) <= most)
    taken: dict[int, list[float]] = {ground: [] for ground in rows}
    riders: list[tuple[int, list[Actor]]] = []
    places = {slap.seat: place_of(slap, seconds) for slap in verdict.slaps}
    for seat in sorted(places, key=lambda seat: seat != verdict.winner):
        x = places[seat]
        ground = max(rows, key=lambda row: min([size, *(abs(x - other) for other in taken[row])]))
        taken[ground].append(x)
        riders.insert(0, (ground, _rider(_standing(seats)[seat], x, ground, size, seat == verdict.winner)))
    left_behind = sorted(set(seats) - set(places))
    for place, seat in enumerate(left_behind):
        ground, across = rows[place % len(rows)], place // len(rows)
        trudge = Move(500, 44 + across * size * 0.7, ground - size / 2, size)
        riders.append((ground, [replace(_standing(seats)[seat], moves=(trudge,), mood="sulk")]))
    runaway = _train(FLAG_X, Move(1200, 960, ease="steady"))
    train = _train(places[verdict.winner]) if verdict.winner else runaway
    in_depth = (actor for _, actors in sorted(riders, key=lambda rider: rider[0]) for actor in actors)
    return *revealed(seconds, shown_ms, train), *in_depth


def _rider(player: Actor, x: float, ground: float, size: float, won: bool) -> list[Actor]:
    roll, jumps = Move(750, x, ease="out"), [Move(420, hop=16)] * 4
    wagon = Actor(art.WAGON, x - 380, ground - size * 0.2, size * 0.42, (roll,))
    height = size * (1.25 if won else 1)
    y = ground - size * 0.2 - height / 2
    board = Move(0, x - 380, y, height)  # shrunk, since a new size would be drawn afresh
    rider = replace(player, moves=(board, roll), mirrored=False, mood="wait")
    if not won:
        return [rider, wagon]
    crown = Actor(art.CROWN, x, y - height / 2 - 6, 0, (Move(roll.ms - 150), Move(150, size=30), *jumps))
    return [replace(rider, moves=(board, roll, Move(0, mood="cheer"), *jumps)), wagon, crown]
