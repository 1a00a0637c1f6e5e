"""Guesses at the hidden cards that agree with everything one seat has seen.

A player who can play must, so picking up for want of a card shows what none of their cards were.
"""

from collections import deque
from random import Random

from rig.api import DECK, Card
from rig.games.switch.packed import ONE, pack, unpack
from rig.games.switch.private_view import PrivateView
from rig.games.switch.state import State

_TRIES = 50  # to find a card that fits, before making do: other hands may have taken the last that does


def ruled_out(view: PrivateView) -> dict[int, list[int]]:
    """For each card in each other hand, longest held first, the mask of the cards that it cannot be."""
    dealt = dict(view.counts)
    for turn in view.history:
        dealt[turn.seat] += len(turn.move.cards) - turn.drew
    hands = {seat: [0] * count for seat, count in dealt.items()}
    for turn in view.history:
        hand = hands[turn.seat]
        for card in turn.move.cards:
            # Which card went is unknown. Forgetting the best-known one that fits never claims too much.
            hand.remove(next(lacked for lacked in hand if not lacked & ONE[card]))
        if turn.drew or turn.lacked:
            hand[:] = [lacked | turn.lacked for lacked in hand] + [0] * turn.drew
    del hands[view.seat]
    return hands


class Guesser:
    """Deals the cards that a seat cannot see."""

    def __init__(self, view: PrivateView, rng: Random) -> None:
        self._view = view
        self._rng = rng
        self._hand = pack(view.hand)
        decks = view.rules.decks_for(len(view.counts))
        self._unseen = unpack(decks * pack(DECK) - self._hand - pack(view.pile))
        places = [(lacked, seat) for seat, hand in ruled_out(view).items() for lacked in hand]
        self._places = sorted(places, key=lambda place: -place[0].bit_count())  # hardest to fill first

    def deal(self) -> tuple[dict[int, int], list[Card]]:
        """Everybody's hand, and the stock."""
        stock = self._unseen[:]
        hands = dict.fromkeys(self._view.counts, 0)
        hands[self._view.seat] = self._hand
        for lacked, seat in self._places:
            for _ in range(_TRIES):
                index = self._rng.randrange(len(stock))
                if not ONE[stock[index]] & lacked:
                    break
            hands[seat] += ONE[stock.pop(index)]
        self._rng.shuffle(stock)
        return hands, stock

    def state(self, hands: dict[int, int], stock: list[Card]) -> State:
        view = self._view
        return State(
            view.rules,
            hands.copy(),
            deque(stock),
            list(view.pile),
            view.turn,
            view.after,
            view.suit,
            view.leads,
            self._rng.shuffle,
            penalty=view.penalty,
            phase=view.phase,
        )
