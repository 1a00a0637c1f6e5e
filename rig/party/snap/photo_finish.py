"""A verdict as the table sees it, hears it and records it."""

from collections.abc import Callable, Collection, Sequence

from rig.api.record import Event
from rig.games.snap.verdict import Slap, Verdict
from rig.party.snap import lines
from rig.party.speech import Words
from rig.party.view import PhotoFinish, SlapTime


def slap_times(
    slaps: Collection[Slap], slappers: Sequence[int], verdict: Verdict | None
) -> tuple[SlapTime, ...]:
    blamed = verdict.among if verdict else ()
    if verdict and verdict.reason == "false_slap":
        by_time = sorted(slaps, key=lambda slap: slap.ns)
        return tuple(SlapTime(slap.seat, slap.ns // 1000, 0, slap.seat in blamed) for slap in by_time)
    times = [
        SlapTime(slap.seat, slap.ns // 1000, slap.credit_ns // 1000, slap.seat in blamed)
        for slap in sorted(slaps, key=lambda slap: slap.latest_ns)
    ]
    absent = set(slappers).difference(slap.seat for slap in slaps)
    return (*times, *(SlapTime(seat, None, 0, seat in blamed) for seat in sorted(absent)))


def photo_finish(
    verdict: Verdict,
    slaps: Collection[Slap],
    slappers: Sequence[int],
    name: Callable[[int], Words],
    cards: int | None,
    forgiven: bool = False,
) -> tuple[PhotoFinish, tuple[Words, ...]]:
    """Returns the picture and the words. `cards` is None when the box cannot see the pile."""
    who = name(verdict.seat)
    drawn = len(verdict.among) > 1
    words: tuple[Words, ...]
    if verdict.reason == "last":
        headline = f"{who.text} last, by {(verdict.margin_ns or 0) / 1e6:.3f} ms"
        words = (who, lines.WAS_LAST)
    elif verdict.reason == "dead_heat":
        headline, words = "Dead heat! Too close to tell", (lines.DEAD_HEAT, who, lines.LOSES_DRAW)
    elif verdict.reason == "no_slap":
        headline = f"{len(verdict.among)} players did not slap" if drawn else f"{who.text} did not slap"
        words = (who, lines.LOSES_DRAW if drawn else lines.DID_NOT_SLAP)
    else:
        headline = "False slap! Too close to tell" if drawn else f"False slap by {who.text}"
        words = (lines.FALSE_SLAP, who, lines.FORGIVEN if forgiven else lines.TAKES_PILE)
    pile = "the pile" if cards is None else f"{cards} card{'' if cards == 1 else 's'}"
    detail = f"{who.text} {'loses the draw and ' if drawn else ''}takes {pile}"
    finish = PhotoFinish(
        headline,
        f"{who.text} is forgiven, just this once" if forgiven else detail,
        slap_times(slaps, slappers, verdict),
        false_slap=verdict.reason == "false_slap",
        taker=None if forgiven else verdict.seat,
    )
    return finish, words


def slap_entry(slap: Slap, false: bool = False, covered: bool = False) -> Event:
    entry = {"seat": slap.seat, "us": slap.ns // 1000, "uncertain_us": slap.uncertain_ns // 1000}
    return entry | {flag: True for flag, value in (("false", false), ("covered", covered)) if value}
