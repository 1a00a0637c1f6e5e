"""Where every card lies. A position never changes, so a card can be pictured before it is turned.

- Every card is in one hand, in `turned` or in `burnt`.
- While any card is not in a hand, either `turner` or `taker` is a seat, so play cannot stall.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from rig.api import Card, clockwise_from

CHANCES = {"J": 1, "Q": 2, "K": 3, "A": 4}


class Challenge(NamedTuple):
    """`seat` turned `card`, and the others have `chances` left to answer it."""

    seat: int
    card: Card
    chances: int


@dataclass(frozen=True)
class Position:
    """The hands, each from its top, and the pile, from its bottom: `burnt` and then `turned`."""

    hands: Mapping[int, tuple[Card, ...]]
    turn: int  # passed over, if they hold no cards
    last_turner: int
    challenges: bool = True
    turned: tuple[Card, ...] = ()
    burnt: tuple[Card, ...] = ()
    challenge: Challenge | None = None

    @property
    def pile(self) -> tuple[Card, ...]:
        return self.burnt + self.turned

    @property
    def turner(self) -> int | None:
        """Who turns the next card, or None if the pile is due to be taken."""
        if self.challenge and not self.challenge.chances:
            return None
        challenger = self.challenge and self.challenge.seat
        in_turn = (self.turn, *clockwise_from(self.turn, self.hands))
        return next((seat for seat in in_turn if self.hands[seat] and seat != challenger), None)

    @property
    def taker(self) -> int | None:
        """Who is due the pile, unless its top card is slapped."""
        if self.turner is not None:
            return None
        return self.challenge.seat if self.challenge else self.last_turner

    def flipped(self) -> Self:
        """After the next card is turned."""
        seat = self.turner
        assert seat is not None
        card, challenge, turn = self.hands[seat][0], self.challenge, clockwise_from(seat, self.hands)[0]
        if self.challenges and card.rank in CHANCES:
            challenge = Challenge(seat, card, CHANCES[card.rank])
        elif challenge:
            challenge, turn = challenge._replace(chances=challenge.chances - 1), seat
        hands, turned = self._without_top(seat), (*self.turned, card)
        return replace(self, hands=hands, turn=turn, last_turner=seat, turned=turned, challenge=challenge)

    def burned(self, seat: int) -> Self:
        """After a seat's top card goes to the bottom of the pile."""
        return replace(self, hands=self._without_top(seat), burnt=(self.hands[seat][0], *self.burnt))

    def taken(self, seat: int) -> Self:
        """After a seat puts the pile under its hand."""
        hands = {**self.hands, seat: self.hands[seat] + self.pile}
        return replace(self, hands=hands, turn=seat, last_turner=seat, turned=(), burnt=(), challenge=None)

    def _without_top(self, seat: int) -> dict[int, tuple[Card, ...]]:
        return {**self.hands, seat: self.hands[seat][1:]}
