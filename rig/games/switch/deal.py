"""The deal: making one, making one to learn from, and checking the one in a record."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from rig.api import (
    DECK,
    Card,
    Event,
    card_texts,
    deal_out,
    parse_card,
    read_cards,
    read_hands,
    require,
    shuffled_pack,
)
from rig.games.switch.rules import HAND_SIZE, TRICK_CARDS


class Opening(NamedTuple):
    """The hands by seat, the card that starts the pile, and the stock from its top."""

    hands: dict[int, list[Card]]
    top: Card
    stock: Iterable[Card]

    def written(self) -> Event:
        """The fields of a `start` event."""
        hands = {str(seat): card_texts(hand) for seat, hand in sorted(self.hands.items())}
        return {"hands": hands, "top": str(self.top), "stock": card_texts(self.stock)}


def fair_deal(seats: Sequence[int], dealer: int, decks: int, rng: Random) -> Opening:
    """A trick card that is turned to start the pile goes under the stock."""
    dealt = HAND_SIZE * len(seats)
    require(dealt < decks * len(DECK), f"one deck is too few cards for {len(seats)} players")
    while True:
        pack = shuffled_pack(decks, rng)
        stock = deque(pack[dealt:])
        if not TRICK_CARDS.issuperset(stock):
            break
    while stock[0] in TRICK_CARDS:
        stock.rotate(-1)
    return Opening(deal_out(pack[:dealt], seats, dealer), stock.popleft(), stock)


def instructive_deal(seats: Sequence[int], decks: int, rng: Random) -> Opening:
    """While the pack allows, each hand gets a pair that can go, an ace and two other kinds of trick card."""
    pack = shuffled_pack(decks, rng)

    def take(wanted: Callable[[Card], bool]) -> Card:
        return pack.pop(next((at for at, card in enumerate(pack) if wanted(card)), 0))

    def plain(card: Card) -> bool:
        return card not in TRICK_CARDS

    def hand() -> list[Card]:
        lead = take(lambda card: plain(card) and card.suit == top.suit)
        return [
            lead,
            take(lambda card: plain(card) and card.rank == lead.rank),
            take(lambda card: card.rank == "A"),
            take(lambda card: card.rank == "2"),
            take(lambda card: card.rank in ("8", "J")),
            *(take(lambda card: plain(card) and card.suit != top.suit) for _ in range(2)),
        ]

    top = take(plain)
    return Opening({seat: hand() for seat in seats}, top, pack)


def read_deal(start: Event, decks: int) -> Opening:
    """Raises `ValueError` for a deal that the rules could not have made."""
    hands, top, stock = read_hands(start), parse_card(start.get("top")), read_cards(start, "stock")
    require(
        {len(hand) for hand in hands.values()} == {HAND_SIZE}, f"every hand must be dealt {HAND_SIZE} cards"
    )
    require(top not in TRICK_CARDS, f"a trick card ({top}) cannot start the pile")
    dealt = Counter([top, *stock, *(card for hand in hands.values() for card in hand)])
    for card in DECK:
        if dealt[card] != decks:
            raise ValueError(f"the deal must hold {decks} of each card, and holds {dealt[card]} of {card}")
    return Opening(hands, top, stock)
