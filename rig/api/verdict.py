"""Who won or lost a race. A verdict follows from the slaps' times alone, never from their order."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Literal

REACTION_FLOOR_US = 100_000  # nobody reacts to a signal sooner than this

Goal = Literal["first", "last"]
Reason = Literal["first", "last", "dead_heat", "no_slap", "false_slap", "nobody", "unseen"]
_Span = Callable[["Slap"], tuple[int, int]]


@dataclass(frozen=True, slots=True)
class Slap:
    """A player's first press on a signal.

    Attributes:
        seat: Whose it is.
        us: Microseconds from the signal's appearing. It may have landed up to `uncertain_us` sooner.
        credit_us: Their head start, which comes off the time before slaps are compared.
        false: The signal was not one to slap, or the press came too soon to be a reaction.
        covered: A computer made it, for a person who was away.
    """

    seat: int
    us: int
    uncertain_us: int = 0
    credit_us: int = 0
    false: bool = False
    covered: bool = False
    device: int = 0  # slaps on different USB devices are in order only if `allowance_us` apart
    allowance_us: int = 0

    @property
    def points(self) -> int:
        """A score for speed, credit allowed for: 80 up to 200 ms, and 1 fewer each 10 ms, down to 5."""
        return min(max(100 - (self.us - self.credit_us) // 10_000, 5), 80)


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a race ended.

    Attributes:
        reason: One of these. For the first five, `seat` is the player that the verdict is about.
            "first" or "last": `seat` was, beyond doubt.
            "dead_heat": the panel cannot separate those in `among`, and a draw chose `seat`.
            "no_slap": in a race for last, those in `among` never slapped.
            "false_slap": `seat` was the earliest to slap falsely. In a race for first, nobody slapped well.
            "nobody": nobody slapped.
            "unseen": somebody slapped a signal that only the players can see. Call `Context.decide`.
        among: Those whom a draw chose `seat` from, or just `seat`.
        slaps: Every slap, the good ones best first, and then the false ones in the order made.
        seats: Everybody who was in the race.
        margin_us: By how much `seat` was first or last, credit allowed for.
    """

    reason: Reason
    seat: int | None = None
    among: tuple[int, ...] = ()
    slaps: tuple[Slap, ...] = ()
    seats: tuple[int, ...] = ()
    margin_us: int | None = None
    goal: Goal = "first"
    aim_us: int | None = None

    @property
    def winner(self) -> int | None:
        """Who won a race for first, if anybody did."""
        return self.seat if self.goal == "first" and self.reason in ("first", "dead_heat") else None

    @property
    def false_seats(self) -> tuple[int, ...]:
        """Everybody who slapped falsely, earliest first."""
        return tuple(slap.seat for slap in self.slaps if slap.false)

    @property
    def story(self) -> str:
        """A sentence for `Engine.tell`."""
        deed = {
            "false_slap": "slaps falsely",
            "no_slap": "does not slap",
            "dead_heat": "is drawn from a dead heat",
        }
        place = self.goal if self.aim_us is None else "closest"
        return f"Seat {self.seat} {deed.get(self.reason, f'is {place}')}." if self.seat else "Nobody slaps."

    @property
    def order(self) -> tuple[tuple[int, ...], ...]:
        """The seats that slapped well, best first. Those that the panel cannot separate share a place."""
        rest, places = [slap for slap in self.slaps if not slap.false], []
        while rest:
            best = _could_be_first(rest, _counted(self.aim_us))
            places.append(tuple(slap.seat for slap in rest if slap.seat in best))
            rest = [slap for slap in rest if slap.seat not in best]
        return tuple(places)


def is_false(us: int, slap: bool) -> bool:
    """A press that may have been on either side of the floor gets the benefit of the doubt."""
    return not slap or us < REACTION_FLOOR_US


def counted_us(slap: Slap, aim_us: int | None) -> int:
    """The figure that ranks a good slap: the lower, the better."""
    return _counted(aim_us)(slap)[1]


def _real(slap: Slap) -> tuple[int, int]:
    return slap.us - slap.uncertain_us, slap.us


def _counted(aim_us: int | None) -> _Span:
    def span(slap: Slap) -> tuple[int, int]:
        low, high = _real(slap)
        if aim_us is not None:
            low, high = max(low - aim_us, aim_us - high, 0), max(aim_us - low, high - aim_us)
        return low - slap.credit_us, high - slap.credit_us

    return span


def _surely_before(one: Slap, other: Slap, span: _Span) -> bool:
    # A USB device gives the order of its own presses, but not their distance, which credit depends on.
    comparable = (one.device, one.credit_us) == (other.device, other.credit_us)
    allowance_us = 0 if comparable else max(one.allowance_us, other.allowance_us)
    return span(one)[1] + allowance_us < span(other)[0]


def _could_be_first(slaps: Sequence[Slap], span: _Span) -> set[int]:
    return {slap.seat for slap in slaps if not any(_surely_before(other, slap, span) for other in slaps)}


def _could_be_last(slaps: Sequence[Slap], span: _Span) -> set[int]:
    return {slap.seat for slap in slaps if not any(_surely_before(slap, other, span) for other in slaps)}


def ranked(slaps: Collection[Slap], aim_us: int | None) -> tuple[Slap, ...]:
    """In the order of `Verdict.slaps`."""
    return tuple(sorted(slaps, key=lambda s: (s.false, s.us if s.false else counted_us(s, aim_us))))


def judge(
    slaps: Collection[Slap],
    seats: Sequence[int],
    goal: Goal,
    aim_us: int | None,
    draw: Callable[[tuple[int, ...]], int],
) -> Verdict:
    """`draw` picks one of several seats, which it is given in the order of `seats`."""
    in_order = ranked(slaps, aim_us)
    good = [slap for slap in in_order if not slap.false]
    false = [slap for slap in in_order if slap.false]
    margin_us = None
    reason: Reason
    if not in_order:
        return Verdict("nobody", seats=tuple(seats), goal=goal, aim_us=aim_us)
    if false and (goal == "last" or not good):
        reason, candidates = "false_slap", _could_be_first(false, _real)  # credit has no part in this
    elif goal == "last" and len(good) < len(seats):
        reason, candidates = "no_slap", set(seats).difference(slap.seat for slap in good)
    else:
        candidates = (_could_be_first if goal == "first" else _could_be_last)(good, _counted(aim_us))
        reason = goal if len(candidates) == 1 else "dead_heat"
        if len(good) > 1 and len(candidates) == 1:
            before, after = good[:2] if goal == "first" else good[-2:]
            margin_us = counted_us(after, aim_us) - counted_us(before, aim_us)
    among = tuple(seat for seat in seats if seat in candidates)
    seat = draw(among) if len(among) > 1 else among[0]
    return Verdict(reason, seat, among, in_order, tuple(seats), margin_us, goal, aim_us)
