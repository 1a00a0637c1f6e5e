"""Playing cards, written as their rank and then their suit: `AS`, `10H`, `KD`."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


class Card(NamedTuple):
    """One of `RANKS` and one of `SUITS`. `str(card)` is how a record writes it.

    >>> parse_card("10H").name
    'ten of hearts'
    """

    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def name(self) -> str:
        """The card in words."""
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_BY_TEXT = {str(card): card for card in DECK}


def parse_card(text: object) -> Card:
    """The card written as `text`. Raises `ValueError` for anything else."""
    if not isinstance(text, str) or text not in _BY_TEXT:
        raise ValueError(f"{text!r:.40} is not a card; cards are written like AS, 10H or KD")
    return _BY_TEXT[text]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Several cards with spaces between, such as "AS 2H 3C"."""
    return tuple(map(parse_card, text.split()))


def card_texts(cards: Iterable[Card]) -> list[str]:
    """Cards as a record lists them."""
    return [str(card) for card in cards]


def shuffled_pack(decks: int, rng: Random) -> list[Card]:
    """That many whole decks, shuffled together."""
    pack = list(DECK) * decks
    rng.shuffle(pack)
    return pack


def clockwise_from(seat: int, seats: Iterable[int]) -> list[int]:
    """Every seat, starting on the left of `seat` and ending with it."""
    return sorted(seats, key=lambda other: (other <= seat, other))


def deal_out(pack: Sequence[Card], seats: Iterable[int], dealer: int) -> dict[int, list[Card]]:
    """Deals the whole pack face down from the dealer's left. Each hand is listed top card first."""
    order = clockwise_from(dealer, seats)
    return {seat: list(pack[place :: len(order)])[::-1] for place, seat in enumerate(order)}
