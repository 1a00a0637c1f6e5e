"""Irish Snap with the players' own deck. The box sees no cards: only the count, the turn and who is in."""

from rig.api.cards import RANKS, clockwise_from
from rig.games.snap.rules import SnapRules


class RealCardsGame:
    def __init__(self, seats: tuple[int, ...], dealer: int, rules: SnapRules) -> None:
        self.rules = rules
        self.seats = tuple(clockwise_from(dealer, seats))
        self.turn = dealer  # who turns the next card
        self.out: set[int] = set()
        self.pile = 0
        self._count = 0

    @property
    def holders(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.out]

    @property
    def loser(self) -> int | None:
        return self.holders[0] if len(self.holders) == 1 else None

    @property
    def slappers(self) -> tuple[int, ...]:
        return self.seats if self.rules.out_players_slap else tuple(self.holders)

    @property
    def next_call(self) -> str:
        return RANKS[self._count % len(RANKS)]

    def call(self) -> tuple[int, str]:
        """Returns who turns a card now, and the rank called for it."""
        called = self.turn, self.next_call
        self._count += 1
        self.pile += 1
        self.turn = clockwise_from(self.turn, self.holders)[0]
        return called

    def take(self, seat: int) -> None:
        self.out.discard(seat)
        self.turn = seat
        self.pile = 0
        if self.rules.count_restarts:
            self._count = 0

    def mark(self, seat: int, out: bool) -> None:
        (self.out.add if out else self.out.discard)(seat)
        if self.turn in self.out:
            self.turn = clockwise_from(self.turn, self.holders)[0]
