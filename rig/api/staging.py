"""Two things that most stages need: drawings in the characters' style, and a place for every player."""

from collections.abc import Sequence

from rig.api.acting import line_up
from rig.api.scene import Actor, Picture

_MOST_IN_A_ROW = 8


def sketch(name: str, view_box: str, *shapes: str) -> Picture:
    """A `Picture` of SVG `shapes`, which are outlined in ink unless they say `stroke="none"`.

    >>> ball = sketch("Ball", "0 0 100 100", '<circle cx="50" cy="50" r="45" fill="#ff6159"/>')
    """
    ink = 'stroke="#1b1a2b" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">'
    return Picture(f"{head}<g {ink}>{''.join(shapes)}</g></svg>", name)


def troupe(seats: Sequence[int], feet: float = 342, tallest: float = 120) -> dict[int, Actor]:
    """Each seat's character, standing above its tile and facing the middle. Over eight make two rows.

    They are listed from the back, and the front row stands on `feet`.

    >>> [(actor.x, actor.mirrored) for actor in troupe([1, 2]).values()]
    [(298.0, False), (502.0, True)]
    """
    seats = sorted(seats)
    if len(seats) <= _MOST_IN_A_ROW:
        size, rows = min(tallest, 120 if len(seats) <= 6 else 104), [(line_up(seats), feet)]
    else:
        size, across = min(tallest, 76), (len(seats) + 1) // 2
        step = 760 / (across + 0.5)
        back = {seat: 20 + step * (place + 0.5) for place, seat in enumerate(seats[:across])}
        front = {seat: 20 + step * (place + 1) for place, seat in enumerate(seats[across:])}
        rows = [(back, feet - size / 2), (front, feet)]
    return {
        seat: Actor(seat, x, ground - size / 2, size, mirrored=x > 400)
        for row, ground in rows
        for seat, x in row.items()
    }
