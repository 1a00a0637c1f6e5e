"""The cards of a game of Irish Snap.

Every card is in exactly one hand or in the pile. `flip` and `settle` alternate. A player is out only once
their last card is settled, and the game is over when, at a settling, only one player holds cards.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from random import Random

from rig.api.cards import RANKS, Card, clockwise_from, shuffled_pack
from rig.api.record import FORMAT, Event, texts
from rig.games.snap.rules import SnapRules


@dataclass(frozen=True, slots=True)
class Flip:
    seat: int
    card: Card
    call: str
    match: bool

    def event(self) -> Event:
        return {"event": "flip", "seat": self.seat, "card": str(self.card), "call": self.call}


def start_event(game: str, dealer: int, hands: Mapping[int, Sequence[Card]], rules: SnapRules) -> Event:
    return {
        "event": "start",
        "format": FORMAT,
        "game": game,
        "dealer": dealer,
        "hands": {str(seat): texts(list(hand)) for seat, hand in sorted(hands.items())},
        "rules": asdict(rules),
    }


class SnapGame:
    def __init__(self, hands: Mapping[int, Sequence[Card]], dealer: int, rules: SnapRules) -> None:
        self.rules = rules
        self.dealer = dealer
        # Counted from the dealer, so that nothing which follows this order depends on a seat's number.
        self.seats = tuple(clockwise_from(dealer, tuple(hands)))
        self.hands = {seat: deque(hands[seat]) for seat in self.seats}
        self.pile: list[Card] = []
        self.turn = dealer
        self.open: Flip | None = None
        self.out: set[int] = set()
        self.loser: int | None = None
        self._count = 0

    @classmethod
    def deal(cls, seats: tuple[int, ...], dealer: int, rules: SnapRules, rng: Random) -> "SnapGame":
        order = clockwise_from(dealer, seats)
        pack = shuffled_pack(rules.decks, rng)
        return cls({seat: pack[place :: len(order)][::-1] for place, seat in enumerate(order)}, dealer, rules)

    @property
    def next_call(self) -> str:
        return RANKS[self._count % len(RANKS)]

    @property
    def slappers(self) -> tuple[int, ...]:
        """Those who must slap a match, and whose presses count."""
        if self.rules.out_players_slap:
            return self.seats
        return tuple(seat for seat in self.seats if seat not in self.out)

    @property
    def holders(self) -> list[int]:
        return [seat for seat in self.seats if self.hands[seat]]

    def flip(self) -> Flip:
        card = self.hands[self.turn].popleft()
        pair = self.rules.pairs and bool(self.pile) and self.pile[-1].rank == card.rank
        self.open = Flip(self.turn, card, self.next_call, pair or card.rank == self.next_call)
        self.pile.append(card)
        self._count += 1
        return self.open

    def settle(self, taker: int | None = None) -> list[Card]:
        """Closes the open card, and returns the cards that `taker` picked up."""
        self.open = None
        taken: list[Card] = []
        if taker is not None:
            taken, self.pile = self.pile, []
            self.hands[taker] += taken
            if self.rules.count_restarts:
                self._count = 0
        holders = self.holders
        self.out = set(self.seats).difference(holders)
        if len(holders) == 1:
            self.loser = holders[0]
        self.turn = clockwise_from(self.turn, holders)[0] if taker is None else taker
        return taken
