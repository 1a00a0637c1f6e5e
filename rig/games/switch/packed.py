"""A hand packed into one integer, so that copying it, or finding its playable cards, is one operation.

Each rank has a byte, and each suit has two bits of it, which count the copies held (two at most).
Adding `ONE[card]` adds the card. A mask has both bits set for each card that it selects.
"""

from collections.abc import Iterable

from rig.api import DECK, RANKS, SUITS, Card
from rig.games.switch.rules import TRICK_CARDS

ONE = {card: 1 << 8 * RANKS.index(card.rank) + 2 * SUITS.index(card.suit) for card in DECK}
_CARD_AT = {one.bit_length() - 1: card for card, one in ONE.items()}


def pack(cards: Iterable[Card]) -> int:
    return sum(ONE[card] for card in cards)


def unpack(hand: int) -> list[Card]:
    """In order of rank, then suit."""
    cards = []
    while hand:
        place = (hand & -hand).bit_length() - 1 & ~1
        cards.append(_CARD_AT[place])
        hand -= 1 << place
    return cards


def mask(cards: Iterable[Card]) -> int:
    return 3 * pack(set(cards))


def size(hand: int) -> int:
    return hand.bit_count() + (hand & _SECOND_COPIES).bit_count()


_SECOND_COPIES = 2 * pack(DECK)
OF_RANK = {rank: mask(Card(rank, suit) for suit in SUITS) for rank in RANKS}
OF_SUIT = {suit: mask(Card(rank, suit) for rank in RANKS) for suit in SUITS}
TRICKS = mask(TRICK_CARDS)
# By a packed hand's `bit_length()`, the mask of its highest rank.
HIGHEST_RANK = [0, *(OF_RANK[rank] for rank in RANKS for _ in range(8))]
