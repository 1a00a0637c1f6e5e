"""What the characters do during a game.

Only what the table can already see goes into it. Whether a race has begun does not: a game may begin one
just before its signal, and a character that then wound up would give the signal away.
"""

from collections.abc import Iterable

from rig.api.acting import Mood
from rig.api.scene import PhotoFinish
from rig.party.view import SeatView


def moods_in_play(seats: Iterable[SeatView], by_turns: bool, hammered: bool) -> dict[int, Mood]:
    def mood(seat: SeatView) -> Mood:
        if seat.trouble:
            return "oops"
        if seat.slapped:
            return "slap"
        if seat.out or (by_turns and not seat.active):
            return "wait"
        return "pull" if hammered else "wind_up"

    return {seat.seat: mood(seat) for seat in seats}


def moods_at_verdict(finish: PhotoFinish) -> dict[int, Mood]:
    """When the last to slap loses, all who got away cheer. Nobody sulks merely for not being first."""
    escape = finish.seat is not None and finish.tone == "accent"
    moods: dict[int, Mood] = {}
    for time in finish.times:
        if time.tone == "bad":
            moods[time.seat] = "sulk"
        elif time.tone == "good" or (escape and time.us is not None):
            moods[time.seat] = "cheer"
    return moods
