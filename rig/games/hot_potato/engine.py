"""The fuses. One burns only while somebody holds the potato, so the slower a player is, the likelier a bang.

A `pass` event settles the holder's race, and a `fumble` is a slap by somebody who did not have it.
"""

from random import Random

from rig.api import Engine, Event, Outcome, RaceRules, Setup, places_by, read_field, read_seat, require

POTATOES = 5
FUSE_MS = (2000, 4500)
FUMBLE_MS = 1000  # of the fuse burns in the hands of whoever fumbles
LEAST_HOLD_MS = 150
LAST_EVENT_MS = 66_000  # in the first edition, which put out whatever fuses were left


class HotPotato(Engine[RaceRules]):
    """`fuses` are what is left of each potato's, in ms. `burnt` is who the latest event burnt, if anybody."""

    def __init__(self, setup: Setup[RaceRules]) -> None:
        super().__init__(setup)
        self.fuses: list[int] = list(read_field(setup.start, "fuses_ms", list))
        lit = all(type(ms) is int and FUSE_MS[0] <= ms <= FUSE_MS[1] for ms in self.fuses)
        require(lit and len(self.fuses) == POTATOES, f"'fuses_ms' must be {POTATOES} times within {FUSE_MS}")
        self._edition = setup.edition
        self.burns = dict.fromkeys(self.seats, 0)
        self.last_holder: int | None = None
        self.burnt: int | None = None
        self._holds_ms: dict[int, list[int]] = {seat: [] for seat in self.seats}

    @classmethod
    def deal(cls, setup: Setup[RaceRules], rng: Random) -> Event:
        return {"fuses_ms": [rng.randint(*FUSE_MS) for _ in range(POTATOES)]}

    def on_pass(self, event: Event) -> None:
        holder = read_seat(event, self.seats, "holder")
        verdict = self.verdict(event, seats=[holder])
        if not verdict.slaps:
            window_ms = read_field(event, "window_ms", int)
            if self._edition > 1:  # the rest of the window was their head start
                window_ms = min([window_ms, *self.fuses[:1]])
            self._hold(holder, window_ms, event, timed=False)
        elif (slap := verdict.slaps[0]).false:
            self._hold(holder, FUMBLE_MS, event)
        elif slap.covered and self._edition > 1:  # or a slow player would gain by being covered for
            self._hold(holder, max([FUMBLE_MS, slap.us // 1000, *self._holds_ms[holder]]), event)
        else:
            self._hold(holder, max((slap.us - slap.credit_us) // 1000, LEAST_HOLD_MS), event)

    def on_fumble(self, event: Event) -> None:
        if "slaps" in event:
            self.verdict(event, slap=False)
        self._hold(read_seat(event, self.seats), FUMBLE_MS, event)

    def _hold(self, seat: int, ms: int, event: Event, timed: bool = True) -> None:
        require(self.fuses, "the game is over")
        self.last_holder, self.burnt = seat, None
        self.fuses[0] -= ms
        if timed or ms > FUMBLE_MS:  # a fuse that was nearly out says nothing of their speed
            self._holds_ms[seat].append(ms)
        if self.fuses[0] <= 0:
            self.burnt = seat
            self.burns[seat] += 1
            del self.fuses[0]
            self.tell(f"It goes off in seat {seat}'s hands.")
        if self._edition < 2 and read_field(event, "ms", int) >= LAST_EVENT_MS:
            self.fuses.clear()

    def outcome(self) -> Outcome | None:
        """The fewest burns win, and between equals the quicker hands."""
        if self.fuses:
            return None
        means = {seat: sum(holds) // len(holds) for seat, holds in self._holds_ms.items() if holds}
        figures = {seat: burns + means.get(seat, FUMBLE_MS) / 100_000 for seat, burns in self.burns.items()}
        burns = {"burns": {str(seat): self.burns[seat] for seat in sorted(self.seats)}, "placed_by": "burns"}
        return Outcome(places_by(figures, lowest_first=True), means, burns if self._edition > 1 else {})
