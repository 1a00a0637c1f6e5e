"""Builds one move from a short list of choices at a time: the first card, more of its rank, then a suit."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from rig.api.cards import RANK_NAMES, RANKS, SUIT_NAMES, SUITS, Card
from rig.games.switch.moves import DRAW, KEEP, Move
from rig.games.switch.reasons import refusal, wanted
from rig.games.switch.seat_view import SeatView
from rig.party.view import Choices, HandView, Item

Order = Literal["suit", "rank"]
Option = Card | Move | Literal["done", "back", "sort"]

_SUITS_BY_COLOUR = "CDSH"  # black and red alternate, so that the suits stand apart


def in_order(cards: Iterable[Card], order: Order) -> tuple[Card, ...]:
    def place(card: Card) -> tuple[int, int]:
        suit, rank = _SUITS_BY_COLOUR.index(card.suit), RANKS.index(card.rank)
        return (suit, rank) if order == "suit" else (rank, suit)

    return tuple(sorted(cards, key=place))


def other_order(order: Order) -> Order:
    return "rank" if order == "suit" else "suit"


class Picker:
    """The methods that choose return the move once it is complete, and until then None."""

    def __init__(self, view: SeatView, order: Order) -> None:
        self.view = view
        self.order = order
        self.picked: tuple[Card, ...] = ()
        self.refused = ""  # why the card last clicked cannot go
        self._naming = False
        self._index = 0

    @property
    def option(self) -> Option:
        return self._options()[self._index]

    @property
    def prompt(self) -> str:
        if self.refused:
            return self.refused
        if self._naming:
            return "Name the suit."
        if self.picked:
            return f"Add another {RANK_NAMES[self.picked[0].rank]}? The last one goes on top."
        if self.view.moves == (DRAW,) and not self.view.penalty:
            return "Nothing can go: pick up 1."
        return wanted(self.view)

    def step(self, by: int) -> None:
        self.refused = ""
        self._index = (self._index + by) % len(self._options())

    def sort(self, order: Order) -> None:
        pointed_at = self.option
        self.order = order
        self._index = self._options().index(pointed_at)

    def choose(self, index: int | None = None) -> Move | None:
        options = self._options()
        index = self._index if index is None else index
        if not 0 <= index < len(options):
            return None
        option = options[index]
        if isinstance(option, Move):
            return option
        if isinstance(option, Card):
            return self._pick((*self.picked, option))
        if option == "done":
            return self._finish()
        if option == "back":
            return self._pick(self.picked[:-1])
        self.sort(other_order(self.order))
        return None

    def click(self, index: int) -> Move | None:
        """Picks a card of the hand shown, or puts it back along with those picked after it."""
        hand = self.hand()
        if not 0 <= index < len(hand.cards):
            return None
        if index in hand.picked:
            return self._pick(self.picked[: hand.picked.index(index)])
        card = hand.cards[index]
        same_rank = self.picked and self.picked[0].rank == card.rank
        cards = (*self.picked, card) if same_rank else (card,)
        self.refused = self._refusal(cards)
        return None if self.refused else self._pick(cards)

    def hand(self) -> HandView:
        cards = in_order(self.view.hand, self.order)
        picked: list[int] = []
        for card in self.picked:
            picked.append(next(at for at, held in enumerate(cards) if held == card and at not in picked))
        offered = () if self._naming else self._next_cards()
        playable = frozenset(at for at, card in enumerate(cards) if card in offered and at not in picked)
        return HandView(self.view.seat, cards, playable, tuple(picked))

    def choices(self) -> Choices:
        return Choices(tuple(map(self._item, self._options())), self._index)

    def _pick(self, cards: tuple[Card, ...]) -> Move | None:
        self.picked, self.refused, self._naming, self._index = cards, "", False, 0
        return self._finish() if cards and not self._next_cards() else None

    def _finish(self) -> Move | None:
        if self.picked[0].rank != "A" or len(self.picked) == len(self.view.hand):
            return Move.unnamed(self.picked)
        held = Counter(card.suit for card in self.view.hand if card.rank != "A")
        self._naming, self._index = True, SUITS.index(max(SUITS, key=held.__getitem__))
        return None

    def _options(self) -> list[Option]:
        if self._naming:
            return [*(Move("play", self.picked, suit) for suit in SUITS), "back"]
        if self.picked and self.picked[0].rank == "A":  # aces are worth keeping, so stopping comes first
            return ["done", *self._next_cards(), "back"]
        if self.picked:
            return [*self._next_cards(), "done", "back"]
        return [*self._next_cards(), *(move for move in (DRAW, KEEP) if move in self.view.moves), "sort"]

    def _next_cards(self) -> list[Card]:
        cards = dict.fromkeys(in_order(self.view.hand, self.order))
        return [card for card in cards if not self._refusal((*self.picked, card))]

    def _refusal(self, cards: tuple[Card, ...]) -> str:
        return refusal(self.view, Move.unnamed(cards))

    def _item(self, option: Option) -> Item:
        if isinstance(option, Card):
            return Item("Add" if self.picked else "Play", cards=(option,))
        if option == DRAW:
            return Item(f"Pick up {self.view.penalty or 1}")
        if option == KEEP:
            return Item("Keep it")
        if isinstance(option, Move):
            return Item(SUIT_NAMES[option.suit].capitalize(), suit=option.suit)
        if option == "done":
            return Item("Play", cards=self.picked)
        return Item("Back" if option == "back" else f"Sort by {other_order(self.order)}")
