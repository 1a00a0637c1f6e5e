"""The numbers and trick cards of Switch, and its house rules."""

from dataclasses import dataclass
from typing import Literal

from rig.api.cards import DECK, Card
from rig.api.checks import check_choice, check_flags, check_range

HAND_SIZE = 7
MOST_PLAYERS = 8
KING_PICKUP = 5
KING_OF_HEARTS = Card("K", "H")
FIVE_OF_HEARTS = Card("5", "H")
TRICK_CARDS = frozenset(card for card in DECK if card.rank in ("A", "2", "8", "J")) | {KING_OF_HEARTS}


@dataclass(frozen=True)
class SwitchRules:
    decks: Literal["auto", 1, 2] = "auto"
    twos: Literal["double", "add"] = "double"
    max_pickup: int = 16
    finish_on_trick: bool = True
    play_drawn_card: bool = False
    last_card_knock: bool = False
    five_of_hearts_blocks: bool = False

    def __post_init__(self) -> None:
        check_flags(self)
        check_choice("decks", self.decks, ("auto", 1, 2))
        check_choice("twos", self.twos, ("double", "add"))
        check_range("max_pickup", self.max_pickup, 2, 1_000_000)

    def deal_fits(self, players: int) -> bool:
        return self.decks != 1 or players * HAND_SIZE < len(DECK)

    def decks_for(self, players: int) -> Literal[1, 2]:
        if not 2 <= players <= MOST_PLAYERS:
            raise ValueError(f"Switch is for 2 to {MOST_PLAYERS} players, not {players}")
        if self.decks == "auto":
            return 1 if players <= 5 else 2
        if not self.deal_fits(players):
            raise ValueError(f'one deck is too few cards for {players} players: set decks to 2 or "auto"')
        return self.decks

    def after_two(self, penalty: int) -> int:
        """What the next player owes once a two is played on `penalty`."""
        return min(penalty * 2 if penalty and self.twos == "double" else penalty + 2, self.max_pickup)
