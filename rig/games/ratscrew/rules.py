"""The house rules of Ratscrew."""

from dataclasses import dataclass

from rig.api import RaceRules, house_rule


@dataclass(frozen=True)
class RatscrewRules(RaceRules):
    """The `[ratscrew]` table."""

    pace_ms: int = house_rule(
        1100,
        "Pace",
        "How long each card stays.",
        choices={2000: "Gentle", 1500: "Steady", 1100: "Brisk", 850: "Fast", 650: "Frantic"},
        between=(500, 5000),
        main=True,
        live=True,
        styles={"kids": 2000, "pub": 850},
    )
    minutes: int = house_rule(
        4,
        "Clock",
        "When time is up, whoever holds the most cards wins.",
        choices={**{minutes: f"{minutes} min" for minutes in (2, 3, 4, 6, 10)}, 0: "No clock"},
        between=(0, 60),
        main=True,
        styles={"kids": 3},
    )
    slapjack: bool = house_rule(
        False, "Slapjack", "Slap jacks and nothing else, with no challenges.", main=True
    )
    king_and_queen: bool = house_rule(False, "King and queen", "Slap a king and a queen together.")
    top_and_bottom: bool = house_rule(
        False, "Top and bottom", "Slap a card of the same rank as the first in the pile."
    )
    tens: bool = house_rule(False, "Tens", "Slap two cards together that add up to ten. An ace is one.")
    decks: int = house_rule(1, "Decks", "How many decks are dealt.", between=(1, 4), lengthens=True)
