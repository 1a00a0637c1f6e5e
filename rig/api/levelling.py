"""Automatic head starts, which scale a player's times to those of the quickest at the table.

- A slow player's times are more spread out too, so they are scaled and not shifted.
- A pace moves only by comparison with the others in the same race, since some games are slower for everybody.
- It rises by little for each race, however slow the slap, and falls faster. So a race that is thrown buys
  about what it cost.
- Whatever a pace says, a head start is at most `SMALL_PERCENT` of what the table has agreed to.
- All of it is in whole numbers, so that a record replays alike on every machine.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

from rig.api.record import Event, read_field, require
from rig.api.verdict import Slap, Verdict

SMALL_PERCENT = 130
PACES_US = range(100_000, 5_000_001)
AGREED_PERCENTS = range(100, 5001)
MOST_SLOWER = 150  # thousandths: a slap that is further behind the race's middle one counts as this far
MOST_QUICKER = 400
EAGER_STEP_PERCENT = 60
LONGEST_PACES = 3  # a slap that takes more of its player's paces than this was thought about


@dataclass(frozen=True, slots=True)
class HeadStart:
    """A slap that takes `pace_us` counts as `level_us`, and others in proportion, less `fixed_us`."""

    fixed_us: int = 0
    pace_us: int = 1
    level_us: int = 1

    @property
    def usual_us(self) -> int:
        """What comes off a slap at the player's own pace."""
        return self.pace_us - self.level_us + self.fixed_us

    def credit_us(self, us: int, aim_us: int | None, window_us: int) -> int:
        """What comes off this slap's time or, with an aim, off its error."""
        span_us = min(abs(us - (aim_us or 0)), LONGEST_PACES * self.pace_us)
        return span_us * (self.pace_us - self.level_us) // self.pace_us + min(self.fixed_us, window_us)

    def latest_us(self, counted_us: int, window_us: int) -> int:
        """The last moment at which a slap could still count as `counted_us`."""
        us = counted_us + min(self.fixed_us, window_us)
        in_proportion_us = max(-(-us * self.pace_us // self.level_us), us)
        return min(in_proportion_us, us + LONGEST_PACES * (self.pace_us - self.level_us))

    def window_us(self, window_us: int) -> int:
        """The time allowed for a slap, which is never too short for the player's pace."""
        return max(window_us, min(2 * self.pace_us, window_us * self.pace_us // self.level_us))


@dataclass(frozen=True, slots=True)
class Form:
    """How quick one player is taken to be.

    Attributes:
        pace_us: Their typical time.
        step_percent: How much of the way the pace moves to each slap.
        eager_races: For this many more races of speed it moves further, since little is known of them.
        agreed_percent: How many times slower than its quickest the table has agreed that they are.
        fixed_us: A head start that was set by hand. They get at least this on a slap at their pace.
    """

    pace_us: int
    step_percent: int
    eager_races: int = 0
    agreed_percent: int = 100
    fixed_us: int = 0

    @classmethod
    def read(cls, given: Event) -> "Form":
        form = cls(*(read_field(given, each.name, int) for each in fields(cls)))
        sound = form.pace_us in PACES_US and form.agreed_percent in AGREED_PERCENTS
        require(sound and 0 <= form.step_percent <= 100 and form.fixed_us >= 0, "a form is out of range")
        return form

    def slowest_us(self, level_us: int) -> int:
        """The slowest pace that is allowed for, at a table whose quickest is `level_us`."""
        return max(level_us * self.agreed_percent // 100, level_us + self.fixed_us) * SMALL_PERCENT // 100

    def head_start(self, level_us: int) -> HeadStart:
        pace_us = min(self.pace_us, self.slowest_us(level_us))
        return HeadStart(max(self.fixed_us - (pace_us - level_us), 0), pace_us, level_us)


def after_race(forms: Mapping[int, Form], verdict: Verdict) -> dict[int, Form]:
    """False slaps, missed slaps and those of covering computers teach nothing."""
    good = [slap for slap in verdict.slaps if not (slap.false or slap.covered)]
    shares = {slap.seat: _share_of_pace(slap, forms[slap.seat], verdict.aim_us) for slap in good}
    ordered, moved = sorted(shares.values()), dict(forms)
    if len(ordered) < 2 or ordered[0] > LONGEST_PACES * 1000:
        return moved
    middle = (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) // 2
    behind = {
        seat: min(max(2000 * (share - middle) // (share + middle), -MOST_QUICKER), MOST_SLOWER)
        for seat, share in shares.items()
    }
    mean = sum(behind.values()) // len(behind)
    for seat, thousandths in behind.items():
        moved[seat] = _stepped(forms[seat], thousandths - mean, verdict.aim_us is None)
    return moved


def _share_of_pace(slap: Slap, form: Form, aim_us: int | None) -> int:
    return max(abs(slap.us - (aim_us or 0)) * 1000 // form.pace_us, 1)


def _stepped(form: Form, thousandths: int, of_speed: bool) -> Form:
    """A step down undoes an equal step up, so paces do not drift."""
    whole, percent = 100_000, form.step_percent
    if form.eager_races > 0 and of_speed:
        form, percent = replace(form, eager_races=form.eager_races - 1), EAGER_STEP_PERCENT
    more = whole + abs(thousandths) * percent
    pace_us = form.pace_us * more // whole if thousandths > 0 else form.pace_us * whole // more
    return replace(form, pace_us=min(max(pace_us, PACES_US[0]), PACES_US[-1]))
