"""Head starts: each seat's fixed credit, and the automatic credit that is earned by losing races.

Automatic credit has two parts. `earned_us` grows by a small step with every race lost, so in the long run
everybody loses equally often and a race thrown buys one race back at most. `levelling_us` grows in large
steps, to get there within a game, but never past the gap between a player's quickest slap and the table's.
So it is gone as soon as somebody who dawdled shows their speed.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace

from rig.api.record import Event, read_field, require, seat_key
from rig.api.verdict import Slap, Verdict, counted_us

STEP_US = 15_000
LARGEST_STEP_US = 300_000
_MOST_US = 10**10


@dataclass(frozen=True, slots=True)
class Account:
    """One player's credit at one game."""

    fixed_us: int = 0
    earned_us: int = 0
    levelling_us: int = 0
    best_us: int | None = None


class Ledger:
    """The credit of every seat of a game. It follows from the record alone, so resuming keeps it."""

    def __init__(self, accounts: Mapping[int, Account], automatic: bool) -> None:
        self.accounts = dict(accounts)
        self.automatic = automatic
        # Races, by when they were judged, so that each moves the credit once.
        self.checked: set[int | None] = set()  # the engine called `verdict`
        self.learnt_unchecked: dict[int, str] = {}  # it had not, at an event of this kind
        self._rebalance()

    @classmethod
    def read(cls, start: Event, seats: tuple[int, ...], handicap: object) -> "Ledger":
        """From a `start` event, which may give whole accounts, plain credits, or only the house rule."""
        accounts = dict.fromkeys(seats, Account())
        if "accounts" in start:
            given = read_field(start, "accounts", dict)
            accounts |= {seat_key(seat): _account(read_field(given, seat, dict)) for seat in given}
        elif "credits_us" in start:
            given = read_field(start, "credits_us", dict)
            accounts |= {seat_key(seat): Account(read_field(given, seat, int)) for seat in given}
        elif isinstance(handicap, dict):
            accounts |= {int(seat): Account(ms * 1000) for seat, ms in handicap.items()}
        return cls({seat: accounts[seat] for seat in seats}, handicap == "auto")

    def written(self) -> Event:
        """The fields of a `start` event."""
        credits = {str(seat): us for seat in self.accounts if (us := self.credit_us(seat))}
        if not self.automatic:
            return {"credits_us": credits}
        accounts = {str(seat): asdict(account) for seat, account in self.accounts.items()}
        return {"credits_us": credits, "accounts": accounts}

    def credit_us(self, seat: int) -> int:
        """What comes off this seat's time. The least automatic credit at the table is zero."""
        account = self.accounts[seat]
        return account.fixed_us + account.earned_us + account.levelling_us - self._least_us

    def learn(self, verdict: Verdict) -> None:
        """Moves the automatic credit after a race. False slaps and covered players earn nothing."""
        if not self.automatic or verdict.reason in ("false_slap", "nobody") or len(verdict.seats) < 2:
            return
        good = [slap for slap in verdict.slaps if not slap.false]
        for slap in good:
            if not slap.covered:
                self._note_time(slap, verdict.aim_us)
        covered = {slap.seat for slap in verdict.slaps if slap.covered}
        for seat, behind_us in _losses(verdict, good).items():
            if seat not in covered:
                account = self.accounts[seat]
                self.accounts[seat] = replace(
                    account,
                    earned_us=account.earned_us + STEP_US,
                    levelling_us=account.levelling_us + min(behind_us // 2, LARGEST_STEP_US - STEP_US),
                )
        self._rebalance()

    def _note_time(self, slap: Slap, aim_us: int | None) -> None:
        account = self.accounts[slap.seat]
        us = counted_us(slap, aim_us) + slap.credit_us
        if account.best_us is None or us < account.best_us:
            self.accounts[slap.seat] = replace(account, best_us=us)

    def _rebalance(self) -> None:
        bests = {s: a.best_us - a.fixed_us for s, a in self.accounts.items() if a.best_us is not None}
        quickest_us = min(bests.values(), default=0)
        least_earned_us = min((account.earned_us for account in self.accounts.values()), default=0)
        for seat, account in self.accounts.items():
            self.accounts[seat] = replace(
                account,
                earned_us=account.earned_us - least_earned_us,
                levelling_us=min(account.levelling_us, bests.get(seat, _MOST_US) - quickest_us),
            )
        self._least_us = min((a.earned_us + a.levelling_us for a in self.accounts.values()), default=0)


def _losses(verdict: Verdict, good: list[Slap]) -> dict[int, int]:
    """Who lost the race, and by how much."""
    assert verdict.seat is not None
    if verdict.goal == "last":
        return {verdict.seat: verdict.margin_us or 0}
    times = {slap.seat: counted_us(slap, verdict.aim_us) for slap in good}
    best_us = times[verdict.seat]
    losers = set(verdict.seats).difference([verdict.seat], verdict.false_seats)
    return {seat: max(times.get(seat, best_us) - best_us, 0) for seat in losers}


def _account(given: Event) -> Account:
    parts = {
        each.name: read_field(given, each.name, int)
        for each in fields(Account)
        if given.get(each.name) is not None
    }
    require(all(0 <= us < _MOST_US for us in parts.values()), "a credit is out of range")
    return Account(**parts)
