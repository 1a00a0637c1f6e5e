"""The numbers and trick cards of Switch, and its house rules."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from rig.api import DECK, Card, Rules, house_rule

HAND_SIZE = 7
MOST_PLAYERS = 8
KING_PICKUP = 5
KING_OF_HEARTS = Card("K", "H")
FIVE_OF_HEARTS = Card("5", "H")
TRICK_CARDS = frozenset(card for card in DECK if card.rank in ("A", "2", "8", "J")) | {KING_OF_HEARTS}


@dataclass(frozen=True)
class SwitchRules(Rules):
    """The `[switch]` table."""

    decks: Literal["auto", 1, 2] = house_rule(
        "auto", "Decks", "Automatic is two from six players.", choices={"auto": "Automatic", 1: "1", 2: "2"}
    )
    twos: Literal["double", "add"] = house_rule(
        "double", "Twos", "What each further two does.", choices={"double": "Double", "add": "Add two"}
    )
    max_pickup: int = house_rule(
        16,
        "Largest pickup",
        "The most that a chain of twos can cost.",
        choices={most: str(most) for most in (2, 4, 6, 8, 16, 32)},
        between=(2, 1_000_000),
    )
    finish_on_trick: bool = house_rule(
        True, "Finish on a trick card", "Your last play may be an ace, two, eight, jack or king of hearts."
    )
    play_drawn_card: bool = house_rule(
        False, "Play a drawn card", "The card you pick up may go straight down.", main=True
    )
    last_card_knock: bool = house_rule(
        False, "Knock on last card", "Slap within three seconds, or pick up one.", main=True
    )
    five_of_hearts_blocks: bool = house_rule(False, "Five of hearts blocks", "It cancels the king of hearts.")
    two_player_jack_skips: bool = house_rule(
        False, "Jack skips with two", "With two players, a jack gives you another turn."
    )
    draw_until_playable: bool = house_rule(
        False, "Pick up until you can go", "If you cannot play, pick up until a card can go."
    )
    turn_seconds: int = house_rule(
        60,
        "Time for a turn",
        "How long the others wait before a computer plays for you.",
        choices={15: "15 s", 30: "30 s", 60: "1 minute", 120: "2 minutes", 300: "5 minutes", 0: "No limit"},
        between=(0, 600),
        main=True,
        live=True,
    )

    def for_table(self, players: int) -> tuple[Self, str]:
        if self.decks == 1 and players * HAND_SIZE >= len(DECK):
            return replace(self, decks=2), f"One deck is too few for {players} players, so this game has two."
        return replace(self, decks=self.decks_for(players)), ""

    def decks_for(self, players: int) -> Literal[1, 2]:
        """How many decks are shuffled together."""
        if self.decks == "auto":
            return 1 if players <= 5 else 2
        return self.decks

    def after_two(self, penalty: int) -> int:
        """What the next player owes once a two is played on `penalty`."""
        return min(penalty * 2 if penalty and self.twos == "double" else penalty + 2, self.max_pickup)
